package edit

import (
	"fmt"
	"maps"
	"slices"

	"bedrest/rules"
	"bedrest/rules/journal"
	"bedrest/rules/ruleset"
)

// Pay takes a potion or a temple's price from the purse of the patient's party, and notes the price on the entry,
// which must already be in this campaign. `paid` is false if the party lacks it.
func Pay(c *rules.Campaign, e journal.Entry) (priced journal.Entry, settings *rules.Settings, paid bool) {
	step := c.StepOf(&e)
	purse := c.Settings.Purse(step.Party)
	spell := slices.IndexFunc(c.Settings.Healing.Spells, func(r ruleset.Remedy) bool { return r.Name == e.Label })
	switch {
	case e.Source == journal.Potion && slices.ContainsFunc(c.Settings.Healing.Potions, func(r ruleset.Remedy) bool { return r.Name == e.Label }):
		if purse.Potions[e.Label] == 0 {
			return e, &c.Settings, false
		}
		purse.Potions = maps.Clone(purse.Potions)
		purse.Potions[e.Label]--
		return e, c.Settings.WithPurse(purse), true
	case e.Source == journal.Temple && spell >= 0:
		e.Cost = c.Settings.Healing.Spells[spell].PriceOf(step.HP - max(0, step.FromHP))
	}
	if e.Cost == 0 || !purse.Gold.Set || purse.Gold.Value < e.Cost {
		return e, &c.Settings, e.Cost == 0 || !purse.Gold.Set
	}
	purse.Gold.Value -= e.Cost
	return e, c.Settings.WithPurse(purse), true
}

// WithPayments completes a change that gives cures. Those in the future become plans; the rest are paid for now.
func WithPayments(c *rules.Campaign, ch rules.Change) (rules.Change, error) {
	ch = c.AssignSeq(ch)
	after, err := c.With(ch)
	if err != nil {
		return ch, err
	}
	ch.Add = slices.Clone(ch.Add)
	for i, e := range ch.Add {
		ch.Add[i].Planned = c.IsPlan(&e)
		if ch.Add[i].Planned {
			continue
		}
		var paid bool
		ch.Add[i], ch.Settings, paid = Pay(after, e)
		if !paid {
			return ch, fmt.Errorf("the party's purse does not run to %s for %s", e.Label, c.NameOf(e.Who))
		}
		after.Settings = *ch.Settings
	}
	return ch, nil
}
