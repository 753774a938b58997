// Package calendar converts between day numbers and the dates of any calendar.
package calendar

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

// Limits on a calendar, far above any in use.
const (
	MaxYear      = 999_999
	maxMonths    = 400
	maxMonthDays = 10_000
	maxWeekdays  = 400
	maxLeapDays  = 100
	maxMoons     = 50
	maxHolidays  = 2_000
	maxName      = 200
)

// Spec describes a calendar.
type Spec struct {
	Name     string
	Months   []Month
	LeapDays []LeapDay
	Weekdays []string
	// WeekRestarts starts every month on the first weekday.
	WeekRestarts bool
	YearZero     bool
	Era          string
	// AnchorYear opens with AnchorWeekday, and with each moon at its Age.
	AnchorYear    int
	AnchorWeekday int
	Moons         []Moon
	Holidays      []Holiday
	// Counted writes dates as "Day 1", "Day 2"; the months only divide the wall calendar.
	Counted bool
	// Origin is the day number of the first day of year 0 (or of the year before 1).
	// Moving it gives a running campaign new dates without touching an entry.
	Origin Day
}

// Month is a month or a festival. With no Days it exists only through a leap day.
type Month struct {
	Name        string
	Days        int
	Festival    bool
	OutsideWeek bool
	// NumberOffset is added to each day's printed number.
	NumberOffset int
	// StartsOn forces the first weekday, counted from 1; 0 lets the week run on.
	StartsOn int
}

// LeapDay changes one month in some years.
type LeapDay struct {
	Name  string
	Month int
	Years LeapRule
	// Days is added to the month's length; it may be negative.
	Days int
	// OutsideWeek makes it one named day with no number or weekday, following day After.
	OutsideWeek bool
	After       int
	// TakesNumber makes such a day use up a number, so that after day 10 and the leap day comes day 12.
	TakesNumber bool
}

// Holiday is a named day that comes every year.
type Holiday struct {
	Name  string
	Month int
	Day   int
}

// Clone returns a copy whose lists can be edited freely.
func (s Spec) Clone() Spec {
	s.Months, s.LeapDays = slices.Clone(s.Months), slices.Clone(s.LeapDays)
	s.Weekdays = slices.Clone(s.Weekdays)
	s.Moons = slices.Clone(s.Moons)
	s.Holidays = slices.Clone(s.Holidays)
	return s
}

func (s *Spec) validate() error {
	if len(s.Months) == 0 {
		return errors.New("the calendar has no months")
	}
	for _, limit := range []struct {
		what        string
		count, most int
	}{
		{"months", len(s.Months), maxMonths}, {"weekdays", len(s.Weekdays), maxWeekdays},
		{"leap days", len(s.LeapDays), maxLeapDays}, {"moons", len(s.Moons), maxMoons},
		{"holidays", len(s.Holidays), maxHolidays}, {"letters in its era", len(s.Era), maxName},
	} {
		if limit.count > limit.most {
			return fmt.Errorf("the calendar has %d %s; the limit is %d", limit.count, limit.what, limit.most)
		}
	}
	if s.AnchorYear < -MaxYear || s.AnchorYear > MaxYear || s.Origin < -MaxDay || s.Origin > MaxDay {
		return fmt.Errorf("the calendar starts past the limit of year %d", MaxYear)
	}
	if s.AnchorWeekday < 0 || s.AnchorWeekday >= max(1, len(s.Weekdays)) {
		return errors.New("the calendar's first weekday is not one of its weekdays")
	}
	for _, check := range []func() error{s.validateLeapDays, s.validateMonths, s.validateSky} {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

func (s *Spec) validateLeapDays() error {
	for _, leap := range s.LeapDays {
		switch {
		case leap.Month < 0 || leap.Month >= len(s.Months):
			return fmt.Errorf("leap day %q is in a month that does not exist", leap.Name)
		case leap.Days < -maxMonthDays || leap.Days > maxMonthDays || leap.OutsideWeek && leap.Days != 1:
			return fmt.Errorf("leap day %q cannot be %d days long", leap.Name, leap.Days)
		case leap.After < 0 || len(leap.Name) > maxName:
			return fmt.Errorf("leap day %.40q has no place in its month, or too long a name", leap.Name)
		}
		if err := leap.Years.validate(); err != nil {
			return fmt.Errorf("leap day %q: %w", leap.Name, err)
		}
	}
	return nil
}

func (s *Spec) validateMonths() error {
	shortestYear := 0
	for i, month := range s.Months {
		shortest, longest := s.lengthRange(i)
		switch {
		case len(month.Name) > maxName:
			return fmt.Errorf("month %d has a name longer than %d letters", i+1, maxName)
		case month.Days < 0 || month.Days > maxMonthDays || shortest < 0 || longest > maxMonthDays:
			return fmt.Errorf("month %q must have 0 to %d days", month.Name, maxMonthDays)
		case month.StartsOn < 0 || month.StartsOn > len(s.Weekdays):
			return fmt.Errorf("month %q starts on a weekday that does not exist", month.Name)
		case month.NumberOffset < -1 || month.NumberOffset > maxMonthDays:
			return fmt.Errorf("month %q cannot number its days from %d", month.Name, month.NumberOffset+1)
		}
		shortestYear += shortest
	}
	if shortestYear == 0 {
		return errors.New("the calendar's year has no days")
	}
	return nil
}

func (s *Spec) validateSky() error {
	for _, moon := range s.Moons {
		if !(moon.Cycle > 0 && moon.Cycle <= float64(MaxDay) && moon.Age >= -float64(MaxDay) && moon.Age <= float64(MaxDay)) {
			return fmt.Errorf("moon %q needs a cycle of more than 0 days", moon.Name)
		}
		if restart := moon.Restart; restart.Every < 0 || restart.Every > MaxYear || !(math.Abs(restart.Lead) <= float64(MaxDay)) {
			return fmt.Errorf("moon %q cannot restart every %d years", moon.Name, restart.Every)
		}
	}
	for _, holiday := range s.Holidays {
		if !s.HasDay(holiday.Month, holiday.Day) {
			return fmt.Errorf("holiday %q is on a day that does not exist", holiday.Name)
		}
	}
	return nil
}

// HasDay reports whether a month has a day with that printed number in some year.
func (s *Spec) HasDay(month, day int) bool {
	if month < 0 || month >= len(s.Months) {
		return false
	}
	_, longest := s.lengthRange(month)
	for _, leap := range s.LeapDays {
		if leap.Month == month && leap.OutsideWeek && leap.TakesNumber && leap.After < longest && longest > 1 {
			longest++
		}
	}
	day -= s.Months[month].NumberOffset
	return day >= 1 && day <= longest
}

// lengthRange bounds the count of a month's numbered days over all years.
func (s *Spec) lengthRange(month int) (shortest, longest int) {
	shortest, longest = s.Months[month].Days, s.Months[month].Days
	for _, leap := range s.LeapDays {
		if leap.Month == month && !leap.OutsideWeek {
			shortest += min(0, leap.Days)
			longest += max(0, leap.Days)
		}
	}
	return shortest, longest
}
