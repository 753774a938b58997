package ui

import (
	"slices"

	"bedrest/gui/widgets"
	"bedrest/rules/journal"
	"bedrest/rules/values"
)

// TargetFields asks for the goal of an order or a plan.
type TargetFields struct {
	Kind *widgets.Select
	// HP is for showing only while WantsHP holds.
	HP *widgets.Entry
}

var targetKinds = []journal.TargetKind{journal.ToFull, journal.ToPlay, journal.ToUp, journal.ToHP}

// NewTargetFields starts on a goal.
func NewTargetFields(target journal.Target) TargetFields {
	return TargetFields{widgets.NewSelect(slices.Index(targetKinds, target.Kind), "At full HP", "Able to play", "Up", "Up with so many HP"), OptionalField(target.HP, "HP")}
}

// WantsHP reports whether the goal is a figure.
func (f TargetFields) WantsHP() bool { return targetKinds[f.Kind.Index] == journal.ToHP }

// Read returns the goal.
func (f TargetFields) Read(read *FormReader) journal.Target {
	target := journal.Target{Kind: targetKinds[f.Kind.Index]}
	if f.WantsHP() {
		target.HP = read.Number("the HP to reach", f.HP)
		read.CheckField(f.HP, values.InRange("the HP to reach", target.HP, 1, journal.MaxHP))
	}
	return target
}
