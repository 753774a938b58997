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
	// PerLevel is the HP added for each level of a spell's caster.
	PerLevel int
	// Price is a potion's, or a temple's for a spell; for heal it is per HP.
	Price int
	// Level is a spell's for a cleric or a paladin, and DruidLevel for a druid, who lacks it at 0.
	Level, DruidLevel int
}

// IsHeal reports whether the remedy is the heal spell.
func (r Remedy) IsHeal() bool { return r.Amount() == dice.Rate{} }

// Amount is the HP that the remedy cures.
func (r Remedy) Amount() dice.Rate { return dice.Rate{Dice: r.Dice, PerLevel: r.PerLevel} }

// AmountText writes the amount as SetAmount reads it.
func (r Remedy) AmountText() string {
	if r.IsHeal() {
		return "heal"
	}
	return r.Amount().String()
}

// SetAmount reads dice, with any term in the caster's level, or the word heal.
func (r *Remedy) SetAmount(text string) error {
	if strings.EqualFold(text, "heal") {
		r.Dice, r.PerLevel = dice.Dice{}, 0
		return nil
	}
	amount, err := dice.ParseRate(text)
	r.Dice, r.PerLevel = amount.Dice, amount.PerLevel
	if err == nil && r.IsHeal() {
		return fmt.Errorf("%s must cure 1 HP or more", r.Name)
	}
	return err
}

// CastAt returns the remedy with its dice as a caster of a level has them.
func (r Remedy) CastAt(level int) Remedy {
	r.Dice, r.PerLevel = r.Amount().At(level), 0
	return r
}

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

// Local holds the sources of healing that belong to a campaign's people and places, and to no edition.
type Local struct {
	DailyCures []DailyCure
	Temples    []Temple
}

// Sources is all the healing that there is on a day.
type Sources struct {
	*Healing
	*Local
}

// Healing holds an edition's spells, potions and prices.
type Healing struct {
	Spells []Remedy
	Lifts  []Lift
	// A class's slots run from level 1, and BonusSlots from FirstBonusWis; the last row of each holds from there up.
	ClericSlots   []Slots
	DruidSlots    []Slots
	PaladinSlots  []Slots
	BonusSlots    []Slots
	HandsPerLevel int
	// LevelsPerDiseaseCure gives a paladin one weekly cure for so many levels, or part of them. At 0 there is none.
	LevelsPerDiseaseCure int
	Potions              []Remedy
	TempleCastings       int
}

// DefaultHealing holds the 1st edition's figures. The potions' prices and the temple's limit are only a start.
func DefaultHealing() Healing {

	return Healing{
		Spells: []Remedy{
			{Name: "cure light wounds", Dice: roll(1, 8, 0), Price: 100, Level: 1, DruidLevel: 2},
			{Name: "cure serious wounds", Dice: roll(2, 8, 1), Price: 350, Level: 4, DruidLevel: 4},
			{Name: "cure critical wounds", Dice: roll(3, 8, 3), Price: 600, Level: 5, DruidLevel: 6},
			{Name: "heal", Price: 200, Level: 6},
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
		HandsPerLevel: 2, LevelsPerDiseaseCure: 5, Lifts: DefaultLifts(),
		Potions:        []Remedy{{Name: "potion of healing", Dice: roll(2, 4, 2), Price: 400}, {Name: "potion of extra-healing", Dice: roll(3, 8, 3), Price: 800}},
		TempleCastings: 3,
	}
}

// Validate names the first thing wrong with the daily cures or the temples.
func (l *Local) Validate() error {
	err := cmp.Or(values.InRange("the number of daily cures", len(l.DailyCures), 0, mostRemedies), validateTemples(l.Temples))
	for _, cure := range l.DailyCures {
		err = cmp.Or(err, cure.validate(), values.InRange("cures a day", cure.PerDay, 1, mostDailyCures))
		if cure.PerLevel > 0 {
			err = cmp.Or(err, fmt.Errorf("%s must cure a number of HP, or dice, with no term in the level", cure.Name))
		}
	}
	return err
}

func (h *Healing) validate() error {
	err := cmp.Or(values.InRange("a paladin's HP a level", h.HandsPerLevel, 0, mostDailyCures), values.InRange("temple castings a day", h.TempleCastings, 0, mostDailyCures),
		values.InRange("the number of remedies", len(h.Spells)+len(h.Potions)+len(h.Lifts), 0, mostRemedies),
		values.InRange("a paladin's levels for each weekly cure", h.LevelsPerDiseaseCure, 0, journal.MaxLevel))
	for _, table := range [][]Slots{h.ClericSlots, h.DruidSlots, h.PaladinSlots, h.BonusSlots} {
		err = cmp.Or(err, values.InRange("the rows of a table of spells", len(table), 0, journal.MaxLevel))
	}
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
		if potion.IsHeal() || potion.PerLevel > 0 {
			err = cmp.Or(err, fmt.Errorf("%s must cure a number of HP, or dice", potion.Name))
		}
		if slices.ContainsFunc(h.Potions[:i], func(r Remedy) bool { return r.Name == potion.Name }) {
			err = cmp.Or(err, fmt.Errorf("two potions are named %s", potion.Name))
		}
	}
	return err
}

func (r Remedy) validate() error {
	if r.Name == "" {
		return errors.New("a remedy needs a name")
	}
	if !r.IsHeal() {
		if err := values.InRange("the average of "+r.Name, r.CastAt(1).Dice.Average(), 1, journal.MaxHP); err != nil {
			return err
		}
	}
	const mostPrice = journal.MaxGold / journal.MaxHP // since heal is priced by the HP
	return cmp.Or(values.CheckName("a remedy's name", r.Name), values.InRange("a price", r.Price, 0, mostPrice))
}
