package replay

import (
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/ruleset"
)

// State is a character at one moment. It is a plain value: a copy can be played forward on its own.
type State struct {
	Day       calendar.Day
	HP, MaxHP int
	// Level is that of the highest class.
	Level int
	Con   int
	// RestDays counts the continuous days of rest completed by this morning.
	RestDays int
	// BedRest counts the days of bed rest still to be completed.
	BedRest int
	Party   string
	// DiedOn and ScarOn are the days of the latest death and the latest scar check.
	DiedOn, ScarOn calendar.Day

	wakesIn           int32 // rounds, while unconscious or in a coma
	restSinceKnockout int32
	// These are the first day free of activity, the first day back, and the first with nothing but light activity.
	busyUntil, awayUntil, heavyUntil calendar.Day
	subject                          *subject
	*Traits
	afflictions *afflictions
	agenda      *agenda // nil unless an activity is waiting, or has a result to come

	Condition journal.Condition
	ScarDue   bool
	Retired   bool
	// KnockoutSpent holds from a knockout until a full rest.
	KnockoutSpent bool
	// Estimate holds while HP rests on unrolled dice.
	Estimate bool
	// Hurt reports that the character was wounded or raised today, so today is not a day of rest.
	Hurt bool

	// Ill is what the active afflictions do, all together.
	Ill journal.Effects

	partHP                                 uint8 // hundredths of an HP, while healing is slowed
	halfHP                                 bool  // left over from dice that were taken at their mean
	capped                                 bool
	startedBusy, startedAway, startedHeavy bool // an activity began today
	// unrolled says which rate the last night took at its mean, for lack of a roll.
	unrolled dayKind
	// restRoll is what tonight's dice showed, plus 1.
	restRoll uint16
}

// subject is what stays the same throughout a character's replay.
type subject struct {
	*journal.Character
	book ruleset.Rulebook
}

// NewState returns a character before joining.
func NewState(who *journal.Character, book ruleset.Rulebook) State {
	s := State{
		Day: -calendar.Never, MaxHP: who.MaxHP, Con: who.Con, Party: who.Party, Traits: &Traits{Wis: who.Wis, Place: who.Place},
		busyUntil: -calendar.Never, awayUntil: -calendar.Never, heavyUntil: -calendar.Never, subject: &subject{who, book},
	}
	s.setClasses(who.Classes())
	return s
}

// Join moves a new state to the morning on which the character joins.
func (s *State) Join() {
	who := s.subject.Character
	s.Day, s.HP, s.RestDays = who.Joined, who.StartHP, who.RestDays
	s.setBedRest(who.BedRest)
}

// Rules returns the rules in force.
func (s *State) Rules() *ruleset.RuleSet { return s.subject.book.On(s.Day) }

// ConAdjustment is the typed adjustment, or else the table's.
func (s *State) ConAdjustment() int { return s.conAdjustment(s.Rules()) }

func (s *State) conAdjustment(r *ruleset.RuleSet) int {
	if s.subject.ConAdjustment.Set {
		return s.subject.ConAdjustment.Value
	}
	return r.ConAdjustment(s.Con, s.warrior)
}

// Bloodied holds for the living under half of maximum HP, or under a quarter at high level.
func (s *State) Bloodied() bool {
	parts := 2
	if s.Level >= s.Rules().QuarterLevel {
		parts = 4
	}
	return s.Condition.Living() && s.HP*parts < s.MaxHP
}

// MagicCap returns the HP past which magic does not heal, if a cap holds.
func (s *State) MagicCap() (hp int, holds bool) {
	percent := s.Rules().MagicCapPercent
	if !s.capped || percent == 100 {
		return s.MaxHP, false
	}
	return max(1, s.MaxHP*percent/100), true
}

// Curable is the most HP that a cure could add now to someone conscious.
func (s *State) Curable() int {
	if s.Ill.NoCures {
		return 0
	}
	return s.roomForMagic()
}

func (s *State) roomForMagic() int {
	if !s.Condition.Conscious() || s.BedRest > 0 && !s.Rules().HealsInBed {
		return 0
	}
	limit, _ := s.MagicCap()
	return max(0, min(limit, s.HPLimit())-s.HP)
}

// Fit holds for someone at full HP whom no affliction keeps from playing.
func (s *State) Fit() bool { return s.Full() && !s.Ill.Unfit }

// RoundsLeft counts the rounds until the dying die, or until the others who are down wake.
func (s *State) RoundsLeft() int {
	if s.Condition == journal.Dying {
		return s.HP - s.Rules().DyingDieAt
	}
	return int(s.wakesIn)
}

// IsUp holds for someone conscious and free to act.
func (s *State) IsUp() bool { return s.Condition == journal.Up }

// Full holds for someone up at maximum HP.
func (s *State) Full() bool { return s.Condition == journal.Up && s.HP == s.MaxHP }

// Busy holds while any activity runs.
func (s *State) Busy() bool {
	return s.Day < s.busyUntil || s.agenda != nil && s.beginningToday() != nil
}

// Away holds while an activity other than casting runs.
func (s *State) Away() bool {
	if s.Day < s.awayUntil || s.agenda == nil {
		return s.Day < s.awayUntil
	}
	beginning := s.beginningToday()
	return beginning != nil && beginning.Activity != journal.Casting
}

// CanPlay holds for someone up, not away, and not unfit.
func (s *State) CanPlay() bool { return s.Condition == journal.Up && !s.Away() && !s.Ill.Unfit }

// DaysDead counts the days since death.
func (s *State) DaysDead() int { return int(s.Day - s.DiedOn) }

// recentlyDead is how many days the dead stay in view, since they may yet be raised.
const recentlyDead = 14

// Departed holds for the retired, and for those dead for some time.
func (s *State) Departed() bool {
	return s.Retired || s.Condition == journal.Dead && s.DaysDead() > recentlyDead
}

// HPEstimated reports that the figure to show rests on unrolled dice.
func (s *State) HPEstimated() bool { return s.Estimate && !s.Full() }

// Character is who the state is of, as they joined.
func (s *State) Character() *journal.Character { return s.subject.Character }

// Reached reports whether the character is as a goal asks.
func (s *State) Reached(goal journal.Goal) bool {
	return s.Full() || goal == journal.UntilUp && s.IsUp()
}

// AccountFor returns the account that an entry's money belongs to.
func (s *State) AccountFor(e *journal.Entry) journal.Account {
	switch {
	case !e.Account.IsBlank():
		return e.Account
	case s.Party != "":
		return journal.Account{Party: s.Party}
	}
	return journal.Account{Who: s.subject.ID}
}

// Treatable holds for someone whom an order or a planned cure can reach: alive, and at home.
func (s *State) Treatable() bool { return s.Condition.Living() && !s.Away() }

// Reaches reports whether someone is where a patient is: in the same place, and away only if the patient is.
func (s *State) Reaches(patient *State) bool {
	return s.Away() == patient.Away() && journal.SamePlace(s.Place, patient.Place)
}
