// Package treat holds the dialogs for wounds, cures, the dying, the dead, and scheduled rest.
package treat

import (
	"strconv"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/dice"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
)

// ApplyTyped records what was typed in the side panel, asking whatever it leaves open.
func ApplyTyped(w *ui.UI, q edit.Quick, onSaved func()) {
	switch q.Event {
	case journal.Cure:
		showTypedCure(w, q, onSaved)
	case journal.SetHP:
		showFigure(w, q, onSaved)
	default:
		dealDamage(w, q, onSaved)
	}
}

// dealDamage records a blow at once, unless it calls for a die that the DM may want to roll, or does harm later on.
func dealDamage(w *ui.UI, q edit.Quick, onSaved func()) {
	ch := w.QuickChange(q, dice.Dice.Average)
	after, err := w.Campaign().With(ch)
	if err != nil {
		w.Fail(err)
		return
	}
	step := after.StepOf(&ch.Add[0])
	if len(ch.Add) == 1 && step.Fault.Voids() {
		w.Fail(step.Fault.Err())
		return
	}
	if q.Amount.Count == 0 && (len(ch.Add) > 1 || step.Condition != journal.Unconscious) && len(w.LaterHarm(after, ch)) == 0 {
		w.Commit(ch, onSaved)
		return
	}
	d := w.NewChangeDialog(ch.Name, "Apply", ui.NarrowDialog)
	total, roll := ui.RollField(), ui.RollField()
	if q.Amount.Count > 0 {
		d.Add(widgets.Captioned("Damage on "+q.Amount.String(), total))
	}
	if step.Condition == journal.Unconscious && len(ch.Add) == 1 {
		d.Add(widgets.Captioned("Rounds knocked out: d6 + "+strconv.Itoa(step.Rules().KnockoutRounds)+". The d6 shows", roll))
	}
	d.Describe, d.OnSaved = ui.DescribeEntry, onSaved
	d.Open(func() (rules.Change, error) {
		var read ui.FormReader
		typed := read.Total(q.Amount, total)
		ch := w.QuickChange(q, func(amount dice.Dice) int {
			if d.Confirming {
				return typed.Or(amount.Roll(dice.Random))
			}
			return typed.Or(amount.Average())
		})
		ch.Add[0].Roll = read.Roll(roll)
		return ch, read.Err
	})
}
