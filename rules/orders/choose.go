package orders

import (
	"slices"

	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
)

// This file decides who gets the healers' own remedies. With `spare`, they are those that no patient needs in order to
// meet an order's date: they go to anyone who will still be short tomorrow.

// round returns the date and the patients that an order looks at.
func (w *Ward) round(o *order, spare bool) (date calendar.Day, patients [2][]*member) {
	if spare {
		return w.Day + 1, [2][]*member{o.patients, o.others}
	}
	return o.aim(w.Day), [2][]*member{o.patients}
}

// castsCures reports whether an order's healer takes part in a round. One who is hurt may do better to rest.
func (w *Ward) castsCures(o *order, spare bool) bool {
	hasDate := w.Day < o.Day+calendar.Day(o.terms.Within)
	switch {
	case o.healer == nil || !o.healer.canCast(&o.healer.State) || spare && !hasDate && len(o.others) == 0:
		return false
	case !w.costsRest(o.healer):
		return true
	case o.holdsBack(w.Day):
		return false
	case hasDate:
		return !spare
	}
	return !restIsBetter(o.healer)
}

// restIsBetter reports whether a hurt healer would regain more by resting until full than all their cures give meanwhile.
func restIsBetter(healer *member) bool {
	if healer.kit.supply == 0 {
		return false
	}
	s := healer.State
	s.SleepUntil(s.Day + calendar.Day(2*(s.MaxHP-s.HP)/healer.kit.supply))
	return s.Full()
}

// castCures casts the largest cures first, whoever has them.
func (w *Ward) castCures(spare bool) {
	const anySize = 1 << 30
	for size := anySize; size > 0; {
		next := 0
		for _, o := range w.running {
			if !w.castsCures(o, spare) {
				continue
			}
			date, patients := w.round(o, spare)
			for _, r := range w.kitOf(o.healer).remedies {
				if r.size < size {
					next = max(next, r.size)
					break
				}
				for r.size == size && w.has(o.healer, r) {
					patient := w.nextToCure(o, r, date, patients)
					if patient == nil {
						break
					}
					w.giveHealing(o, r, patient)
				}
			}
		}
		size = next
	}
}

// nextToCure picks the worst hurt, or the first in rank.
func (w *Ward) nextToCure(o *order, r *remedy, date calendar.Day, patients [2][]*member) (chosen *member) {
	const smallCure = 12 // halves of an HP
	finishesOff, best := date > w.Day+1 && r.size < smallCure, 0
	for _, list := range patients {
		for _, m := range list {
			urgency := m.need(date, o.terms.Target)
			if finishesOff && 2*urgency+1 >= r.size { // against a date, large needs are kept for large cures, which others would waste
				urgency = 2*journal.MaxHP - urgency
			}
			if urgency > best && w.cureHelps(o, m, date) && journal.SamePlace(o.healer.Place, m.Place) {
				chosen, best = m, urgency
				if o.terms.Ranked {
					break
				}
			}
		}
		if chosen != nil {
			return chosen
		}
	}
	return nil
}

func (w *Ward) cureHelps(o *order, m *member, date calendar.Day) bool {
	if m == o.healer && !w.kitOf(m).hasCast { // with nobody else to cure, the need may come only of casting
		needs := func(other *member) bool { return other != m && other.outlook(date, o.terms.Target).hp > 0 }
		if !slices.ContainsFunc(o.patients, needs) {
			if hp, _ := m.lookAhead(date, o.terms.Target, false); hp == 0 {
				return false
			}
		}
	}
	return m.treatable() && (m.Curable() > 0 || m.Condition == journal.Unconscious)
}

// castHeal casts one heal spell where it does most good, and reports whether it did.
func (w *Ward) castHeal(spare bool) bool {
	for _, o := range w.running {
		if o.healer == nil {
			continue
		}
		for _, r := range w.kitOf(o.healer).remedies {
			if r.event != journal.Heal || !w.has(o.healer, r) {
				continue
			}
			date, patients := w.round(o, spare)
			if patient := w.nextToHeal(o, r, date, patients, 0); patient != nil {
				w.giveHealing(o, r, patient)
				return true
			}
		}
	}
	return false
}

