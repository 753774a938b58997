package edit

import (
	"math"

	"bedrest/rules"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
	"bedrest/rules/values"
)

// Raising is an attempt to bring someone back from the dead.
type Raising struct {
	// Resurrection returns full HP with no bed rest.
	Resurrection bool
	// BedRest is blank for a day in bed for each day dead.
	BedRest  values.Optional
	CostsCon bool
	Failed   bool
	Note     string
}

// Raise returns the entries for an attempt on the day of a dead character's state.
func Raise(h *replay.History, s *replay.State, r Raising) []journal.Entry {
	entry := journal.NewEntry(s.Day, h.ID, journal.Raise)
	entry.Amount, entry.Note = r.BedRest, r.Note
	if r.Failed {
		entry.Event, entry.Amount = journal.Note, values.Optional{}
		return []journal.Entry{entry}
	}
	entries := []journal.Entry{entry}
	if r.Resurrection {
		entries = []journal.Entry{entry.WithAmount(r.BedRest.Or(0)), journal.NewEntry(s.Day, h.ID, journal.Correct).WithAmount(s.MaxHP)}
	}
	if r.CostsCon && s.Con > 1 {
		entries = append(entries, journal.NewEntry(s.Day, h.ID, journal.SetCon).WithAmount(s.Con-1))
	}
	return entries
}

// CasterLevelToRaise is the level of a cleric who has the spell and can reach back to a death:
// a day for each level with raise dead, and ten years with resurrection.
func CasterLevelToRaise(c *rules.Campaign, dead *replay.State, resurrection bool) int {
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
