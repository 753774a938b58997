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
func ApplyTyped(u *ui.UI, q edit.Quick, onSaved func()) {
	switch q.Event {
	case journal.Cure:
		showTypedCure(u, q, onSaved)
	case journal.SetHP:
		showFigure(u, q, onSaved)
	default:
		dealDamage(u, q, onSaved)
	}
}

// dealDamage records a blow at once, unless it calls for a die that the DM may want to roll, or does harm later on.
func dealDamage(u *ui.UI, q edit.Quick, onSaved func()) {
	ch := u.QuickChange(q, dice.Dice.Average)
	after, err := u.Campaign().With(ch)
	if err != nil {
		u.Fail(err)
		return
	}
	step := after.StepOf(&ch.Add[0])
	if len(ch.Add) == 1 && step.Fault.Voids() {
		u.Fail(step.Fault.Err())
		return
	}
	if q.Amount.Count == 0 && (len(ch.Add) > 1 || step.Condition != journal.Unconscious) && len(u.LaterHarm(after, ch)) == 0 {
		u.Commit(ch, onSaved)
		return
	}
	d := u.NewChangeDialog(ch.Name, "Apply", ui.NarrowDialog)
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
		ch := u.QuickChange(q, func(amount dice.Dice) int {
			if d.Confirming {
				return typed.Or(amount.Roll(dice.Random))
			}
			return typed.Or(amount.Average())
		})
		ch.Add[0].Roll = read.Roll(roll)
		return ch, read.Err
	})
}
