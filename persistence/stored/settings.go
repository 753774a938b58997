package stored

import (
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/dice"
	"bedrest/rules/journal"
	"bedrest/rules/ruleset"
)

// Settings is a rules.Settings.
type Settings struct {
	Name        string      `json:"name"`
	Games       []game      `json:"next_games,omitempty"`
	Healing     healing     `json:"healing"`
	Afflictions Afflictions `json:"afflictions,omitempty"`

	Clock clock `json:"real_time,omitzero"`
}

type game struct {
	Party string            `json:"party,omitempty"`
	Day   calendar.Day      `json:"day"`
	Real  calendar.RealDate `json:"real_date,omitempty"`
}

type clock struct {
	GameDays int               `json:"game_days"`
	RealDays int               `json:"real_days"`
	Paused   bool              `json:"paused,omitempty"`
	Since    calendar.RealDate `json:"since"`
	Settled  int               `json:"settled"`
}

type healing struct {
	Spells         []remedy        `json:"spells"`
	Lifts          []lift          `json:"lifts"`
	ClericSlots    []ruleset.Slots `json:"cleric_slots"`
	DruidSlots     []ruleset.Slots `json:"druid_slots"`
	PaladinSlots   []ruleset.Slots `json:"paladin_slots"`
	BonusSlots     []ruleset.Slots `json:"bonus_slots"`
	HandsPerLevel  int             `json:"hands_per_level"`
	DailyCures     []dailyCure     `json:"daily_cures,omitempty"`
	Potions        []remedy        `json:"potions"`
	TempleCastings int             `json:"temple_castings"`
	Temples        []temple        `json:"temples,omitempty"`
}

type temple struct {
	Place string `json:"place"`
	Level int    `json:"level"`
}

type remedy struct {
	Name       string    `json:"name"`
	Dice       dice.Dice `json:"dice,omitzero"`
	Price      int       `json:"price,omitempty"`
	Level      int       `json:"level,omitempty"`
	DruidLevel int       `json:"druid_level,omitempty"`
}

type lift struct {
	Name       string                 `json:"name"`
	Kind       journal.AfflictionKind `json:"kind"`
	Level      int                    `json:"level"`
	DruidLevel int                    `json:"druid_level,omitempty"`
	Price      int                    `json:"price,omitempty"`
}

func fromLift(l ruleset.Lift) lift { return lift(l) }

type dailyCure struct {
	Who journal.CharacterID `json:"who"`
	remedy
	PerDay int `json:"per_day"`
}

func fromRemedy(r ruleset.Remedy) remedy { return remedy(r) }

func (r remedy) value() ruleset.Remedy { return ruleset.Remedy(r) }

// FromSettings returns settings as they are stored.
func FromSettings(s rules.Settings) Settings {
	h := &s.Healing
	return Settings{
		Name: s.Name, Clock: clock(s.Clock), Afflictions: FromAfflictions(s.Afflictions),
		Games: each(s.Games, func(g rules.Game) game { return game(g) }),

		Healing: healing{
			Lifts: each(h.Lifts, fromLift), Temples: each(h.Temples, func(t ruleset.Temple) temple { return temple(t) }),
			Spells: each(h.Spells, fromRemedy), Potions: each(h.Potions, fromRemedy), DruidSlots: h.DruidSlots, PaladinSlots: h.PaladinSlots,
			ClericSlots: h.ClericSlots, BonusSlots: h.BonusSlots, HandsPerLevel: h.HandsPerLevel, TempleCastings: h.TempleCastings,
			DailyCures: each(h.DailyCures, func(c ruleset.DailyCure) dailyCure { return dailyCure{c.Who, remedy(c.Remedy), c.PerDay} }),
		},
	}
}

// Value returns the settings that are stored.
func (s Settings) Value() rules.Settings {
	h := &s.Healing
	return rules.Settings{
		Name: s.Name, Clock: rules.Clock(s.Clock), Afflictions: s.Afflictions.Value(),
		Games: each(s.Games, func(g game) rules.Game { return rules.Game(g) }),

		Healing: ruleset.Healing{
			Lifts:   each(h.Lifts, func(l lift) ruleset.Lift { return ruleset.Lift(l) }),
			Temples: each(h.Temples, func(t temple) ruleset.Temple { return ruleset.Temple(t) }),
			Spells:  each(h.Spells, remedy.value), Potions: each(h.Potions, remedy.value), DruidSlots: h.DruidSlots, PaladinSlots: h.PaladinSlots,
			ClericSlots: h.ClericSlots, BonusSlots: h.BonusSlots, HandsPerLevel: h.HandsPerLevel, TempleCastings: h.TempleCastings,
			DailyCures: each(h.DailyCures, func(c dailyCure) ruleset.DailyCure {
				return ruleset.DailyCure{Who: c.Who, Remedy: c.value(), PerDay: c.PerDay}
			}),
		},
	}
}
