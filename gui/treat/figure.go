package treat

import (
	"errors"
	"slices"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/dice"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
)

// showFigure asks whether a new HP figure is a wound, which restarts the rest, or a correction, which does not.
func showFigure(u *ui.UI, q edit.Quick, onSaved func()) {

	d := u.NewChangeDialog(prose.Names(u.Selection.AllChosen())+" at "+prose.Number(q.Amount.Bonus)+" HP", "Apply", ui.NarrowDialog)
	kind, roll := widgets.NewChoice(0, "A wound", "A correction"), ui.RollField()
	mayBeWound := func(h *replay.History) bool {
		state := h.On(q.Day)
		return q.Amount.Bonus < state.HP || !state.Condition.Conscious()
	}
	if !slices.ContainsFunc(q.Who, mayBeWound) {
		kind.Index = 1
	}
	d.Add(widgets.Captioned("Which is it?", kind))
	meaning := d.AddParagraph(widgets.Quiet, "")
	if r := u.Campaign().Rules.On(q.Day); q.Amount.Bonus <= 0 && len(u.Selection.Characters) == 1 && (r.Knockout || r.HasDying() && r.ComaRounds > 0) {
		d.Add(widgets.Captioned("The d6 for the knockout or the coma shows", roll))
	}
	d.Describe, d.OnSaved = ui.DescribeEntry, onSaved
	d.Open(func() (rules.Change, error) {
		var read ui.FormReader
		q.Event = []journal.Event{journal.SetHP, journal.Correct}[kind.Index]
		meaning.Set(widgets.Note{Tone: widgets.Quiet, Text: []string{
			"A day of fighting left this figure. The days of rest start again.",
			"The figure was miscounted. Nothing else changes.",
		}[kind.Index]})
		ch := u.QuickChange(q, dice.Dice.Average)
		if q.Event == journal.SetHP {
			ch.Add[0].Roll = read.Roll(roll)
		} else if q.Amount.Bonus <= 0 {
			read.Check(errors.New("a correction is to 1 HP or more"))
		}
		read.Check(u.Campaign().CheckEffect(ch))
		return ch, read.Err
	})
}
