package calendars

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"

	"bedrest/rules/calendar"
)

type calendariumFile struct {
	Name   label
	Static *struct {
		FirstWeekDay, Offset whole
		Overflow             *flag
		UseCustomYears       flag
		Weekdays             []struct{ Name label }
		Months               []calendariumMonth
		LeapDays             []calendariumLeapDay
		Moons                []struct {
			Name          label
			Cycle, Offset decimal
		}
		Eras []struct {
			Name                    label
			EndsYear, IsStartingEra flag
		}
	}
	Current struct{ Year, Month, Day *whole }
	Events  []json.RawMessage
}

type calendariumMonth struct {
	Name                     label
	Type                     string
	Length, Interval, Offset whole
	Week                     []json.RawMessage
}

type calendariumLeapDay struct {
	Name                    label
	Timespan, Offset, After whole
	Intercalary             flag
	Interval                []struct {
		Interval          whole
		Exclusive, Ignore flag
	}
}

func readCalendarium(data []byte) (*draft, error) {
	d := &draft{format: "Calendarium"}
	var file calendariumFile
	if err := decode(data, &file); err != nil {
		return d, err
	}
	static := file.Static
	d.spec.Name = string(file.Name)
	if static == nil {
		return d, errUnknownFormat
	}
	if err := cmp.Or(atMost("months", len(static.Months), mostMonths), atMost("leap days", len(static.LeapDays), mostLeapDays)); err != nil {
		return d, err
	}
	d.spec.WeekRestarts = static.Overflow != nil && !bool(*static.Overflow)
	d.today = calendariumPlace(static.Months, place{file.Current.Year.or(1), file.Current.Month.or(0), file.Current.Day.or(1)})
	d.spec.YearZero = d.today.year == 0
	// The plugin's count of days is not always the true one, so the week and the moons are placed by it in today's year.
	year := max(1, d.today.year)
	if d.spec.YearZero {
		year = 0
	}
	counted := calendariumDaysBefore(year, static.Months, static.LeapDays)
	d.spec.AnchorYear, d.spec.AnchorWeekday = year, int(static.FirstWeekDay)+counted
	if year != 1 {
		d.spec.AnchorWeekday += int(static.Offset)
	}
	if file.Current.Year == nil {
		d.remarks = append(d.remarks, "The file has no current date, so it starts in year 1.")
	}
	if static.UseCustomYears {
		d.remarks = append(d.remarks, "Years are numbered here, not named.")
	}
	for _, weekday := range static.Weekdays {
		d.spec.Weekdays = append(d.spec.Weekdays, string(weekday.Name))
	}
	if err := d.addCalendariumMonths(static.Months); err != nil {
		return d, err
	}
	for _, era := range static.Eras {
		if era.EndsYear && !era.IsStartingEra {
			return d, unsupported("an era that ends its year early, endsYear", era.Name)
		}
	}
	for _, l := range static.LeapDays {
		leap, err := l.leapDay(static.Months)
		if err != nil {
			return d, fmt.Errorf("leap day %q: %w", l.Name, err)
		}
		d.spec.LeapDays = append(d.spec.LeapDays, leap)
	}
	for _, m := range static.Moons {
		d.moons = append(d.moons, moon{
			name: string(m.Name), cycle: float64(m.Cycle), age: float64(counted) - float64(m.Offset), at: place{year, 0, 1}, skipsFestivals: true,
		})
	}
	eachEvent(d, file.Events, (*calendariumEvent).read)
	for i, e := range d.events {
		if !e.yearly {
			d.events[i].at = calendariumPlace(static.Months, e.at)
		}
	}
	return d, nil
}

