package ruleset

import "bedrest/rules/journal"

// The usual prices, in gp. The window suggests them, and an entry keeps what the DM agreed to.

// UpkeepDays is the time between two charges of upkeep.
const UpkeepDays = 30

// UpkeepPrice is one charge of upkeep for a level.
func UpkeepPrice(level int) int { return 100 * level }

// TrainingPrice is the fee for some days of training at a present level. Part of a week costs a whole one.
func TrainingPrice(level, days int) int {
	weeks := (days + WeekDays - 1) / WeekDays
	return min(journal.MaxGold, 1500*max(1, level)*weeks)
}

// RaiseDeadPrice is a temple's for a caster of a level.
func RaiseDeadPrice(casterLevel int) int { return 1000 + 500*casterLevel }

// RestorationPrice is a temple's for a patient of a level.
func RestorationPrice(patientLevel int) int { return 10_000 + 10_000*patientLevel }

// PriceOf is what a temple asks for a spell that restores so many HP.
func (r Remedy) PriceOf(hp int) int {
	if r.IsHeal() {
		return r.Price * hp
	}
	return r.Price
}
