package replay

import (
	"slices"

	"bedrest/rules/journal"
	"bedrest/rules/ruleset"
)

// OffersLeft is Offers for a character's state on a day, less what the journal says they cast that day.
func OffersLeft(h *ruleset.Healing, caster *History, s *State) []ruleset.Offer {
	offers := h.Offers(caster.ID, s.Classes, s.Wis)
	for _, step := range caster.StepsBetween(s.Day, s.Day) {
		if step.Entry != nil && step.Entry.By == caster.ID && step.From == journal.Up {
			Spend(offers, step.Entry)
		}
	}
	return offers
}

// Spend takes a cure that has been cast out of a day's offers: the one of its name, or of its dice, or else the first.
func Spend(offers []ruleset.Offer, e *journal.Entry) {
	for _, fits := range []func(ruleset.Offer) bool{
		func(o ruleset.Offer) bool { return o.Name == e.Label },
		func(o ruleset.Offer) bool {
			return e.Label == "" && o.Dice == e.Dice && o.IsHeal() == (e.Event == journal.Heal)
		},
		func(o ruleset.Offer) bool { return e.Label == "" && e.Event == journal.Cure && !o.IsHeal() },
	} {
		if at := slices.IndexFunc(offers, func(o ruleset.Offer) bool { return o.Count > 0 && fits(o) }); at >= 0 {
			offers[at].Count--
			return
		}
	}
}
