package rules

// The moves between conditions, shared by entries and by the end of a day.

func (s *State) wound() {
	s.Hurt = true
	if s.HP == s.MaxHP {
		s.Estimate = false
	}
}

func (s *State) mayBeKnockedOut(r *RuleSet) bool {
	return r.Knockout && s.Condition.Conscious() && !s.KnockoutSpent
}

func (s *State) knockOut(r *RuleSet, roll int) {
	s.Condition, s.HP, s.wakesIn = Unconscious, 0, roll+r.KnockoutRounds
	s.KnockoutSpent, s.restSinceKnockout = true, 0
}

// bleedTo leaves someone dying at a figure. Each fall past the scar line brings one check.
func (s *State) bleedTo(r *RuleSet, hp int) {
	if hp <= r.ScarCheckAt && (s.Condition != Dying || s.HP > r.ScarCheckAt) {
		s.ScarDue, s.ScarOn = true, s.Day
	}
	s.Condition, s.HP, s.wakesIn, s.capped = Dying, hp, 0, false
	if hp <= r.DyingDieAt {
		s.die(r.DyingDieAt)
	}
}

func (s *State) fallIntoComa(r *RuleSet, roll int) {
	s.Condition, s.wakesIn = Coma, roll*r.ComaRounds
}

func (s *State) die(hp int) {
	s.Condition, s.HP, s.DiedOn = Dead, hp, s.Day
	s.RestDays, s.BedRest, s.wakesIn = 0, 0, 0
	s.capped, s.KnockoutSpent, s.Estimate = false, false, false
	s.busyUntil, s.awayUntil, s.startedBusy, s.startedAway = -Never, -Never, false, false
}

// wake brings anyone who is down to 1 HP, with the cap or the bed rest that follows.
func (s *State) wake(r *RuleSet) {
	bedRest := s.BedRest
	if s.Condition == Unconscious {
		s.capped = true
	} else {
		bedRest = max(bedRest, r.BedRestDays)
	}
	s.HP, s.wakesIn = 1, 0
	s.setBedRest(bedRest)
}

func (s *State) setBedRest(days int) {
	s.Condition, s.BedRest = Up, days
	if days > 0 {
		s.Condition = Bedridden
	}
}
