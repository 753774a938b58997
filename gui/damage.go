package gui

import (
	"strconv"

	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/dice"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
)

// applyTyped records what was typed in the side panel, asking whatever it leaves open.
func (w *UI) applyTyped(q edit.Quick, onSaved func()) {
	switch q.Event {
	case journal.Cure:
		w.showTypedCure(q, onSaved)
	case journal.SetHP:
		w.showFigure(q, onSaved)
	default:
		w.dealDamage(q, onSaved)
	}
}

// dealDamage records a blow at once, unless it calls for a die that the DM may want to roll, or does harm later on.
func (w *UI) dealDamage(q edit.Quick, onSaved func()) {
	ch := w.quickChange(q, dice.Dice.Average)
	after, err := w.Campaign().With(ch)
	if err != nil {
		w.fail(err)
		return
	}
	step := after.StepOf(&ch.Add[0])
	if len(ch.Add) == 1 && step.Fault.Voids() {
		w.fail(step.Fault.Err())
		return
	}
	if q.Amount.Count == 0 && (len(ch.Add) > 1 || step.Condition != journal.Unconscious) && len(w.laterHarm(after, ch)) == 0 {
		w.commit(ch, onSaved)
		return
	}
	d := w.newChangeDialog(ch.Name, "Apply", narrow)
	total, roll := rollField(), rollField()
	if q.Amount.Count > 0 {
		d.Add(widgets.Captioned("Damage on "+q.Amount.String(), total))
	}
	if step.Condition == journal.Unconscious && len(ch.Add) == 1 {
		d.Add(widgets.Captioned("Rounds knocked out: d6 + "+strconv.Itoa(step.Rules().KnockoutRounds)+". The d6 shows", roll))
	}
	d.describe, d.onSaved = describeEntry, onSaved
	d.show(func() (rules.Change, error) {
		var read reader
		typed := read.total(q.Amount, total)
		ch := w.quickChange(q, func(amount dice.Dice) int {
			if d.confirming {
				return typed.Or(amount.Roll(dice.Random))
			}
			return typed.Or(amount.Average())
		})
		ch.Add[0].Roll = read.roll(roll)
		return ch, read.err
	})
}
