package ruleset

import (
	"slices"
	"strings"

	"bedrest/rules/dice"
	"bedrest/rules/journal"
)

// Preset is a named set of values. Nothing branches on its name.
type Preset struct {
	Name, Title string
	// Line tells it from the others, for someone who is choosing.
	Line  string
	Rules RuleSet
}

// Presets lists the presets; the first is the default.
func Presets() []Preset {
	adnd := DungeonHours()
	adnd.PenaltyWeek, adnd.Knockout, adnd.HealsInBed = 1, false, true
	osric := adnd
	osric.PenaltyPaid, osric.BonusPaid = OnceAtStart, OnceAtStart
	osric.BlowKillsAt, osric.BlowKillsDown, osric.HealEndsBedRest = -10, true, false
	return []Preset{
		{"dungeon-hours", "Dungeon Hours", "1 HP a day, all after four weeks; 0 HP knocks out, and dying means a week in bed", DungeonHours()},
		{"adnd-1e", "AD&D 1st edition", "The same rest, with no knockout; healing works in bed", adnd},
		{"osric", "OSRIC", "As 1st edition, but Con counts once, and one blow kills only at –10", osric},
		{"bx", "B/X", "1d3 HP a day; dead at 0 HP", bx()},
		{"basic-fantasy", "Basic Fantasy", "2 HP a day at rest, and 1 on any other; dead at 0 HP", basicFantasy()},
		{"adnd-2e", "AD&D 2nd edition", "3 HP a day in bed, 1 on the road, and Con by the week; death's door to –10", secondEdition()},
	}
}

// PresetNamed finds a preset, ignoring case.
func PresetNamed(name string) (Preset, bool) {
	presets := Presets()
	at := slices.IndexFunc(presets, func(p Preset) bool { return strings.EqualFold(p.Name, name) })
	return presets[max(0, at)], at >= 0
}

// NearestPreset is the index of the preset that a rule set differs from least.
func (r *RuleSet) NearestPreset() int {
	nearest, least := 0, len(r.Settings())+1
	for i, preset := range Presets() {
		if differences := len(preset.Rules.Differences(r)); differences < least {
			nearest, least = i, differences
		}
	}
	return nearest
}

// SwitchedTo returns a preset's rules, with what the DM has changed of the sources of healing and the list of afflictions.
func (r *RuleSet) SwitchedTo(preset RuleSet) RuleSet {
	usual, switched := Presets()[r.NearestPreset()].Rules, preset
	switched.Healing = mergeHealing(&usual.Healing, &r.Healing, &preset.Healing)
	switched.Afflictions = mergeAfflictions(usual.Afflictions, r.Afflictions, preset.Afflictions)
	return switched
}

// DungeonHours is the default rule set.
func DungeonHours() RuleSet {
	return RuleSet{
		Recovery: Recovery{
			Rest: dice.Fixed(1), RestoreDay: 28, ActivityRestarts: true,
			BonusWeek: 2, BonusPaid: EachWeekEnd, PenaltyWeek: 2, PenaltyPaid: EachWeekStart,
			ConTable:        ConTable{-2, -1, 0, 1, 2, 2, 2, 2, 2, 2},
			WarriorConTable: ConTable{-2, -1, 0, 1, 2, 3, 4, 5, 6, 7},
			Knockout:        true, KnockoutRounds: 4, MagicCapPercent: 50, FullRestDays: 1,
			BlowKillsAt: -4, DyingDieAt: -10, ScarChecks: true, ScarCheckAt: -6, ComaRounds: 10,
			BedRestDays: 7, BedRestCounts: true, HealEndsBedRest: true,
			QuarterLevel: 9, TrainingPrice: 1500,
		},
		Raising: Raising{
			RaiseLevel: 9, ReachDays: 1, SurvivalRoll: true, RaisingCostsCon: true, BedPerDayDead: 1, ResurrectionLevel: 16, RestorationLevel: 16,
			RaisePrice: 1000, RaisePricePerLevel: 500, RestorationPrice: 10_000, RestorationPricePerLevel: 10_000,
		},
		Healing: DefaultHealing(), Afflictions: DefaultAfflictions(),
	}
}

func roll(count, sides, bonus int) dice.Dice {
	return dice.Dice{Count: count, Sides: sides, Bonus: bonus}
}

// basicGame is what B/X and Basic Fantasy share: death at 0, no Con term, and only clerics heal.
func basicGame() RuleSet {
	r := DungeonHours()
	r.RestoreDay, r.BonusWeek, r.PenaltyWeek = 0, 0, 0
	r.Knockout, r.BlowKillsAt, r.DyingDieAt, r.ScarChecks, r.HealEndsBedRest = false, 0, 0, false, false
	r.SurvivalRoll, r.RaisingCostsCon, r.BedPerDayDead, r.ResurrectionLevel, r.RestorationLevel = false, false, 0, 0, 0
	r.Healing = Healing{
		Spells:         []Remedy{{Name: "cure light wounds", Dice: roll(1, 6, 1), Price: 100, Level: 1}},
		Lifts:          []Lift{{"cure disease", journal.Disease, 3, 0, 1000}, {"remove curse", journal.Curse, 3, 0, 2500}, {"neutralize poison", journal.Poison, 4, 0, 1000}},
		Potions:        []Remedy{{Name: "potion of healing", Dice: roll(1, 6, 1), Price: 400}},
		TempleCastings: r.Healing.TempleCastings,
	}
	return r
}

