package gui

import (
	"strconv"

	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/dice"
	"bedrest/rules/journal"
)

// dealDamage records a blow at once, unless it calls for a die that the DM may want to roll, or does harm later on.
func (w *Window) dealDamage(q quickEntry) {
	ch := w.quickChange(q, dice.Dice.Average)
	after, err := w.campaign.With(ch)
	if err != nil {
		w.fail(err)
		return
	}
	step := after.StepOf(&ch.Add[0])
	if len(ch.Add) == 1 && step.Fault.Voids() {
		w.fail(step.Fault.Err())
		return
	}
	if q.amount.Count == 0 && (len(ch.Add) > 1 || step.Condition != journal.Unconscious) && len(w.laterHarm(after, ch)) == 0 {
		w.commit(ch, w.panel.finishTyping)
		return
	}
	d := w.newChangeDialog(ch.Name, "Apply", narrow)
	total, roll := rollField(), rollField()
	if q.amount.Count > 0 {
		d.Add(widgets.Captioned("Damage on "+q.amount.String(), total))
	}
	if step.Condition == journal.Unconscious && len(ch.Add) == 1 {
		d.Add(widgets.Captioned("Rounds knocked out: d6 + "+strconv.Itoa(step.Rules().KnockoutRounds)+". The d6 shows", roll))
	}
	d.describe, d.onSaved = describeEntry, w.panel.finishTyping
	d.show(func() (rules.Change, error) {
		var read reader
		typed := read.total(q.amount, total)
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