// What a heal spell is worth, beyond any HP.
const (
	freesWorth = 2 * journal.MaxHP
	savesWorth = 4 * journal.MaxHP
)

func (w *Ward) nextToHeal(o *order, r *remedy, date calendar.Day, patients [2][]*member, least int) (chosen *member) {
	for _, list := range patients {
		for _, m := range list {
			if worth := healWorth(m, date, o.terms.Target); worth > least && w.canGive(o, r, m) {
				chosen, least = m, worth
				if o.terms.Ranked {
					return chosen
				}
			}
		}
	}
	return chosen
}

var averageHeal = journal.Entry{Event: journal.Heal}

func healWorth(m *member, date calendar.Day, target journal.Target) int {
	outlook := m.outlook(date, target)
	if outlook.hp <= 0 && !outlook.kept && !IsDoomed(&m.State) {
		return 0
	}
	healed := m.State
	healed.Apply(&averageHeal)
	worth := min(max(0, outlook.hp), healed.HP-m.HP)
	if IsDoomed(&m.State) && !IsDoomed(&healed) {
		worth += savesWorth
	}
	if outlook.kept && (healed.IsUp() && !m.IsUp() || healed.Ill != m.Ill) || outlook.hp > 0 && healed.Ill != m.Ill {
		worth += freesWorth
	}
	return worth
}

// IsDoomed reports whether someone has a fatal affliction that is no secret.
func IsDoomed(s *replay.State) bool {
	for _, a := range s.Afflictions() {
		if a.Deadline != calendar.Never && !a.Secret {
			return true
		}
	}
	return false
}

// liftAfflictions has a healer lift one affliction, the soonest to kill, and reports whether any did.
func (w *Ward) liftAfflictions() bool {
	var best lifting
	for _, o := range w.running {
		if o.healer != nil {
			w.findLifting(&best, o, w.kitOf(o.healer).remedies, func(*member, *replay.Affliction, *remedy) bool { return true })
		}
	}
	if best.order != nil {
		w.giveLift(best.order, best.remedy, best.patient, best.affliction)
	}
	return best.order != nil
}

type lifting struct {
	order      *order
	remedy     *remedy
	patient    *member
	affliction *replay.Affliction
}

// findLifting replaces `best` with any wanted lifting of an affliction that kills sooner.
func (w *Ward) findLifting(best *lifting, o *order, remedies []*remedy, wanted func(*member, *replay.Affliction, *remedy) bool) {
	for _, list := range [2][]*member{o.patients, o.others} {
		for _, m := range list {
			afflictions := m.Afflictions()
			for i := range afflictions {
				a := &afflictions[i]
				for _, r := range remedies {
					if (best.order == nil || a.Deadline < best.affliction.Deadline) && w.lifts(o, r, m, a) && wanted(m, a, r) && w.canGive(o, r, m) {
						*best = lifting{o, r, m, a}
					}
				}
			}
		}
	}
}

// lifts reports whether a remedy works on an affliction. Nobody treats one that is secret.
func (w *Ward) lifts(o *order, r *remedy, patient *member, a *replay.Affliction) bool {
	if r.lifts != a.Effects.Kind || a.Secret {
		return false
	}
	level, curable := replay.LevelToLift(&patient.State, a)
	return curable && w.casterLevel(o, r, patient) >= level
}

// mayLift reports whether an order has the means to lift an affliction, on some day.
func (w *Ward) mayLift(o *order, patient *member, a *replay.Affliction) bool {
	if o.terms.Buys() && a.Deadline != calendar.Never && !a.Secret {
		return true
	}
	if o.healer == nil {
		return false
	}
	for _, r := range w.kitOf(o.healer).remedies {
		if w.lifts(o, r, patient, a) {
			return true
		}
	}
	return false
}
