package replay

import (
	"slices"

	"bedrest/rules/calendar"
	"bedrest/rules/dice"
	"bedrest/rules/journal"
	"bedrest/rules/ruleset"
)

// Apply plays one of the character's own entries, dated today, and says what was wrong with it, if anything.
func (s *State) Apply(e *journal.Entry) Fault {
	if fault := s.Refusal(e.Event); fault != NoFault {
		return fault
	}
	r := s.Rules()
	fault := s.apply(r, e)
	if s.Ill.CapLoss > 0 {
		s.HP = min(s.HP, s.HPLimit())
	}
	if s.KnockoutSpent {
		s.checkFullRest(r)
	}
	return fault
}

// apply is a switch, and not a table of functions, so that the planner's states can stay on the stack.
//
//nolint:gocyclo // one case for each event
func (s *State) apply(r *ruleset.RuleSet, e *journal.Entry) Fault {
	amount := e.Amount.Value
	switch e.Event {
	case journal.Damage:
		s.takeBlow(r, e)
	case journal.SetHP:
		s.endFightAt(r, e)
	case journal.Rounds:
		s.passRounds(r, e.Amount.Or(1))
	case journal.Aid:
		s.receiveAid(r, e)
	case journal.Cure:
		s.receiveCure(r, e)
	case journal.Heal:
		s.receiveHeal(r, e)
	case journal.Activity:
		return s.scheduleActivity(e)
	case journal.Rest:
		s.stopActivities()
	case journal.Raise:
		s.raise(r, e)
	case journal.Correct:
		s.HP, s.Estimate = min(amount, s.MaxHP), false
	case journal.BedRest:
		s.setBedRest(amount)
	case journal.SetMaxHP:
		s.setMaxHP(amount)
	case journal.SetCon:
		s.Con = amount
	case journal.SetLevel:
		return s.setLevel(e)
	case journal.SetClass:
		s.setClasses(s.Classes.Become(e.Label))
	case journal.SetWis:
		s.ownTraits().Wis = amount
	case journal.SetPlace:
		s.ownTraits().Place = e.Label
	case journal.Drain:
		return s.drain(e)
	case journal.Afflict:
		return s.afflict(e)
	case journal.Lift:
		return s.lift(e)
	case journal.Restore:
		return s.restore()
	case journal.Scar:
		s.ScarDue = false
	case journal.JoinParty:
		s.Party = e.Label
	case journal.Retire, journal.Unretire:
		s.Retired = e.Event == journal.Retire
	case journal.RestRoll:
		s.restRoll = uint16(amount) + 1
	case journal.Care: // the campaign carries orders out
	case journal.Note, journal.FailedRaise, journal.Game, journal.Gold, journal.Potions, journal.Upkeep: // the ledger follows the money
	default:
		return UnknownEvent
	}
	return NoFault
}

// Cast makes today a casting activity, and reports whether the spell could be cast.
func (s *State) Cast() bool {
	if s.Condition.Living() {
		s.startActivity(journal.Casting, s.Day+1)
	}
	return s.Condition == journal.Up
}

// Refusal says why an event cannot apply to someone in this state.
func (s *State) Refusal(event journal.Event) Fault {
	if event.AppliesTo(s.Condition) {
		if s.Condition == journal.Bedridden && event.IsHealing() && !s.healsInBed(event) {
			return CureInBed
		}
		return NoFault
	}
	switch {
	case s.Condition == journal.Absent:
		return NotJoined
	case s.Condition == journal.Dead:
		return IsDead
	case event.AppliesTo(journal.Dead):
		return NotDead
	case s.Condition.Conscious():
		return NotDown
	case !event.AppliesTo(journal.Dying):
		return NotConscious
	case event.IsHealing():
		return CureInComa
	}
	return AlreadyStable
}

func (s *State) healsInBed(event journal.Event) bool {
	return s.BedRest == 0 || s.Rules().HealsInBed || event == journal.Heal && (s.Rules().HealEndsBedRest || s.hasDisease())
}

