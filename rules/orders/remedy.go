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
func RemedyName(h ruleset.Sources, e *journal.Entry) string {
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
	// index is that of a daily power among its caster's offers, or of a potion among the ward's holdings.
	index int
}

func newRemedy(r ruleset.Remedy, source journal.Source) *remedy {
	if r.IsHeal() {
		return &remedy{Remedy: r, source: source, event: journal.Heal}
	}
	return &remedy{Remedy: r, source: source, event: journal.Cure, size: r.Dice.Halves()}
}

func largestFirst(a, b *remedy) int { return cmp.Compare(b.size, a.size) }

// shelf holds one edition's remedies, the largest cures first.
type shelf struct {
	ruleset.Sources
	rules *ruleset.RuleSet
	// others holds the spells that cure no HP.
	others, temple, potions []*remedy
}

func (w *Ward) followRules() {
	r := w.Rules.On(w.Day)
	if w.shelf != nil && w.shelf.rules == r {
		return
	}
	if w.shelves[r] == nil {
		w.shelves[r] = w.newShelf(r)
	}
	w.shelf = w.shelves[r]
}

func (w *Ward) newShelf(r *ruleset.RuleSet) *shelf {
	s := &shelf{Sources: ruleset.Sources{Healing: &r.Healing, Local: w.Local}, rules: r}
	for _, spell := range s.TempleSpells() {
		s.temple = append(s.temple, newRemedy(spell, journal.Temple))
	}
	other := func(spell ruleset.Remedy, event journal.Event, kind journal.AfflictionKind) {
		s.others = append(s.others, &remedy{Remedy: spell, source: journal.Spell, event: event, lifts: kind})
		s.temple = append(s.temple, &remedy{Remedy: spell, source: journal.Temple, event: event, lifts: kind})
	}
	for _, lift := range s.Lifts {
		other(ruleset.Remedy{Name: lift.Name, Price: lift.Price, Level: lift.Level, DruidLevel: lift.DruidLevel}, journal.Lift, lift.Kind)
	}
	other(ruleset.Remedy{Name: RaiseDead, Level: s.TopSpellLevel(r.RaiseLevel)}, journal.Raise, journal.NoAffliction)
	if r.RestorationLevel > 0 {
		other(ruleset.Remedy{Name: Restoration, Level: s.TopSpellLevel(r.RestorationLevel)}, journal.Restore, journal.NoAffliction)
	}
	for _, potion := range s.Potions {
		if !slices.Contains(w.holdings, potion.Name) {
			w.holdings = append(w.holdings, potion.Name)
		}
		bottled := newRemedy(potion.CastAt(1), journal.Potion)
		bottled.index, s.potions = slices.Index(w.holdings, potion.Name), append(s.potions, bottled)
	}
	slices.SortStableFunc(s.temple, largestFirst)
	slices.SortStableFunc(s.potions, largestFirst)
	return s
}

// remedyOf finds an earmark's remedy, or returns nil if there is no longer such a thing.
func (w *Ward) remedyOf(o *order, mark *earmark) *remedy {
	switch {
	case mark.shelf == w.shelf:
	case mark.Source == journal.Temple:
		mark.bought, mark.shelf = named(w.shelf.temple, mark.Remedy), w.shelf
	case mark.Source == journal.Potion:
		mark.bought, mark.shelf = named(w.shelf.potions, mark.Remedy), w.shelf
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
	shelf     *shelf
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
	if k.traits != m.Traits || k.shelf != w.shelf {
		w.pack(m)
		k.day = calendar.Never
	}
	if k.day == w.Day {
		return k
	}
	offers, slots := k.allOffers, k.allSlots
	if k.hasCast = m.Busy(); k.hasCast { // the journal may hold some of today's casting
		offers, slots = replay.Left(w.shelf.Sources, m.history, &m.State)
	}
	k.day, k.slots, k.powers = w.Day, slots, k.powers[:0]
	for i := range offers {
		k.powers = append(k.powers, offers[i].Count)
	}
	return k
}

func (w *Ward) pack(m *member) {
	k := &m.kit
	k.traits, k.shelf, k.remedies, k.supply = m.Traits, w.shelf, nil, 0
	k.allOffers, k.allSlots = w.shelf.Offers(m.ID, m.Classes, m.Wis), w.shelf.SlotsOf(m.Classes, m.Wis)
	if w.shelf.WeeklyDiseaseCures(m.Classes) > 0 {
		k.remedies = append(k.remedies, &remedy{Remedy: ruleset.Remedy{Name: ruleset.WeeklyCure}, source: journal.Power, event: journal.Lift, lifts: journal.Disease})
	}
	for _, spell := range w.shelf.others {
		if k.allSlots.For(spell.Level, spell.DruidLevel) > 0 {
			k.remedies = append(k.remedies, spell)
		}
	}
	for i, offer := range k.allOffers {
		own := newRemedy(offer.Remedy, offer.Source)
		own.index, k.remedies, k.supply = i, append(k.remedies, own), k.supply+offer.Count*own.size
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
