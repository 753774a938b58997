package rules

import (
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
)

// ExpectedCare is what orders and planned cures are expected to give and to use up.
type ExpectedCare struct{ Cures, Gold, Potions int }

// CareExpected totals the care of some characters from a day on.
func CareExpected(who []*replay.History, from calendar.Day) (total ExpectedCare) {
	for _, h := range who {
		for _, step := range h.StepsBetween(from, calendar.Never) {
			if e := step.Entry; step.Own() && e.Planned && (e.Source != journal.UnknownSource || e.Event.IsHealing()) && !step.Fault.Voids() {
				total.Cures++
				total.Gold += e.Cost
				if e.Source == journal.Potion {
					total.Potions++
				}
			}
		}
	}
	return total
}
