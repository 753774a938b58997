package stored

import (
	"slices"

	"bedrest/rules/journal"
	"bedrest/rules/ruleset"
	"bedrest/rules/values"
)

// Format1Settings is format 1's settings, in which a purse was a figure that edits overwrote.
type Format1Settings struct {
	Settings
	Purses []Format1Purse `json:"purses"`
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
	Settings *Format1Settings `json:"settings"`
}

// Upgraded returns the settings with the sources of healing that format 1 lacked. What the DM had set stays.
func (s Format1Settings) Upgraded() Settings {
	defaults, h := ruleset.DefaultHealing(), &s.Healing
	h.DruidSlots, h.PaladinSlots = defaults.DruidSlots, defaults.PaladinSlots
	h.Lifts, s.Afflictions = each(defaults.Lifts, fromLift), FromAfflictions(ruleset.DefaultAfflictions())
	h.ClericSlots = extendedSlots(h.ClericSlots, defaults.ClericSlots)
	h.Spells = slices.Clone(h.Spells)
	for _, usual := range defaults.Spells {
		at := slices.IndexFunc(h.Spells, func(r remedy) bool { return journal.SameName(r.Name, usual.Name) })
		if at < 0 { // the DM may have renamed it
			at = slices.IndexFunc(h.Spells, func(r remedy) bool { return r.Level == usual.Level && r.DruidLevel == 0 && !r.value().IsHeal() })
		}
		if at >= 0 {
			h.Spells[at].DruidLevel = usual.DruidLevel
		}
	}
	return s.Settings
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
