package ruleset

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"bedrest/rules/dice"
	"bedrest/rules/journal"
	"bedrest/rules/values"
)

// Affliction is one of a campaign's list. An entry keeps its own figures, so a change here alters no past illness.
type Affliction struct {
	Name string
	// Onset, Lasts and Fatal are in days, and may be blank.
	Onset, Lasts, Fatal dice.Scaled
	Effects             journal.Effects
	// ThenUnfit is the days of a milder illness that follows.
	ThenUnfit dice.Scaled
	// A cleric of CureLevel can cure it within CureDays, if those are set. FollowsMoon asks for the next full moon to be shown.
	CureLevel, CureDays int
	FollowsMoon         bool
}

// DefaultAfflictions holds OSRIC's figures, and the 1st edition's three grades of disease.
func DefaultAfflictions() []Affliction {
	days := func(count, sides, times int) dice.Scaled {
		return dice.Scaled{Dice: dice.Dice{Count: count, Sides: sides}, Times: times}
	}
	unfit := journal.Effects{Kind: journal.Disease, Unfit: true}
	return []Affliction{
		{Name: "giant rat disease", Lasts: days(1, 6, 1), Effects: journal.Effects{Kind: journal.Disease, CapLoss: 90}},
		{Name: "mummy rot", Fatal: days(1, 6, 30), Effects: journal.Effects{Kind: journal.Disease, NoCures: true, HealingLoss: 90}},
		{Name: "leech fever", Fatal: days(1, 6, 7), Effects: journal.Effects{Kind: journal.Disease}},
		{Name: "plague", Onset: days(2, 8, 1), Lasts: days(2, 8, 1), Effects: unfit},
		{Name: "lycanthropy", Effects: journal.Effects{Kind: journal.Curse}, CureLevel: 12, CureDays: 3, FollowsMoon: true},
		{Name: "mild disease", Lasts: days(1, 3, 7), Effects: unfit},
		{Name: "severe disease", Lasts: days(1, 2, 7), Effects: journal.Effects{Kind: journal.Disease, Bed: true, CapLoss: 50}, ThenUnfit: days(1, 2, 7)},
		{Name: "terminal disease", Fatal: days(1, 12, 1), Effects: journal.Effects{Kind: journal.Disease, Bed: true}},
	}
}

// FindAffliction looks a name up in a list, ignoring case.
func FindAffliction(list []Affliction, name string) (Affliction, bool) {
	at := slices.IndexFunc(list, func(a Affliction) bool { return journal.SameName(a.Name, name) })
	if at < 0 {
		return Affliction{}, false
	}
	return list[at], true
}

// ValidateAfflictions names the first thing wrong with a list.
func ValidateAfflictions(list []Affliction) error {
	if err := values.InRange("the number of afflictions", len(list), 0, mostRemedies); err != nil {
		return err
	}
	for i, a := range list {
		if _, twice := FindAffliction(list[:i], a.Name); twice {
			return fmt.Errorf("two afflictions are named %s", a.Name)
		}
		if a.Name == "" || a.Effects.Kind == journal.NoAffliction {
			return errors.New("an affliction needs a name, and effects with a kind: disease, poison, curse or injury")
		}
		err := cmp.Or(values.CheckName("an affliction's name", a.Name),
			values.InRange("the level that cures it", a.CureLevel, 0, journal.MaxLevel), values.InRange("the days to cure it", a.CureDays, 0, journal.MaxDays))
		for _, days := range []dice.Scaled{a.Onset, a.Lasts, a.Fatal, a.ThenUnfit} {
			err = cmp.Or(err, values.InRange("the days of "+a.Name, days.Total(dice.Dice.Max), 0, journal.MaxDays))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Lift is the spell that lifts one affliction of a kind.
type Lift struct {
	Name              string
	Kind              journal.AfflictionKind
	Level, DruidLevel int
	// Price is a temple's.
	Price int
}

// DefaultLifts prices remove curse for the lowest cleric who has it.
func DefaultLifts() []Lift {
	return []Lift{
		{"cure disease", journal.Disease, 3, 3, 1000}, {"remove curse", journal.Curse, 3, 0, 2500},
		{"neutralize poison", journal.Poison, 4, 3, 1000}, {"regenerate", journal.Injury, 7, 0, 15_000},
	}
}

func (l Lift) validate() error {
	if l.Name == "" || l.Kind == journal.NoAffliction {
		return errors.New("a spell against afflictions needs a name, and the kind that it lifts")
	}
	return cmp.Or(values.CheckName("a spell's name", l.Name), values.InRange("a spell's level", l.Level, 1, SpellLevels),
		values.InRange("a spell's level for a druid", l.DruidLevel, 0, SpellLevels), values.InRange("a price", l.Price, 0, journal.MaxGold))
}

// LiftFor finds the spell for a kind of affliction.
func (h *Healing) LiftFor(kind journal.AfflictionKind) (Lift, bool) {
	at := slices.IndexFunc(h.Lifts, func(l Lift) bool { return l.Kind == kind })
	if at < 0 {
		return Lift{}, false
	}
	return h.Lifts[at], true
}

// WeeklyCure names a paladin's power over disease.
const WeeklyCure = "a paladin's weekly cure"

// WeeklyDiseaseCures is a paladin's.
func (h *Healing) WeeklyDiseaseCures(classes journal.Classes) int {
	if h.LevelsPerDiseaseCure == 0 {
		return 0
	}
	return (classes.LevelAs(journal.Paladin) + h.LevelsPerDiseaseCure - 1) / h.LevelsPerDiseaseCure
}
