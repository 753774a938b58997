package replay

import (
	"errors"

	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/values"
)

// Fault is what is wrong with an entry.
type Fault uint8

// The faults.
const (
	NoFault Fault = iota
	UnknownEvent
	NotJoined
	IsDead
	NotDead
	NotDown
	NotConscious
	AlreadyStable
	CureInComa
	CureInBed
	CasterNotUp
	OutOfReach
	ActivityInBed
	ActivityInRest
	BledOvernight
	NoSuchClass
	NotDrained
	NotAfflicted
	TooManyAfflictions
	TrainingBroken
	InDebt
	OutOfPotions
)

var faultReasons = []string{
	NoFault:            "",
	UnknownEvent:       "Bedrest has no rule for this kind of entry.",
	NotJoined:          "This is dated before the character joined.",
	IsDead:             "The character is dead, and can only be raised.",
	NotDead:            "Only the dead can be raised.",
	NotDown:            "The character is conscious, so there is nothing to aid and no rounds to count.",
	NotConscious:       "This only applies to someone who is conscious.",
	AlreadyStable:      "The character is already stable, in a coma.",
	CureInComa:         "No cure works in a coma.",
	CureInBed:          "No healing works during bed rest.",
	CasterNotUp:        "The caster is not up, and cannot cast.",
	OutOfReach:         "This will not be given: the patient or the caster is away, or they are in different places.",
	ActivityInBed:      "This activity starts during bed rest.",
	ActivityInRest:     "This activity starts during a scheduled rest.",
	BledOvernight:      "Bleeds to death overnight, with no aid recorded.",
	NoSuchClass:        "The character has no level in that class.",
	NotDrained:         "There is no drained level to restore.",
	NotAfflicted:       "The character has no such affliction to lift.",
	TooManyAfflictions: "A character has at most 30 afflictions at once.",
	TrainingBroken:     "Not every day was spent training, so no level is gained.",
	InDebt:             "This takes the account below 0 gp.",
	OutOfPotions:       "This takes more potions than the account has.",
}

func (f Fault) String() string { return values.NameOf(faultReasons, f) }

// Err is the fault as an error.
func (f Fault) Err() error { return errors.New(f.String()) }

// Voids reports whether the fault leaves its entry without effect.
func (f Fault) Voids() bool {
	switch f {
	case NoFault, ActivityInBed, ActivityInRest, BledOvernight, TrainingBroken, InDebt, OutOfPotions:
		return false
	default:
		return true
	}
}

// Problem is a fault in the journal, and whom it concerns, who may be nobody.
type Problem struct {
	Entry *journal.Entry
	Who   journal.CharacterID
	Fault Fault
	// Day is the entry's, unless upkeep brings the problem later.
	Day calendar.Day
}

func (h *History) addProblem(e *journal.Entry, fault Fault) {
	h.Problems = append(h.Problems, Problem{e, h.ID, fault, e.Day})
}

// ProblemsSince lists the problems that an earlier version of the same character did not have. `old` is nil for someone new.
func (h *History) ProblemsSince(old *History) []Problem {
	if h == old {
		return nil
	}
	if old == nil {
		return h.Problems
	}
	return NewProblems(old.Problems, h.Problems)
}

// NewProblems lists those of `now` that are not among `before`.
func NewProblems(before, now []Problem) (found []Problem) {
	type key struct {
		entry journal.EntryID
		fault Fault
	}
	known := make(map[key]bool, len(before))
	for _, p := range before {
		known[key{p.Entry.ID, p.Fault}] = true
	}
	for _, p := range now {
		if !known[key{p.Entry.ID, p.Fault}] {
			found = append(found, p)
		}
	}
	return found
}
