package gui

import (
	"strings"

	"fyne.io/fyne/v2"

	"bedrest/gui/monthgrid"
	"bedrest/gui/widgets"
	"bedrest/rules/calendar"
	"bedrest/rules/prose"
)

// dateField takes a date as people type it, and shows below how it was read.
type dateField struct {
	*fyne.Container
	entry    *widgets.Entry
	reading  *widgets.Sketch
	calendar *calendar.Calendar
	today    calendar.Day
	// origin is the day that a typed date is relative to, if not today.
	origin calendar.Day
	// ahead takes a date with no year as the next such date, not the nearest.
	ahead bool
}

// newDateField starts on a day, or blank for Never.
func (w *UI) newDateField(day calendar.Day) *dateField {
	return w.newDateFieldIn(w.Campaign().Calendar, w.Campaign().Today, day)
}

func (w *UI) newDateFieldIn(cal *calendar.Calendar, today, day calendar.Day) *dateField {
	f := &dateField{entry: widgets.NewEntry("", "A date, or +10"), calendar: cal, today: today, origin: calendar.Never}
	f.reading = widgets.NewSketch(0, 18, f.drawReading)
	f.entry.OnEdit = f.reading.Refresh
	f.entry.ActionItem = widgets.NewSketch(20, 0, func(p *widgets.Pen) {
		sheet := widgets.Box{X: p.W/2 - 6, Y: p.H/2 - 6, W: 13, H: 13}
		p.Outline(sheet, 2, 1, p.Muted)
		p.Fill(widgets.Box{X: sheet.X, Y: sheet.Y + 1, W: sheet.W, H: 3}, p.Muted)
		p.Link(p.All(), func() { w.showPicker(f) })
	})
	f.entry.OnKey = func(key *fyne.KeyEvent) bool {
		if key.Name == fyne.KeyDown {
			w.showPicker(f)
		}
		return key.Name == fyne.KeyDown
	}
	f.Container = widgets.Column(0, f.entry, f.reading)
	if day != calendar.Never {
		f.entry.Text = cal.Text(day)
	}
	return f
}

func (f *dateField) ask(caption string) widgets.Field { return widgets.Captioned(caption, f.Container) }

func (f *dateField) set(day calendar.Day) { f.entry.SetText(f.calendar.Text(day)) }

func (f *dateField) day() (calendar.Day, error) {
	from := f.origin
	if from == calendar.Never || strings.HasPrefix(strings.ToLower(f.entry.Value()), "to") { // today and tomorrow mean what they say
		from = f.today
	}
	if f.ahead {
		return f.calendar.ParseAhead(f.entry.Value(), from)
	}
	return f.calendar.Parse(f.entry.Value(), from)
}

func (f *dateField) drawReading(p *widgets.Pen) {
	if day, err := f.day(); err == nil {
		font, distance := widgets.Small().Sized(11), ", "+prose.Distance(day, f.today)
		p.Text(1, 11, font.FirstThatFits(p.W, f.calendar.Long(day)+distance, f.calendar.Text(day)+distance, f.calendar.Text(day)), font)
	}
}

// optionalDay is Never for a blank field.
func (f *dateField) optionalDay() (calendar.Day, error) {
	if f.entry.Value() == "" {
		return calendar.Never, nil
	}
	return f.day()
}

// moveTo puts the field in another calendar, at its today.
func (f *dateField) moveTo(cal *calendar.Calendar, today calendar.Day) {
	f.calendar, f.today = cal, today
	f.set(today)
	f.reading.Refresh()
}

func (w *UI) showPicker(f *dateField) {
	day, err := f.day()
	if err != nil {
		day = f.today
	}
	d, page := widgets.NewDialog("Pick a date", "Pick", narrow), monthgrid.New()
	title := widgets.NewSketch(0, 32, func(p *widgets.Pen) {
		p.TextCentred(p.W/2, p.H/2, widgets.Heading().Fit(page.Title(), p.W), widgets.Heading())
	})
	page.Minimum.Height = 24 + 6*32
	page.OnSelect = func(selected calendar.Day) {
		day = selected
		page.Set(f.calendar, f.today, day)
		title.Refresh()
		d.SetPreview(widgets.Note{Text: f.calendar.Long(day) + ", " + prose.Distance(day, f.today), Tone: widgets.Quiet})
	}
	d.OnConfirm = func() {
		d.Close()
		f.set(day)
		w.focus(f.entry)
	}
	page.OnOpen = func(calendar.Day) { d.OnConfirm() }
	page.OnSelect(day)
	d.Add(widgets.Field{Control: widgets.NewButton("‹", func() { page.Turn(-1) })}, widgets.Captioned("", title), widgets.Field{Control: widgets.NewButton("›", func() { page.Turn(1) })})
	d.Add(widgets.Captioned("", page))
	d.Focus = page
	w.Dialogs.Show(d)
}

// countFrom makes +2 mean two days after another day than today.
func (f *dateField) countFrom(day calendar.Day) {
	if f.calendar.Holds(day) {
		f.origin = day
		f.reading.Refresh()
	}
}
