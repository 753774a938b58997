package ui

import (
	"strings"

	"fyne.io/fyne/v2"

	"bedrest/gui/monthgrid"
	"bedrest/gui/widgets"
	"bedrest/rules/calendar"
	"bedrest/rules/prose"
)

// DateField takes a date as people type it, and shows below how it was read.
type DateField struct {
	*fyne.Container
	Entry    *widgets.Entry
	reading  *widgets.Sketch
	Calendar *calendar.Calendar
	Today    calendar.Day
	// origin is the day that a typed date is relative to, if not today.
	origin calendar.Day
	// LooksAhead takes a date with no year as the next such date, not the nearest.
	LooksAhead bool
	// realWeekday reads a weekday of the real world. Only a field in the campaign's calendar has it.
	realWeekday func(text string) (calendar.Day, bool)
}

// NewDateField starts on a day, or blank for Never.
func (u *UI) NewDateField(day calendar.Day) *DateField {
	f := u.NewDateFieldIn(u.Campaign().Calendar, u.Campaign().Today, day)
	f.realWeekday = func(text string) (calendar.Day, bool) {
		return u.Campaign().DayOnRealWeekday(text, calendar.RealDateOf(u.Now()))
	}
	return f
}

// NewDateFieldIn is NewDateField for another calendar than the campaign's.
func (u *UI) NewDateFieldIn(cal *calendar.Calendar, today, day calendar.Day) *DateField {
	f := &DateField{Entry: widgets.NewEntry("", "A date, or +10"), Calendar: cal, Today: today, origin: calendar.Never}
	f.reading = widgets.NewSketch(0, 18, f.drawReading)
	f.Entry.OnEdit = f.reading.Refresh
	f.Entry.ActionItem = widgets.NewSketch(20, 0, func(p *widgets.Pen) {
		sheet := widgets.Box{X: p.W/2 - 6, Y: p.H/2 - 6, W: 13, H: 13}
		p.Outline(sheet, 2, 1, p.Muted)
		p.Fill(widgets.Box{X: sheet.X, Y: sheet.Y + 1, W: sheet.W, H: 3}, p.Muted)
		p.Link(p.All(), func() { u.showPicker(f) })
	})
	f.Entry.OnKey = func(key *fyne.KeyEvent) bool {
		if key.Name == fyne.KeyDown {
			u.showPicker(f)
		}
		return key.Name == fyne.KeyDown
	}
	f.Container = widgets.Column(0, f.Entry, f.reading)
	if day != calendar.Never {
		f.Entry.Text = cal.Text(day)
	}
	return f
}

// Captioned returns the field for a form.
func (f *DateField) Captioned(caption string) widgets.Field {
	return widgets.Captioned(caption, f.Container)
}

// Set writes a day in the field.
func (f *DateField) Set(day calendar.Day) { f.Entry.SetText(f.Calendar.Text(day)) }

// Day reads the field.
func (f *DateField) Day() (calendar.Day, error) {
	text := strings.ToLower(f.Entry.Value())
	if f.realWeekday != nil {
		if day, found := f.realWeekday(text); found {
			return day, nil
		}
	}
	from := f.origin
	// Today, tomorrow and "2 days ago" mean what they say.
	if from == calendar.Never || text == "today" || text == "tomorrow" || text == "yesterday" || strings.HasSuffix(text, " ago") {
		from = f.Today
	}
	if f.LooksAhead {
		return f.Calendar.ParseAhead(f.Entry.Value(), from)
	}
	return f.Calendar.Parse(f.Entry.Value(), from)
}

func (f *DateField) drawReading(p *widgets.Pen) {
	if day, err := f.Day(); err == nil {
		font, distance := widgets.Small().Sized(11), ", "+prose.Distance(day, f.Today)
		p.Text(1, 11, font.FirstThatFits(p.W, f.Calendar.Long(day)+distance, f.Calendar.Text(day)+distance, f.Calendar.Text(day)), font)
	}
}

// OptionalDay is Never for a blank field.
func (f *DateField) OptionalDay() (calendar.Day, error) {
	if f.Entry.Value() == "" {
		return calendar.Never, nil
	}
	return f.Day()
}

// MoveTo puts the field in another calendar, at its today.
func (f *DateField) MoveTo(cal *calendar.Calendar, today calendar.Day) {
	f.Calendar, f.Today, f.realWeekday = cal, today, nil
	f.Set(today)
	f.reading.Refresh()
}

func (u *UI) showPicker(f *DateField) {
	day, err := f.Day()
	if err != nil {
		day = f.Today
	}
	d, page := widgets.NewDialog("Pick a date", "Pick", NarrowDialog), monthgrid.New()
	title := widgets.NewSketch(0, 32, func(p *widgets.Pen) {
		p.TextCentred(p.W/2, p.H/2, widgets.Heading().Fit(page.Title(), p.W), widgets.Heading())
	})
	page.Minimum.Height = 24 + 6*32
	page.OnSelect = func(selected calendar.Day) {
		day = selected
		page.Set(f.Calendar, f.Today, day)
		title.Refresh()
		d.SetPreview(widgets.Note{Text: f.Calendar.Long(day) + ", " + prose.Distance(day, f.Today), Tone: widgets.Quiet})
	}
	d.OnConfirm = func() {
		d.Close()
		f.Set(day)
		u.Focus(f.Entry)
	}
	page.OnOpen = func(calendar.Day) { d.OnConfirm() }
	page.OnSelect(day)
	d.Add(widgets.Field{Control: widgets.NewButton("‹", func() { page.Turn(-1) })}, widgets.Captioned("", title), widgets.Field{Control: widgets.NewButton("›", func() { page.Turn(1) })})
	d.Add(widgets.Captioned("", page))
	d.Focus = page
	u.Dialogs.Show(d)
}

// CountFrom makes +2 mean two days after another day than today.
func (f *DateField) CountFrom(day calendar.Day) {
	if f.Calendar.Holds(day) {
		f.origin = day
		f.reading.Refresh()
	}
}
