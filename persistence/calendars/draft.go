package calendars

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
)

const (
	mostHolidays = 2000
	mostNoteText = 2000
)

// draft is what a format's reader makes of a file, before any date in it has been checked.
type draft struct {
	format  string
	spec    calendar.Spec
	today   place
	moons   []moon
	events  []event
	skipped int // events that repeat in some other way than yearly
	remarks []string
}

// place is a day by its position in a month, from 1, counting leap days.
type place struct{ year, month, day int }

// moon is `age` days past new at a place.
type moon struct {
	name       string
	cycle, age float64
	at         place
}

type event struct {
	name           string
	at             place
	yearly, secret bool
}

func unsupported(feature string, name label) error {
	return fmt.Errorf("%s (%q) changes the dates in a way that Bedrest does not support", feature, name)
}

// eachEvent reads events one at a time, so that an odd one is counted and costs no more than itself.
func eachEvent[T any](d *draft, raw []json.RawMessage, read func(*T) (event, bool)) {
	for _, data := range raw {
		var parsed T
		if decode(data, &parsed) != nil {
			d.skipped++
		} else if e, ok := read(&parsed); ok && e.name != "" {
			d.events = append(d.events, e)
		} else {
			d.skipped++
		}
	}
}

func (p place) in(cal *calendar.Calendar) (calendar.Day, error) {
	first, end, err := cal.MonthRun(p.year, p.month)
	if day := first + calendar.Day(max(1, p.day)-1); err != nil || day < end {
		return day, err
	}
	return 0, fmt.Errorf("month %d of %d has no day %d", p.month+1, p.year, p.day)
}

func (d *draft) finish() (Choice, error) {
	d.spec.Name = cmp.Or(d.spec.Name, d.format+" calendar")
	if n := len(d.spec.Weekdays); n > 0 {
		d.spec.AnchorWeekday = (d.spec.AnchorWeekday%n + n) % n
	} else {
		d.spec.AnchorWeekday = 0
	}
	cal, err := calendar.New(d.spec)
	if err != nil {
		return Choice{}, err
	}
	choice := Choice{Format: d.format}
	if choice.Today, err = d.today.in(cal); err != nil {
		return Choice{}, fmt.Errorf("the file's today does not exist: %w", err)
	}
	for _, m := range d.moons {
		if first, _, err := cal.MonthRun(m.at.year, m.at.month); err != nil || m.cycle <= 0 {
			d.remarks = append(d.remarks, fmt.Sprintf("The moon %q has no regular cycle, and is left out.", m.name))
		} else {
			d.spec.Moons = append(d.spec.Moons, cal.MoonAged(cmp.Or(m.name, "Moon"), m.cycle, m.age, first+calendar.Day(m.at.day-1)))
		}
	}
	choice.Notes = d.placeEvents(cal)
	if d.skipped > 0 {
		d.remarks = append(d.remarks, "Not carried over, being neither on one date nor yearly: "+prose.Count(d.skipped, "event")+".")
	}
	choice.Remarks = d.remarks
	choice.Calendar, err = calendar.New(d.spec)
	return choice, err
}

// placeEvents makes holidays of the yearly events, and returns the others as notes.
func (d *draft) placeEvents(cal *calendar.Calendar) (notes []journal.Entry) {
	for _, e := range d.events {
		name := fmt.Sprintf("%.*s", mostNoteText, e.name)
		if day, err := e.at.in(cal); !e.yearly && err == nil {
			note := journal.NewEntry(day, 0, journal.Note)
			note.Note, note.Secret = name, e.secret
			notes = append(notes, note)
			continue
		}
		holiday := calendar.Holiday{Name: name, Month: e.at.month, Day: e.at.day}
		if holiday.Month >= 0 && holiday.Month < len(d.spec.Months) {
			holiday.Day += d.spec.Months[holiday.Month].NumberOffset
		}
		if !e.yearly || !d.spec.HasDay(holiday.Month, holiday.Day) || len(d.spec.Holidays) == mostHolidays {
			d.skipped++
		} else if !slices.Contains(d.spec.Holidays, holiday) {
			d.spec.Holidays = append(d.spec.Holidays, holiday)
		}
	}
	return notes
}