func bx() RuleSet {
	r := basicGame()
	r.Rest = dice.Rate{Dice: roll(1, 3, 0)}
	r.RaiseLevel, r.ReachDays, r.ReachAbove, r.RaisedBedDays = 7, 4, 7, 14
	r.Healing.Spells = append(r.Healing.Spells, Remedy{Name: "cure serious wounds", Dice: roll(2, 6, 2), Price: 350, Level: 4})
	r.Healing.ClericSlots = []Slots{
		{}, {1}, {2}, {2, 1}, {2, 2}, {2, 2, 1, 1}, {2, 2, 2, 1, 1}, {3, 3, 2, 2, 1}, {3, 3, 2, 2, 2}, {4, 4, 3, 3, 2},
		{4, 4, 3, 3, 3}, {5, 5, 4, 4, 3}, {5, 5, 5, 4, 4}, {6, 5, 5, 5, 4},
	}
	r.Afflictions = []Affliction{
		{Name: "giant rat disease", Lasts: dice.Scaled{Dice: roll(0, 0, 30), Times: 1}, Effects: journal.Effects{Kind: journal.Disease, Bed: true}},
		{Name: "deadly rat disease", Fatal: dice.Scaled{Dice: roll(1, 6, 0), Times: 1}, Effects: journal.Effects{Kind: journal.Disease, Bed: true}},
		{Name: "mummy rot", Effects: journal.Effects{Kind: journal.Disease, NoCures: true, HealingLoss: 90}},
		{Name: "lycanthropy", Onset: dice.Scaled{Dice: roll(2, 12, 0), Times: 1}, Effects: journal.Effects{Kind: journal.Curse}, FollowsMoon: true},
	}
	return r
}

func basicFantasy() RuleSet {
	r := basicGame()
	r.Rest, r.LightDay, r.OtherDay = dice.Fixed(2), dice.Fixed(1), dice.Fixed(1)
	r.RaiseLevel, r.RaisingCostsLevel, r.RaisedByLevel, r.RestorationLevel = 10, true, true, 12
	r.Healing.Spells = append(r.Healing.Spells,
		Remedy{Name: "cure serious wounds", Dice: roll(2, 6, 0), PerLevel: 1, Price: 350, Level: 4}, Remedy{Name: "heal", Price: 200, Level: 6})
	r.Healing.Lifts = append(r.Healing.Lifts, Lift{"regenerate", journal.Injury, 6, 0, 15_000})
	r.Healing.ClericSlots = []Slots{
		{}, {1}, {2}, {2, 1}, {2, 2}, {2, 2, 1}, {3, 2, 2}, {3, 2, 2, 1}, {3, 3, 2, 2}, {3, 3, 2, 2, 1},
		{4, 3, 3, 2, 2}, {4, 4, 3, 2, 2, 1}, {4, 4, 3, 3, 2, 2}, {4, 4, 4, 3, 2, 2}, {4, 4, 4, 3, 3, 2},
		{5, 4, 4, 3, 3, 2}, {5, 5, 4, 3, 3, 2}, {5, 5, 4, 4, 3, 3}, {6, 5, 4, 4, 3, 3}, {6, 5, 5, 4, 3, 3},
	}
	return r
}

func secondEdition() RuleSet {
	r := DungeonHours()
	r.Rest, r.LightDay, r.RestoreDay, r.BonusWeek, r.PenaltyWeek = dice.Fixed(3), dice.Fixed(1), 0, 1, 0
	r.Knockout, r.BlowKillsAt, r.ScarChecks, r.ComaRounds, r.BedRestDays = false, -10, false, 0, 1
	r.HealRestoresAll, r.ResurrectionLevel, r.RestorationLevel = true, 14, 14
	h := &r.Healing
	h.ClericSlots = append(h.ClericSlots[:13:13], []Slots{
		{6, 6, 6, 5, 3, 2, 1}, {6, 6, 6, 6, 4, 2, 1}, {7, 7, 7, 6, 4, 3, 1}, {7, 7, 7, 7, 5, 3, 2}, {8, 8, 8, 8, 6, 4, 2}, {9, 9, 8, 8, 6, 4, 2}, {9, 9, 9, 8, 7, 5, 2},
	}...)
	h.DruidSlots = h.ClericSlots
	h.PaladinSlots = []Slots{
		{}, {}, {}, {}, {}, {}, {}, {}, {1}, {2}, {2, 1}, {2, 2}, {2, 2, 1}, {3, 2, 1}, {3, 2, 1, 1}, {3, 3, 2, 1}, {3, 3, 3, 1}, {3, 3, 3, 1}, {3, 3, 3, 2}, {3, 3, 3, 3},
	}
	for i := range h.Spells {
		h.Spells[i].DruidLevel = h.Spells[i].Level
	}
	for i := range h.Lifts {
		h.Lifts[i].DruidLevel = h.Lifts[i].Level
	}
	return r
}
