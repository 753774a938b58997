package edit

import (
	"slices"

	"bedrest/rules"
	"bedrest/rules/journal"
	"bedrest/rules/ledger"
	"bedrest/rules/ruleset"
	"bedrest/rules/values"
)

// settleDue turns the due cures into given ones, in order, and pays for them. It returns the campaign after that.
func (p *Passage) settleDue(c *rules.Campaign) (*rules.Campaign, error) {
	for _, planned := range c.Due() {
		ch, err := p.settle(c, planned)
		if err == nil {
			c, err = c.With(ch)
		}
		if err != nil {
			return nil, err
		}
		p.Change.Include(ch)
	}
	return c, nil
}

func (p *Passage) settle(c *rules.Campaign, planned *journal.Entry) (rules.Change, error) {
	ch := rules.Change{Remove: []journal.Moment{planned.Moment}}
	switch step := c.StepOf(planned); {
	case step.DidNothing() && (!step.Fault.Voids() || step.Full()):
		p.Spared++
		return ch, nil
	case step.Fault.Voids() || !withinReach(c, planned):
		p.Blocked++
		return ch, nil
	}
	given := *planned
	given.Planned = false
	switch {
	case given.Event == journal.Heal && c.Rules.On(given.Day).HealRestoresAll:
		given.Roll = 1 // it is not looked at
	case given.Unrolled() && given.Event == journal.Heal:
		given.Roll = p.roll(planned, planned.HealingDice())
	case given.Unrolled():
		given.Amount = values.Some(min(journal.MaxHP, p.roll(planned, planned.Dice)))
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
	withRoll := p.withRoll(paying.Add[0])
	if overdraws(paid, &paying.Add[0]) {
		p.Unpaid++
		return ch, nil
	}
	p.Given = append(p.Given, withRoll)
	return paying, nil
}

// withinReach also sees a departure that was recorded later on the cure's day, and a place with no temple.
func withinReach(c *rules.Campaign, planned *journal.Entry) bool {
	patient, healing := c.History(planned.Who).On(planned.Day), c.SourcesOn(planned.Day)
	if caster := c.History(planned.By); patient.Away() || caster != nil && new(caster.On(planned.Day)).Away() {
		return false
	}
	level := 1
	if at := slices.IndexFunc(healing.Spells, func(r ruleset.Remedy) bool { return r.Name == planned.Label }); at >= 0 {
		level = healing.Spells[at].Level
	}
	return planned.Source != journal.Temple || healing.TempleCasts(patient.Place, level)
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