// calendariumDaysBefore counts the days from year 1 as the plugin does: with no intercalary day, and every leap month.
func calendariumDaysBefore(year int, months []calendariumMonth, leapDays []calendariumLeapDay) int {
	if year == 1 {
		return 0
	}
	days := 0
	for _, m := range months {
		if m.Type != "intercalary" {
			days += int(m.Length) * max(0, year-1)
		}
	}
	for _, l := range leapDays {
		for _, term := range l.rule() {
			if bool(l.Intercalary) || term.Every < 1 {
				continue
			}
			count := int(math.Floor(float64(year-1+term.Offset) / float64(term.Every)))
			if term.Except {
				count = -count
			}
			days += count
		}
	}
	return days
}

// calendariumPlace finds the month of a date, which the plugin counts among those that its year has.
func calendariumPlace(months []calendariumMonth, at place) place {
	for i, m := range months {
		if years, leap := m.years(); leap && i <= at.month && !(calendar.LeapRule{years}).Holds(at.year) {
			at.month++
		}
	}
	return at
}

// years says when a leap month comes; leap is false for a month that every year has.
func (m *calendariumMonth) years() (years calendar.LeapTerm, leap bool) {
	return calendar.LeapTerm{Every: int(m.Interval), Offset: int(m.Offset)}, m.Interval > 1
}

func (d *draft) addCalendariumMonths(months []calendariumMonth) error {
	for i, m := range months {
		outside := m.Type == "intercalary"
		if len(m.Week) > 0 && !outside {
			return unsupported("a month with its own week", m.Name)
		}
		month := calendar.Month{Name: string(m.Name), Days: int(m.Length), Festival: outside, OutsideWeek: outside}
		if years, leap := m.years(); leap && month.Days > 0 {
			d.spec.LeapDays = append(d.spec.LeapDays, calendar.LeapDay{Name: month.Name, Month: i, Years: calendar.LeapRule{years}, Days: month.Days})
			month.Days = 0
		}
		d.spec.Months = append(d.spec.Months, month)
	}
	return nil
}

func (l *calendariumLeapDay) leapDay(months []calendariumMonth) (leap calendar.LeapDay, err error) {
	leap = calendar.LeapDay{Name: string(l.Name), Month: int(l.Timespan), Years: l.rule(), Days: 1}
	if leap.Month < 0 || leap.Month >= len(months) {
		return leap, errors.New("its month does not exist")
	}
	month := &months[leap.Month]
	if l.Intercalary {
		// With no `after`, the plugin puts it at the end of its month.
		leap.OutsideWeek, leap.TakesNumber, leap.After = true, true, max(0, int(cmp.Or(l.After, month.Length)))
	}
	if years, inLeapMonth := month.years(); inLeapMonth {
		leap.Years, err = leap.Years.Within(years)
	}
	return leap, err
}

func (l *calendariumLeapDay) rule() (rule calendar.LeapRule) {
	for _, interval := range l.Interval {
		term := calendar.LeapTerm{Every: int(interval.Interval), Except: bool(interval.Exclusive)}
		if !interval.Ignore {
			term.Offset = int(l.Offset)
		}
		rule = append(rule, term)
	}
	// The plugin saves them in either order, and means the largest to decide.
	slices.SortStableFunc(rule, func(a, b calendar.LeapTerm) int { return cmp.Compare(b.Every, a.Every) })
	return rule
}

type calendariumEvent struct {
	Name label
	Date struct {
		// Year is a number, null, or a range whose ends may be null.
		Year       json.RawMessage
		Month, Day *whole
	}
}

func (c *calendariumEvent) read() (event, bool) {
	e := event{name: string(c.Name), at: place{0, c.Date.Month.or(-1), c.Date.Day.or(0)}}
	var (
		years []*whole
		year  whole
	)
	switch {
	case e.at.month < 0 || e.at.day < 1:
		return e, false
	case c.Date.Year == nil || decode(c.Date.Year, &years) == nil:
		e.yearly = true
		return e, !slices.ContainsFunc(years, func(bound *whole) bool { return bound != nil })
	}
	err := decode(c.Date.Year, &year)
	e.at.year = int(year)
	return e, err == nil
}
