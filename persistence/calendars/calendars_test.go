package calendars_test

import (
	"fmt"
	"strings"
	"testing"

	"bedrest/persistence/calendars"
	"bedrest/rules/calendar"
	"bedrest/rules/scenario"
)

const (
	fantasy = `{"name": "Tide&#39;s Turn", "dynamic_data": {"year": 3, "timespan": 0, "day": "4"}, "static_data": {
		"year_data": {"first_day": 2, "overflow": true, "global_week": ["Ash", "Elm", "Oak"],
			"timespans": [{"name": "Ebb", "type": "month", "length": 5, "interval": 1}, {"name": "Slack", "type": "intercalary", "length": 1},
				{"name": "Flood", "type": "month", "length": "4"}, {"name": "Spare", "type": "month", "length": 2, "interval": 5, "offset": 0}],
			"leap_days": [{"name": "Neap", "intercalary": true, "timespan": 0, "day": 2, "interval": "!+6,2", "offset": 1}]},
		"moons": [{"name": "Pearl", "cycle": "10", "shift": 2}], "eras": [], "settings": {}},
		"events": [{"name": "Fair", "data": {"conditions": [["Month", "0", ["2"]], ["&&"], ["Day", "0", ["3"]]]}},
			{"name": "Wreck", "data": {"date": [3, 2, 1]}}, {"name": "Market", "data": {"conditions": [["Weekday", "0", ["Oak"]]]}}]}`
	simpleBody = `{"id": "a", "name": "Reckoning", "currentDate": {"year": 11, "month": 0, "day": 3},
		"year": {"firstWeekday": 1, "yearZero": 10, "postfix": " AR"}, "leapYear": {"rule": "custom", "customMod": 4, "startingYear": 3},
		"weekdays": [{"name": "Ash"}, {"name": "Elm"}, {"name": "Oak"}],
		"months": [{"name": "Ebb", "numberOfDays": 4, "numberOfLeapYearDays": 4, "startingWeekday": null},
			{"name": "Neap", "numberOfDays": 0, "numberOfLeapYearDays": 1, "intercalary": true},
			{"name": "Flood", "numberOfDays": 3, "numberOfLeapYearDays": 2, "numericRepresentationOffset": 10, "startingWeekday": 3}]}`
	simple = `{"exportVersion": 2, "calendars": [` + simpleBody + `], "notes": {"a": [
		{"name": "Fair", "flags": {"foundryvtt-simple-calendar": {"noteData": {"repeats": 3, "startDate": {"year": 1, "month": 2, "day": 0}}}}}]}}`
	calendarium = `{"name": "Vale", "current": {"year": 2, "month": 0, "day": 3}, "static": {"firstWeekDay": 1, "offset": 1, "overflow": true,
		"weekdays": [{"name": "Ash"}, {"name": "Elm"}, {"name": "Oak"}], "months": [{"name": "Ebb", "type": "month", "length": 3}, {"name": null, "type": "month", "length": 2}],
		"leapDays": [{"name": "Extra", "timespan": 0, "interval": [{"interval": 2}, {"interval": 4, "exclusive": true}]}]}}`
	donjon = `{"year_len": 9, "n_months": 2, "months": ["Ebb", "", "Stale"], "month_len": {"Ebb": 2, "1": "3"}, "week_len": 3, "weekdays": ["Ash", "Ash"],
		"year": 0, "first_day": 1, "notes": {"0-2-1": "Wreck"}}`
	foundry = `{"name": "Fen", "years": {"yearZero": 7, "firstWeekday": 1, "leapYear": {"leapStart": 1, "leapInterval": 4}},
		"months": {"values": [{"name": "FEN.Month.Ebb", "days": 2, "leapDays": 3}, {"name": "Slack", "days": 1, "intercalary": true},
			{"name": "FEN.Month.HighWater", "days": 1, "leapDays": 2, "dayOffset": 10, "startingWeekday": 2}]},
		"days": {"values": [{"name": "Ash"}, {"name": "Elm"}, {"name": "Oak"}]}, "moons": {"values": [{"name": "Pearl", "cycleLength": 8}]}}`
	calendaria = `{"name": "FEN.Calendar.Fen.Name", "years": {"yearZero": 3, "firstWeekday": 2}, "leapYearConfig": {"rule": "custom", "pattern": "4,!8"},
		"months": {"values": {"a": {"name": "Flood", "ordinal": 3, "days": 2}, "b": {"name": "Ebb", "ordinal": 1, "days": 3},
			"c": {"name": "Slack", "ordinal": 2, "days": 1, "leapDays": 2, "type": "intercalary"}}},
		"days": {"values": {"z": {"name": "Ash", "ordinal": 1}, "y": {"name": "Elm", "ordinal": 2}, "x": {"name": "Oak", "ordinal": 3}}},
		"festivals": {"a": {"name": "Neap", "month": 1, "dayOfMonth": 1, "leapYearOnly": true}, "b": {"name": "Fair", "month": 2, "dayOfMonth": 1},
			"c": {"name": "Still Day", "month": 0, "dayOfMonth": 1, "countsForWeekday": false}},
		"moons": {"a": {"name": "Pearl", "cycleLength": 4, "referenceDate": {"year": 4, "month": 0, "dayOfMonth": 1}}},
		"eras": {"a": {"abbreviation": "AR", "startYear": 1, "endYear": null}}, "currentDate": {"year": 4, "month": 0, "day": 1}}`
	seasonsAndStars = `{"id": "fen", "translations": {"en": {"label": "Fen"}}, "year": {"epoch": 4, "currentYear": 5, "suffix": " AR", "startDay": 0},
		"leapYear": {"rule": "custom", "interval": 4, "offset": 1, "month": "Flood", "extraDays": 2},
		"months": [{"name": "Ebb", "days": 2}, {"name": "Flood", "days": 2}], "weekdays": [{"name": "Ash"}, {"name": "Elm"}, {"name": "Oak"}],
		"intercalary": [{"name": "Slack", "after": "Ebb", "countsForWeekdays": false}, {"name": "Eve", "before": "Ebb"},
			{"name": "Neap", "after": "Ebb", "leapYearOnly": true, "countsForWeekdays": false}],
		"moons": [{"name": "Pearl", "cycleLength": 5, "firstNewMoon": {"year": 5, "month": 1, "day": 1}, "phases": [{"length": 2}, {"icon": "full", "length": 3}]}],
		"events": [{"name": "Fair", "recurrence": {"type": "fixed", "month": 2, "day": 2}}]}`
)

