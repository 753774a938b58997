package calendars

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"bedrest/rules/calendar"
)

type seasonsFile struct {
	ID, BaseCalendar label
	Translations     map[string]struct{ Label label }
	Year             struct {
		Epoch                 whole
		CurrentYear, StartDay *whole
		Prefix, Suffix        label
	}
	LeapYear struct {
		Rule, Month      label
		Interval, Offset whole
		ExtraDays        *whole
	}
	Months []struct {
		Name label
		Days whole
	}
	Weekdays    []struct{ Name label }
	Intercalary []seasonsIntercalary
	Moons       []seasonsMoon
	Events      []json.RawMessage
	Variants    map[string]json.RawMessage
}

type seasonsIntercalary struct {
	Name, Before, After label
	Days                whole
	LeapYearOnly        flag
	CountsForWeekdays   *flag
}

// seasonsDate counts from 1, and does not count intercalary days among the months.
type seasonsDate struct{ Year, Month, Day whole }

type seasonsMoon struct {
	Name         label
	CycleLength  decimal
	FirstNewMoon seasonsDate
	Phases       []struct {
		Name, Icon label
		Length     decimal
	}
}

type seasonsEvent struct {
	Name, Visibility   label
	StartYear, EndYear *whole
	Recurrence         struct {
		seasonsDate
		Type label
	}
}

// What Seasons & Stars takes from its Gregorian calendar when a file leaves it out.
const (
	seasonsDefaultYear      = 2024
	seasonsDefaultStartDay  = 6
	seasonsDefaultLeapMonth = "February"
)

func readSeasonsAndStars(data []byte) (*draft, error) {
	d := &draft{format: "Seasons & Stars"}
	var file seasonsFile
	if err := decodeModule(data, &file); err != nil {
		return d, err
	}
	d.spec = calendar.Spec{
		Name: file.name(), YearZero: true, Era: string(file.Year.Suffix),
		AnchorYear: int(file.Year.Epoch), AnchorWeekday: file.Year.StartDay.or(seasonsDefaultStartDay),
	}
	if prefix := string(file.Year.Prefix); d.spec.Era == "" && prefix == strings.ToUpper(prefix) {
		d.spec.Era = prefix // an abbreviation, and not a word such as "Year"
	}
	d.today = place{file.Year.CurrentYear.or(seasonsDefaultYear), 0, 1}
	if file.BaseCalendar != "" && len(file.Months) == 0 {
		return d, fmt.Errorf("the file holds only variants of the calendar %q; import that calendar's own file", file.BaseCalendar)
	}
	if err := cmp.Or(atMost("months and intercalary periods", len(file.Months)+len(file.Intercalary), mostMonths),
		atMost("moons", len(file.Moons), mostMoons), atMost("events", len(file.Events), mostHolidays)); err != nil {
		return d, err
	}
	for _, weekday := range file.Weekdays {
		d.spec.Weekdays = append(d.spec.Weekdays, string(weekday.Name))
	}
	indexes, err := d.addSeasonsMonths(&file)
	if err != nil {
		return d, err
	}
	for _, m := range file.Moons {
		d.moons = append(d.moons, m.moon(indexes))
	}
	eachEvent(d, file.Events, func(e *seasonsEvent) (event, bool) {
		yearly := e.Recurrence.Type == "fixed" && e.StartYear.or(d.today.year) <= d.today.year && e.EndYear == nil
		// A holiday is shown to the players.
		return event{name: string(e.Name), at: e.Recurrence.place(indexes), yearly: true}, yearly && e.Visibility != "gm-only"
	})
	if len(file.Variants) > 0 {
		d.remarks = append(d.remarks, "The calendar's variants are left out.")
	}
	return d, nil
}

func (f *seasonsFile) name() string {
	name := f.Translations["en"].Label
	for _, language := range slices.Sorted(maps.Keys(f.Translations)) {
		name = cmp.Or(name, f.Translations[language].Label)
	}
	return string(cmp.Or(name, f.ID))
}

func (f *seasonsFile) leapRule() (calendar.LeapRule, error) {
	switch leap := f.LeapYear; leap.Rule {
	case "", "gregorian":
		return calendar.GregorianLeapRule(), nil
	case "none":
		return nil, nil
	case "custom":
		if leap.Interval < 1 {
			return nil, nil
		}
		return calendar.LeapRule{{Every: int(leap.Interval), Offset: int(leap.Offset)}}, nil
	}
	return nil, unsupported("the leap rule", f.LeapYear.Rule)
}

// addSeasonsMonths puts the intercalary periods among the months, and returns where each of the file's months went.
func (d *draft) addSeasonsMonths(file *seasonsFile) (indexes []int, err error) {
	years, err := file.leapRule()
	if err != nil {
		return nil, err
	}
	leapMonth, placed := cmp.Or(file.LeapYear.Month, seasonsDefaultLeapMonth), 0
	addPeriods := func(beside func(seasonsIntercalary) bool) {
		for _, period := range file.Intercalary {
			if beside(period) {
				d.addSeasonsPeriod(period, years)
				placed++
			}
		}
	}
	for _, m := range file.Months {
		addPeriods(func(p seasonsIntercalary) bool { return p.Before == m.Name && p.Before != "" })
		indexes = append(indexes, len(d.spec.Months))
		if m.Name == leapMonth && years != nil {
			// A month that shrinks keeps one day.
			extra := max(file.LeapYear.ExtraDays.or(1), 1-int(m.Days))
			d.spec.LeapDays = append(d.spec.LeapDays, calendar.LeapDay{Name: string(m.Name), Month: len(d.spec.Months), Years: years, Days: extra})
		}
		d.spec.Months = append(d.spec.Months, calendar.Month{Name: string(m.Name), Days: int(m.Days)})
		addPeriods(func(p seasonsIntercalary) bool { return p.After == m.Name && p.After != "" })
	}
	if placed != len(file.Intercalary) {
		return nil, errors.New(`each intercalary period must name exactly one of the months, in "after" or "before"`)
	}
	return indexes, nil
}

func (d *draft) addSeasonsPeriod(period seasonsIntercalary, years calendar.LeapRule) {
	month := calendar.Month{
		Name: string(period.Name), Days: int(cmp.Or(period.Days, 1)), Festival: true,
		OutsideWeek: period.CountsForWeekdays != nil && !bool(*period.CountsForWeekdays),
	}
	if period.LeapYearOnly {
		if years == nil {
			return
		}
		d.spec.LeapDays = append(d.spec.LeapDays, calendar.LeapDay{Name: month.Name, Month: len(d.spec.Months), Years: years, Days: month.Days})
		month.Days = 0
	}
	d.spec.Months = append(d.spec.Months, month)
}

// place has the month -1 for a date in none.
func (s seasonsDate) place(indexes []int) place {
	if s.Month < 1 || int(s.Month) > len(indexes) {
		return place{month: -1}
	}
	return place{int(s.Year), indexes[s.Month-1], int(s.Day)}
}

func (s *seasonsMoon) moon(indexes []int) moon {
	cycle := float64(s.CycleLength)
	full, start := cycle/2, 0.0
	for _, phase := range s.Phases {
		if phase.Icon == "full" || strings.EqualFold(string(phase.Name), "full moon") {
			full = start
			break
		}
		start += float64(phase.Length)
	}
	return moon{name: string(s.Name), cycle: cycle, age: fullFrom(full, cycle), at: s.FirstNewMoon.place(indexes)}
}
