package replay

import "bedrest/rules/calendar"

// Forecast says when a character is back, seen from one day. Any date may be Never.
type Forecast struct {
	// State is the character on that day.
	State
	UpOn, FullOn, CanPlayOn calendar.Day
	// Estimated holds when FullOn rests on unrolled dice.
	Estimated bool
}

// Forecast continues the replay from a day, through the future entries.
func (h *History) Forecast(day calendar.Day) Forecast {
	c := h.At(day)
	f := Forecast{State: c.State}
	f.UpOn = c.Seek((*State).IsUp)
	fromUp := c
	f.CanPlayOn = fromUp.Seek((*State).CanPlay)
	f.FullOn = c.Seek((*State).Full)
	f.Estimated = c.Estimate && f.FullOn != calendar.Never
	return f
}

// FullOn is the first date from a day on which the character is up at maximum HP.
func (h *History) FullOn(day calendar.Day) calendar.Day {
	c := h.At(day)
	return c.Seek((*State).Full)
}

// Seek moves to the first date whose state is wanted, and returns it.
func (c *Cursor) Seek(wanted func(*State) bool) calendar.Day {
	for c.Day < calendar.Never && !wanted(&c.State) {
		c.Next(calendar.Never)
	}
	return c.Day
}
