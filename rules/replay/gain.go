package replay

import (
	"bedrest/rules/calendar"
	"bedrest/rules/dice"
	"bedrest/rules/journal"
	"bedrest/rules/ruleset"
	"bedrest/rules/values"
)

// dayKind picks one of the three rates at which days heal.
type dayKind uint8

const (
	noDay dayKind = iota
	restfulDay
	lightDay
	otherDay
)

func (s *State) activeDay() dayKind {
	if s.Day < s.heavyUntil {
		return otherDay
	}
	return lightDay
}

func (s *State) rate(r *ruleset.RuleSet, kind dayKind) dice.Dice {
	switch kind {
	case restfulDay:
		return r.Rest.At(s.Level)
	case lightDay:
		return r.LightDay.At(s.Level)
	case otherDay:
		return r.OtherDay.At(s.Level)
	default:
		return dice.Dice{}
	}
}

// ActiveRate is the HP of today, if it is spent on the activities that are running.
func ActiveRate(s State) dice.Dice {
	if s.agenda != nil {
		s.closeAgendaForToday()
	}
	return s.rate(s.Rules(), s.activeDay())
}

// gain credits a day's plain HP, or an affliction's share of it. It passes `most` days at once if none of them would give any,
// or as many as it takes to make up a whole HP, and returns how many.
func (s *State) gain(r *ruleset.RuleSet, kind dayKind, most int) (days int) {
	daily, share := s.rate(r, kind), 100-int(s.Ill.HealingLoss)
	if daily.Max() == 0 || share == 0 || s.HP >= s.HPLimit() {
		return most
	}
	days, hp := 1, daily.Bonus
	switch {
	case daily.Count == 0:
	case s.restRoll > 0:
		hp += max(daily.Count, min(daily.Count*daily.Sides, int(s.restRoll)-1))
	default:
		hp, s.Estimate, s.unrolled = s.atMean(daily), true, kind
	}
	if share < 100 {
		if daily.Count == 0 {
			days = min(most, (100-int(s.partHP)+hp*share-1)/(hp*share))
		}
		gained := int(s.partHP) + days*hp*share
		hp, s.partHP = gained/100, uint8(gained%100)
	}
	s.HP = min(s.HPLimit(), s.HP+hp)
	return days
}

// RestDice is the dice that the end of a state's day calls for, and has no roll of. They are without any number that is added to them.
func RestDice(s *State) dice.Dice {
	morning := *s
	morning.sleep(s.Day + 1)
	daily := s.rate(s.Rules(), morning.unrolled)
	return dice.Dice{Count: daily.Count, Sides: daily.Sides}
}

// RolledDice is RestDice, even for a day that has its roll.
func RolledDice(s *State) dice.Dice {
	unrolled := *s
	unrolled.restRoll = 0
	return RestDice(&unrolled)
}

// RollTonight rolls the dice that the end of the day calls for, and applies them. It reports false if there are none.
func RollTonight(s *State, roll func(*journal.Entry, dice.Dice) int, into *journal.Entry) bool {
	d := RestDice(s)
	if d.Count == 0 {
		return false
	}
	*into = journal.NewEntry(s.Day, s.subject.ID, journal.RestRoll)
	into.Amount = values.Some(min(journal.MaxHP, roll(into, d)))
	s.Apply(into)
	return true
}

// RollRest rolls each day's rest that lacks a roll, from a day until the day before `until`, and hands over its entry.
func (h *History) RollRest(from, until calendar.Day, roll func(*journal.Entry, dice.Dice) int, rolled func(journal.Entry)) {
	c := h.At(max(from, h.Joined))
	for c.Day < until {
		var e journal.Entry
		if c.Rules().RollsRest() && RollTonight(&c.State, roll, &e) {
			rolled(e)
		}
		limit := until
		if len(c.Ahead) > 0 {
			limit = min(limit, c.Ahead[0].Day)
		}
		c.sleep(max(c.Day+1, limit))
		for ; len(c.Ahead) > 0 && c.Ahead[0].Day <= c.Day; c.Ahead = c.Ahead[1:] {
			c.Repeat(&c.Ahead[0])
		}
	}
}