func edit(file, old, replacement string) string { return strings.Replace(file, old, replacement, 1) }

func only(text string) (calendars.Choice, error) {
	found, err := calendars.Parse([]byte(text))
	if err != nil {
		return calendars.Choice{}, err
	}
	return found[0].Choice, found[0].Err
}

func TestEachFormat(t *testing.T) {
	for name, c := range map[string]struct{ file, days, extras string }{
		"Fantasy-Calendar": {fantasy, "Ash, 4 Ebb 3|Elm, 5 Ebb 3|Oak, 6 Ebb 3|Slack 3|Ash, 1 Flood 3", "[{Fair 2 3}] 1 [Not carried over, being neither on one date nor yearly: 1 event.]"},
		"Simple Calendar":  {simple, "Oak, 4 Ebb 11 AR|Neap 11 AR|Oak, 11 Flood 11 AR|Ash, 12 Flood 11 AR|Oak, 1 Ebb 12 AR", "[{Fair 2 11}] 0 []"},
		"Calendarium":      {calendarium, "Ash, 3 Ebb 2|Elm, 4 Ebb 2|Oak, 1 Month 2 2|Ash, 2 Month 2 2|Elm, 1 Ebb 3", "[] 0 []"},
		"Foundry VTT":      {foundry, "Elm, 1 Ebb 7|Oak, 2 Ebb 7|Ash, Slack 7|Oak, 11 High Water 7|Oak, 1 Ebb 8", "[] 0 [The moons are left out, being a module's and not Foundry's own.]"},
		"Calendaria":       {calendaria, "Ash, 1 Ebb 4 AR|Still Day 4 AR|Elm, 3 Ebb 4 AR|Slack 4 AR|Neap 4 AR", "[{Fair 2 2}] 0 []"},
		"Seasons & Stars":  {seasonsAndStars, "Oak, Eve 5 AR|Ash, 1 Ebb 5 AR|Elm, 2 Ebb 5 AR|Slack 5 AR|Neap 5 AR", "[{Fair 4 2}] 0 []"},
		"donjon":           {"\ufeff" + donjon, "Ash, 1 Ebb 0|2 Ebb 0|Ash, 1 Month 2 0|Ash, 2 Month 2 0|3 Month 2 0", "[] 1 [The file says that a year has 9 days, but its months add up to 5. The months are used.]"},
	} {
		choice, err := only(c.file)
		scenario.Must(t, err)
		var days []string
		for day := range calendar.Day(5) {
			days = append(days, choice.Calendar.Long(choice.Today+day))
		}
		extras := fmt.Sprint(choice.Calendar.Spec().Holidays, len(choice.Notes), choice.Remarks)
		if got := strings.Join(days, "|"); got != c.days || extras != c.extras || choice.Format != name {
			t.Errorf("%s: got %s, %s, %s", name, choice.Format, got, extras)
		}
	}
}

func TestFantasyLeapMonthsAndMoons(t *testing.T) {
	choice, err := only(fantasy)
	scenario.Must(t, err)
	for text, exists := range map[string]bool{"1 Spare 5": true, "1 Spare 6": false, "Neap 5": true, "Neap 4": false, "Neap -2": true} {
		if _, err := choice.Calendar.Parse(text, 0); (err == nil) != exists {
			t.Errorf("%s: %v", text, err)
		}
	}
	if day, _ := choice.Calendar.Parse("Neap 1", 0); !choice.Calendar.Phases(day)[0].New {
		t.Error("the moon is not new two days into year 1")
	}
}

