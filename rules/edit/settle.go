package edit

import (
	"slices"

	"bedrest/rules"
	"bedrest/rules/journal"
	"bedrest/rules/ledger"
	"bedrest/rules/values"
)

// Settlement is what became of the planned cures that were due.
type Settlement struct {
	Change rules.Change
	// Given holds the cures as they were rolled.
	Given []journal.Entry
	// Spared counts those that would have done nothing, and so were not spent.
	Spared int
	// Blocked counts those that could not be given.
	Blocked int
	// Unpaid counts those that were not given for lack of a potion or of gold.
	Unpaid int
}

// Settle turns the due cures into given ones, in order, and pays for them. `roll` supplies each one's Healing total.
func Settle(c *rules.Campaign, roll func(*journal.Entry) int) (Settlement, error) {
	var s Settlement
	now := c
	for _, planned := range c.Due() {
		ch, err := s.settle(now, planned, roll)
		if err == nil {
			now, err = now.With(ch)
		}
		if err != nil {
			return s, err
		}
		s.Change.Include(ch)
	}
	return s, nil
}

func (s *Settlement) settle(c *rules.Campaign, planned *journal.Entry, roll func(*journal.Entry) int) (rules.Change, error) {
	ch := rules.Change{Remove: []journal.Moment{planned.Moment}}
	switch step := c.StepOf(planned); {
	case step.DidNothing() && (!step.Fault.Voids() || step.Full()):
		s.Spared++
		return ch, nil
	case step.Fault.Voids(), planned.By != 0 && new(c.History(planned.By).On(planned.Day)).Away() != step.Away():
		s.Blocked++
		return ch, nil
	}
	given := *planned
	given.Planned = false
	if given.Unrolled() && given.Event == journal.Heal {
		given.Roll = roll(planned)
	} else if given.Unrolled() {
		given.Amount = values.Some(min(journal.MaxHP, roll(planned)))
	}
	rolled, err := c.With(rules.Change{Remove: ch.Remove, Add: []journal.Entry{given}})
	if err != nil {
		return ch, err
	}
	if given.Cost == 0 || given.Event == journal.Heal {
		given = priced(rolled, given)
	}
	if countedSince(c, planned) {
		given.Seq = 0 // it is given now, so what the DM has counted since pays for it
	}
	paying := c.AssignSeq(rules.Change{Remove: ch.Remove, Add: []journal.Entry{given}})
	paid, err := c.With(paying)
	if err != nil {
		return ch, err
	}
	if overdraws(paid, &paying.Add[0]) {
		s.Unpaid++
		return ch, nil
	}
	s.Given = append(s.Given, paying.Add[0])
	return paying, nil
}

func overdraws(c *rules.Campaign, e *journal.Entry) bool {
	line := c.Ledger.Book(c.AccountOf(e)).LineOf(e)
	return line != nil && (line.Gold < 0 && line.Balance.Value < 0 || line.Potions < 0 && line.Stock.Value < 0)
}

// countedSince reports whether what a cure uses was first counted later on the cure's own day.
func countedSince(c *rules.Campaign, e *journal.Entry) bool {
	book := c.Ledger.Book(c.AccountOf(e))
	if e.Source == journal.Temple || e.Cost > 0 {
		first := slices.IndexFunc(book.Lines, func(l ledger.Line) bool { return l.Balance.Set })
		return first >= 0 && book.Lines[first].Day == e.Day && book.Lines[first].Seq > e.Seq
	}
	line := book.LineOf(e)
	return line != nil && !line.Stock.Set && book.Stock(e.Label, e.Day).Set
}
