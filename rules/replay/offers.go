package replay

import (
	"slices"

	"bedrest/rules/journal"
	"bedrest/rules/ruleset"
)

// OffersLeft is Offers for a character's state on a day, less what the journal says they cast that day.
func OffersLeft(h *ruleset.Healing, caster *History, s *State) []ruleset.Offer {
	offers, lifted := h.Offers(caster.ID, s.Classes, s.Wis), false
	for _, step := range caster.StepsBetween(s.Day, s.Day) {
		if step.Entry != nil && step.Entry.By == caster.ID && step.From == journal.Up {
			Spend(offers, step.Entry)
			lifted = lifted || step.Entry.Event == journal.Lift
		}
	}
	if lifted {
		slots := SlotsLeft(h, caster, s)
		for i := range offers {
			if offer := &offers[i]; offer.Source == journal.Spell {
				offer.Count = min(offer.Count, slots.For(offer.Level, offer.DruidLevel))
			}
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

// SlotsLeft is a caster's slots on the day of a state, less those that went to named cures and to lifts.
func SlotsLeft(h *ruleset.Healing, caster *History, s *State) ruleset.CasterSlots {
	slots := h.SlotsOf(s.Classes, s.Wis)
	for _, step := range caster.StepsBetween(s.Day, s.Day) {
		e := step.Entry
		if e == nil || e.By != caster.ID || e.Source == journal.Power {
			continue
		}
		if lift, found := h.LiftFor(e.Effects.Kind); found {
			slots.Use(lift.Level, lift.DruidLevel)
		} else if at := slices.IndexFunc(h.Spells, func(r ruleset.Remedy) bool { return r.Name == e.Label }); at >= 0 {
			slots.Use(h.Spells[at].Level, h.Spells[at].DruidLevel)
		}
	}
	return slots
}

// DiseaseCuresLeft is a paladin's weekly power, less what was used in the week up to the day of a state.
func DiseaseCuresLeft(caster *History, s *State) int {
	left := ruleset.WeeklyDiseaseCures(s.Classes)
	for _, step := range caster.StepsBetween(s.Day-ruleset.WeekDays+1, s.Day) {
		if e := step.Entry; e != nil && e.By == caster.ID && e.Event == journal.Lift && e.Source == journal.Power {
			left--
		}
	}
	return left
}
