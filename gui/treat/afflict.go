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

// Afflict asks for an affliction of the selected characters, starting from a typed name, which may be blank.
func Afflict(u *ui.UI, typed string, onSaved func()) {
	who := u.Selection.AllChosen()
	d := u.NewChangeDialog("An affliction for "+prose.Names(who), "Record", ui.MediumDialog)
	fields, from := u.AddAfflictionFields(d.Dialog, typed), u.NewDateField(u.Selection.Day)
	d.Add(from.Captioned("Caught on"))
	d.OnSaved = onSaved
	d.Describe = func(after *rules.Campaign, ch rules.Change) []widgets.Note {
		notes := ui.DescribeAfflictions(after, ch)
		if fields.HasDice() {
			notes = slices.Insert(notes, 0, widgets.Note{Text: "At average rolls:", Tone: widgets.Quiet})
		}
		return notes
	}
	d.Open(func() (rules.Change, error) {
		var read ui.FormReader
		ch, total := rules.Change{Name: d.Title}, dice.Dice.Average
		if d.Confirming {
			total = dice.RandomTotal
		}
		for _, h := range who {
			ch.Add = append(ch.Add, fields.Read(&read, read.Date(from), h.ID, total)...)
		}
		read.Check(u.Campaign().CheckEffect(ch))
		return ch, read.Err
	})
}

// LiftFirst is Lift for the chosen character's first affliction.
func LiftFirst(u *ui.UI) {
	state := u.Selection.Chosen().On(u.Selection.Day)
	if len(state.Afflictions()) == 0 {
		u.Fail(errors.New(u.Selection.Chosen().Name + " has no affliction"))
		return
	}
	Lift(u, state.Afflictions()[0])
}

// Lift asks who lifts an affliction on the selected day.
func Lift(u *ui.UI, a replay.Affliction) {
	state := u.Campaign().History(a.Who).On(u.Selection.Day)
	d := u.NewChangeDialog("Cure "+u.Campaign().NameOf(a.Who)+" of "+a.Label, "Cure", ui.MediumDialog)
	lifters := edit.Lifters(u.Campaign(), &state, &a)
	from := widgets.NewSelect(0, append(widgets.Labels(lifters, u.Formatter().Lifter), "A scroll, a stranger or time")...)
	lifters = append(lifters, edit.Lifter{})
	d.AddParagraph(widgets.Plain, u.Formatter().Course(&a, state.Day))
	d.Add(widgets.Captioned("Cured by", from))
	cost := u.AddCostFields(d.Form, 0, journal.Account{})
	d.Open(func() (rules.Change, error) {
		var read ui.FormReader
		service := lifters[from.Index].Service
		cost.Cost.SetHint(prose.Grouped(service.Cost))
		service.Cost, service.Account = cost.Read(&read, u.Campaign(), &state, service.Cost)
		ch := rules.Record(d.Title, edit.Lift(&state, &a, service)...)
		read.Check(u.Campaign().CheckEffect(ch))
		return ch, read.Err
	})
}
