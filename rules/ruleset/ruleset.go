// Package ruleset holds the numbers that a table plays by: the dated rules, their presets, and the sources of healing.
package ruleset

import (
	"bedrest/rules/journal"
	"bedrest/rules/values"
)

// WeekDays is the length of the rules' week, whatever the calendar's.
const WeekDays = 7

// RuleSet holds every number and ruling that the replay uses.
type RuleSet struct {
	HPPerDay int
	// RestoreDay is the day of rest that restores all HP; 0 is never.
	RestoreDay       int
	BonusWeek        int
	BonusPaid        ConSchedule
	PenaltyWeek      int
	PenaltyPaid      ConSchedule
	ActivityRestarts bool
	// ConTable and WarriorConTable give the adjustment for each of ConBands.
	ConTable        ConTable
	WarriorConTable ConTable

	Knockout bool
	// KnockoutRounds is added to the d6 of a knockout.
	KnockoutRounds int
	// MagicCapPercent of maximum HP; 100 is no cap.
	MagicCapPercent int
	// FullRestDays is the length of a full rest; 0 means reaching full HP.
	FullRestDays int

	BlowKillsAt   int
	DyingDieAt    int
	ScarCheckAt   int
	BlowKillsDown bool
	// ComaRounds multiplies the d6 of a coma.
	ComaRounds int

	BedRestDays     int
	BedRestCounts   bool
	HealsInBed      bool
	HealEndsBedRest bool

	// QuarterLevel is the level from which bloodied means a quarter.
	QuarterLevel int
}

// ConBands holds the highest Con score of each column of a ConTable.
var ConBands = [...]int{3, 6, 14, 15, 16, 17, 18, 20, 23, journal.MaxAbility}

// ConTable holds a Con adjustment for each of ConBands.
type ConTable [len(ConBands)]int

// ConSchedule says when in a week a Con bonus or penalty falls, and whether it repeats.
type ConSchedule uint8

// The ways of paying.
const (
	EachWeekStart ConSchedule = iota
	EachWeekEnd
	OnceAtStart
	OnceAtEnd
)

var conScheduleNames = []string{
	EachWeekStart: "start-of-each-week", EachWeekEnd: "end-of-each-week", OnceAtStart: "once-at-start", OnceAtEnd: "once-at-end",
}

// ConSchedules lists the ways of paying.
func ConSchedules() []ConSchedule {
	return []ConSchedule{EachWeekStart, EachWeekEnd, OnceAtStart, OnceAtEnd}
}

func (p ConSchedule) String() string { return values.NameOf(conScheduleNames, p) }

// MarshalText writes the payment's name.
func (p ConSchedule) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads a payment's name.
func (p *ConSchedule) UnmarshalText(text []byte) error {
	return values.ParseName("a way of paying", conScheduleNames, text, p)
}

// Weekly reports whether the payment repeats.
func (p ConSchedule) Weekly() bool { return p == EachWeekStart || p == EachWeekEnd }

// covers reports whether a day of rest is among the `days` days on which the payment falls.
func (p ConSchedule) covers(restDay, fromWeek, days int) bool {
	into := restDay - 1 - (fromWeek-1)*WeekDays
	if into < 0 {
		return false
	}
	if p.Weekly() {
		into %= WeekDays
	}
	start := 0
	if p == EachWeekEnd || p == OnceAtEnd {
		start = max(0, WeekDays-days)
	}
	return into >= start && into < start+days
}

// DungeonHours is the default rule set.
func DungeonHours() RuleSet {
	return RuleSet{
		HPPerDay: 1, RestoreDay: 28, ActivityRestarts: true,
		BonusWeek: 2, BonusPaid: EachWeekEnd, PenaltyWeek: 2, PenaltyPaid: EachWeekStart,
		ConTable:        ConTable{-2, -1, 0, 1, 2, 2, 2, 2, 2, 2},
		WarriorConTable: ConTable{-2, -1, 0, 1, 2, 3, 4, 5, 6, 7},
		Knockout:        true, KnockoutRounds: 4, MagicCapPercent: 50, FullRestDays: 1,
		BlowKillsAt: -4, DyingDieAt: -10, ScarCheckAt: -6, ComaRounds: 10,
		BedRestDays: 7, BedRestCounts: true, HealEndsBedRest: true,
		QuarterLevel: 9,
	}
}

// ConAdjustment reads the table; an unknown Con is 0 and has none.
func (r *RuleSet) ConAdjustment(con int, warrior bool) int {
	table := &r.ConTable
	if warrior {
		table = &r.WarriorConTable
	}
	for band, highest := range ConBands {
		if con > 0 && con <= highest {
			return table[band]
		}
	}
	return 0
}

// Restores reports whether a day of continuous rest restores all that is missing.
func (r *RuleSet) Restores(restDay int) bool { return r.RestoreDay > 0 && restDay >= r.RestoreDay }

// Gain is the HP regained on a day of continuous rest that does not restore all.
func (r *RuleSet) Gain(restDay, adjustment int) int {
	switch {
	case adjustment < 0 && r.PenaltyPaid.covers(restDay, r.PenaltyWeek, -adjustment):
		return 0
	case adjustment > 0 && r.BonusPaid.covers(restDay, r.BonusWeek, 1):
		return r.HPPerDay + adjustment
	}
	return r.HPPerDay
}

// Stalled reports whether a penalty takes every day of rest from this one on.
func (r *RuleSet) Stalled(restDay, adjustment int) bool {
	return adjustment <= -WeekDays && r.RestoreDay == 0 && r.PenaltyPaid.Weekly() && restDay > (r.PenaltyWeek-1)*WeekDays
}

// ConTerm is the HP that a Con adjustment adds or takes each time that it is paid. A penalty takes whole days of rest.
func (r *RuleSet) ConTerm(adjustment int) (hp int, paid ConSchedule) {
	if adjustment >= 0 {
		return adjustment, r.BonusPaid
	}
	if r.PenaltyPaid.Weekly() {
		adjustment = max(adjustment, -WeekDays)
	}
	return adjustment * r.HPPerDay, r.PenaltyPaid
}
