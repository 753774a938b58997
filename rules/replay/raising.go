package replay

// SurvivalChance is the d100 roll at or under which someone survives being raised. With Con unknown there is no roll.
func (s *State) SurvivalChance() (percent int, known bool) {
	const atCon3, steepUntil, atCon13 = 40, 13, 90
	if s.Con <= steepUntil {
		return atCon3 + 5*(s.Con-3), s.Con > 0
	}
	return min(100, atCon13+2*(s.Con-steepUntil)), true
}

// Survives judges a d100 roll.
func (s *State) Survives(roll int) bool {
	chance, _ := s.SurvivalChance()
	return roll <= chance
}
