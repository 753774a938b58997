package ruleset

import "bedrest/rules/journal"

// Raising says how the dead are brought back, and a drained level given back.
type Raising struct {
	// RaiseLevel is that of the lowest cleric with raise dead. They reach back ReachDays for each level above ReachAbove.
	RaiseLevel, ReachDays, ReachAbove  int
	SurvivalRoll                       bool
	RaisingCostsCon, RaisingCostsLevel bool
	// RaisedByLevel gives the raised 1 HP for each level, and not just 1.
	RaisedByLevel bool
	// The raised spend RaisedBedDays in bed, and BedPerDayDead more for each day that they were dead.
	RaisedBedDays, BedPerDayDead int
	// ResurrectionLevel and RestorationLevel are those of the lowest clerics with the spells, or 0 if there is none.
	ResurrectionLevel, RestorationLevel int
	// A temple asks so much, and so much more for each level: the caster's for raise dead, and the patient's for restoration.
	RaisePrice, RaisePricePerLevel             int
	RestorationPrice, RestorationPricePerLevel int
}

// LevelToRaise is that of a cleric who has raise dead, and can reach back so many days.
func (r *Raising) LevelToRaise(daysDead int) int {
	return max(r.RaiseLevel, r.ReachAbove+(daysDead+r.ReachDays-1)/r.ReachDays)
}

// Reach is the days back that a cleric of a level can raise.
func (r *Raising) Reach(level int) int { return r.ReachDays * max(0, level-r.ReachAbove) }

// BedRestAfter is the days in bed of someone who is raised after so many days, of which there is at least one.
func (r *Raising) BedRestAfter(daysDead int) int {
	return min(journal.MaxDays, r.RaisedBedDays+r.BedPerDayDead*max(1, daysDead))
}

// PriceToRaise is a temple's for a caster of a level.
func (r *Raising) PriceToRaise(casterLevel int) int {
	return min(journal.MaxGold, r.RaisePrice+r.RaisePricePerLevel*casterLevel)
}

// PriceToRestore is a temple's for a patient of a level.
func (r *Raising) PriceToRestore(patientLevel int) int {
	return r.RestorationPrice + r.RestorationPricePerLevel*patientLevel
}
