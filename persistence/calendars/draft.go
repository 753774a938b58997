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
	mostMonths   = 400
	mostLeapDays = 100
	mostMoons    = 50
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

type event struct {
	name           string
	at             place
	yearly, secret bool
}

func unsupported(feature string, name label) error {
	return fmt.Errorf("%s (%q) changes the dates in a way that Bedrest does not support", feature, name)
}

// atMost refuses a list that is longer than a reader's limit.
func atMost(what string, count, most int) error {
	if count > most {
		return fmt.Errorf("the calendar has %d %s; the limit is %d", count, what, most)
	}
	return nil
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
	d.nameFestivalLeapDays()
	cal, err := calendar.New(d.spec)
	if err != nil {
		return Choice{}, err
	}
	choice := Choice{Format: d.format}
	if choice.Today, err = d.today.in(cal); err != nil {
		return Choice{}, fmt.Errorf("the file's today does not exist: %w", err)
	}
	for _, m := range d.moons {
		if placed, ok := m.in(cal, d.today.year); ok {
			d.spec.Moons = append(d.spec.Moons, placed)
		} else {
			d.remarks = append(d.remarks, fmt.Sprintf("The moon %q has no regular cycle, and is left out.", m.name))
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

// nameFestivalLeapDays lets a festival of one day and the leap day that follows it go by their own names:
// Midsummer and Shieldmeet, where the file has them as days 1 and 2 of Midsummer.
func (d *draft) nameFestivalLeapDays() {
	for i := range d.spec.LeapDays {
		leap := &d.spec.LeapDays[i]
		if leap.Month < 0 || leap.Month >= len(d.spec.Months) {
			continue
		}
		month := d.spec.Months[leap.Month]
		if month.OutsideWeek && month.Days == 1 && leap.Days == 1 && !leap.OutsideWeek && leap.Name != "" && leap.Name != month.Name {
			leap.OutsideWeek, leap.After = true, 1
		}
	}
}

// namesADay reports whether a named leap day already has a name, so that a holiday of that name would add nothing.
func (d *draft) namesADay(name string) bool {
	return slices.ContainsFunc(d.spec.LeapDays, func(leap calendar.LeapDay) bool { return leap.OutsideWeek && leap.Name == name })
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
		if e.yearly && d.namesADay(name) {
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
