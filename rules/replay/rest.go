package replay

import (
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/ruleset"
)

// Reason says why the end of a day did what it did.
type Reason uint8

// The reasons.
const (
	// Gone is a day for someone dead, or yet to join.
	Gone Reason = iota
	BledOut
	// Spoiled is the day of a wound or of being raised.
	Spoiled
	InBed
	Active
	Rested
	// Restored is the day of rest that gives back all that is missing.
	Restored
	// Ailing is a day of rest in a sickbed, under a cap, or with healing slowed.
	Ailing
)

// SleepUntil ends every day before `day`, with no entries on the way.
func (s *State) SleepUntil(day calendar.Day) {
	for s.Day < day {
		s.sleep(day)
	}
}

// sleep ends today, and with it as many like days before `limit` as change no HP,
// so that a quiet year costs the same as a quiet day.
func (s *State) sleep(limit calendar.Day) Reason {
	r, rulesEnd := s.subject.book.InForce(s.Day)
	if s.agenda != nil {
		s.closeAgendaForToday()
		limit = min(limit, s.nextPendingEnd())
	}
	if s.afflictions != nil {
		limit = min(limit, s.afflictions.next)
	}
	if s.Day < s.awayUntil {
		limit = min(limit, s.awayUntil)
	}
	if s.Day < s.heavyUntil {
		limit = min(limit, s.heavyUntil)
	}
	most := int(min(limit, rulesEnd) - s.Day)
	s.unrolled = noDay
	days, reason := 1, Rested
	if s.Condition == journal.Dying {
		s.bleedTo(r, r.DyingDieAt)
		reason = BledOut
	} else if s.Condition.Down() {
		s.wake(r)
	}
	switch {
	case reason == BledOut:
	case !s.Condition.Living():
		days, reason = most, Gone
	case s.Hurt:
		s.RestDays, s.restSinceKnockout, reason = 0, 0, Spoiled
	case s.BedRest > 0:
		days, reason = s.rest(r, min(most, s.BedRest), r.BedRestCounts, r.HealsInBed), InBed
		s.setBedRest(s.BedRest - days)
	case s.Ill.Bed || s.Ill.StopsTheCount() && !s.Busy():
		days, reason = s.rest(r, most, true, true), Ailing
	case s.Busy():
		days, reason = s.gain(r, s.activeDay(), min(most, int(s.busyUntil-s.Day))), Active
		if r.ActivityRestarts {
			s.RestDays, s.restSinceKnockout = 0, 0
		}
	default:
		if s.HP < s.MaxHP && r.Restores(s.RestDays+1) {
			reason = Restored
		}
		days = s.rest(r, most, true, true)
	}
	s.Day += calendar.Day(days)
	s.Hurt, s.startedBusy, s.startedAway, s.startedHeavy, s.restRoll = false, false, false, false, 0
	s.openAgendaForToday()
	if s.afflictions != nil && s.Day >= s.afflictions.next && s.Day < calendar.Never {
		s.setAfflictions(s.afflictions.list)
	}
	if s.Ill.CapLoss > 0 { // a new level may have passed it
		s.HP = min(s.HP, s.HPLimit())
	}
	return reason
}

// rest credits one day of rest, or up to `most` of them if they heal nothing, and returns how many.
func (s *State) rest(r *ruleset.RuleSet, most int, counts, heals bool) int {
	days := 1
	switch restDay := s.RestDays + 1; {
	case !heals || s.HP == s.MaxHP:
		days = most
	case s.Ill.StopsTheCount() || !counts:
		days = s.gain(r, restfulDay, most)
	case r.Restores(restDay):
		s.HP = s.MaxHP
	default:
		adjustment := s.conAdjustment(r)
		if bonus, lost := r.ConOn(restDay, adjustment); !lost {
			s.gain(r, restfulDay, 1)
			s.HP = min(s.MaxHP, s.HP+bonus)
		}
		if r.RestoreDay == 0 && s.HP < s.MaxHP && r.Stalled(restDay, adjustment, r.Rest.At(s.Level)) {
			days = most
		}
	}
	if counts && !s.Ill.StopsTheCount() {
		s.RestDays += days
	}
	if s.KnockoutSpent {
		s.restSinceKnockout += int32(min(days, journal.MaxDays))
		s.checkFullRest(r)
	}
	return days
}

// checkFullRest lifts the cap and allows another knockout once a full rest is behind.
func (s *State) checkFullRest(r *ruleset.RuleSet) {
	if r.FullRestDays == 0 && s.HP == s.MaxHP || r.FullRestDays > 0 && int(s.restSinceKnockout) >= r.FullRestDays {
		s.KnockoutSpent, s.capped, s.restSinceKnockout = false, false, 0
	}
}

// RestoredOvernight reports whether the day is one of rest that gives back all that is missing.
func (s State) RestoredOvernight() bool {
	missing := s.MaxHP - s.HP
	return missing > s.Rules().Rest.At(s.Level).Max() && s.sleep(s.Day+1) == Restored
}
