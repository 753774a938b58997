package stored

import "bedrest/rules/calendar"

// Calendar is a calendar.Spec. The built-in calendars are written this way too.
type Calendar struct {
	Name          string       `json:"name"`
	Months        []month      `json:"months"`
	LeapDays      []leapDay    `json:"leap_days,omitempty"`
	Weekdays      []string     `json:"weekdays,omitempty"`
	WeekRestarts  bool         `json:"week_restarts,omitempty"`
	YearZero      bool         `json:"year_zero,omitempty"`
	Era           string       `json:"era,omitempty"`
	AnchorYear    int          `json:"anchor_year"`
	AnchorWeekday int          `json:"anchor_weekday"`
	Moons         []moon       `json:"moons,omitempty"`
	Holidays      []holiday    `json:"holidays,omitempty"`
	Counted       bool         `json:"counted,omitempty"`
	Origin        calendar.Day `json:"origin,omitempty"`
}

type month struct {
	Name         string `json:"name"`
	Days         int    `json:"days"`
	Festival     bool   `json:"festival,omitempty"`
	OutsideWeek  bool   `json:"outside_week,omitempty"`
	NumberOffset int    `json:"number_offset,omitempty"`
	StartsOn     int    `json:"starts_on,omitempty"`
}

type leapDay struct {
	Name        string     `json:"name,omitempty"`
	Month       int        `json:"month"`
	Years       []leapTerm `json:"years"`
	Days        int        `json:"days"`
	OutsideWeek bool       `json:"outside_week,omitempty"`
	After       int        `json:"after,omitempty"`
	TakesNumber bool       `json:"takes_number,omitempty"`
}

type leapTerm struct {
	Every  int  `json:"every"`
	Offset int  `json:"offset,omitempty"`
	Except bool `json:"except,omitempty"`
}

type moon struct {
	Name           string  `json:"name"`
	Cycle          float64 `json:"cycle"`
	Age            float64 `json:"age"`
	SkipsFestivals bool    `json:"skips_festivals,omitempty"`
	Restart        restart `json:"restart,omitzero"`
}

type restart struct {
	Every int     `json:"every"`
	Lead  float64 `json:"lead"`
	Late  bool    `json:"late,omitempty"`
}

type holiday struct {
	Name  string `json:"name"`
	Month int    `json:"month"`
	Day   int    `json:"day"`
}

// FromCalendar returns a calendar as it is stored.
func FromCalendar(s calendar.Spec) Calendar {
	return Calendar{
		Name: s.Name, Weekdays: s.Weekdays, WeekRestarts: s.WeekRestarts, YearZero: s.YearZero, Era: s.Era,
		AnchorYear: s.AnchorYear, AnchorWeekday: s.AnchorWeekday, Counted: s.Counted, Origin: s.Origin,
		Months: each(s.Months, func(m calendar.Month) month { return month(m) }),
		Moons: each(s.Moons, func(m calendar.Moon) moon {
			return moon{Name: m.Name, Cycle: m.Cycle, Age: m.Age, SkipsFestivals: m.SkipsFestivals, Restart: restart(m.Restart)}
		}),
		Holidays: each(s.Holidays, func(h calendar.Holiday) holiday { return holiday(h) }),
		LeapDays: each(s.LeapDays, func(d calendar.LeapDay) leapDay {
			years := each(d.Years, func(t calendar.LeapTerm) leapTerm { return leapTerm(t) })
			return leapDay{Name: d.Name, Month: d.Month, Years: years, Days: d.Days, OutsideWeek: d.OutsideWeek, After: d.After, TakesNumber: d.TakesNumber}
		}),
	}
}

// Value returns the calendar that is stored.
func (c Calendar) Value() calendar.Spec {
	return calendar.Spec{
		Name: c.Name, Weekdays: c.Weekdays, WeekRestarts: c.WeekRestarts, YearZero: c.YearZero, Era: c.Era,
		AnchorYear: c.AnchorYear, AnchorWeekday: c.AnchorWeekday, Counted: c.Counted, Origin: c.Origin,
		Months: each(c.Months, func(m month) calendar.Month { return calendar.Month(m) }),
		Moons: each(c.Moons, func(m moon) calendar.Moon {
			return calendar.Moon{Name: m.Name, Cycle: m.Cycle, Age: m.Age, SkipsFestivals: m.SkipsFestivals, Restart: calendar.Restart(m.Restart)}
		}),
		Holidays: each(c.Holidays, func(h holiday) calendar.Holiday { return calendar.Holiday(h) }),
		LeapDays: each(c.LeapDays, func(d leapDay) calendar.LeapDay {
			years := each(d.Years, func(t leapTerm) calendar.LeapTerm { return calendar.LeapTerm(t) })
			return calendar.LeapDay{Name: d.Name, Month: d.Month, Years: years, Days: d.Days, OutsideWeek: d.OutsideWeek, After: d.After, TakesNumber: d.TakesNumber}
		}),
	}
}
