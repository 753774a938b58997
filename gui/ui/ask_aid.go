package ui

import (
	"errors"
	"fmt"

	"bedrest/gui/document"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/edit"
	"bedrest/rules/prose"
)

// askAboutAid holds a change until the DM has said whether aid reached each of the dying.
func (u *UI) askAboutAid(draft document.Draft, bleeding []edit.Bleeding, done func()) {
	before, after := draft.Before, draft.After
	const mostAsked = 20 // the rest are asked about next
	bleeding = bleeding[:min(len(bleeding), mostAsked)]
	d := widgets.NewDialog("Did aid come?", "Continue", MediumDialog)
	type answer struct {
		came         *widgets.Choice
		rounds, roll *widgets.Entry
	}
	answers := make([]answer, len(bleeding))
	for i, b := range bleeding {
		a := answer{widgets.NewChoice(0, "Aid came", "No aid"), NumberField(0), RollField()}
		d.AddParagraph(widgets.Strong, fmt.Sprintf("%s was left dying at %s %s, with %s to live.",
			b.Who.Name, prose.Number(b.State.HP), prose.For(after).AsOf(before.Today).When(b.State.Day), prose.Count(b.State.RoundsLeft(), "round")))
		d.Add(widgets.Uncaptioned(a.came), widgets.Captioned("In round (0 is at once)", a.rounds), widgets.Captioned("Coma's d6", a.roll))
		answers[i] = a
	}
	read := func() (aid rules.Change, unaided []edit.Bleeding, notes []widgets.Note, err error) {
		var read FormReader
		for i, a := range answers {
			b := bleeding[i]
			d.Show(a.rounds, a.came.Index == 0)
			d.Show(a.roll, a.came.Index == 0 && b.State.Rules().ComaRounds > 0)
			if a.came.Index == 1 {
				unaided = append(unaided, b)
				notes = append(notes, widgets.Note{Text: b.Who.Name + " dies.", Tone: widgets.Warning})
				continue
			}
			entries, err := b.AidEntries(read.Number("the round", a.rounds), read.Roll(a.roll))
			read.Check(err)
			if read.Err == nil {
				aid.Add, notes = append(aid.Add, entries...), append(notes, widgets.Note{Text: prose.Aided(b, entries)})
			}
		}
		return aid, unaided, notes, errors.Join(read.Err, aid.Validate())
	}
	d.OnChange = func() {
		aid, _, notes, err := read()
		if err != nil {
			d.SetPreview(ErrorNote(err))
			return
		}
		notes = notes[:min(len(notes), 5)]
		if aided, err := after.With(aid); err == nil {
			for _, problem := range prose.NewProblems(before, aided) {
				notes = append(notes, widgets.Note{Text: problem.Text, Tone: widgets.Warning})
			}
		}
		d.SetPreview(notes...)
	}
	d.OnConfirm = func() {
		if aid, unaided, _, err := read(); err == nil {
			u.proceed(draft.Answered(aid, unaided...), func() {
				d.Close()
				done()
			})
		}
	}
	if len(answers) > 2 {
		d.AddButton("No aid for any", func() {
			for _, a := range answers {
				a.came.Pick(1)
			}
		})
	}
	d.Focus, d.FollowUp = answers[0].rounds, true
	d.OnChange()
	u.Dialogs.Show(d)
}
