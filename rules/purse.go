package rules

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
)

// Purse is what a party has to spend.
type Purse struct {
	Party string `json:"party,omitempty"`
	// Gold is blank if the DM does not track it, which sets no limit.
	Gold Optional `json:"gold,omitzero"`
	// Potions counts the stock by name.
	Potions map[string]int `json:"potions,omitempty"`
}

func (p Purse) validate() error {
	err := cmp.Or(checkName("the party", p.Party), inRange("gold", p.Gold.Value, 0, MaxGold))
	for _, count := range p.Potions {
		err = cmp.Or(err, inRange("a stock of potions", count, 0, MaxHP))
	}
	return err
}

// Purse returns a party's purse, which may be empty.
func (s *Settings) Purse(party string) Purse {
	if at := slices.IndexFunc(s.Purses, func(p Purse) bool { return SameName(p.Party, party) }); at >= 0 {
		return s.Purses[at]
	}
	return Purse{Party: party}
}

// WithPurse returns the settings with a party's purse replaced.
func (s Settings) WithPurse(purse Purse) *Settings {
	s.Purses = append(slices.DeleteFunc(slices.Clone(s.Purses), func(p Purse) bool { return SameName(p.Party, purse.Party) }), purse)
	return &s
}

// PriceOf is what a temple asks for a spell that restores so many HP.
func (r Remedy) PriceOf(hp int) int {
	if r.IsHeal() {
		return r.Price * hp
	}
	return r.Price
}

// Pay takes a potion or a temple's price from the purse of the patient's party, and notes the price on the entry,
// which must already be in this campaign. `paid` is false if the party lacks it.
func (c *Campaign) Pay(e Entry) (priced Entry, settings *Settings, paid bool) {
	step := c.StepOf(&e)
	purse := c.Settings.Purse(step.Party)
	spell := slices.IndexFunc(c.Settings.Healing.Spells, func(r Remedy) bool { return r.Name == e.Label })
	switch {
	case e.Source == Potion && slices.ContainsFunc(c.Settings.Healing.Potions, func(r Remedy) bool { return r.Name == e.Label }):
		if purse.Potions[e.Label] == 0 {
			return e, &c.Settings, false
		}
		purse.Potions = maps.Clone(purse.Potions)
		purse.Potions[e.Label]--
		return e, c.Settings.WithPurse(purse), true
	case e.Source == Temple && spell >= 0:
		e.Cost = c.Settings.Healing.Spells[spell].PriceOf(step.HP - max(0, step.FromHP))
	}
	if e.Cost == 0 || !purse.Gold.Set || purse.Gold.Value < e.Cost {
		return e, &c.Settings, e.Cost == 0 || !purse.Gold.Set
	}
	purse.Gold.Value -= e.Cost
	return e, c.Settings.WithPurse(purse), true
}

// WithPayments completes a change that gives cures. Those in the future become plans; the rest are paid for now.
func (c *Campaign) WithPayments(ch Change) (Change, error) {
	ch = c.AssignSeq(ch)
	after, err := c.With(ch)
	if err != nil {
		return ch, err
	}
	ch.Add = slices.Clone(ch.Add)
	for i, e := range ch.Add {
		if ch.Add[i].Planned = c.IsPlan(&e); ch.Add[i].Planned {
			continue
		}
		var paid bool
		if ch.Add[i], ch.Settings, paid = after.Pay(e); !paid {
			return ch, fmt.Errorf("the party's purse does not run to %s for %s", e.Label, c.NameOf(e.Who))
		}
		after.Settings = *ch.Settings
	}
	return ch, nil
}

// IsPlan reports whether an entry made now is healing that has yet to be rolled and paid for.
func (c *Campaign) IsPlan(e *Entry) bool { return e.Event.IsHealing() && e.Day > c.Today }
