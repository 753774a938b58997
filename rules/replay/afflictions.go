package replay

import (
	"slices"

	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/ruleset"
)

// Affliction is one that has been recorded, with its days. Each of them may be Never, except First.
type Affliction struct {
	*journal.Entry
	// First is the morning from which it is active, End the one by which it is over, and Deadline the one on which it kills.
	First, End, Deadline calendar.Day
}

func afflictionOf(e *journal.Entry) Affliction {
	a := Affliction{Entry: e, First: e.Day + calendar.Day(e.Onset), Deadline: calendar.Never}
	a.End = activityEnd(e, a.First)
	if deadline := a.First + calendar.Day(e.Fatal); e.Fatal > 0 && deadline < a.End {
		a.Deadline = deadline
	}
	return a
}

// Covers reports whether the affliction is active on a day.
func (a *Affliction) Covers(day calendar.Day) bool { return day >= a.First && day < a.End }

// afflictions is shared between states, so a change makes a new one.
type afflictions struct {
	list []Affliction
	// next is the first morning on which one of them begins, ends or kills.
	next calendar.Day
}

// Afflictions lists those that are recorded and not ended. The list must not be modified.
func (s *State) Afflictions() []Affliction {
	if s.afflictions == nil {
		return nil
	}
	return s.afflictions.list
}

// setAfflictions keeps those that are not over, and puts the active ones into effect.
func (s *State) setAfflictions(list []Affliction) {
	kept := afflictions{next: calendar.Never}
	s.afflictions, s.Ill = nil, journal.Effects{}
	for _, a := range list {
		switch {
		case a.Deadline <= s.Day:
			s.die(min(0, s.HP))
			return
		case a.End <= s.Day:
			continue
		case a.Covers(s.Day):
			s.Ill = s.Ill.Harshest(a.Effects)
			kept.next = min(kept.next, a.End, a.Deadline)
		default:
			kept.next = min(kept.next, a.First)
		}
		kept.list = append(kept.list, a)
		s.afflictions = &kept
	}
	if s.Ill.HealingLoss == 0 {
		s.partHP = 0
	}
	if s.Ill.StopsTheCount() {
		s.RestDays = 0
	}
	s.HP = min(s.HP, s.HPLimit())
	if s.Condition.Conscious() {
		s.setBedRest(s.BedRest)
	}
}

// HPLimit is the maximum, or less under an affliction's cap.
func (s *State) HPLimit() int {
	if s.Ill.CapLoss == 0 {
		return s.MaxHP
	}
	return max(1, s.MaxHP*(100-int(s.Ill.CapLoss))/100)
}

// mostAfflictions bounds the list, which each change to it copies.
const mostAfflictions = 30

func (s *State) afflict(e *journal.Entry) Fault {
	if len(s.Afflictions()) == mostAfflictions {
		return TooManyAfflictions
	}
	s.setAfflictions(append(slices.Clone(s.Afflictions()), afflictionOf(e)))
	return NoFault
}

// LiftedBy returns the index of the affliction that a lift would end, or -1. Of those with its name and kind,
// as far as it gives them, that is the first to kill, or else the first recorded.
func (s *State) LiftedBy(e *journal.Entry) int {
	list, found := s.Afflictions(), -1
	for i, a := range list {
		named := e.Label == "" || journal.SameName(a.Label, e.Label)
		ofKind := e.Effects.Kind == journal.NoAffliction || e.Effects.Kind == a.Effects.Kind
		if named && ofKind && (found < 0 || a.Deadline < list[found].Deadline) {
			found = i
		}
	}
	return found
}

func (s *State) lift(e *journal.Entry) Fault {
	at := s.LiftedBy(e)
	if at < 0 {
		return NotAfflicted
	}
	s.setAfflictions(slices.Delete(slices.Clone(s.Afflictions()), at, at+1))
	return NoFault
}

func isDisease(a Affliction) bool { return a.Effects.Kind == journal.Disease }

func (s *State) hasDisease() bool { return slices.ContainsFunc(s.Afflictions(), isDisease) }

// Succumbs returns the first affliction that kills the character on a day after the given one, if the journal plays out.
func (h *History) Succumbs(after calendar.Day) (Affliction, bool) {
	for _, a := range h.Afflictions {
		if a.Deadline > after && a.Deadline != calendar.Never {
			return a, true
		}
	}
	return Affliction{}, false
}

// noteEnded records the afflictions that the state has just lost, with the days that they really had.
func (p *replayer) noteEnded(before *afflictions, overnight bool) {
	s := &p.state
	if before == nil || before == s.afflictions {
		return
	}
	left := map[*journal.Entry]bool{}
	for _, a := range s.Afflictions() {
		left[a.Entry] = true
	}
	for _, a := range before.list {
		if left[a.Entry] {
			continue
		}
		if !overnight || a.Deadline != s.DiedOn || s.Condition != journal.Dead {
			a.Deadline = calendar.Never
		}
		a.End = min(a.End, s.Day)
		p.Afflictions = append(p.Afflictions, a)
	}
}

// AsItTurnsOut returns one of a state's afflictions with the days that it has once the whole journal is played.
func (h *History) AsItTurnsOut(a Affliction) Affliction {
	if at := slices.IndexFunc(h.Afflictions, func(other Affliction) bool { return other.Entry == a.Entry }); at >= 0 {
		return h.Afflictions[at]
	}
	return a
}

// Lifting returns the entries that end one of a state's afflictions that day, and after it any milder illness that was to follow.
func Lifting(patient *State, a *Affliction) []journal.Entry {
	lift := func(lifted *Affliction) journal.Entry {
		e := journal.NewEntry(patient.Day, lifted.Who, journal.Lift)
		e.Label, e.Effects.Kind, e.Secret = lifted.Label, lifted.Effects.Kind, lifted.Secret
		return e
	}
	entries := []journal.Entry{lift(a)}
	for _, next := range patient.Afflictions() {
		if journal.IsSequel(a.Entry, next.Entry) {
			entries = append(entries, lift(&next))
		}
	}
	return entries
}

// LevelToLift is the level of cleric that an affliction calls for on a day, by the campaign's list: 0 for any caster with the spell.
// It reports false once the days in which it can be cured are over.
func LevelToLift(patient *State, a *Affliction) (level int, curable bool) {
	listed, _ := ruleset.FindAffliction(patient.Rules().Afflictions, a.Label)
	return listed.CureLevel, listed.CureDays == 0 || patient.Day <= a.Day+calendar.Day(listed.CureDays)
}
