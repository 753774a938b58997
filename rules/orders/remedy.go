package orders

import (
	"cmp"
	"slices"

	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
	"bedrest/rules/ruleset"
)

// The names under which an order sets these spells aside. It casts them in no other way.
const (
	RaiseDead   = "raise dead"
	Restoration = "restoration"
)

// RemedyName is the name under which an order would set aside what an entry gives.
func RemedyName(h *ruleset.Healing, e *journal.Entry) string {
	switch lift, _ := h.LiftFor(e.Effects.Kind); {
	case e.Event == journal.Raise || e.Event == journal.FailedRaise:
		return RaiseDead
	case e.Event == journal.Restore:
		return Restoration
	case e.Event == journal.Lift && e.Source == journal.Power:
		return ruleset.WeeklyCure
	case e.Event == journal.Lift:
		return lift.Name
	}
	return e.Label
}

// remedy is anything that an order can give.
type remedy struct {
	ruleset.Remedy
	source journal.Source
	event  journal.Event
	lifts  journal.AfflictionKind
	// size is a cure's mean, in halves of an HP.
	size int
	// index is that of a daily power among its caster's offers, or of a potion on the shelf.
	index int
}

func newRemedy(r ruleset.Remedy, source journal.Source) *remedy {
	if r.IsHeal() {
		return &remedy{Remedy: r, source: source, event: journal.Heal}
	}
	return &remedy{Remedy: r, source: source, event: journal.Cure, size: r.Dice.Halves()}
}

func largestFirst(a, b *remedy) int { return cmp.Compare(b.size, a.size) }

// shelf holds the remedies that do not depend on who gives them, the largest cures first.
type shelf struct{ spells, temple, potions []*remedy }

func newShelf(h *ruleset.Healing) *shelf {
	var s shelf
	for _, spell := range h.Spells {
		s.spells = append(s.spells, newRemedy(spell, journal.Spell))
	}
	other := func(r ruleset.Remedy, event journal.Event, kind journal.AfflictionKind) {
		s.spells = append(s.spells, &remedy{Remedy: r, source: journal.Spell, event: event, lifts: kind})
	}
	for _, lift := range h.Lifts {
		other(ruleset.Remedy{Name: lift.Name, Price: lift.Price, Level: lift.Level, DruidLevel: lift.DruidLevel}, journal.Lift, lift.Kind)
	}
	other(ruleset.Remedy{Name: RaiseDead, Level: replay.RaiseDeadSpellLevel}, journal.Raise, journal.NoAffliction)
	other(ruleset.Remedy{Name: Restoration, Level: replay.RestorationSpellLevel}, journal.Restore, journal.NoAffliction)
	slices.SortStableFunc(s.spells, largestFirst)
	for _, spell := range s.spells {
		bought := *spell
		bought.source = journal.Temple
		s.temple = append(s.temple, &bought)
	}
	for _, potion := range h.Potions {
		s.potions = append(s.potions, newRemedy(potion, journal.Potion))
	}
	slices.SortStableFunc(s.potions, largestFirst)
	for i, potion := range s.potions {
		potion.index = i
	}
	return &s
}

// remedyOf finds an earmark's remedy, or returns nil if there is no longer such a thing.
func (w *Ward) remedyOf(o *order, mark *earmark) *remedy {
	switch {
	case mark.bought != nil:
	case mark.Source == journal.Temple:
		mark.bought = named(w.shelf.temple, mark.Remedy)
	case mark.Source == journal.Potion:
		mark.bought = named(w.shelf.potions, mark.Remedy)
	case o.healer != nil:
		return named(w.kitOf(o.healer).remedies, mark.Remedy)
	}
	return mark.bought
}

func named(remedies []*remedy, name string) *remedy {
	for _, r := range remedies {
		if r.Name == name {
			return r
		}
	}
	return nil
}

// kit is what a healer can give, and what is left of it today.
type kit struct {
	traits    *replay.Traits
	remedies  []*remedy
	allOffers []ruleset.Offer
	allSlots  ruleset.CasterSlots
	// supply is a day's cures at their mean, in halves of an HP.
	supply int

	day        calendar.Day
	powers     []int
	slots      ruleset.CasterSlots
	weeklyUses []calendar.Day
	hasCast    bool
}

func (w *Ward) kitOf(m *member) *kit {
	k := &m.kit
	if k.traits != m.Traits {
		w.pack(m)
		k.day = calendar.Never
	}
	if k.day == w.Day {
		return k
	}
	offers, slots := k.allOffers, k.allSlots
	if k.hasCast = m.Busy(); k.hasCast { // the journal may hold some of today's casting
		offers, slots = replay.Left(w.Healing, m.history, &m.State)
	}
	k.day, k.slots, k.powers = w.Day, slots, k.powers[:0]
	for i := range offers {
		k.powers = append(k.powers, offers[i].Count)
	}
	return k
}

func (w *Ward) pack(m *member) {
	k := &m.kit
	k.traits, k.remedies, k.supply = m.Traits, nil, 0
	k.allOffers, k.allSlots = w.Healing.Offers(m.ID, m.Classes, m.Wis), w.Healing.SlotsOf(m.Classes, m.Wis)
	if ruleset.WeeklyDiseaseCures(m.Classes) > 0 {
		k.remedies = append(k.remedies, &remedy{Remedy: ruleset.Remedy{Name: ruleset.WeeklyCure}, source: journal.Power, event: journal.Lift, lifts: journal.Disease})
	}
	for _, spell := range w.shelf.spells {
		if k.allSlots.For(spell.Level, spell.DruidLevel) > 0 {
			k.remedies = append(k.remedies, spell)
		}
	}
	for i, offer := range k.allOffers {
		k.supply += offer.Count * offer.Dice.Halves()
		if offer.Source == journal.Power {
			power := newRemedy(offer.Remedy, journal.Power)
			power.index = i
			k.remedies = append(k.remedies, power)
		}
	}
	slices.SortStableFunc(k.remedies, largestFirst)
}

// has reports whether one of a healer's own remedies is left today.
func (w *Ward) has(m *member, r *remedy) bool {
	k := w.kitOf(m)
	switch {
	case r.source == journal.Spell:
		return k.slots.For(r.Level, r.DruidLevel) > 0
	case r.event != journal.Lift:
		return k.powers[r.index] > 0
	}
	left := replay.DiseaseCuresLeft(m.history, &m.State)
	for _, day := range k.weeklyUses {
		if day > w.Day-ruleset.WeekDays {
			left--
		}
	}
	return left > 0
}

func (k *kit) use(r *remedy) {
	k.hasCast = true
	switch {
	case r.source == journal.Spell:
		k.slots.Use(r.Level, r.DruidLevel)
	case r.event == journal.Lift:
		k.weeklyUses = append(k.weeklyUses, k.day)
	default:
		k.powers[r.index]--
	}
}
