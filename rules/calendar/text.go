package calendar

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// Text writes a full date: "12 Planting 576 CY".
func (c *Calendar) Text(day Day) string {
	date := c.Date(day)
	return c.dayAndMonth(date) + c.yearSuffix(date)
}

// numeralPattern matches a weekday that is only a place in the week: 3, 3rd, Day 3 or III.
var numeralPattern = regexp.MustCompile(`^(?:(?i:(?:day )?\d+(?:st|nd|rd|th| day)?)|[IVX]+)\.?$`)

// Long writes a full date after its weekday, if that has a name: "Waterday 12 Planting 576 CY".
func (c *Calendar) Long(day Day) string {
	weekday, _ := c.WeekdayName(day)
	weekday = strings.TrimSpace(weekday)
	switch {
	case weekday == "" || numeralPattern.MatchString(weekday):
		return c.Text(day)
	case len(weekday) <= 4 || strings.ContainsFunc(weekday, unicode.IsDigit):
		return weekday + ", " + c.Text(day) // so that "Ash" or "Oak 2" does not run into the day's number
	}
	return weekday + " " + c.Text(day)
}

// Short leaves out the year when the date is within half a year of today.
func (c *Calendar) Short(day, today Day) string {
	if c.near(day, today) {
		return c.dayAndMonth(c.Date(day))
	}
	return c.Text(day)
}

// Span writes a run of days: "9 to 15 Planting", "23 Planting to 1 Flocktime".
func (c *Calendar) Span(first, last, today Day) string {
	if first == last {
		return c.Short(first, today)
	}
	from, to := c.Date(first), c.Date(last)
	switch {
	case c.spec.Counted:
		return "Days " + strconv.Itoa(from.Day) + " to " + strconv.Itoa(to.Day)
	case from.Year == to.Year && from.Month == to.Month && from.Leap+to.Leap == 0:
		return strconv.Itoa(from.Day) + " to " + c.Short(last, today)
	}
	return c.Short(first, today) + " to " + c.Short(last, today)
}

// MonthTitle names the month around a day, with its year unless that is near today.
func (c *Calendar) MonthTitle(day, today Day) string {
	if !c.spec.Counted && c.near(day, today) {
		return c.names.months[c.Date(day).Month]
	}
	return c.FullMonthTitle(day)
}

// FullMonthTitle names the month around a day, with its year.
func (c *Calendar) FullMonthTitle(day Day) string {
	if c.spec.Counted {
		first, last := c.MonthAround(day)
		return c.Span(first, last, day)
	}
	date := c.Date(day)
	return c.names.months[date.Month] + c.yearSuffix(date)
}

// Numbered reports whether a date is written with a day number.
func (c *Calendar) Numbered(date Date) bool { return date.Leap == 0 && !c.names.lone[date.Month] }

func (c *Calendar) near(day, today Day) bool {
	return float64(max(day-today, today-day)) < float64(c.commonYear.days)/2
}

func (c *Calendar) dayAndMonth(date Date) string {
	switch {
	case c.spec.Counted:
		return "Day " + strconv.Itoa(date.Day)
	case date.Leap > 0:
		return c.names.leaps[date.Leap-1]
	case c.names.lone[date.Month]:
		return c.names.months[date.Month]
	}
	return strconv.Itoa(date.Day) + " " + c.names.months[date.Month]
}

func (c *Calendar) yearSuffix(date Date) string {
	if c.spec.Counted {
		return ""
	}
	return strings.TrimRight(" "+strconv.Itoa(date.Year)+" "+strings.TrimSpace(c.spec.Era), " ")
}

// Numeral is a day's number in its month, or a dot for a day that has a name instead.
func (c *Calendar) Numeral(day Day) string {
	if date := c.Date(day); c.Numbered(date) {
		return strconv.Itoa(date.Day)
	}
	return "•"
}
