package stored

import (
	"bedrest/rules/calendar"
	"bedrest/rules/dice"
	"bedrest/rules/journal"
	"bedrest/rules/ruleset"
)

// Rulebook is a ruleset.Rulebook.
type Rulebook []edition

type edition struct {
	From        calendar.Day `json:"from"`
	Recovery    recovery     `json:"recovery"`
	Raising     raising      `json:"raising"`
	Healing     healing      `json:"healing"`
	Afflictions []affliction `json:"afflictions,omitempty"`
}

type recovery struct {
	Rest             dice.Rate           `json:"hp_per_day"`
	LightDay         dice.Rate           `json:"hp_per_light_day"`
	OtherDay         dice.Rate           `json:"hp_per_other_day"`
	RestoreDay       int                 `json:"restore_day"`
	BonusWeek        int                 `json:"con_bonus_from_week"`
	BonusPaid        ruleset.ConSchedule `json:"con_bonus_paid"`
	PenaltyWeek      int                 `json:"con_penalty_from_week"`
	PenaltyPaid      ruleset.ConSchedule `json:"con_penalty_paid"`
	ActivityRestarts bool                `json:"activity_restarts_rest"`
	ConTable         ruleset.ConTable    `json:"con_adjustments"`
	WarriorConTable  ruleset.ConTable    `json:"warrior_con_adjustments"`
	Knockout         bool                `json:"knockout"`
	KnockoutRounds   int                 `json:"knockout_rounds"`
	MagicCapPercent  int                 `json:"magic_cap_percent"`
	FullRestDays     int                 `json:"full_rest_days"`
	BlowKillsAt      int                 `json:"blow_kills_at"`
	DyingDieAt       int                 `json:"dying_die_at"`
	ScarChecks       bool                `json:"scar_checks"`
	ScarCheckAt      int                 `json:"scar_check_at"`
	BlowKillsDown    bool                `json:"any_blow_kills_the_down"`
	ComaRounds       int                 `json:"coma_rounds_per_pip"`
	BedRestDays      int                 `json:"bed_rest_days"`
	BedRestCounts    bool                `json:"bed_rest_counts_as_rest"`
	HealsInBed       bool                `json:"healing_works_in_bed"`
	HealEndsBedRest  bool                `json:"heal_ends_bed_rest"`
	QuarterLevel     int                 `json:"bloodied_quarter_from_level"`
	HealRestoresAll  bool                `json:"heal_restores_all"`
	TrainingPrice    int                 `json:"training_price"`
}

type raising struct {
	RaiseLevel               int  `json:"level"`
	ReachDays                int  `json:"reach_days"`
	ReachAbove               int  `json:"reach_above_level"`
	SurvivalRoll             bool `json:"survival_roll"`
	RaisingCostsCon          bool `json:"costs_con"`
	RaisingCostsLevel        bool `json:"costs_level"`
	RaisedByLevel            bool `json:"hp_per_level"`
	RaisedBedDays            int  `json:"bed_days"`
	BedPerDayDead            int  `json:"bed_days_per_day_dead"`
	ResurrectionLevel        int  `json:"resurrection_level"`
	RestorationLevel         int  `json:"restoration_level"`
	RaisePrice               int  `json:"price"`
	RaisePricePerLevel       int  `json:"price_per_level"`
	RestorationPrice         int  `json:"restoration_price"`
	RestorationPricePerLevel int  `json:"restoration_price_per_level"`
}

type healing struct {
	Spells               []remedy        `json:"spells"`
	Lifts                []lift          `json:"lifts"`
	ClericSlots          []ruleset.Slots `json:"cleric_slots"`
	DruidSlots           []ruleset.Slots `json:"druid_slots"`
	PaladinSlots         []ruleset.Slots `json:"paladin_slots"`
	BonusSlots           []ruleset.Slots `json:"bonus_slots"`
	HandsPerLevel        int             `json:"hands_per_level"`
	LevelsPerDiseaseCure int             `json:"levels_per_disease_cure"`
	Potions              []remedy        `json:"potions"`
	TempleCastings       int             `json:"temple_castings"`
}

type remedy struct {
	Name       string    `json:"name"`
	Dice       dice.Dice `json:"dice,omitzero"`
	PerLevel   int       `json:"per_level,omitempty"`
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

type affliction struct {
	Name        string          `json:"name"`
	Onset       dice.Scaled     `json:"onset,omitzero"`
	Lasts       dice.Scaled     `json:"lasts,omitzero"`
	Fatal       dice.Scaled     `json:"fatal,omitzero"`
	Effects     journal.Effects `json:"effects"`
	ThenUnfit   dice.Scaled     `json:"then_unfit,omitzero"`
	CureLevel   int             `json:"cure_level,omitempty"`
	CureDays    int             `json:"cure_days,omitempty"`
	FollowsMoon bool            `json:"follows_moon,omitempty"`
}

// FromRulebook returns dated rules as they are stored.
func FromRulebook(book ruleset.Rulebook) Rulebook {
	return each(book, func(e ruleset.Edition) edition {
		afflictions := each(e.Rules.Afflictions, func(a ruleset.Affliction) affliction { return affliction(a) })
		return edition{e.From, recovery(e.Rules.Recovery), raising(e.Rules.Raising), fromHealing(&e.Rules.Healing), afflictions}
	})
}

// Value returns the dated rules that are stored.
func (b Rulebook) Value() ruleset.Rulebook {
	return each(b, func(e edition) ruleset.Edition {
		return ruleset.Edition{From: e.From, Rules: ruleset.RuleSet{
			Recovery: ruleset.Recovery(e.Recovery), Raising: ruleset.Raising(e.Raising), Healing: e.Healing.value(),
			Afflictions: each(e.Afflictions, func(a affliction) ruleset.Affliction { return ruleset.Affliction(a) }),
		}}
	})
}

func fromHealing(h *ruleset.Healing) healing {
	return healing{
		Spells: each(h.Spells, fromRemedy), Potions: each(h.Potions, fromRemedy), Lifts: each(h.Lifts, func(l ruleset.Lift) lift { return lift(l) }),
		ClericSlots: h.ClericSlots, DruidSlots: h.DruidSlots, PaladinSlots: h.PaladinSlots, BonusSlots: h.BonusSlots,
		HandsPerLevel: h.HandsPerLevel, LevelsPerDiseaseCure: h.LevelsPerDiseaseCure, TempleCastings: h.TempleCastings,
	}
}

func (h *healing) value() ruleset.Healing {
	return ruleset.Healing{
		Spells: each(h.Spells, remedy.value), Potions: each(h.Potions, remedy.value), Lifts: each(h.Lifts, func(l lift) ruleset.Lift { return ruleset.Lift(l) }),
		ClericSlots: h.ClericSlots, DruidSlots: h.DruidSlots, PaladinSlots: h.PaladinSlots, BonusSlots: h.BonusSlots,
		HandsPerLevel: h.HandsPerLevel, LevelsPerDiseaseCure: h.LevelsPerDiseaseCure, TempleCastings: h.TempleCastings,
	}
}

func fromRemedy(r ruleset.Remedy) remedy { return remedy(r) }

func (r remedy) value() ruleset.Remedy { return ruleset.Remedy(r) }
