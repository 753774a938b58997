package rules

import (
	"cmp"
	"time"

	"bedrest/rules/values"
)

// RealDate is a real-world date, as days since 1970. Counting dates, not hours, is what keeps daylight saving out of it.
type RealDate int

const secondsInDay = 24 * 60 * 60

// RealDateOf is the date on the wall where a time was read.
func RealDateOf(t time.Time) RealDate {
	year, month, day := t.Date()
	return RealDate(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsInDay)
}

// Time is the start of the date, for formatting.
func (d RealDate) Time() time.Time { return time.Unix(int64(d)*secondsInDay, 0).UTC() }

func (d RealDate) validate() error {
	const year9999 = 2_932_896
	return values.InRange("a real date, in days since 1970,", int(d), 0, year9999)
}

// Clock lets GameDays pass for every RealDays. It only ever offers; the zero value is off.
type Clock struct {
	GameDays int
	RealDays int
	Paused   bool
	// Since and Settled say where the count stands: so many of the game days since that date are dealt with.
	Since   RealDate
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
		c.Since.validate(), values.InRange("the days counted", c.Settled, -mostSettled, mostSettled))
}

// Owed counts the game days that have passed and are not dealt with. A computer's clock set back owes nothing,
// and once it is right again no day is counted twice.
func (c Clock) Owed(now RealDate) int {
	if !c.On() {
		return 0
	}
	return max(0, c.passed(now)-c.Settled)
}

func (c Clock) passed(now RealDate) int {
	if c.Paused {
		return 0
	}
	return max(0, int(now-c.Since)) * c.GameDays / c.RealDays
}

// Settling returns the clock with all that is owed dealt with, by advancing or by skipping.
func (c Clock) Settling(now RealDate) Clock {
	c.Settled += c.Owed(now)
	return c
}

// Set returns the clock with another ratio, or paused or resumed. What is owed stays owed.
func (c Clock) Set(gameDays, realDays int, paused bool, now RealDate) Clock {
	if c.On() && c.GameDays == gameDays && c.RealDays == realDays && c.Paused == paused {
		return c
	}
	return Clock{gameDays, realDays, paused, max(now, c.Since), -c.Owed(now)}
}

// DaysUntil counts the game days from today to a real date. It reports false unless the clock is running.
func (c Clock) DaysUntil(date RealDate) (days int, running bool) {
	if !c.On() || c.Paused {
		return 0, false
	}
	return c.Owed(date), true
}
