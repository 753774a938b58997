package replay

import "bedrest/rules/journal"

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

// The lowest clerics who can raise the dead and restore a level, and the levels of those spells.
const (
	RaiseDeadLevel, RaiseDeadSpellLevel     = 9, 5
	RestorationLevel, RestorationSpellLevel = 16, 7
)

// LevelToRaise is the level of a cleric who has raise dead and can reach back to a death, at a day for each level.
func LevelToRaise(dead *State) int { return max(RaiseDeadLevel, dead.DaysDead()) }

// LevelToRestore is the same for restoration and the latest drain.
func LevelToRestore(drained *State) int {
	return max(RestorationLevel, int(drained.Day-drained.Drained.Day))
}

// LossOnRaising returns the entries for what being raised takes from someone.
func LossOnRaising(s *State) []journal.Entry {
	if s.Con <= 1 {
		return nil
	}
	return []journal.Entry{journal.NewEntry(s.Day, s.subject.ID, journal.SetCon).WithAmount(s.Con - 1)}
}
