package rules

import "math"

// Raising is an attempt to bring someone back from the dead.
type Raising struct {
	// Resurrection returns full HP with no bed rest.
	Resurrection bool
	// BedRest is blank for a day in bed for each day dead.
	BedRest  Optional
	CostsCon bool
	Failed   bool
	Note     string
}

// CasterLevelToRaise is the level of a cleric who has the spell and can reach back to a death:
// a day for each level with raise dead, and ten years with resurrection.
func (c *Campaign) CasterLevelToRaise(dead *State, resurrection bool) int {
	const raiseDeadLevel, resurrectionLevel, yearsALevel = 9, 16, 10
	if !resurrection {
		return max(raiseDeadLevel, dead.DaysDead())
	}
	year := c.Calendar.MeanYear()
	if c.Calendar.Spec().Counted {
		year = 365 // plain days have no years
	}
	return max(resurrectionLevel, int(math.Ceil(float64(dead.DaysDead())/year/yearsALevel)))
}

// SurvivalChance is the d100 roll at or under which someone survives being raised. With Con unknown there is no roll.
func (s *State) SurvivalChance() (percent int, known bool) {
	const atCon3, steepUntil, atCon13 = 40, 13, 90
	if s.Con <= steepUntil {
		return atCon3 + 5*(s.Con-3), s.Con > 0
	}
	return min(100, atCon13+2*(s.Con-steepUntil)), true
}

// Raise returns the entries for an attempt on the day of a dead character's state.
func (h *History) Raise(s *State, r Raising) []Entry {
	entry := NewEntry(s.Day, h.ID, Raise)
	entry.Amount, entry.Note = r.BedRest, r.Note
	if r.Failed {
		entry.Event, entry.Amount = Note, Optional{}
		return []Entry{entry}
	}
	entries := []Entry{entry}
	if r.Resurrection {
		entries = []Entry{entry.WithAmount(r.BedRest.Or(0)), NewEntry(s.Day, h.ID, Correct).WithAmount(s.MaxHP)}
	}
	if r.CostsCon && s.Con > 1 {
		entries = append(entries, NewEntry(s.Day, h.ID, SetCon).WithAmount(s.Con-1))
	}
	return entries
}

// Survives judges a d100 roll.
func (s *State) Survives(roll int) bool {
	chance, _ := s.SurvivalChance()
	return roll <= chance
}
