package ui

import (
	"errors"

	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/prose"
)

// The widths of dialogs.
const (
	NarrowDialog = 420
	MediumDialog = 560
	WideDialog   = 820
)

// ChangeDialog is a form that builds a change, and previews it as the DM types.
type ChangeDialog struct {
	*widgets.Dialog
	UI    *UI
	Build func() (rules.Change, error)
	// Cause starts the sentence about a date that moves.
	Cause string
	// Describe adds to the preview, above the consequences.
	Describe func(after *rules.Campaign, ch rules.Change) []widgets.Note
	OnSaved  func()
	// GraveOnly leaves all but deaths and problems to `describe`.
	GraveOnly bool
	// Submitted holds once the DM has pressed Enter; until then an unfinished form is not an error.
	Submitted bool
	// Confirming holds while build makes the change that will be saved, and so may roll dice.
	Confirming bool

	marked *widgets.Entry
}

// NewChangeDialog returns an empty form, with a label for the button that confirms it.
func (u *UI) NewChangeDialog(title, confirm string, width float32) *ChangeDialog {
	d := &ChangeDialog{Dialog: widgets.NewDialog(title, confirm, width), UI: u}
	d.Preview.Reserve = 41
	d.OnConfirm = d.Submit
	d.OnChange = func() {
		d.HoldsWork = d.Build != nil
		d.RefreshPreview()
	}
	return d
}

// Open shows the dialog. `build` reads the form, for each preview and for saving.
func (d *ChangeDialog) Open(build func() (rules.Change, error)) {
	d.Build = build
	d.RefreshPreview()
	d.UI.Dialogs.Show(d.Dialog)
}

// RefreshPreview shows what the form would do now.
func (d *ChangeDialog) RefreshPreview() {
	if d.Build == nil {
		return
	}
	before := d.UI.Campaign()
	ch, err := d.Build()
	var after *rules.Campaign
	if err == nil {
		ch = before.AssignSeq(ch)
		after, err = before.Foresee(ch)
	}
	d.mark(err)
	if err != nil {
		note := ErrorNote(err)
		if !d.Submitted {
			note.Tone = widgets.Quiet
		}
		d.SetPreview(note)
		return
	}
	var notes []widgets.Note
	if d.Describe != nil {
		notes = d.Describe(after, ch)
	}
	notes = append(notes, widgets.Note{Text: prose.Balances(before, after, ch)})
	d.SetPreview(append(notes, ConsequenceNotes(before, after, d.Cause, d.GraveOnly)...)...)
}

// mark points out the field that an error is about. A field that is merely still blank waits until the DM has pressed Enter.
func (d *ChangeDialog) mark(err error) {
	var field *widgets.Entry
	if wrong, ok := errors.AsType[*FieldError](err); ok && (d.Submitted || wrong.Field.Value() != "") {
		field = wrong.Field
	}
	if d.marked != nil && d.marked != field {
		d.marked.SetMarked(false)
	}
	if field != nil {
		field.SetMarked(true)
	}
	d.marked = field
}

// Submit saves the change, and closes the dialog once that has worked.
func (d *ChangeDialog) Submit() {
	d.Submitted, d.Confirming = true, true
	ch, err := d.Build()
	d.Confirming = false
	d.mark(err)
	if err != nil {
		d.SetPreview(ErrorNote(err))
		return
	}
	d.UI.Commit(ch, func() {
		d.Close()
		if d.OnSaved != nil {
			d.OnSaved()
		}
	})
}
