package calendars

import (
	"cmp"
	"encoding/json"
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
	Name     label
	Type     string
	Length   whole
	Interval *whole
	Week     []json.RawMessage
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
	d.spec.AnchorYear, d.spec.AnchorWeekday = 1, int(static.FirstWeekDay+static.Offset)
	d.spec.WeekRestarts = static.Overflow != nil && !bool(*static.Overflow)
	d.today = place{file.Current.Year.or(1), file.Current.Month.or(0), file.Current.Day.or(1)}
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
		d.spec.LeapDays = append(d.spec.LeapDays, l.leapDay())
	}
	for _, m := range static.Moons {
		d.moons = append(d.moons, moon{string(m.Name), float64(m.Cycle), -float64(m.Offset), place{1, 0, 1}})
	}
	eachEvent(d, file.Events, (*calendariumEvent).read)
	return d, nil
}

func (d *draft) addCalendariumMonths(months []calendariumMonth) error {
	for _, m := range months {
		outside := m.Type == "intercalary"
		switch {
		case m.Interval.or(1) > 1:
			return unsupported("a leap month, with an interval above 1", m.Name)
		case len(m.Week) > 0 && !outside:
			return unsupported("a month with its own week", m.Name)
		}
		d.spec.Months = append(d.spec.Months, calendar.Month{Name: string(m.Name), Days: int(m.Length), Festival: outside, OutsideWeek: outside})
	}
	return nil
}

func (l *calendariumLeapDay) leapDay() calendar.LeapDay {
	leap := calendar.LeapDay{Name: string(l.Name), Month: int(l.Timespan), Days: 1, OutsideWeek: bool(l.Intercalary), After: max(0, int(l.After))}
	for _, interval := range l.Interval {
		term := calendar.LeapTerm{Every: int(interval.Interval), Except: bool(interval.Exclusive)}
		if !interval.Ignore {
			term.Offset = int(l.Offset)
		}
		leap.Years = append(leap.Years, term)
	}
	// The plugin saves them in either order, and means the largest to decide.
	slices.SortStableFunc(leap.Years, func(a, b calendar.LeapTerm) int { return cmp.Compare(b.Every, a.Every) })
	return leap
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
