package calendar

import "math"

// Moon has a regular cycle, in days. Age is the days since it was new as the anchor year begins.
type Moon struct {
	Name  string
	Cycle float64
	Age   float64
}

// Phase is a moon as it stands on one day.
type Phase struct {
	Moon string
	// Turn runs from 0 (new) through 0.5 (full) to 1.
	Turn float64
	// New and Full hold on the one day of each cycle that is nearest.
	New, Full bool
}

// Phases returns every moon's phase on a day.
func (c *Calendar) Phases(day Day) []Phase {
	phases := make([]Phase, len(c.spec.Moons))
	for i, moon := range c.spec.Moons {
		age := wrap(moon.Age+c.sinceAnchor(day), moon.Cycle)
		at := func(target float64) bool { return wrap(age-target+0.5, moon.Cycle) < 1 }
		phases[i] = Phase{Moon: moon.Name, Turn: age / moon.Cycle, New: at(0), Full: at(moon.Cycle / 2)}
	}
	return phases
}

// MoonAged returns a moon that is `age` days past new on a day.
func (c *Calendar) MoonAged(name string, cycle, age float64, day Day) Moon {
	return Moon{Name: name, Cycle: cycle, Age: wrap(age-c.sinceAnchor(day), cycle)}
}

func (c *Calendar) sinceAnchor(day Day) float64 {
	return float64(day - c.yearStart(c.yearIndex(c.spec.AnchorYear)))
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
