package orders

import (
	"slices"

	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
)

// order is a care entry being carried out. Its terms fall as it spends.
type order struct {
	*journal.Entry
	terms    journal.Terms
	earmarks []earmark
	// healer is nil for an order that only buys.
	healer           *member
	patients, others []*member
	end              calendar.Day
}

type earmark struct {
	journal.Earmark
	patient *member
	// bought is the remedy, once it has been looked up on a shelf, unless it is the healer's own.
	bought *remedy
	shelf  *shelf
}

func (o *order) reset(w *Ward, e *journal.Entry) {
	if o.Entry != e {
		o.Entry, o.healer = e, w.byID[e.Who]
		o.patients, o.others = w.find(o.patients[:0], e.Order().Patients), w.find(o.others[:0], e.Order().Others)
	}
	o.terms, o.earmarks = e.Order(), o.earmarks[:0]
	for _, mark := range o.terms.Earmarks {
		o.earmarks = append(o.earmarks, earmark{Earmark: mark, patient: w.byID[mark.Who]})
	}
	if o.healer == nil {
		o.end = (*replay.History)(nil).OrderEnd(e)
		return
	}
	o.end = o.healer.history.OrderEnd(e)
	o.healer.orders = append(o.healer.orders, o)
}

func (w *Ward) find(into []*member, ids []journal.CharacterID) []*member {
	for _, id := range ids {
		into = append(into, w.byID[id])
	}
	return into
}

// findPatients follows the healer's party, for an order that names nobody.
func (o *order) findPatients(w *Ward) {
	if len(o.terms.Patients) > 0 {
		return
	}
	o.patients = o.patients[:0]
	for _, m := range w.members {
		party, own := m.Party, o.healer.Party
		if m.Kind != journal.Monster && (party == own || journal.SameName(party, own)) {
			o.patients = append(o.patients, m)
		}
	}
}

// aim is the date by which the order wants its patients at their target: its own, or else tomorrow.
func (o *order) aim(today calendar.Day) calendar.Day {
	return max(today+1, o.Day+calendar.Day(o.terms.Within))
}

// holdsBack reports whether the healer is to rest first on a day.
func (o *order) holdsBack(day calendar.Day) bool { return day < o.Day+calendar.Day(o.terms.RestFirst) }

// isNeeded reports whether anyone may yet be helped by an order, even if they are out of reach today.
func (w *Ward) isNeeded(o *order) bool {
	means := o.healer != nil || o.terms.Gold > 0 || o.terms.Potions > 0
	for i := range o.earmarks {
		mark, patient := &o.earmarks[i], o.earmarks[i].patient
		if mark.Count == 0 {
			continue
		}
		means = true
		if patient.Drained != nil && mark.Remedy == Restoration {
			return true
		}
	}
	needs := func(m *member) bool {
		if m.Condition == journal.Dead && w.isToBeRaised(m) || len(m.Ahead) > 0 && m.Ahead[0].Day <= o.Day+calendar.Day(o.terms.Within) {
			return true
		}
		return m.Condition.Living() && !m.Retired && (!Reached(&m.State, o.terms.Target) || slices.ContainsFunc(m.Afflictions(), func(a replay.Affliction) bool { return w.mayLift(o, m, &a) }))
	}
	return means && (slices.ContainsFunc(o.patients, needs) || slices.ContainsFunc(o.others, needs))
}

func (w *Ward) isToBeRaised(dead *member) bool {
	return !dead.pastRaising && slices.ContainsFunc(w.orders, func(o *order) bool {
		return o.end > w.Day && slices.ContainsFunc(o.earmarks, func(mark earmark) bool {
			return mark.patient == dead && mark.Remedy == RaiseDead && mark.Count > 0
		})
	})
}
