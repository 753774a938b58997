package setup

import (
	"context"
	"errors"
	"strings"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/persistence/calendars"
	"bedrest/rules/prose"
)

// calendarImport reads another tool's calendar from a file or the clipboard, and previews it.
type calendarImport struct {
	*widgets.Dialog
	ui    *ui.UI
	which *widgets.Select
	found []calendars.Found
}

// ImportCalendar previews another tool's calendar, from a path or with none from what the DM picks.
func ImportCalendar(u *ui.UI, path string, use func(calendars.Choice)) {
	d := &calendarImport{Dialog: widgets.NewDialog("Import a calendar", "Use it", ui.MediumDialog), ui: u, which: widgets.NewSelect(0)}
	file, loaded := u.NewPathField(path, ".json", ".txt"), ""
	load := func() {
		typed := file.Value()
		loaded = typed
		if strings.HasPrefix(typed, "{") || strings.HasPrefix(typed, "[") {
			d.read(func() ([]calendars.Found, error) { return calendars.Parse([]byte(typed)) })
		} else {
			d.read(func() ([]calendars.Found, error) { return calendars.Open(typed) })
		}
	}
	d.AddParagraph(widgets.Plain, "From "+calendars.Tools+". Choose or drop its file, or copy its text and press Paste.")
	d.Add(widgets.Captioned("File", file.Container))
	d.Add(widgets.Captioned("The file holds several. Which?", d.which))
	d.Show(d.which, false)
	d.AddButton("Paste", func() {
		text := u.App.Clipboard().Content()
		loaded = file.Value()
		d.read(func() ([]calendars.Found, error) { return calendars.Parse([]byte(text)) })
	})
	file.OnPicked, d.which.OnEdit = load, d.preview
	d.OnDrop = func(path string) {
		file.Entry.SetText(path)
		load()
	}
	d.OnConfirm = func() {
		switch {
		case file.Value() != loaded:
			load()
		case len(d.found) == 0:
			u.Fail(errors.New("choose a calendar's file, or paste its text"))
		case d.found[d.which.Index].Err == nil:
			d.Close()
			use(d.found[d.which.Index].Choice)
		}
	}
	u.Dialogs.Show(d.Dialog)
	if path != "" {
		load()
	}
}

func (d *calendarImport) read(read func() ([]calendars.Found, error)) {
	d.found = nil
	d.Show(d.which, false)
	ui.Compute(d.ui, "Reading the calendar", func(context.Context) ([]calendars.Found, error) { return read() }, func(found []calendars.Found) {
		var names []string
		for _, f := range found {
			names = append(names, f.Name)
		}
		d.found = found
		d.which.SetChoices(0, names...)
		d.Show(d.which, len(found) > 1)
		d.preview()
	})
}

func (d *calendarImport) preview() {
	found := d.found[d.which.Index]
	if found.Err != nil {
		d.SetPreview(ui.ErrorNote(found.Err))
		return
	}
	notes := []widgets.Note{
		{Text: found.Name + ", from " + found.Format + ". Today is " + found.Calendar.Long(found.Today) + ".", Tone: widgets.Strong},
		{Text: prose.Calendar(found.Calendar)},
		{Text: prose.List(found.Calendar.MonthLabels(), 20) + ".", Tone: widgets.Quiet},
	}
	if len(found.Notes) > 0 {
		notes = append(notes, widgets.Note{Text: "Dated events become notes on their days: " + prose.Number(len(found.Notes)) + "."})
	}
	for _, remark := range found.Remarks[:min(len(found.Remarks), 5)] {
		notes = append(notes, widgets.Note{Text: remark, Tone: widgets.Warning})
	}
	d.SetPreview(notes...)
}
