package prose

import (
	"fmt"
	"strconv"
	"strings"

	"bedrest/rules/journal"
	"bedrest/rules/replay"
	"bedrest/rules/ruleset"
)

// Setting is one house rule in plain words. Exactly one of its pointers is set, into the rule set that it was made for.
type Setting struct {
	// Key is its name in a rules file.
	Key, Section, Words string

	Number   *int
	Switch   *bool
	Schedule *ruleset.ConSchedule
	Table    *ruleset.ConTable
}

// ConSchedules words each rules.Payment.
var ConSchedules = map[ruleset.ConSchedule]string{
	ruleset.EachWeekStart: "Each week, at its start", ruleset.EachWeekEnd: "Each week, at its end",
	ruleset.OnceAtStart: "Once, at the start", ruleset.OnceAtEnd: "Once, at the end",
}

// Settings lists every setting of a rule set.
func Settings(r *ruleset.RuleSet) []Setting {
	const rest, con, knockout, dying, bed = "Rest", "Constitution", "Knockout", "Dying", "Bed rest"
	const bands = " at Con 1-3, 4-6, 7-14, 15, 16, 17, 18, 19-20, 21-23, 24-25"
	return []Setting{
		{Key: "hp_per_day", Section: rest, Words: "HP regained in a day of rest", Number: &r.HPPerDay},
		{Key: "restore_day", Section: rest, Words: "The day of rest that restores all HP; 0 for never", Number: &r.RestoreDay},
		{Key: "activity_restarts_rest", Section: rest, Words: "A day's activity restarts the count of rest, and does not just pause it", Switch: &r.ActivityRestarts},
		{Key: "bloodied_quarter_from_level", Section: rest, Words: "The level from which bloodied means a quarter, not half", Number: &r.QuarterLevel},
		{Key: "con_bonus_from_week", Section: con, Words: "A Con bonus applies from this week of rest", Number: &r.BonusWeek},
		{Key: "con_bonus_paid", Section: con, Words: "The bonus is paid", Schedule: &r.BonusPaid},
		{Key: "con_penalty_from_week", Section: con, Words: "A Con penalty applies from this week of rest", Number: &r.PenaltyWeek},
		{Key: "con_penalty_paid", Section: con, Words: "The penalty's days without healing fall", Schedule: &r.PenaltyPaid},
		{Key: "con_adjustments", Section: con, Words: "The adjustment" + bands, Table: &r.ConTable},
		{Key: "warrior_con_adjustments", Section: con, Words: "The same for fighters, paladins and rangers", Table: &r.WarriorConTable},
		{Key: "knockout", Section: knockout, Words: "Exactly 0 HP knocks out, once between full rests", Switch: &r.Knockout},
		{Key: "knockout_rounds", Section: knockout, Words: "A knockout lasts d6 rounds, and this many more", Number: &r.KnockoutRounds},
		{Key: "magic_cap_percent", Section: knockout, Words: "Magic then heals only to this percent of maximum HP; 100 for no cap", Number: &r.MagicCapPercent},
		{Key: "full_rest_days", Section: knockout, Words: "Days in a full rest; 0 for reaching full HP", Number: &r.FullRestDays},
		{Key: "blow_kills_at", Section: dying, Words: "One blow kills at this HP or less", Number: &r.BlowKillsAt},
		{Key: "dying_die_at", Section: dying, Words: "The dying die at", Number: &r.DyingDieAt},
		{Key: "scar_check_at", Section: dying, Words: "A scar check is due at", Number: &r.ScarCheckAt},
		{Key: "any_blow_kills_the_down", Section: dying, Words: "Any blow kills someone who is down", Switch: &r.BlowKillsDown},
		{Key: "coma_rounds_per_pip", Section: dying, Words: "A coma lasts d6 times this many rounds", Number: &r.ComaRounds},
		{Key: "bed_rest_days", Section: bed, Words: "Days of bed rest after a coma", Number: &r.BedRestDays},
		{Key: "bed_rest_counts_as_rest", Section: bed, Words: "Those days count as continuous rest", Switch: &r.BedRestCounts},
		{Key: "healing_works_in_bed", Section: bed, Words: "Rest and magic heal during bed rest", Switch: &r.HealsInBed},
		{Key: "heal_ends_bed_rest", Section: bed, Words: "The heal spell ends bed rest", Switch: &r.HealEndsBedRest},
	}
}

// Value writes the setting's value.
func (s Setting) Value() string {
	switch {
	case s.Number != nil:
		return strconv.Itoa(*s.Number)
	case s.Switch != nil && *s.Switch:
		return "yes"
	case s.Switch != nil:
		return "no"
	case s.Schedule != nil:
		return strings.ToLower(ConSchedules[*s.Schedule])
	}
	return strings.Trim(fmt.Sprint(*s.Table), "[]")
}

// RuleChanges lists how one rule set differs from another.
func RuleChanges(was, now ruleset.RuleSet) []string {
	var changes []string
	before := Settings(&was)
	for i, setting := range Settings(&now) {
		if setting.Value() != before[i].Value() {
			words, _, _ := strings.Cut(setting.Words, ";")
			changes = append(changes, words+": "+setting.Value())
		}
	}
	return changes
}

// Blow writes what a blow did: "A blow to –2: dying, dead in 8 rounds unaided".
func Blow(s *replay.State) string {
	outcome := condition(s)
	if s.Condition == journal.Unconscious {
		outcome = fmt.Sprintf("knocked out for d6 + %d rounds", s.Rules().KnockoutRounds)
	}
	if s.ScarDue {
		outcome += "; a scar check"
	}
	return "A blow to " + Number(s.HP) + ": " + outcome
}
