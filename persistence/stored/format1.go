package stored

import (
	"slices"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/dice"
	"bedrest/rules/journal"
	"bedrest/rules/ruleset"
	"bedrest/rules/values"
)

// Format1Settings is format 1's settings, in which a purse was a figure that edits overwrote, and healing had no date.
type Format1Settings struct {
	Settings
	Healing struct {
		healing
		DailyCures []dailyCure `json:"daily_cures"`
	} `json:"healing"`
	Purses []Format1Purse `json:"purses"`
}

// Format1Rulebook is format 1's dated rules, in which rest was a whole number.
type Format1Rulebook []struct {
	From  calendar.Day `json:"from"`
	Rules struct {
		recovery
		Rest int `json:"hp_per_day"`
	} `json:"rules"`
}

// Format1Purse is what a party had. Party is blank for those in none.
type Format1Purse struct {
	Party   string          `json:"party"`
	Gold    values.Optional `json:"gold"`
	Potions map[string]int  `json:"potions"`
}

// Format1Change is a row of format 1's undo history.
type Format1Change struct {
	Change
	Rules    Format1Rulebook  `json:"rules"`
	Settings *Format1Settings `json:"settings"`
}

// Upgraded returns the dated rules, each with the sources of healing and with the figures that format 1 had built in.
func (b Format1Rulebook) Upgraded(settings *Format1Settings) (book ruleset.Rulebook) {
	usual := ruleset.DungeonHours()
	usual.Healing = settings.upgradedHealing()
	for _, e := range b {
		r := usual
		r.Recovery = ruleset.Recovery(e.Rules.recovery)
		r.Rest, r.ScarChecks, r.TrainingPrice = dice.Fixed(e.Rules.Rest), true, usual.TrainingPrice
		book = append(book, ruleset.Edition{From: e.From, Rules: r})
	}
	return book
}

// Upgraded returns what is still among the settings.
func (s *Format1Settings) Upgraded() *rules.Settings {
	settings := s.Settings
	settings.DailyCures = s.Healing.DailyCures
	return new(settings.Value())
}

// upgradedHealing adds the sources that format 1 lacked. What the DM had set stays.
func (s *Format1Settings) upgradedHealing() ruleset.Healing {
	defaults, h := ruleset.DefaultHealing(), s.Healing.value()
	h.DruidSlots, h.PaladinSlots = defaults.DruidSlots, defaults.PaladinSlots
	h.Lifts, h.LevelsPerDiseaseCure = defaults.Lifts, defaults.LevelsPerDiseaseCure
	h.ClericSlots = extendedSlots(slices.Clone(h.ClericSlots), defaults.ClericSlots)
	for _, usual := range defaults.Spells {
		at := slices.IndexFunc(h.Spells, func(r ruleset.Remedy) bool { return journal.SameName(r.Name, usual.Name) })
		if at < 0 { // the DM may have renamed it
			at = slices.IndexFunc(h.Spells, func(r ruleset.Remedy) bool { return r.Level == usual.Level && r.DruidLevel == 0 && !r.IsHeal() })
		}
		if at >= 0 {
			h.Spells[at].DruidLevel = usual.DruidLevel
		}
	}
	return h
}

// extendedSlots carries a table on to higher levels, with never fewer spells than its last row gave.
func extendedSlots(table, longer []ruleset.Slots) []ruleset.Slots {
	if len(table) == 0 || len(table) >= len(longer) {
		return table
	}
	last := table[len(table)-1]
	for _, row := range longer[len(table):] {
		for level := range row {
			row[level] = max(row[level], last[level])
		}
		table = append(table, row)
	}
	return table
}
