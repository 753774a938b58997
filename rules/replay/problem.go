package replay

import (
	"errors"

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
	ActivityInBed
	ActivityInRest
	BledOvernight
)

var faultReasons = []string{
	NoFault:        "",
	UnknownEvent:   "Bedrest has no rule for this kind of entry.",
	NotJoined:      "This is dated before the character joined.",
	IsDead:         "The character is dead, and can only be raised.",
	NotDead:        "Only the dead can be raised.",
	NotDown:        "The character is conscious, so there is nothing to aid and no rounds to count.",
	NotConscious:   "This only applies to someone who is conscious.",
	AlreadyStable:  "The character is already stable, in a coma.",
	CureInComa:     "No cure works in a coma.",
	CureInBed:      "No healing works during bed rest.",
	CasterNotUp:    "The caster is not up, and cannot cast.",
	ActivityInBed:  "This activity starts during bed rest.",
	ActivityInRest: "This activity starts during a scheduled rest.",
	BledOvernight:  "Bleeds to death overnight, with no aid recorded.",
}

func (f Fault) String() string { return values.NameOf(faultReasons, f) }

// Err is the fault as an error.
func (f Fault) Err() error { return errors.New(f.String()) }

// Voids reports whether the fault leaves its entry without effect.
func (f Fault) Voids() bool {
	return f != NoFault && f != ActivityInBed && f != ActivityInRest && f != BledOvernight
}

// Problem is a fault in the journal, and whom it concerns.
type Problem struct {
	Entry *journal.Entry
	Who   journal.CharacterID
	Fault Fault
}

// ProblemsSince lists the problems that an earlier version of the same character did not have. `old` is nil for someone new.
func (h *History) ProblemsSince(old *History) (found []Problem) {
	if h == old {
		return nil
	}
	if old == nil {
		return h.Problems
	}
	type key struct {
		entry journal.EntryID
		fault Fault
	}
	known := make(map[key]bool, len(old.Problems))
	for _, p := range old.Problems {
		known[key{p.Entry.ID, p.Fault}] = true
	}
	for _, p := range h.Problems {
		if !known[key{p.Entry.ID, p.Fault}] {
			found = append(found, p)
		}
	}
	return found
}
