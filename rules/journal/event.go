package journal

import (
	"slices"

	"bedrest/rules/values"
)

// Event is what an entry records. A new one needs a row in `events`, a case in replay's State.apply and one in
// prose's Formatter.action. Files know it by its name, so the order here means nothing.
type Event uint8

// The events.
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
	SetClass
	SetWis
	Drain
	Restore
	SetPlace
	Gold
	Potions
	Upkeep
	Game
	Afflict
	Lift
	FailedRaise
	Care
	RestRoll
	eventCount
)

// Field is a set of the things that an entry may carry, besides its date, character, label, note, cost, game and secrecy.
type Field uint8

// The fields. An amount and a roll are described by EventSpec's Amount and Die.
const (
	// DiceField lets the amount be dice.
	DiceField Field = 1 << iota
	// GoalField lets a goal stand in for the amount.
	GoalField
	// ActivityField is a type of activity, what it waits for, and what training gains.
	ActivityField
	// CasterFields are a caster and a source.
	CasterFields
	// PlannedField marks healing that can be planned.
	PlannedField
	// CourseFields are an affliction's onset, its days until death, and its effects.
	CourseFields
)

// Group is a heading under which the journal's filter finds an event.
type Group string

// The groups.
const (
	WoundsGroup      Group = "Wounds and aid"
	HealingGroup     Group = "Healing"
	ScheduleGroup    Group = "Rest and activities"
	CharacterGroup   Group = "Character changes"
	NotesGroup       Group = "Notes and scars"
	AfflictionsGroup Group = "Afflictions"
	MoneyGroup       Group = "Gold and potions"
	GamesGroup       Group = "Games"
	RestRollsGroup   Group = "Rolls for rest"
)

// Amount describes an event's number. The zero value is an event that has none.
type Amount struct {
	// Name says what it counts, and Caption asks for it in a form, if the name alone will not do.
	Name, Caption string
	Least, Most   int
	Optional      bool
}

// EventSpec is one row of the table of events.
type EventSpec struct {
	// Name is what files call the event, and Title what the window does.
	Name, Title string
	Group       Group
	Amount      Amount
	// Die is the number of sides of the die that the event could need, or 0.
	Die    int
	Fields Field
	// LabelCaption asks for the label in a form, and is empty if the form does not.
	LabelCaption string
	// AppliesTo lists the conditions in which the event has an effect.
	AppliesTo []Condition
	// NoCharacter allows an entry that is about no character.
	NoCharacter bool
	// Foreseen marks what the players know of before its day comes.
	Foreseen bool
}

var (
	conscious = []Condition{Up, Bedridden}
	living    = []Condition{Up, Bedridden, Unconscious, Dying, Coma}
	joined    = []Condition{Up, Bedridden, Unconscious, Dying, Coma, Dead}
)

