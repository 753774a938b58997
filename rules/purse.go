package rules

import (
	"cmp"
	"slices"

	"bedrest/rules/journal"
	"bedrest/rules/values"
)

// Purse is what a party has to spend.
type Purse struct {
	Party string
	// Gold is blank if the DM does not track it, which sets no limit.
	Gold values.Optional
	// Potions counts the stock by name.
	Potions map[string]int
}

func (p Purse) validate() error {
	err := cmp.Or(values.CheckName("the party", p.Party), values.InRange("gold", p.Gold.Value, 0, journal.MaxGold))
	for _, count := range p.Potions {
		err = cmp.Or(err, values.InRange("a stock of potions", count, 0, journal.MaxHP))
	}
	return err
}

// Purse returns a party's purse, which may be empty.
func (s *Settings) Purse(party string) Purse {
	if at := slices.IndexFunc(s.Purses, func(p Purse) bool { return journal.SameName(p.Party, party) }); at >= 0 {
		return s.Purses[at]
	}
	return Purse{Party: party}
}

// WithPurse returns the settings with a party's purse replaced.
func (s Settings) WithPurse(purse Purse) *Settings {
	s.Purses = append(slices.DeleteFunc(slices.Clone(s.Purses), func(p Purse) bool { return journal.SameName(p.Party, purse.Party) }), purse)
	return &s
}

// IsPlan reports whether an entry made now is healing that has yet to be rolled and paid for.
func (c *Campaign) IsPlan(e *journal.Entry) bool { return e.Event.IsHealing() && e.Day > c.Today }
