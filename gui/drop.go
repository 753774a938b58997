package gui

import (
	"errors"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"bedrest/gui/files"
	"bedrest/gui/setup"
	"bedrest/persistence"
	"bedrest/persistence/calendars"
)

// onDropped takes a file by what it is: a campaign, a calendar, or a table.
func (w *mainWindow) onDropped(_ fyne.Position, dropped []fyne.URI) {
	if len(dropped) != 1 {
		w.Fail(errors.New("drop one file at a time"))
		return
	}
	path := filepath.FromSlash(dropped[0].Path())
	switch top, extension := w.Dialogs.Top(), strings.ToLower(filepath.Ext(path)); {
	case top != nil && top.OnDrop != nil:
		top.OnDrop(path)
	case top != nil:
		w.Fail(errors.New("finish here first, then drop the file again"))
	case extension == persistence.Extension:
		w.files.Open(path)
	case w.Doc == nil && extension == ".json":
		setup.ImportCalendar(w.UI, path, func(choice calendars.Choice) { setup.NewCampaign(w.UI, &choice, w.files.Create) })
	case w.Doc == nil:
		w.Fail(errors.New("start or open a campaign first"))
	case extension != ".json":
		files.Import(w.UI, path)
	default:
		setup.ImportCalendar(w.UI, path, func(choice calendars.Choice) { setup.ChangeCalendar(w.UI, &choice) })
	}
}
