package calendar

import "math"

// Moon has a regular cycle, in days. Age is the days since it was new as the anchor year begins.
type Moon struct {
	Name  string
	Cycle float64
	Age   float64
	// SkipsFestivals leaves days outside the week out of the cycle, except a festival's leap days.
	SkipsFestivals bool
	Restart        Restart
}

// Restart sets a moon back in each year that Every divides, and adds a day to its age over those years.
// The zero value never does.
type Restart struct {
	Every int
	// Lead is added to the moon's Age as such a year begins.
	Lead float64
	// Late leaves that year itself on the moon's regular cycle.
	Late bool
}

// Phase is a moon as it stands on one day.
type Phase struct {
	Moon string
	// Turn runs from 0 (new) through 0.5 (full) to 1.
	Turn float64
	// New and Full hold on the one day of each cycle that is nearest, and Half on the two between.
	New, Half, Full bool
}

// Phases returns every moon's phase on a day.
func (c *Calendar) Phases(day Day) []Phase {
	phases := make([]Phase, len(c.spec.Moons))
	for i, moon := range c.spec.Moons {
		age := wrap(moon.Age+c.moonDays(moon, day), moon.Cycle)
		at := func(target float64) bool { return wrap(age-target+0.5, moon.Cycle) < 1 }
		phases[i] = Phase{Moon: moon.Name, Turn: age / moon.Cycle, New: at(0), Full: at(moon.Cycle / 2), Half: at(moon.Cycle/4) || at(3*moon.Cycle/4)}
	}
	return phases
}

// MoonAged returns the moon with its Age set so that it is `age` days past new on a day.
func (c *Calendar) MoonAged(moon Moon, age float64, day Day) Moon {
	moon.Age = wrap(age-c.moonDays(moon, day), moon.Cycle)
	return moon
}

// moonDays counts the days by which a moon is older than its Age.
func (c *Calendar) moonDays(moon Moon, day Day) float64 {
	from, extra := c.yearIndex(c.spec.AnchorYear), 0.0
	if restart := moon.Restart; restart.Every > 0 {
		year := c.yearOf(day)
		if since := mod(year, restart.Every); since > 0 || !restart.Late {
			from, extra = year-since, restart.Lead+float64(since)/float64(restart.Every)
		}
	}
	start := c.yearStart(from)
	days := int(day - start)
	if moon.SkipsFestivals {
		days -= c.skippedBefore(day) - c.skippedBefore(start)
	}
	return float64(days) + extra
}

// skippedBefore counts the days that a moon with SkipsFestivals leaves out, from year 0 to the month of a day.
func (c *Calendar) skippedBefore(day Day) int {
	span := c.monthOf(day)
	skipped := span.year * (c.commonYear.days - c.commonYear.inWeek)
	for _, month := range c.spec.Months[:span.month] {
		if month.OutsideWeek {
			skipped += month.Days
		}
	}
	for i, leap := range c.spec.LeapDays {
		if !leap.OutsideWeek || c.spec.Months[leap.Month].OutsideWeek {
			continue
		}
		year := span.year
		if leap.Month < span.month {
			year++
		}
		skipped += c.leaps[i].before(year)
	}
	return skipped
}

func wrap(x, n float64) float64 { return x - math.Floor(x/n)*n }

// Holidays names the yearly holidays that fall on a day.
func (c *Calendar) Holidays(day Day) []string {
	var found []string
	date := c.Date(day)
	for _, holiday := range c.spec.Holidays {
		if date.Leap == 0 && holiday.Month == date.Month && holiday.Day == date.Day {
			found = append(found, holiday.Name)
		}
	}
	return found
}

// Festival reports whether a day belongs to a festival or is a named leap day.
func (c *Calendar) Festival(day Day) bool {
	date := c.Date(day)
	return date.Leap > 0 || c.spec.Months[date.Month].Festival
}