func (s *State) takeBlow(r *ruleset.RuleSet, e *journal.Entry) {
	s.wound()
	switch hp := s.HP - e.Amount.Value; {
	case hp > 0:
		s.HP = hp
	case !s.subject.DyingRules, hp <= r.BlowKillsAt, r.BlowKillsDown && s.Condition.Down():
		s.die(hp)
	case hp == 0 && s.mayBeKnockedOut(r):
		s.knockOut(r, e.RollOrAverage())
	default:
		s.bleedTo(r, hp)
	}
}

func (s *State) endFightAt(r *ruleset.RuleSet, e *journal.Entry) {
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
	case hp == 0 && s.Condition == journal.Unconscious:
	case hp == 0 && s.mayBeKnockedOut(r):
		s.knockOut(r, e.RollOrAverage())
	default:
		s.bleedTo(r, hp)
		s.fallIntoComa(r, e.RollOrAverage())
	}
}

func (s *State) passRounds(r *ruleset.RuleSet, rounds int) {
	if s.Condition == journal.Dying {
		s.bleedTo(r, s.HP-rounds)
		return
	}
	s.wakesIn -= int32(rounds)
	if s.wakesIn <= 0 {
		s.wake(r)
	}
}

func (s *State) receiveAid(r *ruleset.RuleSet, e *journal.Entry) {
	if s.Condition == journal.Dying {
		s.fallIntoComa(r, e.RollOrAverage())
	} else {
		s.wake(r)
	}
}

func (s *State) receiveCure(r *ruleset.RuleSet, e *journal.Entry) {
	dying := s.Condition == journal.Dying
	if s.Condition.Down() {
		s.receiveAid(r, e)
	}
	if dying { // it is only aid, even where they wake at once
		return
	}
	hp := e.Cured()
	if e.Expected() && !e.Amount.Set {
		hp = s.atMean(e.Dice)
	}
	s.regain(min(hp, s.Curable()), e)
}

// atMean returns the whole HP in some dice's mean, and carries any half to the next.
func (s *State) atMean(d dice.Dice) int {
	halves := d.Halves()
	if s.halfHP {
		halves++
	}
	s.halfHP = halves%2 == 1
	return halves / 2
}

func (s *State) receiveHeal(r *ruleset.RuleSet, e *journal.Entry) {
	if s.hasDisease() {
		s.setAfflictions(slices.DeleteFunc(slices.Clone(s.Afflictions()), isDisease))
	}
	if s.Condition.Down() {
		s.wake(r)
	}
	if r.HealEndsBedRest {
		s.setBedRest(0)
	}
	if r.HealRestoresAll {
		s.HP += s.roomForMagic()
	} else {
		s.regain(s.MaxHP-e.RollOrAverage()-s.HP, e)
	}
}

func (s *State) regain(hp int, e *journal.Entry) {
	hp = min(hp, s.roomForMagic())
	if hp > 0 {
		s.HP += hp
		s.Estimate = s.Estimate || e.Unrolled()
	}
}

func (s *State) startActivity(kind journal.ActivityKind, end calendar.Day) Fault {
	s.busyUntil, s.startedBusy = max(s.busyUntil, end), true
	if kind != journal.Casting {
		s.awayUntil, s.startedAway = max(s.awayUntil, end), true
	}
	if !kind.IsLight() {
		s.heavyUntil, s.startedHeavy = max(s.heavyUntil, end), true
	}
	if s.Condition == journal.Bedridden && kind != journal.Carried {
		return ActivityInBed
	}
	return NoFault
}

func (s *State) stopActivities() {
	s.busyUntil, s.awayUntil, s.heavyUntil = s.Day, s.Day, s.Day
	if s.startedHeavy {
		s.heavyUntil++
	}
	if s.startedBusy {
		s.busyUntil++
	}
	if s.startedAway {
		s.awayUntil++
	}
	s.cutPendingShort()
}

func (s *State) raise(r *ruleset.RuleSet, e *journal.Entry) {
	s.HP, s.Hurt, s.Estimate = 1, true, e.Expected()
	if r.RaisedByLevel {
		s.HP = min(s.MaxHP, max(1, s.Level))
	}
	s.setBedRest(e.Amount.Or(r.BedRestAfter(s.DaysDead())))
}

func (s *State) setMaxHP(hp int) {
	if s.Condition.Conscious() {
		s.HP = min(s.HP+max(0, hp-s.MaxHP), hp)
	}
	s.MaxHP = hp
}
