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
func AddDayNote(w *ui.UI) { showDayNote(w, nil) }

// showDayNote edits a note on a day, or with nil adds one to the selected day.
func showDayNote(w *ui.UI, old *journal.Entry) {
	note := journal.NewEntry(w.Selection.Day, 0, journal.Note)
	if old != nil {
		note = *old
	}
	d := w.NewChangeDialog("Note on the day", "Save", ui.MediumDialog)
	text, date := widgets.NewEntry(note.Note, "Only you see it"), w.NewDateField(note.Day)
	if strings.Contains(note.Note, "\n") {
		text = widgets.NewTextArea(note.Note, "", 4)
	}
	d.Add(widgets.Captioned("Note", text))
	d.Add(date.Captioned("Date"))
	if d.Preview.Reserve = 20; old != nil {
		d.AddButton("Delete", func() {
			d.Close()
			w.DeleteEntry(old)
		})
	}
	d.Open(func() (rules.Change, error) {
		day, err := date.Day()
		edited := note.WithDay(day)
		if edited.Note = text.Value(); edited.Note == "" {
			err = errors.New("type the note")
		}
		name := "Note on " + w.Formatter().Date(day)
		if old == nil || err != nil {
			return rules.Record(name, edited), err
		}
		return edit.UpdateEntry(w.Campaign(), name, old, edited)
	})
}
