package gui

import (
	"errors"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"bedrest/gui/files"
	"bedrest/gui/setup"
	"bedrest/gui/widgets"
	"bedrest/persistence"
	"bedrest/persistence/calendars"
)

// onDropped takes a file by what it is: a campaign, a calendar, or a table.
func (m *mainWindow) onDropped(_ fyne.Position, dropped []fyne.URI) {
	if len(dropped) == 0 {
		return
	}
	paths := widgets.Labels(dropped, func(uri fyne.URI) string { return filepath.FromSlash(uri.Path()) })
	path := paths[0]
	switch top, extension := m.Dialogs.Top(), strings.ToLower(filepath.Ext(path)); {
	case top != nil && top.OnDropMany != nil:
		top.OnDropMany(paths...)
	case len(paths) > 1 && top == nil && m.Doc != nil:
		files.Import(m.UI, paths...)
	case len(paths) > 1:
		m.Fail(errors.New("drop one file at a time"))
	case top != nil && top.OnDrop != nil:
		top.OnDrop(path)
	case top != nil:
		m.Fail(errors.New("finish here first, then drop the file again"))
	case extension == persistence.Extension:
		m.files.Open(path)
	case m.Doc == nil && extension == ".json":
		setup.ImportCalendar(m.UI, path, func(choice calendars.Choice) { setup.NewCampaign(m.UI, &choice, m.files.Create) })
	case m.Doc == nil:
		m.Fail(errors.New("start or open a campaign first"))
	case extension != ".json" || !calendars.IsFile(path):
		files.Import(m.UI, path)
	default:
		setup.ImportCalendar(m.UI, path, func(choice calendars.Choice) { setup.ChangeCalendar(m.UI, &choice) })
	}
}
