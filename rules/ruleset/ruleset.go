// Package ruleset holds the numbers that a table plays by: the dated rules, their presets, and the sources of healing.
package ruleset

import (
	"reflect"
	"slices"

	"bedrest/rules/dice"
	"bedrest/rules/journal"
	"bedrest/rules/values"
)

// WeekDays is the length of the rules' week, whatever the calendar's.
const WeekDays = 7

// RuleSet holds every number and ruling that the replay uses.
type RuleSet struct {
	Recovery
	Raising
	Healing     Healing
	Afflictions []Affliction
}

// Recovery holds the rules of rest, of going down, and of getting up again.
type Recovery struct {
	// Rest is the HP of a day of rest, LightDay of one of travel, being carried or casting, and OtherDay of any other activity.
	Rest, LightDay, OtherDay dice.Rate
	// RestoreDay is the day of rest that restores all HP; 0 is never.
	RestoreDay int
	// BonusWeek and PenaltyWeek are 0 where there is no such term.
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

	BlowKillsAt int
	// DyingDieAt is 0 where nobody lingers.
	DyingDieAt    int
	ScarChecks    bool
	ScarCheckAt   int
	BlowKillsDown bool
	// ComaRounds multiplies the d6 of a coma. At 0, aid wakes the dying at once.
	ComaRounds int

	BedRestDays     int
	BedRestCounts   bool
	HealsInBed      bool
	HealEndsBedRest bool

	// QuarterLevel is the level from which bloodied means a quarter.
	QuarterLevel    int
	HealRestoresAll bool
	// TrainingPrice is for a week, and for each present level.
	TrainingPrice int
}

// Equal reports whether two rule sets are the same.
func (r *RuleSet) Equal(other *RuleSet) bool { return reflect.DeepEqual(r, other) }

// UsesConTerm reports whether Con changes anyone's rest.
func (r *RuleSet) UsesConTerm() bool { return r.BonusWeek > 0 || r.PenaltyWeek > 0 }

// UsesCon reports whether any rule looks at Con.
func (r *RuleSet) UsesCon() bool { return r.UsesConTerm() || r.SurvivalRoll || r.RaisingCostsCon }

// HasDying reports whether anyone can be at 0 HP and alive.
func (r *RuleSet) HasDying() bool { return r.DyingDieAt < 0 }

// RollsRest reports whether any day's HP is rolled.
func (r *RuleSet) RollsRest() bool {
	return r.Rest.Dice.Count+r.LightDay.Dice.Count+r.OtherDay.Dice.Count > 0
}

// Uses reports whether the rules have any use for an event.
func (r *RuleSet) Uses(event journal.Event) bool {
	switch event {
	case journal.Rounds, journal.Aid:
		return r.HasDying()
	case journal.Scar:
		return r.ScarChecks
	case journal.SetCon:
		return r.UsesCon()
	case journal.SetWis:
		return len(r.Healing.BonusSlots) > 0
	case journal.Heal:
		return slices.ContainsFunc(r.Healing.Spells, Remedy.IsHeal)
	case journal.Restore:
		return r.RestorationLevel > 0
	case journal.RestRoll:
		return r.RollsRest()
	default:
		return true
	}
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

// MarshalText writes the schedule's name.
func (p ConSchedule) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads a schedule's name.
func (p *ConSchedule) UnmarshalText(text []byte) error {
	return values.ParseName("a schedule for Con", conScheduleNames, text, p)
}

// Weekly reports whether the Con term comes every week.
func (p ConSchedule) Weekly() bool { return p == EachWeekStart || p == EachWeekEnd }

// covers reports whether a day of rest is among the `days` days on which the Con term falls.
func (p ConSchedule) covers(restDay, fromWeek, days int) bool {
	into := restDay - 1 - (fromWeek-1)*WeekDays
	if into < 0 || fromWeek == 0 {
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

// ConOn says what a Con adjustment does to a day of continuous rest: adds some HP, or takes the whole day's.
func (r *RuleSet) ConOn(restDay, adjustment int) (bonus int, lost bool) {
	if adjustment > 0 && r.BonusPaid.covers(restDay, r.BonusWeek, 1) {
		return adjustment, false
	}
	return 0, adjustment < 0 && r.PenaltyPaid.covers(restDay, r.PenaltyWeek, -adjustment)
}

// Stalled reports whether no day of rest from this one on gives anything, to someone whose plain day gives `daily`.
func (r *RuleSet) Stalled(restDay, adjustment int, daily dice.Dice) bool {
	penalised := adjustment <= -WeekDays && r.PenaltyWeek > 0 && r.PenaltyPaid.Weekly() && restDay > (r.PenaltyWeek-1)*WeekDays
	bonusToCome := adjustment > 0 && r.BonusWeek > 0 && (r.BonusPaid.Weekly() || restDay <= r.BonusWeek*WeekDays)
	return r.RestoreDay == 0 && (penalised || daily.Max() == 0 && !bonusToCome)
}

// ConTerm is the HP that a Con adjustment adds or takes each time that it is paid. A penalty takes whole days of rest, at their average.
func (r *RuleSet) ConTerm(adjustment, level int) (hp int, paid ConSchedule) {
	switch {
	case adjustment > 0 && r.BonusWeek > 0:
		return adjustment, r.BonusPaid
	case adjustment >= 0 || r.PenaltyWeek == 0:
		return 0, r.BonusPaid
	case r.PenaltyPaid.Weekly():
		adjustment = max(adjustment, -WeekDays)
	}
	return adjustment * r.Rest.At(level).Average(), r.PenaltyPaid
}
