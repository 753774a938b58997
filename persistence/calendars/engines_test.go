package calendars_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"bedrest/persistence/stored"
	"bedrest/rules/calendar"
	"bedrest/rules/scenario"
)

// These tests pin the places where a tool counts in a way of its own.

// saved imports a calendar, and returns it as a campaign file would give it back.
func saved(t *testing.T, file string) (*calendar.Calendar, calendar.Day) {
	t.Helper()
	choice, err := only(file)
	scenario.Must(t, err)
	data, err := json.Marshal(stored.FromCalendar(choice.Calendar.Spec()))
	scenario.Must(t, err)
	var read stored.Calendar
	scenario.Must(t, json.Unmarshal(data, &read))
	cal, err := calendar.New(read.Value())
	scenario.Must(t, err)
	return cal, choice.Today
}

func TestDaysThatFollow(t *testing.T) {
	leapMonth := edit(fantasy, `"intercalary": true, "timespan": 0, "day": 2, "interval": "!+6,2", "offset": 1`, `"timespan": 3, "interval": "2"`)
	festival := edit(edit(calendarium, `"name": null, "type": "month", "length": 2`, `"name": "The Slack", "type": "intercalary", "length": 1`), `"timespan": 0`, `"timespan": 1`)
	sometimes := edit(calendarium, `{"name": "Ebb", "type": "month", "length": 3}`, `{"name": "Ebb", "length": 2, "interval": 3, "offset": 1}, {"name": "Flood", "length": 3}`)
	for name, c := range map[string]struct{ file, days string }{
		"a leap day takes a number":          {fantasy, "2 Ebb 3|Neap 3|4 Ebb 3"},
		"not_numbered":                       {edit(fantasy, `"day": 2`, `"day": 2, "not_numbered": true`), "2 Ebb 3|Neap 3|3 Ebb 3"},
		"a festival's leap day comes last":   {edit(fantasy, `"timespan": 0, "day": 2`, `"timespan": 1, "day": 0`), "5 Ebb 3|Slack 3|Neap 3|1 Flood 3"},
		"a leap month's second coming":       {leapMonth, "2 Spare 10|3 Spare 10|1 Ebb 11"},
		"a leap month's third coming":        {leapMonth, "2 Spare 15|1 Ebb 16"},
		"an offset leap month counts from 1": {edit(leapMonth, `"interval": 5, "offset": 0`, `"interval": 5, "offset": 2`), "2 Spare 7|3 Spare 7"},
		"removes_day adds one":               {edit(fantasy, `"intercalary": true`, `"removes_day": true`), "5 Ebb 3|6 Ebb 3|Slack 3"},
		"customMod 0":                        {edit(simple, `"customMod": 4`, `"customMod": 0`), "4 Ebb 11 AR|11 Flood 11 AR"},
		"Calendarium's festival":             {festival, "The Slack 2|Extra 2|1 Ebb 3"},
		"Calendarium's year 0":               {edit(calendarium, `"year": 2`, `"year": 0`), "2 Month 2 0|1 Ebb 1"},
		"Calendarium's leap month is absent": {sometimes, "2 Month 3 1|1 Flood 2"},
		"Calendarium's leap month and day":   {sometimes, "2 Month 3 9|1 Ebb 10|2 Ebb 10|3 Ebb 10|1 Flood 10"},
		"Foundry counts from yearZero":       {foundry, "2 Ebb 8|3 Ebb 8|Slack 8"},
		"Foundry's festivals": {
			edit(foundry, `"moons"`, `"festivals": [{"name": "Neap", "month": 1, "day": 3}, {"name": "Turn", "month": 1, "day": 2}], "moons"`),
			"Ebb 8|Turn 8|Neap 8|Slack 8",
		},
		"Calendaria's pattern":        {calendaria, "Slack 8 AR|1 Flood 8 AR"},
		"Seasons & Stars' extra days": {seasonsAndStars, "3 Flood 5 AR|4 Flood 5 AR|Eve 6 AR"},
	} {
		cal, today := saved(t, c.file)
		want := strings.Split(c.days, "|")
		first, err := cal.Parse(want[0], today)
		scenario.Must(t, err)
		for i, text := range want {
			day := first + calendar.Day(i)
			if read, err := cal.Parse(text, today); cal.Text(day) != text || err != nil || read != day {
				t.Errorf("%s: got %s, want %s, which reads as %s, %v", name, cal.Text(day), text, cal.Text(read), err)
			}
		}
	}
}

func TestCalendariumCountsOnlyTheMonthsOfTheYear(t *testing.T) {
	cal, today := saved(t, edit(calendarium, `"months": [`, `"months": [{"name": "Spare", "length": 9, "interval": 3}, `))
	if got := cal.Text(today); got != "3 Ebb 2" {
		t.Errorf("today is %s", got)
	}
}

func TestSimpleCalendarTakesYearZeroForALeapYear(t *testing.T) {
	const file = `{"calendar": {"year": {"numericRepresentation": 1}, "leapYear": {"rule": "custom", "customMod": 4, "startingYear": %d},
		"weekdays": [{"name": "Ash"}, {"name": "Elm"}, {"name": "Oak"}], "months": [{"name": "Ebb", "numberOfDays": 3, "numberOfLeapYearDays": 4}]}}`
	cal, today := saved(t, fmt.Sprintf(file, 2))
	if got := cal.Long(today); got != "Elm, 1 Ebb 1" {
		t.Errorf("today is %s", got)
	}
}

func TestFullMoons(t *testing.T) {
	const simpleMoon = `{"calendar": {"year": {"numericRepresentation": 2}, "leapYear": {"rule": "custom", "customMod": 2},
		"months": [{"name": "Ebb", "numberOfDays": 10, "numberOfLeapYearDays": 10}],
		"moons": [{"name": "Pearl", "cycleLength": 7, "firstNewMoon": {"year": 2, "month": 0, "day": 0, "yearReset": %q, "yearX": 2}}]}}`
	const calendariumMoon = `{"current": {"year": 3}, "static": {"moons": [{"name": "Pearl", "cycle": 4, "offset": 1}],
		"months": [{"name": "Ebb", "length": 5}, {"name": "Slack", "type": "intercalary", "length": 1}]}}`
	for name, c := range map[string]struct{ file, want string }{
		"Simple Calendar":  {fmt.Sprintf(simpleMoon, "none"), "5 Ebb 2|2 Ebb 3|9 Ebb 3|6 Ebb 4|3 Ebb 5"},
		"every leap year":  {fmt.Sprintf(simpleMoon, "leap-year"), "5 Ebb 2|1 Ebb 3|8 Ebb 3|5 Ebb 4|1 Ebb 5"},
		"every other year": {fmt.Sprintf(simpleMoon, "x-years"), "5 Ebb 2|1 Ebb 3|8 Ebb 3|6 Ebb 4|1 Ebb 5"},
		"Calendarium":      {calendariumMoon, "2 Ebb 3|Slack 3|1 Ebb 4|5 Ebb 4|4 Ebb 5"},
		"Calendaria":       {calendaria, "Slack 4 AR|1 Ebb 5 AR"},
		"Seasons & Stars":  {seasonsAndStars, "Slack 5 AR|4 Flood 5 AR"},
	} {
		cal, today := saved(t, c.file)
		var full []string
		for day := today; day < today+100; day++ {
			if cal.Phases(day)[0].Full {
				full = append(full, cal.Text(day))
			}
		}
		if got := strings.Join(full, "|"); !strings.HasPrefix(got, c.want) {
			t.Errorf("%s: got %.80s, want %s", name, got, c.want)
		}
	}
}
