package ruleset

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bedrest/rules/calendar"
	"bedrest/rules/dice"
	"bedrest/rules/journal"
	"bedrest/rules/values"
)

// The size of the cleric's tables.
const (
	SpellLevels    = 7
	FirstBonusWis  = 13
	mostDailyCures = 99
	mostRemedies   = 200
)

// Slots counts the spells of each level, from the 1st.
type Slots [SpellLevels]int

// String writes "3/2/1".
func (s Slots) String() string {
	var counts []string
	for _, count := range s {
		counts = append(counts, strconv.Itoa(count))
	}
	for len(counts) > 0 && counts[len(counts)-1] == "0" {
		counts = counts[:len(counts)-1]
	}
	return strings.Join(counts, "/")
}

// ParseSlots reads what String writes.
func ParseSlots(text string) (slots Slots, err error) {
	for i, count := range strings.FieldsFunc(text, func(r rune) bool { return r == '/' || r == ' ' }) {
		if i == SpellLevels {
			return slots, fmt.Errorf("there are only %d levels of spell", SpellLevels)
		}
		if slots[i], err = strconv.Atoi(count); err != nil {
			return slots, fmt.Errorf("%.30q is not a list of spells a day, such as 3/2/1", text)
		}
	}
	return slots, nil
}

// Remedy is a spell, a potion or a power.
type Remedy struct {
	Name string
	// Dice is zero for the heal spell.
	Dice dice.Dice
	// Price is a potion's, or a temple's for a spell; for heal it is per HP.
	Price int
	// Level is a spell's for a cleric or a paladin, and DruidLevel for a druid, who lacks it at 0.
	Level, DruidLevel int
}

// IsHeal reports whether the remedy is the heal spell.
func (r Remedy) IsHeal() bool { return r.Dice == dice.Dice{} }

// Entry starts an entry that gives the remedy.
func (r Remedy) Entry(day calendar.Day, who journal.CharacterID, source journal.Source, by journal.CharacterID) journal.Entry {
	e := journal.NewEntry(day, who, journal.Heal)
	if !r.IsHeal() {
		e = journal.NewEntry(day, who, journal.Cure).WithDice(r.Dice)
	}
	e.Label, e.Source, e.By = r.Name, source, by
	return e
}

// DailyCure is a character's own, such as a staff's.
type DailyCure struct {
	Who journal.CharacterID
	Remedy
	PerDay int
}

// Healing holds a campaign's sources of healing.
type Healing struct {
	Spells []Remedy
	Lifts  []Lift
	// A class's slots run from level 1, and BonusSlots from FirstBonusWis; the last row of each holds from there up.
	ClericSlots    []Slots
	DruidSlots     []Slots
	PaladinSlots   []Slots
	BonusSlots     []Slots
	HandsPerLevel  int
	DailyCures     []DailyCure
	Potions        []Remedy
	TempleCastings int
	Temples        []Temple
}

