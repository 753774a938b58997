package ui

import (
	"context"
	"errors"

	"bedrest/gui/widgets"
	"bedrest/persistence"
	"bedrest/rules/prose"
)

// Fail tells the DM why something could not be done, where they are looking.
func (u *UI) Fail(err error) {
	if errors.Is(err, persistence.ErrStale) {
		u.Doc.Reload()
		u.Dialogs.CloseFollowUps() // they were asked of a campaign that is gone
	}
	switch top := u.Dialogs.Top(); {
	case errors.Is(err, context.Canceled):
	case u.Doc != nil && u.Doc.StopsSaving(err):
		u.Host.ShowSaveError(err)
	case top != nil:
		top.SetPreview(ErrorNote(err))
	case u.Doc == nil:
		u.Inform("That did not work", prose.Sentence(err))
	default:
		u.Toast.Say(prose.Sentence(err))
	}
}

// tell gives news where the DM is looking.
func (u *UI) tell(text string) {
	if top := u.Dialogs.Top(); top != nil {
		top.SetPreview(widgets.Note{Text: text, Tone: widgets.Strong})
	} else {
		u.Toast.Say(text)
	}
}

// ErrorNote words an error for a preview.
func ErrorNote(err error) widgets.Note {
	return widgets.Note{Text: prose.Sentence(err), Tone: widgets.Warning}
}

// Inform shows a message with one button.
func (u *UI) Inform(title, message string) {
	d := widgets.NewDialog(title, "", NarrowDialog)
	d.AddParagraph(widgets.Plain, message)
	u.Dialogs.Show(d)
}
