package calendars

import (
	"cmp"
	"math"

	"bedrest/rules/calendar"
)

// moon is `age` days past new at a place.
type moon struct {
	name           string
	cycle, age     float64
	at             place
	skipsFestivals bool
	// restart brings the place's month and day round again with the same age. Its Lead is not yet set.
	restart calendar.Restart
}

// in places the moon in a calendar. It reports false for one with no cycle, or whose place does not exist.
func (m moon) in(cal *calendar.Calendar, thisYear int) (calendar.Moon, bool) {
	first, _, err := cal.MonthRun(m.at.year, m.at.month)
	if err != nil || m.cycle <= 0 {
		return calendar.Moon{}, false
	}
	intoMonth := calendar.Day(m.at.day - 1)
	placed := cal.MoonAged(calendar.Moon{Name: cmp.Or(m.name, "Moon"), Cycle: m.cycle, SkipsFestivals: m.skipsFestivals}, m.age, first+intoMonth)
	if m.restart.Every > 0 {
		year := thisYear - thisYear%m.restart.Every
		yearStart, _, yearErr := cal.MonthRun(year, 0)
		monthStart, _, monthErr := cal.MonthRun(year, m.at.month)
		if yearErr != nil || monthErr != nil {
			return calendar.Moon{}, false
		}
		placed.Restart = m.restart
		placed.Restart.Lead = m.age - float64(monthStart+intoMonth-yearStart) - placed.Age
	}
	return placed, true
}

// fullFrom returns what to add to a moon's age, for a tool whose full moon begins so many days into the cycle.
// Bedrest's is the day within half a day of the middle.
func fullFrom(start, cycle float64) float64 {
	shift := cycle/2 - 0.5 - start
	// Where every age is a whole number of days, half a day more moves no full moon, and keeps the new moon in place.
	if cycle == math.Trunc(cycle) && shift == -1 {
		return -0.5
	}
	return shift
}
