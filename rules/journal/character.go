package journal

import (
	"cmp"
	"errors"
	"strings"

	"bedrest/rules/calendar"
	"bedrest/rules/values"
)

// CharacterID identifies a character. IDs rise in roster order; 0 is nobody.
type CharacterID int64

// Kind says what sort of creature a character is.
type Kind uint8

// The kinds of character.
const (
	PC Kind = iota
	Henchman
	NPC
	Monster
)

var kindNames = []string{PC: "pc", Henchman: "henchman", NPC: "npc", Monster: "monster"}

// Kinds lists the kinds of character.
func Kinds() []Kind { return []Kind{PC, Henchman, NPC, Monster} }

func (k Kind) String() string { return values.NameOf(kindNames, k) }

// MarshalText writes the kind's name.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads a kind's name.
func (k *Kind) UnmarshalText(text []byte) error {
	return values.ParseName("a kind", kindNames, text, k)
}

// UsesDyingRules is the default for a character of this kind.
func (k Kind) UsesDyingRules() bool { return k == PC }

// Character is someone as they were on the morning they joined. Later changes are entries.
type Character struct {
	ID         CharacterID
	Name       string
	Kind       Kind
	DyingRules bool
	Class      string
	Player     string
	Party      string
	Place      string
	Notes      string
	Secret     bool
	Level      int
	MaxHP      int
	// Con and Wis are 0 when unknown.
	Con int
	Wis int
	// ConAdjustment replaces the table's.
	ConAdjustment values.Optional
	Joined        calendar.Day
	StartHP       int
	RestDays      int
	BedRest       int
}

// Limits on a typed Con adjustment.
const (
	MinConAdjustment = -20
	MaxConAdjustment = 20
)

// Validate names the first thing wrong with a character.
func (c *Character) Validate() error {
	if strings.TrimSpace(c.Name) == "" {
		return errors.New("a character needs a name")
	}
	return cmp.Or(
		values.CheckName("the name", c.Name), values.CheckName("the class", c.Class), values.CheckName("the player", c.Player),
		values.CheckName("the party", c.Party), values.CheckName("the place", c.Place), values.CheckNote("the note", c.Notes),
		values.InRange("the kind", int(c.Kind), 0, len(kindNames)-1),
		values.InRange("maximum HP", c.MaxHP, 1, MaxHP), values.InRange("HP", c.StartHP, 1, c.MaxHP),
		values.InRange("the level", c.Level, 0, MaxLevel),
		values.InRange("Con", cmp.Or(c.Con, 1), 1, MaxAbility), values.InRange("Wis", cmp.Or(c.Wis, 1), 1, MaxAbility),
		values.InRange("the Con adjustment", c.ConAdjustment.Value, MinConAdjustment, MaxConAdjustment),
		values.InRange("days of rest", c.RestDays, 0, MaxDays), values.InRange("days of bed rest", c.BedRest, 0, MaxDays),
	)
}

// Classes reads Class, which holds the levels too where they differ. Level is the highest, whatever the text says.
// A single figure that is not the level is part of a name.
func (c *Character) Classes() Classes {
	classes, err := ParseClasses(c.Class, nil)
	if err != nil || classes.Level() != c.Level && !classes.LevelsDiffer() && len(levelsIn(c.Class)) < 2 {
		return namedClasses(c.Class, c.Level)
	}
	highest := classes.Level()
	for i := range classes {
		if classes[i].Level == highest || classes[i].Level > c.Level {
			classes[i].Level = c.Level
		}
	}
	return classes
}

// SetClasses sets Class and Level.
func (c *Character) SetClasses(classes Classes) {
	c.Class, c.Level = classes.String(), classes.Level()
	if !classes.LevelsDiffer() {
		c.Class = classes.Names()
	}
}
