package journal

import "bedrest/rules/values"

// Event is what a journal entry records.
type Event uint8

// The events. The last three are bookkeeping, and have no effect on health.
const (
	Damage Event = iota
	Rounds
	Aid
	Cure
	Heal
	Activity
	Rest
	SetHP
	Correct
	BedRest
	SetMaxHP
	SetCon
	SetLevel
	Scar
	Raise
	Note
	JoinParty
	Retire
	Unretire
)

// eventForm says what an event's entry carries.
type eventForm struct {
	name        string
	amount      string // what the amount counts; empty if there is none
	optional    bool
	least, most int
	die         int
}

var eventForms = [...]eventForm{
	Damage:    {name: "damage", amount: "damage", least: 1, most: MaxHP, die: 6},
	Rounds:    {name: "rounds", amount: "rounds", optional: true, least: 1, most: MaxDays},
	Aid:       {name: "aid", die: 6},
	Cure:      {name: "cure", amount: "HP cured", most: MaxHP, die: 6},
	Heal:      {name: "heal", die: 4},
	Activity:  {name: "activity", amount: "days", optional: true, least: 1, most: MaxDays},
	Rest:      {name: "rest", amount: "days", optional: true, least: 1, most: MaxDays},
	SetHP:     {name: "hp", amount: "HP", least: -MaxHP, most: MaxHP, die: 6},
	Correct:   {name: "correct", amount: "HP", least: 1, most: MaxHP},
	BedRest:   {name: "bed-rest", amount: "days of bed rest", most: MaxDays},
	SetMaxHP:  {name: "max-hp", amount: "maximum HP", least: 1, most: MaxHP},
	SetCon:    {name: "con", amount: "Con", least: 1, most: MaxAbility},
	SetLevel:  {name: "level", amount: "level", most: MaxLevel},
	Scar:      {name: "scar"},
	Raise:     {name: "raise", amount: "days of bed rest", optional: true, most: MaxDays},
	Note:      {name: "note"},
	JoinParty: {name: "party"},
	Retire:    {name: "retire"},
	Unretire:  {name: "unretire"},
}

var eventNames = func() (names []string) {
	for _, form := range eventForms {
		names = append(names, form.name)
	}
	return names
}()

// Events lists every event.
func Events() []Event {
	events := make([]Event, len(eventForms))
	for i := range events {
		events[i] = Event(i)
	}
	return events
}

func (e Event) String() string { return values.NameOf(eventNames, e) }

// MarshalText writes the event's name.
func (e Event) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText reads an event's name.
func (e *Event) UnmarshalText(text []byte) error {
	return values.ParseName("an event", eventNames, text, e)
}

// AmountName says what the event's amount counts, or is empty if it takes none.
func (e Event) AmountName() string { return eventForms[e].amount }

// Die is the number of sides of the die that the event could need, or 0.
func (e Event) Die() int { return eventForms[e].die }

// IsHealing reports whether the event is magic that someone may cast.
func (e Event) IsHealing() bool { return e == Cure || e == Heal }

// ActivityKind is a type of activity.
type ActivityKind uint8

// The types of activity.
const (
	OtherActivity ActivityKind = iota
	Adventuring
	Travel
	Training
	Casting
)

var activityNames = []string{"other", "adventuring", "travel", "training", "casting"}

func (p ActivityKind) String() string { return values.NameOf(activityNames, p) }

// MarshalText writes the type's name.
func (p ActivityKind) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads a type's name.
func (p *ActivityKind) UnmarshalText(text []byte) error {
	return values.ParseName("a type of activity", activityNames, text, p)
}

// Goal ends a scheduled rest that has no set length.
type Goal uint8

// The goals of a rest.
const (
	NoGoal Goal = iota
	UntilUp
	UntilFull
)

var goalNames = []string{"", "up", "full"}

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

var sourceNames = []string{"", "spell", "power", "potion", "temple"}

func (s Source) String() string { return values.NameOf(sourceNames, s) }

// MarshalText writes the source's name.
func (s Source) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads a source's name.
func (s *Source) UnmarshalText(text []byte) error {
	return values.ParseName("a source of healing", sourceNames, text, s)
}
