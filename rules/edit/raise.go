package edit

import (
	"fmt"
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
	// BedRest is blank for what the rules say.
	BedRest values.Optional
	// TakesItsToll has the character lose what the rules say: Con, or a level.
	TakesItsToll bool
	Failed       bool
	Service
	Note string
}

// Service says who cast a spell, and what was paid for it.
type Service struct {
	By      journal.CharacterID
	Source  journal.Source
	Cost    int
	Account journal.Account
}

// Giving returns an entry as the service gave it.
func (s Service) Giving(e journal.Entry) journal.Entry {
	e.By, e.Source, e.Cost, e.Account = s.By, s.Source, s.Cost, s.Account
	return e
}

// Raise returns the entries for an attempt on the day of a dead character's state.
func Raise(h *replay.History, s *replay.State, r Raising) []journal.Entry {
	entry := journal.NewEntry(s.Day, h.ID, journal.Raise)
	entry.Amount, entry.Note = r.BedRest, r.Note
	if r.Failed {
		entry.Event, entry.Amount = journal.FailedRaise, values.Optional{}
		return []journal.Entry{r.Giving(entry)}
	}
	entry = r.Giving(entry)
	entries := []journal.Entry{entry}
	if r.Resurrection {
		entries = []journal.Entry{entry.WithAmount(r.BedRest.Or(0)), journal.NewEntry(s.Day, h.ID, journal.Correct).WithAmount(s.MaxHP)}
	}
	if r.TakesItsToll {
		entries = append(entries, replay.LossOnRaising(s)...)
	}
	return entries
}

// CasterLevelToRaise is the level of a cleric who has the spell and can reach back to a death:
// as the rules say with raise dead, and ten years for each level with resurrection.
func CasterLevelToRaise(c *rules.Campaign, dead *replay.State, resurrection bool) int {
	const yearsALevel = 10
	if !resurrection {
		return replay.LevelToRaise(dead)
	}
	year := c.Calendar.MeanYear()
	if c.Calendar.Spec().Counted {
		year = 365 // plain days have no years
	}
	return max(dead.Rules().ResurrectionLevel, int(math.Ceil(float64(dead.DaysDead())/year/yearsALevel)))
}

// TemplePriceToRaise is 0 for resurrection, which has no listed price.
func TemplePriceToRaise(dead *replay.State, resurrection bool) int {
	if resurrection {
		return 0
	}
	return dead.Rules().PriceToRaise(replay.LevelToRaise(dead))
}

// CheckCaster refuses a caster in the roster who is not of the level.
func (r *Raising) CheckCaster(c *rules.Campaign, dead *replay.State) error {
	needed := CasterLevelToRaise(c, dead, r.Resurrection)
	if h := c.History(r.By); h != nil && h.On(dead.Day).Classes.LevelAs(journal.Cleric) < needed {
		return fmt.Errorf("%s is not a cleric of level %d", h.Name, needed)
	}
	return nil
}

// BedAfterOverruling is the bed rest of someone who, the DM rules, had been only dying.
func BedAfterOverruling(dead *replay.State) int {
	if dead.Rules().HasDying() {
		return dead.Rules().BedRestDays
	}
	return 0
}
