package edit

import (
	"slices"

	"bedrest/rules"
	"bedrest/rules/journal"
	"bedrest/rules/ruleset"
)

// priced returns a temple's cure, which must be in the campaign, at the temple's price for what it does there.
func priced(c *rules.Campaign, e journal.Entry) journal.Entry {
	spells := c.SourcesOn(e.Day).Spells
	spell := slices.IndexFunc(spells, func(r ruleset.Remedy) bool { return r.Name == e.Label })
	if e.Source == journal.Temple && e.Event.IsHealing() && spell >= 0 {
		step := c.StepOf(&e)
		e.Cost = spells[spell].PriceOf(step.HP - max(0, step.FromHP))
	}
	return e
}

// WithPayments completes a change that gives cures: each gets its price and its account, and those in the future become plans.
func WithPayments(c *rules.Campaign, ch rules.Change) (rules.Change, error) {
	ch = c.AssignSeq(ch)
	after, err := c.With(ch)
	if err != nil {
		return ch, err
	}
	ch.Add = slices.Clone(ch.Add)
	for i, e := range ch.Add {
		e = priced(after, e)
		e.Planned = c.IsPlan(&e)
		if e.MovesMoney() && e.Account.IsBlank() {
			e.Account = c.UsualAccount(&after.StepOf(&e).State)
		}
		ch.Add[i] = e
	}
	return ch, nil
}

// afterPlanning returns an edited entry. A planned cure that is now in the past has been given, and has a price if it had none.
func afterPlanning(c *rules.Campaign, was *journal.Entry, edited journal.Entry) journal.Entry {
	edited.Planned = edited.Planned && edited.Day >= c.Today
	if was.Planned && !edited.Planned && edited.Cost == 0 && edited.Label == was.Label && edited.Source == was.Source {
		edited.Cost = priced(c, *was).Cost
	}
	return edited
}
