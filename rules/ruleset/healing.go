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
	// Level is a spell's.
	Level int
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

// DailyCure is a character's own: a druid's, or a staff's.
type DailyCure struct {
	Who journal.CharacterID
	Remedy
	PerDay int
}

// Healing holds a campaign's sources of healing.
type Healing struct {
	Spells []Remedy
	// ClericSlots runs from level 1, and BonusSlots from FirstBonusWis; the last row of each holds from there up.
	ClericSlots    []Slots
	BonusSlots     []Slots
	HandsPerLevel  int
	DailyCures     []DailyCure
	Potions        []Remedy
	TempleCastings int
}

// DefaultHealing holds the 1st edition's figures. The potions' prices and the temple's limit are only a start.
func DefaultHealing() Healing {
	roll := func(count, sides, bonus int) dice.Dice { return dice.Dice{Count: count, Sides: sides, Bonus: bonus} }
	return Healing{
		Spells: []Remedy{
			{"cure light wounds", roll(1, 8, 0), 100, 1}, {"cure serious wounds", roll(2, 8, 1), 350, 4},
			{"cure critical wounds", roll(3, 8, 3), 600, 5}, {Name: "heal", Price: 200, Level: 6},
		},
		ClericSlots: []Slots{
			{1}, {2}, {2, 1}, {3, 2}, {3, 3, 1}, {3, 3, 2}, {3, 3, 2, 1}, {3, 3, 3, 2}, {4, 4, 3, 2, 1}, {4, 4, 3, 3, 2},
			{5, 4, 4, 3, 2, 1}, {6, 5, 5, 3, 2, 2}, {6, 6, 6, 4, 2, 2}, {6, 6, 6, 5, 3, 2}, {7, 7, 7, 5, 4, 2},
		},
		BonusSlots:     []Slots{{1}, {2}, {2, 1}, {2, 2}, {2, 2, 1}, {2, 2, 1, 1}},
		HandsPerLevel:  2,
		Potions:        []Remedy{{Name: "potion of healing", Dice: roll(2, 4, 2), Price: 400}, {Name: "potion of extra-healing", Dice: roll(3, 8, 3), Price: 800}},
		TempleCastings: 3,
	}
}

// Validate names the first thing wrong with the sources of healing.
func (h *Healing) Validate() error {
	err := cmp.Or(values.InRange("a paladin's HP a level", h.HandsPerLevel, 0, mostDailyCures), values.InRange("temple castings a day", h.TempleCastings, 0, mostDailyCures),
		values.InRange("the number of remedies", len(h.Spells)+len(h.Potions)+len(h.DailyCures), 0, mostRemedies))
	for _, slots := range slices.Concat(h.ClericSlots, h.BonusSlots) {
		err = cmp.Or(err, values.InRange("spells a day", slices.Min(slots[:]), 0, mostDailyCures), values.InRange("spells a day", slices.Max(slots[:]), 0, mostDailyCures))
	}
	for i, spell := range h.Spells {
		err = cmp.Or(err, spell.validate(), values.InRange("a spell's level", spell.Level, 1, SpellLevels))
		if slices.ContainsFunc(h.Spells[:i], func(r Remedy) bool { return r.Level == spell.Level }) {
			err = cmp.Or(err, fmt.Errorf("two cures are of level %d; keep the one that a cleric would prepare", spell.Level))
		}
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

// Offer is so many of one remedy a day.
type Offer struct {
	Remedy
	Source journal.Source
	Count  int
}

// Offers lists what a character of a level can cure in a day.
func (h *Healing) Offers(who *journal.Character, level int) []Offer {
	var offers []Offer
	row := func(table []Slots, index int) Slots {
		if index < 0 || len(table) == 0 {
			return Slots{}
		}
		return table[min(index, len(table)-1)]
	}
	if who.Is(journal.Cleric) {
		slots, bonus := row(h.ClericSlots, level-1), row(h.BonusSlots, who.Wis-FirstBonusWis)
		for _, spell := range h.Spells {
			if count := slots[spell.Level-1]; count > 0 {
				offers = append(offers, Offer{spell, journal.Spell, count + bonus[spell.Level-1]})
			}
		}
	}
	if hp := min(journal.MaxHP, level*h.HandsPerLevel); who.Is(journal.Paladin) && hp > 0 {
		offers = append(offers, Offer{Remedy{Name: "laying on hands", Dice: dice.Dice{Bonus: hp}}, journal.Power, 1})
	}
	for _, cure := range h.DailyCures {
		if cure.Who == who.ID {
			offers = append(offers, Offer{cure.Remedy, journal.Power, cure.PerDay})
		}
	}
	return offers
}

// PriceOf is what a temple asks for a spell that restores so many HP.
func (r Remedy) PriceOf(hp int) int {
	if r.IsHeal() {
		return r.Price * hp
	}
	return r.Price
}