var events = [eventCount]EventSpec{
	Damage: {Name: "damage", Title: "Damage", Group: WoundsGroup, AppliesTo: living, Die: 6,
		Amount: Amount{Name: "damage", Least: 1, Most: MaxHP}},
	Rounds: {Name: "rounds", Title: "Rounds pass", Group: WoundsGroup, AppliesTo: []Condition{Unconscious, Dying, Coma},
		Amount: Amount{Name: "rounds", Least: 1, Most: MaxDays, Optional: true}},
	Aid: {Name: "aid", Title: "Aid", Group: WoundsGroup, AppliesTo: []Condition{Unconscious, Dying}, Die: 6},
	Cure: {Name: "cure", Title: "Cure", Group: HealingGroup, AppliesTo: []Condition{Up, Bedridden, Unconscious, Dying}, Die: 6,
		Amount: Amount{Name: "HP cured", Caption: "HP cured, or dice", Most: MaxHP}, Fields: DiceField | CasterFields | PlannedField, Foreseen: true},
	Heal: {Name: "heal", Title: "Heal spell", Group: HealingGroup, AppliesTo: living, Die: 4, Fields: CasterFields | PlannedField, Foreseen: true},
	Activity: {Name: "activity", Title: "Activity", Group: ScheduleGroup, AppliesTo: living, Fields: ActivityField, Foreseen: true,
		Amount: Amount{Name: "days", Caption: "Days; blank for no set end", Least: 1, Most: MaxDays, Optional: true}},
	Rest: {Name: "rest", Title: "Rest", Group: ScheduleGroup, AppliesTo: living, Fields: GoalField, Foreseen: true,
		Amount: Amount{Name: "days", Caption: "Days, up or full", Least: 1, Most: MaxDays, Optional: true}},
	SetHP: {Name: "hp", Title: "HP after a fight", Group: WoundsGroup, AppliesTo: living, Die: 6,
		Amount: Amount{Name: "HP", Caption: "HP when the day's fighting was over", Least: -MaxHP, Most: MaxHP}},
	Correct: {Name: "correct", Title: "Correction", Group: CharacterGroup, AppliesTo: conscious,
		Amount: Amount{Name: "HP", Least: 1, Most: MaxHP}},
	BedRest: {Name: "bed-rest", Title: "Bed rest", Group: ScheduleGroup, AppliesTo: conscious,
		Amount: Amount{Name: "days of bed rest", Most: MaxDays}},
	SetMaxHP: {Name: "max-hp", Title: "Maximum HP", Group: CharacterGroup, AppliesTo: living,
		Amount: Amount{Name: "maximum HP", Least: 1, Most: MaxHP}},
	SetCon: {Name: "con", Title: "Con", Group: CharacterGroup, AppliesTo: living,
		Amount: Amount{Name: "Con", Least: 1, Most: MaxAbility}},
	SetLevel: {Name: "level", Title: "Level", Group: CharacterGroup, AppliesTo: living, LabelCaption: "Class; blank for all",
		Amount: Amount{Name: "level", Most: MaxLevel}},
	Scar: {Name: "scar", Title: "Scar check", Group: NotesGroup, AppliesTo: joined},
	Raise: {Name: "raise", Title: "Raised", Group: HealingGroup, AppliesTo: []Condition{Dead}, Fields: CasterFields,
		Amount: Amount{Name: "days of bed rest", Most: MaxDays, Optional: true}},
	FailedRaise: {Name: "failed-raise", Title: "Failed raising", Group: HealingGroup, AppliesTo: []Condition{Dead}, Fields: CasterFields},
	Care: {Name: "care", Title: "Order of care", Group: HealingGroup, AppliesTo: joined, NoCharacter: true, Foreseen: true,
		Amount: Amount{Name: "days", Caption: "Days; blank for until nobody needs it", Least: 1, Most: MaxOrderDays, Optional: true}},
	RestRoll: {Name: "rest-roll", Title: "A day's roll for rest", Group: RestRollsGroup, AppliesTo: joined,
		Amount: Amount{Name: "roll", Caption: "What the day's dice showed", Most: MaxHP}},
	Note:      {Name: "note", Title: "Note", Group: NotesGroup, AppliesTo: joined, NoCharacter: true},
	JoinParty: {Name: "party", Title: "Party", Group: CharacterGroup, AppliesTo: joined, LabelCaption: "Party; blank for none"},
	Retire:    {Name: "retire", Title: "Retires", Group: CharacterGroup, AppliesTo: joined},
	Unretire:  {Name: "unretire", Title: "Back from retirement", Group: CharacterGroup, AppliesTo: joined},
	SetClass:  {Name: "class", Title: "Class", Group: CharacterGroup, AppliesTo: living, LabelCaption: "The classes, with levels"},
	SetWis: {Name: "wis", Title: "Wis", Group: CharacterGroup, AppliesTo: living,
		Amount: Amount{Name: "Wis", Least: 1, Most: MaxAbility}},
	Drain: {Name: "drain", Title: "Energy drain", Group: WoundsGroup, AppliesTo: living, LabelCaption: "Class; blank for the highest",
		Amount: Amount{Name: "maximum HP lost", Most: MaxHP}},
	Restore:  {Name: "restore", Title: "Restoration", Group: HealingGroup, AppliesTo: living, Fields: CasterFields},
	SetPlace: {Name: "place", Title: "Place", Group: CharacterGroup, AppliesTo: joined, LabelCaption: "Place; blank for none"},
	Afflict: {Name: "afflict", Title: "Affliction", Group: AfflictionsGroup, AppliesTo: living, Fields: CourseFields, LabelCaption: "Its name",
		Amount: Amount{Name: "days", Caption: "Days; blank for until lifted", Least: 1, Most: MaxDays, Optional: true}},
	Lift: {Name: "lift", Title: "Affliction lifted", Group: AfflictionsGroup, AppliesTo: living, Fields: CasterFields, LabelCaption: "Which affliction"},
	Gold: {Name: "gold", Title: "Gold", Group: MoneyGroup, AppliesTo: joined, NoCharacter: true,
		Amount: Amount{Name: "gold", Caption: "Gold, plus or minus", Least: -MaxGold, Most: MaxGold}},
	Potions: {Name: "potions", Title: "Potions", Group: MoneyGroup, AppliesTo: joined, NoCharacter: true, LabelCaption: "Which potion",
		Amount: Amount{Name: "potions", Caption: "How many, plus or minus", Least: -MaxHP, Most: MaxHP}},
	Upkeep: {Name: "upkeep", Title: "Upkeep", Group: MoneyGroup, AppliesTo: joined,
		Amount: Amount{Name: "upkeep", Caption: "Gold a month; blank is by level", Most: MaxGold, Optional: true}},
	Game: {Name: "game", Title: "Game", Group: GamesGroup, AppliesTo: joined, NoCharacter: true,
		Amount: Amount{Name: "days", Least: 1, Most: MaxDays, Optional: true}},
}

var eventNames = func() (names []string) {
	for _, spec := range events {
		names = append(names, spec.Name)
	}
	return names
}()

// Events lists every event.
func Events() []Event {
	all := make([]Event, eventCount)
	for event := range eventCount {
		all[event] = event
	}
	return all
}

// Groups lists the groups that have an event.
func Groups() []Group {
	var groups []Group
	for _, spec := range events {
		if !slices.Contains(groups, spec.Group) {
			groups = append(groups, spec.Group)
		}
	}
	return groups
}

// Spec returns the event's row, which must not be modified.
func (e Event) Spec() *EventSpec { return &events[e] }

func (e Event) String() string { return values.NameOf(eventNames, e) }

// MarshalText writes the event's name.
func (e Event) MarshalText() ([]byte, error) { return []byte(e.String()), nil }

// UnmarshalText reads an event's name.
func (e *Event) UnmarshalText(text []byte) error {
	return values.ParseName("an event", eventNames, text, e)
}

// Has reports whether the event's entries may carry a field.
func (e Event) Has(field Field) bool { return events[e].Fields&field != 0 }

// HasAmount reports whether the event's entries may carry an amount.
func (e Event) HasAmount() bool { return events[e].Amount.Name != "" }

// Die is the number of sides of the die that the event could need, or 0.
func (e Event) Die() int { return events[e].Die }

// IsHealing reports whether the event is magic that gives HP.
func (e Event) IsHealing() bool { return e.Has(PlannedField) }

// AppliesTo reports whether the event has an effect on someone in a condition.
func (e Event) AppliesTo(c Condition) bool { return slices.Contains(events[e].AppliesTo, c) }
