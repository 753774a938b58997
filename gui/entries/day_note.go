package entries

import (
	"errors"
	"strings"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
)

// AddDayNote asks for a note on the selected day.
func AddDayNote(u *ui.UI) { showDayNote(u, nil) }

// showDayNote edits a note on a day, or with nil adds one to the selected day.
func showDayNote(u *ui.UI, old *journal.Entry) {
	note := journal.NewEntry(u.Selection.Day, 0, journal.Note)
	if old != nil {
		note = *old
	}
	d := u.NewChangeDialog("Note on the day", "Save", ui.MediumDialog)
	text, date := widgets.NewEntry(note.Note, "Only you see it"), u.NewDateField(note.Day)
	if strings.Contains(note.Note, "\n") {
		text = widgets.NewTextArea(note.Note, "", 4)
	}
	d.Add(widgets.Captioned("Note", text))
	d.Add(date.Captioned("Date"))
	d.Preview.Reserve = 20
	if old != nil {
		d.AddButton("Delete", func() {
			d.Close()
			u.DeleteEntry(old)
		})
	}
	d.Open(func() (rules.Change, error) {
		day, err := date.Day()
		edited := note.WithDay(day)
		edited.Note = text.Value()
		if edited.Note == "" {
			err = errors.New("type the note")
		}
		name := "Note on " + u.Formatter().Date(day)
		if old == nil || err != nil {
			return rules.Record(name, edited), err
		}
		return edit.UpdateEntry(u.Campaign(), name, old, edited)
	})
}
