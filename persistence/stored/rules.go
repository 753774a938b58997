package stored

import (
	"bedrest/rules/calendar"
	"bedrest/rules/dice"
	"bedrest/rules/journal"
	"bedrest/rules/ruleset"
)

// RuleSet is a ruleset.RuleSet, in a campaign or in a rules file.
type RuleSet struct {
	HPPerDay         int                 `json:"hp_per_day" toml:"hp_per_day"`
	RestoreDay       int                 `json:"restore_day" toml:"restore_day"`
	BonusWeek        int                 `json:"con_bonus_from_week" toml:"con_bonus_from_week"`
	BonusPaid        ruleset.ConSchedule `json:"con_bonus_paid" toml:"con_bonus_paid"`
	PenaltyWeek      int                 `json:"con_penalty_from_week" toml:"con_penalty_from_week"`
	PenaltyPaid      ruleset.ConSchedule `json:"con_penalty_paid" toml:"con_penalty_paid"`
	ActivityRestarts bool                `json:"activity_restarts_rest" toml:"activity_restarts_rest"`
	ConTable         ruleset.ConTable    `json:"con_adjustments" toml:"con_adjustments"`
	WarriorConTable  ruleset.ConTable    `json:"warrior_con_adjustments" toml:"warrior_con_adjustments"`
	Knockout         bool                `json:"knockout" toml:"knockout"`
	KnockoutRounds   int                 `json:"knockout_rounds" toml:"knockout_rounds"`
	MagicCapPercent  int                 `json:"magic_cap_percent" toml:"magic_cap_percent"`
	FullRestDays     int                 `json:"full_rest_days" toml:"full_rest_days"`
	BlowKillsAt      int                 `json:"blow_kills_at" toml:"blow_kills_at"`
	DyingDieAt       int                 `json:"dying_die_at" toml:"dying_die_at"`
	ScarCheckAt      int                 `json:"scar_check_at" toml:"scar_check_at"`
	BlowKillsDown    bool                `json:"any_blow_kills_the_down" toml:"any_blow_kills_the_down"`
	ComaRounds       int                 `json:"coma_rounds_per_pip" toml:"coma_rounds_per_pip"`
	BedRestDays      int                 `json:"bed_rest_days" toml:"bed_rest_days"`
	BedRestCounts    bool                `json:"bed_rest_counts_as_rest" toml:"bed_rest_counts_as_rest"`
	HealsInBed       bool                `json:"healing_works_in_bed" toml:"healing_works_in_bed"`
	HealEndsBedRest  bool                `json:"heal_ends_bed_rest" toml:"heal_ends_bed_rest"`
	QuarterLevel     int                 `json:"bloodied_quarter_from_level" toml:"bloodied_quarter_from_level"`
}

// Rulebook is a ruleset.Rulebook.
type Rulebook []edition

type edition struct {
	From  calendar.Day `json:"from"`
	Rules RuleSet      `json:"rules"`
}

// FromRulebook returns dated rules as they are stored.
func FromRulebook(book ruleset.Rulebook) Rulebook {
	return each(book, func(e ruleset.Edition) edition { return edition{e.From, RuleSet(e.Rules)} })
}

// Value returns the dated rules that are stored.
func (b Rulebook) Value() ruleset.Rulebook {
	return each(b, func(e edition) ruleset.Edition { return ruleset.Edition{From: e.From, Rules: ruleset.RuleSet(e.Rules)} })
}

// Affliction is a ruleset.Affliction, in a campaign or in a rules file.
type Affliction struct {
	Name        string          `json:"name" toml:"name"`
	Onset       dice.Scaled     `json:"onset,omitzero" toml:"onset,omitempty"`
	Lasts       dice.Scaled     `json:"lasts,omitzero" toml:"lasts,omitempty"`
	Fatal       dice.Scaled     `json:"fatal,omitzero" toml:"fatal,omitempty"`
	Effects     journal.Effects `json:"effects" toml:"effects"`
	ThenUnfit   dice.Scaled     `json:"then_unfit,omitzero" toml:"then_unfit,omitempty"`
	CureLevel   int             `json:"cure_level,omitempty" toml:"cure_level,omitzero"`
	CureDays    int             `json:"cure_days,omitempty" toml:"cure_days,omitzero"`
	FollowsMoon bool            `json:"follows_moon,omitempty" toml:"follows_moon,omitempty"`
}

// Afflictions is a campaign's list.
type Afflictions []Affliction

// FromAfflictions returns a list as it is stored.
func FromAfflictions(list []ruleset.Affliction) Afflictions {
	return each(list, func(a ruleset.Affliction) Affliction { return Affliction(a) })
}

// Value returns the list that is stored.
func (list Afflictions) Value() []ruleset.Affliction {
	return each(list, func(a Affliction) ruleset.Affliction { return ruleset.Affliction(a) })
}
