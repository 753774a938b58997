package ui

import (
	"context"
	"errors"

	"bedrest/gui/widgets"
	"bedrest/persistence"
	"bedrest/rules/prose"
)

// Fail tells the DM why something could not be done, where they are looking.
func (w *UI) Fail(err error) {
	if errors.Is(err, persistence.ErrStale) {
		w.Doc.Reload()
		w.Dialogs.CloseFollowUps() // they were asked of a campaign that is gone
	}
	switch top := w.Dialogs.Top(); {
	case errors.Is(err, context.Canceled):
	case w.Doc != nil && w.Doc.StopsSaving(err):
		w.Host.ShowSaveError(err)
	case top != nil:
		top.SetPreview(ErrorNote(err))
	case w.Doc == nil:
		w.Inform("That did not work", prose.Sentence(err))
	default:
		w.Toast.Say(prose.Sentence(err))
	}
}

// tell gives news where the DM is looking.
func (w *UI) tell(text string) {
	if top := w.Dialogs.Top(); top != nil {
		top.SetPreview(widgets.Note{Text: text, Tone: widgets.Strong})
	} else {
		w.Toast.Say(text)
	}
}

// ErrorNote words an error for a preview.
func ErrorNote(err error) widgets.Note {
	return widgets.Note{Text: prose.Sentence(err), Tone: widgets.Warning}
}

// Inform shows a message with one button.
func (w *UI) Inform(title, message string) {
	d := widgets.NewDialog(title, "", NarrowDialog)
	d.AddParagraph(widgets.Plain, message)
	w.Dialogs.Show(d)
}
