package gui

import (
	"fyne.io/fyne/v2"

	"bedrest/gui/kit"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/prose"
)

// dateField takes a date as people type it, and shows below how it was read.
type dateField struct {
	*fyne.Container
	entry    *kit.Entry
	reading  *kit.Sketch
	calendar *calendar.Calendar
	today    rules.Day
	// ahead takes a date with no year as the next such date, not the nearest.
	ahead bool
}

// newDateField starts on a day, or blank for Never.
func (w *Window) newDateField(day rules.Day) *dateField {
	return w.newDateFieldIn(w.campaign.Calendar, w.campaign.Today, day)
}

func (w *Window) newDateFieldIn(cal *calendar.Calendar, today, day rules.Day) *dateField {
	f := &dateField{entry: kit.NewEntry("", "A date, or +10"), calendar: cal, today: today}
	f.reading = kit.NewSketch(0, 18, f.drawReading)
	f.entry.OnEdit = f.reading.Refresh
	f.Container = kit.Column(0, f.entry, f.reading)
	if day != rules.Never {
		f.entry.Text = cal.Text(day)
	}
	return f
}

func (f *dateField) ask(caption string) kit.Field { return kit.Ask(caption, f.Container) }

func (f *dateField) set(day rules.Day) { f.entry.SetText(f.calendar.Text(day)) }

func (f *dateField) day() (rules.Day, error) {
	if f.ahead {
		return f.calendar.ParseAhead(f.entry.Value(), f.today)
	}
	return f.calendar.Parse(f.entry.Value(), f.today)
}

func (f *dateField) drawReading(p *kit.Pen) {
	if day, err := f.day(); err == nil {
		font, distance := kit.Small().Sized(11), ", "+prose.Distance(day, f.today)
		p.Text(1, 11, font.First(p.W, f.calendar.Long(day)+distance, f.calendar.Text(day)+distance, f.calendar.Text(day)), font)
	}
}
