package replay

import (
	"slices"

	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/ruleset"
)

// castBetween lists what the journal says that a character cast from the first day through the last.
func (h *History) castBetween(first, last calendar.Day) (cast []*journal.Entry) {
	steps := h.StepsBetween(first, last)
	for i := range steps {
		if e := steps[i].Entry; e != nil && e.By == h.ID && steps[i].From == journal.Up && !e.Expected() {
			cast = append(cast, e)
		}
	}
	return cast
}

// Left returns what a caster has left on the day of a state: the cures, and the slots that those share with other spells.
func Left(h ruleset.Sources, caster *History, s *State) ([]ruleset.Offer, ruleset.CasterSlots) {
	offers, slots := h.Offers(caster.ID, s.Classes, s.Wis), h.SlotsOf(s.Classes, s.Wis)
	for _, e := range caster.castBetween(s.Day, s.Day) {
		switch lift, lifts := h.LiftFor(e.Effects.Kind); {
		case e.Event.IsHealing():
			if offer := offerOf(offers, e); offer != nil {
				offer.Count--
				slots.Use(offer.Level, offer.DruidLevel)
			}
		case e.Source == journal.Power:
		case lifts:
			slots.Use(lift.Level, lift.DruidLevel)
		case e.Event == journal.Restore:
			slots.Use(h.TopSpellLevel(s.Rules().RestorationLevel), 0)
		case e.Event == journal.Raise || e.Event == journal.FailedRaise:
			slots.Use(h.TopSpellLevel(s.Rules().RaiseLevel), 0)
		}
	}
	for i := range offers {
		if offer := &offers[i]; offer.Source == journal.Spell {
			offer.Count = min(offer.Count, slots.For(offer.Level, offer.DruidLevel))
		}
	}
	return offers, slots
}

// offerOf finds the offer that a cure used: the one of its name, or of its dice, or else the first. It may return nil.
func offerOf(offers []ruleset.Offer, e *journal.Entry) *ruleset.Offer {
	for _, fits := range []func(ruleset.Offer) bool{
		func(o ruleset.Offer) bool { return o.Name == e.Label },
		func(o ruleset.Offer) bool {
			return e.Label == "" && o.Dice == e.Dice && o.IsHeal() == (e.Event == journal.Heal)
		},
		func(o ruleset.Offer) bool { return e.Label == "" && e.Event == journal.Cure && !o.IsHeal() },
	} {
		if at := slices.IndexFunc(offers, func(o ruleset.Offer) bool { return o.Count > 0 && fits(o) }); at >= 0 {
			return &offers[at]
		}
	}
	return nil
}

// DiseaseCuresLeft is a paladin's weekly power, less what the journal says was used in the week up to the day of a state.
func DiseaseCuresLeft(caster *History, s *State) int {
	left := s.Rules().Healing.WeeklyDiseaseCures(s.Classes)
	for _, e := range caster.castBetween(s.Day-ruleset.WeekDays+1, s.Day) {
		if e.Event == journal.Lift && e.Source == journal.Power {
			left--
		}
	}
	return left
}
