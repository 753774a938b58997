package replay

import (
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/ruleset"
)

// The moves between conditions, shared by entries and by the end of a day.

func (s *State) wound() {
	s.Hurt = true
	if s.HP == s.MaxHP {
		s.Estimate, s.halfHP = false, false
	}
}

func (s *State) mayBeKnockedOut(r *ruleset.RuleSet) bool {
	return r.Knockout && s.Condition.Conscious() && !s.KnockoutSpent
}

func (s *State) knockOut(r *ruleset.RuleSet, roll int) {
	s.Condition, s.HP, s.wakesIn = journal.Unconscious, 0, int32(roll+r.KnockoutRounds)
	s.KnockoutSpent, s.restSinceKnockout = true, 0
}

// bleedTo leaves someone dying at a figure. Each fall past the scar line brings one check.
func (s *State) bleedTo(r *ruleset.RuleSet, hp int) {
	if r.ScarChecks && hp <= r.ScarCheckAt && (s.Condition != journal.Dying || s.HP > r.ScarCheckAt) {
		s.ScarDue, s.ScarOn = true, s.Day
	}
	s.Condition, s.HP, s.wakesIn, s.capped = journal.Dying, hp, 0, false
	if hp <= r.DyingDieAt {
		s.die(r.DyingDieAt)
	}
}

func (s *State) fallIntoComa(r *ruleset.RuleSet, roll int) {
	s.Condition, s.wakesIn = journal.Coma, int32(roll*r.ComaRounds)
	if r.ComaRounds == 0 {
		s.wake(r)
	}
}

func (s *State) die(hp int) {
	s.Condition, s.HP, s.DiedOn = journal.Dead, hp, s.Day
	s.RestDays, s.BedRest, s.wakesIn = 0, 0, 0
	s.afflictions, s.Ill, s.partHP = nil, journal.Effects{}, 0
	s.capped, s.KnockoutSpent, s.Estimate = false, false, false
	s.busyUntil, s.awayUntil, s.heavyUntil = -calendar.Never, -calendar.Never, -calendar.Never
	s.startedBusy, s.startedAway, s.startedHeavy = false, false, false
}

// wake brings anyone who is down to 1 HP, with the cap or the bed rest that follows.
func (s *State) wake(r *ruleset.RuleSet) {
	bedRest := s.BedRest
	if s.Condition == journal.Unconscious {
		s.capped = true
	} else {
		bedRest = max(bedRest, r.BedRestDays)
	}
	s.HP, s.wakesIn = 1, 0
	s.setBedRest(bedRest)
}

func (s *State) setBedRest(days int) {
	s.Condition, s.BedRest = journal.Up, days
	if days > 0 || s.Ill.Bed {
		s.Condition = journal.Bedridden
	}
}
