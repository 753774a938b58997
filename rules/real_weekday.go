package rules

import (
	"strings"

	"bedrest/rules/calendar"
)

// DayOnRealWeekday reads a real weekday, such as "Saturday" or "next sat", as the game day that it will be then.
// It reports false unless real time runs, and for a name that the campaign's own week has.
func (c *Campaign) DayOnRealWeekday(text string, now calendar.RealDate) (calendar.Day, bool) {
	const shortest = 3 // fewer letters are as likely to begin one of the calendar's own names
	name, start, step := calendar.CutWeekday(strings.Join(strings.Fields(strings.ToLower(text)), " "))
	// The clock cannot say what day it was, since days may have been skipped.
	if len(name) < shortest || step < 0 || c.Calendar.HasWeekday(name) {
		return 0, false
	}
	for ahead := range 7 {
		date := now + calendar.RealDate(start+ahead)
		if strings.HasPrefix(strings.ToLower(date.Time().Weekday().String()), name) {
			days, running := c.Settings.Clock.DaysUntil(date)
			day := c.Today + calendar.Day(days)
			return day, running && c.Calendar.Holds(day)
		}
	}
	return 0, false
}
