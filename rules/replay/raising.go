package replay

import "bedrest/rules/journal"

// SurvivalChance is the d100 roll at or under which someone survives being raised. With Con unknown there is no roll.
func (s *State) SurvivalChance() (percent int, known bool) {
	const atCon3, steepUntil, atCon13 = 40, 13, 90
	if s.Con <= steepUntil {
		return atCon3 + 5*(s.Con-3), s.Con > 0 && s.Rules().SurvivalRoll
	}
	return min(100, atCon13+2*(s.Con-steepUntil)), s.Rules().SurvivalRoll
}

// Survives judges a d100 roll.
func (s *State) Survives(roll int) bool {
	chance, _ := s.SurvivalChance()
	return roll <= chance
}

// LevelToRaise is the level of a cleric who has raise dead and can reach back to a death.
func LevelToRaise(dead *State) int { return dead.Rules().LevelToRaise(dead.DaysDead()) }

// LevelToRestore is the same for restoration and the latest drain, at a day for each level.
func LevelToRestore(drained *State) int {
	return max(drained.Rules().RestorationLevel, int(drained.Day-drained.Drained.Day))
}

// LossOnRaising returns the entries for what being raised takes from someone.
func LossOnRaising(s *State) (entries []journal.Entry) {
	r, entry := s.Rules(), func(event journal.Event, amount int) journal.Entry {
		return journal.NewEntry(s.Day, s.subject.ID, event).WithAmount(amount)
	}
	if r.RaisingCostsCon && s.Con > 1 {
		entries = append(entries, entry(journal.SetCon, s.Con-1))
	}
	if !r.RaisingCostsLevel || s.Level == 0 {
		return entries
	}
	level, left := entry(journal.SetLevel, s.Level-1), s.Classes.WithLevel(s.Classes.Highest(), s.Level-1).Level()
	if len(s.Classes) > 1 {
		level.Label = s.Classes[s.Classes.Highest()].Name
	}
	if r.RaisedByLevel && left > 0 && left < s.Level {
		return append(entries, level, entry(journal.Correct, left))
	}
	return append(entries, level)
}