// DefaultHealing holds the 1st edition's figures. The potions' prices and the temple's limit are only a start.
func DefaultHealing() Healing {
	roll := func(count, sides, bonus int) dice.Dice { return dice.Dice{Count: count, Sides: sides, Bonus: bonus} }
	return Healing{
		Spells: []Remedy{
			{"cure light wounds", roll(1, 8, 0), 100, 1, 2}, {"cure serious wounds", roll(2, 8, 1), 350, 4, 4},
			{"cure critical wounds", roll(3, 8, 3), 600, 5, 6}, {Name: "heal", Price: 200, Level: 6},
		},
		ClericSlots: []Slots{
			{1}, {2}, {2, 1}, {3, 2}, {3, 3, 1}, {3, 3, 2}, {3, 3, 2, 1}, {3, 3, 3, 2}, {4, 4, 3, 2, 1}, {4, 4, 3, 3, 2},
			{5, 4, 4, 3, 2, 1}, {6, 5, 5, 3, 2, 2}, {6, 6, 6, 4, 2, 2}, {6, 6, 6, 5, 3, 2}, {7, 7, 7, 5, 4, 2},
			{7, 7, 7, 6, 5, 3, 1}, {8, 8, 8, 6, 5, 3, 1}, {8, 8, 8, 7, 6, 4, 1}, {9, 9, 9, 7, 6, 4, 2}, {9, 9, 9, 8, 7, 5, 2},
			{9, 9, 9, 9, 8, 6, 2}, {9, 9, 9, 9, 9, 6, 3}, {9, 9, 9, 9, 9, 7, 3}, {9, 9, 9, 9, 9, 8, 3},
		},
		DruidSlots: []Slots{
			{2}, {2, 1}, {3, 2, 1}, {4, 2, 2}, {4, 3, 2}, {4, 3, 2, 1}, {4, 4, 3, 1}, {4, 4, 3, 2}, {5, 4, 3, 2, 1}, {5, 4, 3, 3, 2},
			{5, 5, 3, 3, 2, 1}, {5, 5, 4, 4, 3, 2, 1}, {6, 5, 5, 5, 4, 3, 2}, {6, 6, 6, 6, 5, 4, 3},
		},
		PaladinSlots: []Slots{
			{}, {}, {}, {}, {}, {}, {}, {}, {1}, {2}, {2, 1}, {2, 2}, {2, 2, 1}, {3, 2, 1}, {3, 2, 1, 1}, {3, 3, 1, 1},
			{3, 3, 2, 1}, {3, 3, 3, 1}, {3, 3, 3, 2}, {3, 3, 3, 3}, {4, 3, 3, 3}, {4, 4, 3, 3}, {4, 4, 4, 3}, {4, 4, 4, 4},
		},
		BonusSlots:    []Slots{{1}, {2}, {2, 1}, {2, 2}, {2, 2, 1}, {2, 2, 1, 1}},
		HandsPerLevel: 2, Lifts: DefaultLifts(),
		Potions:        []Remedy{{Name: "potion of healing", Dice: roll(2, 4, 2), Price: 400}, {Name: "potion of extra-healing", Dice: roll(3, 8, 3), Price: 800}},
		TempleCastings: 3,
	}
}

// Validate names the first thing wrong with the sources of healing.
func (h *Healing) Validate() error {
	err := cmp.Or(values.InRange("a paladin's HP a level", h.HandsPerLevel, 0, mostDailyCures), values.InRange("temple castings a day", h.TempleCastings, 0, mostDailyCures),
		values.InRange("the number of remedies", len(h.Spells)+len(h.Potions)+len(h.DailyCures), 0, mostRemedies), validateTemples(h.Temples))
	for _, slots := range slices.Concat(h.ClericSlots, h.DruidSlots, h.PaladinSlots, h.BonusSlots) {
		err = cmp.Or(err, values.InRange("spells a day", slices.Min(slots[:]), 0, mostDailyCures), values.InRange("spells a day", slices.Max(slots[:]), 0, mostDailyCures))
	}
	for i, spell := range h.Spells {
		err = cmp.Or(err, spell.validate(), values.InRange("a spell's level", spell.Level, 1, SpellLevels))
		if slices.ContainsFunc(h.Spells[:i], func(r Remedy) bool { return r.Level == spell.Level }) {
			err = cmp.Or(err, fmt.Errorf("two cures are of level %d; keep the one that a cleric would prepare", spell.Level))
		}
		err = cmp.Or(err, values.InRange("a spell's level for a druid", spell.DruidLevel, 0, SpellLevels))
		if spell.DruidLevel > 0 && slices.ContainsFunc(h.Spells[:i], func(r Remedy) bool { return r.DruidLevel == spell.DruidLevel }) {
			err = cmp.Or(err, fmt.Errorf("two cures are of a druid's level %d; keep the one that a druid would prepare", spell.DruidLevel))
		}
	}
	for _, lift := range h.Lifts {
		err = cmp.Or(err, lift.validate())
	}
	for i, potion := range h.Potions {
		err = cmp.Or(err, potion.validate())
		if slices.ContainsFunc(h.Potions[:i], func(r Remedy) bool { return r.Name == potion.Name }) {
			err = cmp.Or(err, fmt.Errorf("two potions are named %s", potion.Name))
		}
	}
	for _, cure := range h.DailyCures {
		err = cmp.Or(err, cure.validate(), values.InRange("cures a day", cure.PerDay, 1, mostDailyCures))
	}
	return err
}

func (r Remedy) validate() error {
	if r.Name == "" {
		return errors.New("a remedy needs a name")
	}
	if !r.IsHeal() {
		if err := values.InRange("the average of "+r.Name, r.Dice.Average(), 1, journal.MaxHP); err != nil {
			return err
		}
	}
	const mostPrice = journal.MaxGold / journal.MaxHP
	return cmp.Or(values.CheckName("a remedy's name", r.Name), values.InRange("a price", r.Price, 0, mostPrice))
}
