package rules

// Apply plays one of the character's own entries, dated today, and says what was wrong with it, if anything.
func (s *State) Apply(e *Entry) Fault {
	if fault := s.refusal(e.Event); fault != NoFault {
		return fault
	}
	r, fault := s.Rules(), NoFault
	switch e.Event {
	case Damage:
		s.takeBlow(r, e)
	case SetHP:
		s.endFightAt(r, e)
	case Rounds:
		s.passRounds(r, e.Amount.Or(1))
	case Aid:
		s.receiveAid(r, e)
	case Cure:
		s.receiveCure(r, e)
	case Heal:
		s.receiveHeal(r, e)
	case Activity:
		fault = s.startActivity(e.Activity, activityEnd(e))
	case Rest:
		s.stopActivities()
	case Raise:
		s.HP, s.Hurt = 1, true
		s.setBedRest(e.Amount.Or(max(1, s.DaysDead())))
	default:
		s.amend(e)
	}
	if s.KnockoutSpent {
		s.checkFullRest(r)
	}
	return fault
}

// Cast makes today a casting activity, and reports whether the spell could be cast.
func (s *State) Cast() bool {
	if s.Condition.Living() {
		s.startActivity(Casting, s.Day+1)
	}
	return s.Condition == Up
}

// refusal says why an event cannot apply to someone in this state.
func (s *State) refusal(event Event) Fault {
	switch {
	case s.Condition == Absent:
		return NotJoined
	case s.Condition == Dead:
		if event == Raise || event == Scar || event == Note || event >= JoinParty {
			return NoFault
		}
		return IsDead
	case event == Raise:
		return NotDead
	case s.Condition.Down():
		return s.refusalWhileDown(event)
	case event == Aid || event == Rounds:
		return NotDown
	case s.Condition == Bedridden && !s.Rules().HealsInBed && (event == Cure || event == Heal && !s.Rules().HealEndsBedRest):
		return CureInBed
	}
	return NoFault
}

func (s *State) refusalWhileDown(event Event) Fault {
	switch {
	case event == Correct || event == BedRest:
		return NotConscious
	case s.Condition == Coma && event == Cure:
		return CureInComa
	case s.Condition == Coma && event == Aid:
		return AlreadyStable
	}
	return NoFault
}

func (s *State) takeBlow(r *RuleSet, e *Entry) {
	s.wound()
	switch hp := s.HP - e.Amount.Value; {
	case hp > 0:
		s.HP = hp
	case !s.subject.DyingRules, hp <= r.BlowKillsAt, r.BlowKillsDown && s.Condition.Down():
		s.die(hp)
	case hp == 0 && s.mayBeKnockedOut(r):
		s.knockOut(r, e.roll())
	default:
		s.bleedTo(r, hp)
	}
}

func (s *State) endFightAt(r *RuleSet, e *Entry) {
	s.wound()
	s.Estimate = false
	switch hp := e.Amount.Value; {
	case hp > 0:
		if s.Condition.Down() {
			s.wake(r)
		}
		s.HP = min(hp, s.MaxHP)
	case !s.subject.DyingRules, hp <= r.DyingDieAt:
		s.die(hp)
	case hp == 0 && s.Condition == Unconscious:
	case hp == 0 && s.mayBeKnockedOut(r):
		s.knockOut(r, e.roll())
	default:
		s.bleedTo(r, hp)
		s.fallIntoComa(r, e.roll())
	}
}

func (s *State) passRounds(r *RuleSet, rounds int) {
	if s.Condition == Dying {
		s.bleedTo(r, s.HP-rounds)
	} else if s.wakesIn -= rounds; s.wakesIn <= 0 {
		s.wake(r)
	}
}

func (s *State) receiveAid(r *RuleSet, e *Entry) {
	if s.Condition == Dying {
		s.fallIntoComa(r, e.roll())
	} else {
		s.wake(r)
	}
}

func (s *State) receiveCure(r *RuleSet, e *Entry) {
	if s.Condition.Down() {
		s.receiveAid(r, e)
	}
	s.regain(e.Cured(), e)
}

func (s *State) receiveHeal(r *RuleSet, e *Entry) {
	if s.Condition.Down() {
		s.wake(r)
	}
	if r.HealEndsBedRest {
		s.setBedRest(0)
	}
	s.regain(s.MaxHP-e.roll()-s.HP, e)
}

func (s *State) regain(hp int, e *Entry) {
	if hp = min(hp, s.Curable()); hp > 0 {
		s.HP += hp
		s.Estimate = s.Estimate || e.Unrolled()
	}
}

// activityEnd is the first day after an activity, unless a rest ends it sooner.
func activityEnd(e *Entry) Day {
	if !e.Amount.Set {
		return Never
	}
	return e.Day + Day(e.Amount.Value)
}

func (s *State) startActivity(kind ActivityKind, end Day) Fault {
	s.busyUntil, s.startedBusy = max(s.busyUntil, end), true
	if kind != Casting {
		s.awayUntil, s.startedAway = max(s.awayUntil, end), true
	}
	if s.Condition == Bedridden {
		return ActivityInBed
	}
	return NoFault
}

func (s *State) stopActivities() {
	s.busyUntil, s.awayUntil = s.Day, s.Day
	if s.startedBusy {
		s.busyUntil++
	}
	if s.startedAway {
		s.awayUntil++
	}
}

// amend plays the entries that set a figure and have no further consequence.
func (s *State) amend(e *Entry) {
	switch amount := e.Amount.Value; e.Event {
	case Correct:
		s.HP, s.Estimate = min(amount, s.MaxHP), false
	case BedRest:
		s.setBedRest(amount)
	case SetMaxHP:
		if s.Condition.Conscious() {
			s.HP = min(s.HP+max(0, amount-s.MaxHP), amount)
		}
		s.MaxHP = amount
	case SetCon:
		s.Con = amount
	case SetLevel:
		s.Level = amount
	case Scar:
		s.ScarDue = false
	case JoinParty:
		s.Party = e.Label
	case Retire, Unretire:
		s.Retired = e.Event == Retire
	default:
	}
}
