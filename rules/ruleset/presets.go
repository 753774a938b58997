package ruleset

import (
	"reflect"
	"slices"
	"strings"
)

// Preset is a named set of values. Nothing branches on its name.
type Preset struct {
	Name, Title string
	Rules       RuleSet
}

// Presets lists the presets; the first is the default.
func Presets() []Preset {
	adnd := DungeonHours()
	adnd.PenaltyWeek, adnd.Knockout, adnd.HealsInBed = 1, false, true
	osric := adnd
	osric.PenaltyPaid, osric.BonusPaid = OnceAtStart, OnceAtStart
	osric.BlowKillsAt, osric.BlowKillsDown, osric.HealEndsBedRest = -10, true, false
	return []Preset{{"dungeon-hours", "Dungeon Hours", DungeonHours()}, {"adnd-1e", "AD&D 1st edition", adnd}, {"osric", "OSRIC", osric}}
}

// PresetNamed finds a preset, ignoring case.
func PresetNamed(name string) (Preset, bool) {
	presets := Presets()
	at := slices.IndexFunc(presets, func(p Preset) bool { return strings.EqualFold(p.Name, name) })
	return presets[max(0, at)], at >= 0
}

// NearestPreset is the index of the preset that a rule set differs from least.
func (r *RuleSet) NearestPreset() int {
	nearest, presets := 0, Presets()
	for i := range presets {
		if len(r.differences(&presets[i].Rules)) < len(r.differences(&presets[nearest].Rules)) {
			nearest = i
		}
	}
	return nearest
}

// differences lists the fields that differ, by index, so that a new setting needs no line here.
func (r *RuleSet) differences(other *RuleSet) (fields []int) {
	a, b := reflect.ValueOf(r).Elem(), reflect.ValueOf(other).Elem()
	for i := range a.NumField() {
		if !a.Field(i).Equal(b.Field(i)) {
			fields = append(fields, i)
		}
	}
	return fields
}
