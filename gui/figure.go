package gui

import (
	"errors"
	"slices"

	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/dice"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
)

// showFigure asks whether a new HP figure is a wound, which restarts the rest, or a correction, which does not.
func (w *Window) showFigure(q quickEntry) {

	d := w.newChangeDialog(prose.Names(w.allChosen())+" at "+prose.Number(q.amount.Bonus)+" HP", "Apply", narrow)
	kind, roll := widgets.NewChoice(0, "A wound", "A correction"), rollField()
	mayBeWound := func(h *replay.History) bool {
		state := h.On(q.day)
		return q.amount.Bonus < state.HP || !state.Condition.Conscious()
	}
	if !slices.ContainsFunc(q.who, mayBeWound) {
		kind.Index = 1
	}
	d.Add(widgets.Captioned("Which is it?", kind))
	meaning := d.AddParagraph(widgets.Quiet, "")
	if q.amount.Bonus <= 0 && len(w.selected) == 1 {
		d.Add(widgets.Captioned("The d6 for the knockout or the coma shows", roll))
	}
	d.describe, d.onSaved = describeEntry, w.panel.finishTyping
	d.show(func() (rules.Change, error) {
		var read reader
		q.event = []journal.Event{journal.SetHP, journal.Correct}[kind.Index]
		meaning.Set(widgets.Note{Tone: widgets.Quiet, Text: []string{
			"A day of fighting left this figure. The days of rest start again.",
			"The figure was miscounted. Nothing else changes.",
		}[kind.Index]})
		ch := w.quickChange(q, dice.Dice.Average)
		if q.event == journal.SetHP {
			ch.Add[0].Roll = read.roll(roll)
		} else if q.amount.Bonus <= 0 {
			read.check(errors.New("a correction is to 1 HP or more"))
		}
		read.check(w.campaign.CheckEffect(ch))
		return ch, read.err
	})
}
