package gui

import (
	"bedrest/gui/widgets"
	"bedrest/rules"
)

// The widths of dialogs.
const (
	narrow, medium, wide = 420, 560, 820
)

// changeDialog is a form that builds a change, and previews it as the DM types.
type changeDialog struct {
	*widgets.Dialog
	w     *UI
	build func() (rules.Change, error)
	// cause starts the sentence about a date that moves.
	cause string
	// describe adds to the preview, above the consequences.
	describe func(after *rules.Campaign, ch rules.Change) []widgets.Note
	onSaved  func()
	// quiet leaves all but deaths and problems to `describe`.
	quiet bool
	// tried holds once the DM has pressed Enter; until then an unfinished form is not an error.
	tried bool
	// confirming holds while build makes the change that will be saved, and so may roll dice.
	confirming bool
}

func (w *UI) newChangeDialog(title, confirm string, width float32) *changeDialog {
	d := &changeDialog{Dialog: widgets.NewDialog(title, confirm, width), w: w}
	d.Preview.Reserve = 41
	d.OnConfirm = d.confirm
	d.OnChange = func() {
		d.HoldsWork = d.build != nil
		d.preview()
	}
	return d
}

func (d *changeDialog) show(build func() (rules.Change, error)) {
	d.build = build
	d.preview()
	d.w.Dialogs.Show(d.Dialog)
}

func (d *changeDialog) preview() {
	if d.build == nil {
		return
	}
	before := d.w.Campaign()
	ch, err := d.build()
	var after *rules.Campaign
	if err == nil {
		ch = before.AssignSeq(ch)
		after, err = before.With(ch)
	}
	if err != nil {
		note := warning(err)
		if !d.tried {
			note.Tone = widgets.Quiet
		}
		d.SetPreview(note)
		return
	}
	var notes []widgets.Note
	if d.describe != nil {
		notes = d.describe(after, ch)
	}
	d.SetPreview(append(notes, consequenceNotes(before, after, d.cause, d.quiet)...)...)
}

func (d *changeDialog) confirm() {
	d.tried, d.confirming = true, true
	ch, err := d.build()
	d.confirming = false
	if err != nil {
		d.SetPreview(warning(err))
		return
	}
	d.w.commit(ch, func() {
		d.Close()
		if d.onSaved != nil {
			d.onSaved()
		}
	})
}
