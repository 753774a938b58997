package rules

// Forecast says when a character is back, seen from one day. Either date may be Never.
type Forecast struct {
	// State is the character on that day.
	State
	UpOn, FullOn Day
	// Estimated holds when FullOn rests on unrolled dice.
	Estimated bool
}

// Forecast continues the replay from a day, through the future entries.
func (h *History) Forecast(day Day) Forecast {
	c := h.At(day)
	f := Forecast{State: c.State}
	f.UpOn = c.seek((*State).IsUp)
	f.FullOn = c.seek((*State).Full)
	f.Estimated = c.Estimate && f.FullOn != Never
	return f
}

// FullOn is the first date from a day on which the character is up at maximum HP.
func (h *History) FullOn(day Day) Day {
	c := h.At(day)
	return c.seek((*State).Full)
}

// seek moves to the first date whose state is wanted, and returns it.
func (c *Cursor) seek(wanted func(*State) bool) Day {
	for c.Day < Never && !wanted(&c.State) {
		c.Next(Never)
	}
	return c.Day
}

// Party picks the characters of one party. The zero value is everyone.
type Party struct {
	Name string
	// Only is false for everyone, and true with an empty Name for those in no party.
	Only bool
}

// PartyNamed picks one party.
func PartyNamed(name string) Party { return Party{name, true} }

// Has reports whether a character in this state is of the party.
func (p Party) Has(s *State) bool { return !p.Only || SameName(p.Name, s.Party) }

// WaitsFor reports whether the party waits for a character: the dead, the retired and monsters are left out.
func (p Party) WaitsFor(s *State) bool {
	return s.Condition.Living() && !s.Retired && s.subject.Kind != Monster && p.Has(s)
}

// Fitness says when a party is fit.
type Fitness struct {
	// On is the first date on which every member is up at full HP, or Never.
	On Day
	// Last is the member whom the party waits for, or nil if it is fit already.
	Last *History
	// Dying holds the members who are dying, and whom the date leaves out unless aid comes.
	Dying     []*History
	Members   int
	Estimated bool
}

// Fitness finds the first date from a day on which a party is fit.
func (c *Campaign) Fitness(party Party, day Day) Fitness {
	fit := Fitness{On: day}
	ready := func(s *State) bool { return s.Full() || !party.WaitsFor(s) || s.Condition == Dying && s.Day == day }
	for _, h := range c.Roster {
		if state := h.On(day); party.WaitsFor(&state) {
			fit.Members++
			if state.Condition == Dying {
				fit.Dying = append(fit.Dying, h)
			}
		}
	}
	// Someone may be hurt again while the others heal, so go round until nobody moves the date.
	for i, agreed := 0, 0; agreed < len(c.Roster) && fit.On != Never; i = (i + 1) % len(c.Roster) {
		cursor := c.Roster[i].At(fit.On)
		if on := cursor.seek(ready); on > fit.On {
			fit.On, fit.Last, fit.Estimated, agreed = on, c.Roster[i], cursor.Estimate, 0
		}
		agreed++
	}
	return fit
}
