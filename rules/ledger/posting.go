package ledger

import (
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
	"bedrest/rules/ruleset"
	"bedrest/rules/values"
)

// Posting is what one entry does to an account on one day.
type Posting struct {
	// Moment is the entry's own, or for upkeep that falls due again, the morning of a later day.
	journal.Moment
	Entry *journal.Entry
	// Potions counts those of the entry's label.
	Gold, Potions int
}

// Repeats reports whether the posting is upkeep that has fallen due again.
func (p *Posting) Repeats() bool { return p.Moment != p.Entry.Moment }

func comparePostings(a, b Posting) int {
	if a.Moment != b.Moment {
		return a.Compare(b.Moment)
	}
	return journal.Compare(a.Entry, b.Entry)
}

// postingOf leaves out upkeep, which depends on the character.
func postingOf(e *journal.Entry) Posting {
	p := Posting{Moment: e.Moment, Entry: e, Gold: -e.Cost}
	switch {
	case e.Event == journal.Gold:
		p.Gold += e.Amount.Value
	case e.Event == journal.Potions:
		p.Potions = e.Amount.Value
	case e.UsesPotion():
		p.Potions = -1
	}
	return p
}

// postHistory hands over a character's postings, with upkeep through a horizon. An entry that cannot apply has none.
func postHistory(h *replay.History, horizon calendar.Day, post func(journal.Account, Posting)) {
	var upkeep *journal.Entry
	for i := range h.Steps {
		step := &h.Steps[i]
		if !step.Own() || !step.Entry.MovesMoney() || step.Fault.Voids() {
			continue
		}
		p := postingOf(step.Entry)
		if step.Entry.Event == journal.Upkeep {
			repeatUpkeep(h, upkeep, min(horizon, step.Day-1), post)
			upkeep = step.Entry
			p.Gold -= upkeepDue(upkeep, &step.State)
		}
		post(step.AccountFor(step.Entry), p)
	}
	repeatUpkeep(h, upkeep, horizon, post)
}

// repeatUpkeep posts the later charges of an entry, which may be nil, through a day.
func repeatUpkeep(h *replay.History, e *journal.Entry, last calendar.Day, post func(journal.Account, Posting)) {
	if e == nil || e.Amount == values.Some(0) {
		return
	}
	for day := e.Day + ruleset.UpkeepDays; day <= min(last, e.Day+journal.MaxDays); day += ruleset.UpkeepDays {
		state := h.StandingOn(day)
		if due := upkeepDue(e, state); due > 0 {
			post(state.AccountFor(e), Posting{Moment: journal.Moment{Day: day}, Entry: e, Gold: -due})
		}
	}
}

func upkeepDue(e *journal.Entry, s *replay.State) int {
	if !s.Condition.Living() || s.Retired {
		return 0
	}
	return e.Amount.Or(ruleset.UpkeepPrice(s.Level))
}

// UpkeepOn is a character's upkeep for ruleset.UpkeepDays, as it stands on a day.
func UpkeepOn(h *replay.History, day calendar.Day) int {
	step := h.LastStep(day, func(s *replay.Step) bool { return s.Own() && s.Entry.Event == journal.Upkeep && !s.Fault.Voids() })
	if step == nil {
		return 0
	}
	return upkeepDue(step.Entry, h.StandingOn(day))
}
