package rules

import (
	"cmp"

	"bedrest/rules/calendar"
	"bedrest/rules/values"
)

// Clock lets GameDays pass for every RealDays. It only ever offers; the zero value is off.
type Clock struct {
	GameDays int
	RealDays int
	Paused   bool
	// Since and Settled say where the count stands: so many of the game days since that date are dealt with.
	Since   calendar.RealDate
	Settled int
}

// On reports whether the clock is set, paused or not.
func (c Clock) On() bool { return c != Clock{} }

func (c Clock) validate() error {
	const mostDays, mostSettled = 1000, 1 << 40
	if !c.On() {
		return nil
	}
	return cmp.Or(values.InRange("game days", c.GameDays, 1, mostDays), values.InRange("real days", c.RealDays, 1, mostDays),
		c.Since.Validate(), values.InRange("the days counted", c.Settled, -mostSettled, mostSettled))
}

// Owed counts the game days that have passed and are not dealt with. A computer's clock set back owes nothing,
// and once it is right again no day is counted twice.
func (c Clock) Owed(now calendar.RealDate) int {
	if !c.On() {
		return 0
	}
	return max(0, c.passed(now)-c.Settled)
}

func (c Clock) passed(now calendar.RealDate) int {
	if c.Paused {
		return 0
	}
	return max(0, int(now-c.Since)) * c.GameDays / c.RealDays
}

// Settling returns the clock with all that is owed dealt with, by advancing or by skipping.
func (c Clock) Settling(now calendar.RealDate) Clock {
	c.Settled += c.Owed(now)
	return c
}

// Set returns the clock with another ratio, or paused or resumed. What is owed stays owed.
func (c Clock) Set(gameDays, realDays int, paused bool, now calendar.RealDate) Clock {
	if c.On() && c.GameDays == gameDays && c.RealDays == realDays && c.Paused == paused {
		return c
	}
	return Clock{gameDays, realDays, paused, max(now, c.Since), -c.Owed(now)}
}

// DaysUntil counts the game days from today to a real date. It reports false unless the clock is running.
func (c Clock) DaysUntil(date calendar.RealDate) (days int, running bool) {
	if !c.On() || c.Paused {
		return 0, false
	}
	return c.Owed(date), true
}
