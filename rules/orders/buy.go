package orders

import (
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
)

// giveEarmarked gives the cures that are set aside, or else one other remedy that is. It reports whether it gave anything.
func (w *Ward) giveEarmarked(cures bool) (gave bool) {
	for _, o := range w.running {
		for i := range o.earmarks {
			mark := &o.earmarks[i]
			if mark.Count == 0 {
				continue
			}
			r := w.remedyOf(o, mark)
			for r != nil && mark.Count > 0 && (r.event == journal.Cure) == cures && w.canGive(o, r, mark.patient) && w.giveIfNeeded(o, r, mark.patient) {
				mark.Count--
				gave = true
			}
		}
	}
	return gave
}

// markAwaitingHeal finds those who are still kept from their goal, and have a temple's heal spell set aside.
func (w *Ward) markAwaitingHeal() {
	for _, m := range w.members {
		m.awaitsHeal = false
	}
	for _, o := range w.running {
		for i := range o.earmarks {
			if mark := &o.earmarks[i]; mark.Count > 0 && mark.Source == journal.Temple {
				r := w.remedyOf(o, mark)
				mark.patient.awaitsHeal = mark.patient.awaitsHeal || r != nil && r.event == journal.Heal && mark.patient.outlook(o.aim(w.Day), o.terms.Target).kept
			}
		}
	}
}

func (w *Ward) giveIfNeeded(o *order, r *remedy, patient *member) bool {
	switch date := o.aim(w.Day); r.event {
	case journal.Raise:
		if patient.Condition != journal.Dead || patient.pastRaising || w.casterLevel(o, r, patient) < replay.LevelToRaise(&patient.State) {
			return false
		}
		w.giveRaise(o, r, patient)
	case journal.Restore:
		if patient.Drained == nil || w.casterLevel(o, r, patient) < replay.LevelToRestore(&patient.State) {
			return false
		}
		w.startEntry(o, r, patient)
		w.finish(o, r, patient)
	case journal.Lift:
		var best lifting
		w.findLifting(&best, o, []*remedy{r}, func(m *member, _ *replay.Affliction, _ *remedy) bool { return m == patient })
		if best.order == nil {
			return false
		}
		w.giveLift(o, r, patient, best.affliction)
	case journal.Heal:
		if healWorth(patient, date, o.terms.Target) <= 0 {
			return false
		}
		w.giveHealing(o, r, patient)
	default:
		if !w.worthACure(o, r, patient, date) {
			return false
		}
		w.giveHealing(o, r, patient)
	}
	return true
}

// worthACure holds a cure back while the magic cap would waste it, unless time has run out.
func (w *Ward) worthACure(o *order, r *remedy, patient *member, date calendar.Day) bool {
	need := patient.need(date, o.terms.Target)
	if _, capped := patient.MagicCap(); capped && date > w.Day+1 && patient.Curable() < min(need, r.size/2) {
		return false
	}
	return need > 0 && w.cureHelps(o, patient, date)
}

// buyRelief spends an allowance of gold on one thing that no cure can do: to lift what kills or hinders, or to end bed rest.
func (w *Ward) buyRelief() bool {
	for _, o := range w.running {
		if o.terms.Gold == 0 {
			continue
		}
		date := o.aim(w.Day)
		var best lifting
		w.findLifting(&best, o, w.shelf.temple, func(m *member, a *replay.Affliction, r *remedy) bool {
			outlook := m.outlook(date, o.terms.Target)
			hinders := a.Effects != journal.Effects{Kind: a.Effects.Kind} && (outlook.kept || outlook.hp > 0)
			return r.Price <= o.terms.Gold && (a.Deadline != calendar.Never || hinders)
		})
		if best.order != nil {
			o.terms.Gold -= w.giveLift(o, best.remedy, best.patient, best.affliction)
			return true
		}
		for _, r := range w.shelf.temple {
			if r.event != journal.Heal {
				continue
			}
			if m := w.nextToHeal(o, r, date, [2][]*member{o.patients}, freesWorth-1); m != nil && mostPrice(r, m) <= o.terms.Gold {
				o.terms.Gold -= w.giveHealing(o, r, m)
				return true
			}
		}
	}
	return false
}

// buyCures spends the allowances on those whom the day's spells have left short, the worst hurt first.
func (w *Ward) buyCures() {
	for _, o := range w.running {
		for o.terms.Potions > 0 && w.buyCure(o, w.shelf.potions) {
			o.terms.Potions--
		}
		for spent := w.Gold; o.terms.Gold > 0 && w.buyCure(o, w.shelf.temple); spent = w.Gold {
			o.terms.Gold -= w.Gold - spent
		}
	}
}

func (w *Ward) buyCure(o *order, remedies []*remedy) bool {
	var (
		patient *member
		bought  *remedy
	)
	date, most := o.aim(w.Day), 0
	for _, m := range o.patients {
		need := m.need(date, o.terms.Target)
		if need <= most || patient != nil && o.terms.Ranked {
			continue
		}
		if r := w.bestBuy(o, remedies, m, need); r != nil && w.worthACure(o, r, m, date) {
			patient, bought, most = m, r, need
		}
	}
	if patient != nil {
		w.giveHealing(o, bought, patient)
	}
	return patient != nil
}

// bestBuy is the smallest cure to be had that covers a need, or else the largest.
func (w *Ward) bestBuy(o *order, remedies []*remedy, patient *member, need int) (best *remedy) {
	for _, r := range remedies {
		allowed := r.source == journal.Potion || r.Price <= o.terms.Gold
		if r.event == journal.Cure && allowed && (best == nil || r.size >= 2*need) && w.canGive(o, r, patient) {
			best = r
		}
	}
	return best
}
