package journal

import "bedrest/rules/values"

// ActivityKind is what a character is busy with.
type ActivityKind uint8

// The kinds of activity.
const (
	OtherActivity ActivityKind = iota
	Adventuring
	Travel
	Training
	Casting
	// Carried is a journey that the bedridden may take.
	Carried
)

var activityNames = []string{OtherActivity: "other", Adventuring: "adventuring", Travel: "travel", Training: "training", Casting: "casting", Carried: "carried"}

// ActivityKinds lists the kinds in the order that the DM meets them.
func ActivityKinds() []ActivityKind {
	return []ActivityKind{Adventuring, Travel, Casting, Training, Carried, OtherActivity}
}

func (k ActivityKind) String() string { return values.NameOf(activityNames, k) }

// MarshalText writes the kind's name.
func (k ActivityKind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads a kind's name.
func (k *ActivityKind) UnmarshalText(text []byte) error {
	return values.ParseName("a type of activity", activityNames, text, k)
}

// IsJourney reports whether the activity's label names the place where it ends.
func (k ActivityKind) IsJourney() bool { return k == Travel || k == Carried }

// IsLight reports whether a day of the activity heals at the rate for light days.
func (k ActivityKind) IsLight() bool { return k.IsJourney() || k == Casting }

// Goal is a state to wait for: it ends a rest that has no set length, or starts an activity.
type Goal uint8

// The goals of a rest.
const (
	NoGoal Goal = iota
	UntilUp
	UntilFull
)

var goalNames = []string{NoGoal: "", UntilUp: "up", UntilFull: "full"}

// Goals lists the goals, starting with none.
func Goals() []Goal { return []Goal{NoGoal, UntilUp, UntilFull} }

func (g Goal) String() string { return values.NameOf(goalNames, g) }

// MarshalText writes the goal's name.
func (g Goal) MarshalText() ([]byte, error) { return []byte(g.String()), nil }

// UnmarshalText reads a goal's name.
func (g *Goal) UnmarshalText(text []byte) error {
	return values.ParseName("a goal", goalNames, text, g)
}

// Source is where a cure came from.
type Source uint8

// The sources of healing.
const (
	UnknownSource Source = iota
	Spell
	Power // a paladin's hands, or a character's own daily cure
	Potion
	Temple
)

var sourceNames = []string{UnknownSource: "", Spell: "spell", Power: "power", Potion: "potion", Temple: "temple"}

func (s Source) String() string { return values.NameOf(sourceNames, s) }

// MarshalText writes the source's name.
func (s Source) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a source's name.
func (s *Source) UnmarshalText(text []byte) error {
	return values.ParseName("a source of healing", sourceNames, text, s)
}
