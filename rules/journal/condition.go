package journal

import "bedrest/rules/values"

// Condition is the state a character is in.
type Condition uint8

// The conditions. Absent is someone who has not joined yet.
const (
	Absent Condition = iota
	Up
	Unconscious
	Dying
	Coma
	Bedridden
	Dead
)

var conditionNames = []string{
	Absent: "absent", Up: "up", Unconscious: "unconscious", Dying: "dying", Coma: "coma", Bedridden: "bedridden", Dead: "dead",
}

func (c Condition) String() string { return values.NameOf(conditionNames, c) }

// Down holds for the unconscious, the dying and the comatose.
func (c Condition) Down() bool { return c == Unconscious || c == Dying || c == Coma }

// Conscious holds for the up and the bedridden.
func (c Condition) Conscious() bool { return c == Up || c == Bedridden }

// Living holds for anyone who has joined and is not dead.
func (c Condition) Living() bool { return c != Absent && c != Dead }
