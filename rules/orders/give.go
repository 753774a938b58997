package orders

import (
	"bedrest/rules/dice"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
)

// canGive reports whether an order has a remedy at hand for a patient today, whether or not they need it.
func (w *Ward) canGive(o *order, r *remedy, patient *member) bool {
	if !patient.treatable() && (r.event != journal.Raise || patient.Condition != journal.Dead) {
		return false
	}
	if r.event == journal.Heal && o.healer == nil && o.holdsBack(w.Day) {
		return false
	}
	if r.source == journal.Temple || r.source == journal.Potion {
		return w.canBuy(o, r, patient)
	}
	if r.event.IsHealing() && o.holdsBack(w.Day) && w.costsRest(o.healer) {
		return false
	}
	return journal.SamePlace(o.healer.Place, patient.Place) && o.healer.canCast(&o.healer.State) && w.has(o.healer, r)
}

// costsRest reports whether casting now would take a day of rest that a healer needs.
func (w *Ward) costsRest(healer *member) bool {
	return healer.HP < healer.MaxHP && !healer.Hurt && !w.kitOf(healer).hasCast
}

// casterLevel is that of the cleric who would cast a spell.
func (w *Ward) casterLevel(o *order, r *remedy, patient *member) int {
	if r.source == journal.Temple {
		return w.shelf.TempleLevel(patient.Place)
	}
	return o.healer.Classes.LevelAs(journal.Cleric)
}

// giveHealing gives a cure or a heal spell, and returns its cost.
func (w *Ward) giveHealing(o *order, r *remedy, patient *member) int {
	e := w.startEntry(o, r, patient)
	e.Label = r.Name
	switch {
	case r.event == journal.Heal && w.roll != nil && !w.shelf.rules.HealRestoresAll:
		e.Roll = w.roll(e, e.HealingDice())
	case r.event == journal.Heal:
	case r.Dice.Count == 0:
		e.Amount.Value, e.Amount.Set = r.Dice.Bonus, true
	case w.roll != nil:
		e.Dice = r.Dice
		e.Amount.Value, e.Amount.Set = min(journal.MaxHP, w.roll(e, r.Dice)), true
	default:
		e.Dice = r.Dice
	}
	return w.finish(o, r, patient)
}

func (w *Ward) giveLift(o *order, r *remedy, patient *member, a *replay.Affliction) int {
	entries := replay.Lifting(&patient.State, a)
	e := w.startEntry(o, r, patient)
	e.Label, e.Effects = entries[0].Label, entries[0].Effects
	cost := w.finish(o, r, patient)
	w.follow(o, patient, entries[1:])
	return cost
}

// giveRaise is expected to work, unless it is rolled.
func (w *Ward) giveRaise(o *order, r *remedy, patient *member) {
	const percentile = 100
	e := w.startEntry(o, r, patient)
	if _, rolls := patient.SurvivalChance(); rolls && w.roll != nil && !patient.Survives(w.roll(e, dice.Dice{Count: 1, Sides: percentile})) {
		e.Event, patient.pastRaising = journal.FailedRaise, true
	}
	w.finish(o, r, patient)
	if !patient.pastRaising {
		w.follow(o, patient, replay.LossOnRaising(&patient.State))
	}
}

func (w *Ward) startEntry(o *order, r *remedy, patient *member) *journal.Entry {
	w.entry = journal.Entry{Who: patient.ID, Event: r.event, Source: r.source, Secret: o.Secret}
	w.entry.Moment = journal.Moment{Day: w.Day, Seq: journal.Evening}
	if r.source == journal.Spell || r.source == journal.Power {
		w.entry.By = o.Who
	}
	return &w.entry
}

// finish applies the entry that was started, uses up or pays for its remedy, and returns its cost.
func (w *Ward) finish(o *order, r *remedy, patient *member) int {
	e, hp, condition := &w.entry, patient.HP, patient.Condition
	if r.source == journal.Temple {
		e.Cost = mostPrice(r, patient)
	}
	if e.By != 0 {
		w.kitOf(o.healer).use(r)
		o.healer.Cast()
	}
	patient.Apply(e)
	if r.source == journal.Temple && r.event == journal.Heal {
		e.Cost = r.PriceOf(patient.HP - max(0, hp))
	}
	if e.By == 0 {
		w.pay(o, r, patient, e)
	}
	if r.event == journal.Cure && patient.Condition == condition {
		patient.outlooks[0].hp -= patient.HP - hp
		patient.outlooks[1].hp -= patient.HP - hp
	} else {
		patient.outlooks = [2]outlook{}
	}
	w.tell(o.Entry, e)
	return e.Cost
}

// follow applies what comes of the entry that was just given.
func (w *Ward) follow(o *order, patient *member, entries []journal.Entry) {
	for i := range entries {
		entries[i].Secret = o.Secret
		patient.Apply(&entries[i])
		w.tell(o.Entry, &entries[i])
	}
}

func (w *Ward) tell(order, e *journal.Entry) {
	if w.OnGive != nil {
		e.Seq = journal.Evening + w.given
		w.given++
		w.OnGive(e, order)
	}
}