func TestNonsenseIsRefusedByName(t *testing.T) {
	for cause, file := range map[string]string{
		"cut off":                fantasy[:300],
		"not a calendar from":    `{"name": "shopping"}`,
		"this is not a calendar": "name,hp",
		"no months":              `{"static_data": {"year_data": {"timespans": []}}}`,
		"year has no days":       edit(edit(donjon, `"Ebb": 2`, `"Ebb": 0`), `"3"`, "0"),
		"interval of 0":          edit(fantasy, "!+6,2", "0"),
		"must have 0 to":         edit(calendarium, `"length": 3`, `"length": -3`),
		"not a whole number":     edit(calendarium, `"length": 3`, `"length": 2.5`),
		"today does not exist":   edit(fantasy, `"day": "4"`, `"day": 9`),
		`no "year" block`:        edit(simple, `"year": {`, `"years": {`),
		"no length in month_len": edit(donjon, `"Ebb": 2,`, ""),
		"its own week":           edit(fantasy, `"length": 5`, `"length": 5, "week": ["Yew"]`),
		"adds_week_day":          edit(fantasy, `"intercalary": true`, `"adds_week_day": true`),
		"cyclic_interval":        edit(fantasy, `"offset": 1`, `"cyclic_interval": true`),
		"ends_year":              edit(fantasy, `"eras": []`, `"eras": [{"name": "Fall", "settings": {"ends_year": true}}]`),
		"holds no calendars":     `{"calendars": []}`,
		"Calendaria, Seasons & Stars, Foundry VTT or donjon": `[{"name": "Odo"}]`,
		"the limit is 4 MB":          edit(foundry, "Fen", strings.Repeat("n", 4<<20)),
		"the limit is 2000 items":    edit(foundry, `"values": [`, `"values": [`+strings.Repeat("{},", 2000)),
		"months; the limit is 400":   edit(foundry, `"values": [`, `"values": [`+strings.Repeat("{},", 400)),
		"periods; the limit is 400":  edit(seasonsAndStars, `"months": [`, `"months": [`+strings.Repeat("{},", 400)),
		"exactly one of the months":  edit(seasonsAndStars, `"after": "Ebb"`, `"after": "Eb"`),
		"only variants":              `{"id": "more", "baseCalendar": "fen", "variants": {}}`,
		"the leap rule":              edit(calendaria, `"custom"`, `"lunar"`),
		"years to repeat":            edit(fantasy, "!+6,2", "997,991,983"),
		"the limit is 400":           edit(donjon, `"n_months": 2`, `"n_months": 2000000000`),
		"within 999999 years of yea": edit(fantasy, `"year": 3`, `"year": 2000000`),
	} {
		if _, err := only(file); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestEveryCalendarOfAFileIsOffered(t *testing.T) {
	found, err := calendars.Parse([]byte(`{"calendars": [` + calendarium + `, {"name": "Broken", "static": {}}]}`))
	if err != nil || len(found) != 2 || found[0].Err != nil || found[1].Err == nil || found[1].Name != "Broken" {
		t.Errorf("got %+v, %v", found, err)
	}
}

func TestRecognizes(t *testing.T) {
	for _, file := range []string{
		fantasy, simple, `{"calendar": ` + simpleBody + `}`, calendarium, "[" + calendarium + "]", `{"calendars": []}`,
		"\ufeff" + donjon, foundry, calendaria, seasonsAndStars,
	} {
		if !calendars.Recognizes([]byte(file)) {
			t.Errorf("not recognised: %.60s", file)
		}
	}
	for _, file := range []string{
		`{"name": "Odo", "type": "character", "system": {"hp": {"value": 3}}, "items": []}`, `[{"name": "Odo"}]`, "[]", "name,hp", "",
		`{"players": [{"name": "Odo"}], "calendar": "Vale", "static": true, "days": 3}`, "{\"name\": \"Odo\"}\n{\"name\": \"Pask\"}",
	} {
		if calendars.Recognizes([]byte(file)) {
			t.Errorf("taken for a calendar: %s", file)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{fantasy, simple, calendarium, donjon, foundry, calendaria, seasonsAndStars} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		found, _ := calendars.Parse(data)
		for _, one := range found {
			if one.Err != nil {
				continue
			}
			one.Calendar.Page(one.Today)
			one.Calendar.Phases(one.Today)
			if day, err := one.Calendar.Parse(one.Calendar.Text(one.Today), one.Today); err != nil || day != one.Today {
				t.Errorf("today, %q, cannot be read back: %v", one.Calendar.Text(one.Today), err)
			}
		}
	})
}
