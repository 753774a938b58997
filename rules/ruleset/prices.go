package ruleset

import "bedrest/rules/journal"

// The usual prices, in gp. The window suggests them, and an entry keeps what the DM agreed to.

// UpkeepDays is the time between two charges of upkeep.
const UpkeepDays = 30

// UpkeepPrice is one charge of upkeep for a level.
func UpkeepPrice(level int) int { return 100 * level }

// PriceToTrain is the fee for some days of training at a present level. Part of a week costs a whole one.
func (r *RuleSet) PriceToTrain(level, days int) int {
	weeks := (days + WeekDays - 1) / WeekDays
	return min(journal.MaxGold, r.TrainingPrice*max(1, level)*weeks)
}

// PriceOf is what a temple asks for a spell that restores so many HP. Heal that only ends bed rest or a disease costs as much as for one.
func (r Remedy) PriceOf(hp int) int {
	if r.IsHeal() {
		return r.Price * max(1, hp)
	}
	return r.Price
}
