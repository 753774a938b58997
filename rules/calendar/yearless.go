package calendar

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// monthDayPattern is ISO 8601's date with no year, such as --03-05.
var monthDayPattern = regexp.MustCompile(`^--(\d\d)-(\d\d)$`)

// Yearless is a date that was written with no year.
type Yearless struct {
	calendar *Calendar
	reading  reading
}

// ParseYearless reads a date that has no year. It reports false for any other text, which is left to Parse.
func (c *Calendar) ParseYearless(text string, today Day) (Yearless, bool) {
	if c.spec.Counted || len(text) > maxDateText {
		return Yearless{}, false
	}
	text = tidy(text)
	if m := monthDayPattern.FindStringSubmatch(text); m != nil {
		number, _ := strconv.Atoi(m[1])
		day, _ := strconv.Atoi(m[2])
		month, found := c.monthNumbered(number)
		return Yearless{c, reading{date: Date{Month: month, Day: day}}}, found
	}
	if _, relative := relativeWords[strings.ToLower(text)]; relative {
		return Yearless{}, false
	}
	var found []reading
	for _, r := range c.readings(clockPattern.ReplaceAllString(text, "")) {
		if _, err := c.resolve(r, today); err != nil {
			continue
		}
		if len(found) == 0 || r.rank == found[0].rank && r.date != found[0].date {
			found = append(found, r)
		}
	}
	if len(found) != 1 || found[0].hasYear {
		return Yearless{}, false
	}
	return Yearless{c, found[0]}, true
}

// Between lists the days from first through last that have the date, and the weekday if one was written.
// Of more than `most`, it lists the latest.
func (y Yearless) Between(first, last Day, most int) []Day {
	c, date := y.calendar, y.reading.date
	var days []Day
	for index, earliest := c.yearOf(last), c.yearOf(first); index >= earliest && len(days) < most; index-- {
		date.Year = c.yearNumber(index)
		day, err := c.Day(date)
		if err == nil && day >= first && day <= last && c.fitsWeekday(y.reading, day) {
			days = append(days, day)
		}
	}
	slices.Reverse(days)
	return days
}
