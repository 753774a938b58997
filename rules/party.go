package rules

import (
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
)

// Party picks the characters of one party. The zero value is everyone.
type Party struct {
	Name string
	// Only is false for everyone, and true with an empty Name for those in no party.
	Only bool
}

// PartyNamed picks one party.
func PartyNamed(name string) Party { return Party{name, true} }

// HasOn is Has for a day, without working out the rest of the state.
func (p Party) HasOn(h *replay.History, day calendar.Day) bool {
	return !p.Only || journal.SameName(p.Name, h.PartyOn(day))
}

// Has reports whether a character in this state is of the party.
func (p Party) Has(s *replay.State) bool { return !p.Only || journal.SameName(p.Name, s.Party) }

// WaitsFor reports whether the party waits for a character: the dead, the retired and monsters are left out.
func (p Party) WaitsFor(s *replay.State) bool {
	return s.Condition.Living() && !s.Retired && s.Character().Kind != journal.Monster && p.Has(s)
}

// Fitness says when a party is fit.
type Fitness struct {
	// On is the first date on which every member is up at full HP and not unfit, or Never.
	On calendar.Day
	// Last is the member whom the party waits for, or nil if it is fit already.
	Last *replay.History
	// Dying holds the members who are dying, and whom the date leaves out unless aid comes.
	Dying     []*replay.History
	Members   int
	Estimated bool
}

// Fitness finds the first date from a day on which a party is fit.
func (c *Campaign) Fitness(party Party, day calendar.Day) Fitness {
	return FitnessAmong(c.Roster, party, day)
}

// FitnessAmong is Fitness for those of a party who are in a list.
func FitnessAmong(roster []*replay.History, party Party, day calendar.Day) Fitness {
	fit := Fitness{On: day}
	ready := func(s *replay.State) bool {
		return s.Fit() || !party.WaitsFor(s) || s.Condition == journal.Dying && s.Day == day
	}
	for _, h := range roster {
		if state := h.On(day); party.WaitsFor(&state) {
			fit.Members++
			if state.Condition == journal.Dying {
				fit.Dying = append(fit.Dying, h)
			}
		}
	}
	var cursor replay.Cursor // declared once, since it goes on the heap
	// Someone may be hurt again while the others heal, so go round until nobody moves the date.
	for i, agreed := 0, 0; agreed < len(roster) && fit.On != calendar.Never; i = (i + 1) % len(roster) {
		cursor = roster[i].At(fit.On)
		on := cursor.Seek(ready)
		if a, dies := roster[i].Succumbs(day); dies && a.Deadline <= on && party.WaitsFor(roster[i].StandingOn(a.Deadline-1)) && !cursor.Fit() {
			on = calendar.Never // a death that a cure could prevent is no way to be fit
		}
		if on > fit.On {
			fit.On, fit.Last, fit.Estimated, agreed = on, roster[i], cursor.Estimate, 0
		}
		agreed++
	}
	return fit
}

// Turnout counts a party's members on a day: all of them, those who can play, and of those the ones at full HP.
func (c *Campaign) Turnout(party Party, day calendar.Day) (members, playing, full int) {
	for _, h := range c.Roster {
		if s := h.On(day); party.WaitsFor(&s) {
			members++
			if s.CanPlay() {
				playing++
				if s.Full() {
					full++
				}
			}
		}
	}
	return members, playing, full
}
