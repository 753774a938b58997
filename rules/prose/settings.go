package prose

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"bedrest/rules/journal"
	"bedrest/rules/replay"
	"bedrest/rules/ruleset"
)

// ConSchedules words each way of paying a Con term.
var ConSchedules = map[ruleset.ConSchedule]string{
	ruleset.EachWeekStart: "Each week, at its start", ruleset.EachWeekEnd: "Each week, at its end",
	ruleset.OnceAtStart: "Once, at the start", ruleset.OnceAtEnd: "Once, at the end",
}

// SettingValue words a setting's value.
func SettingValue(s ruleset.Setting) string {
	switch {
	case s.Switch != nil && *s.Switch:
		return "yes"
	case s.Switch != nil:
		return "no"
	case s.Schedule != nil:
		return strings.ToLower(ConSchedules[*s.Schedule])
	}
	return s.Text()
}

// RuleChanges lists how one rule set differs from another. A change of edition is told by its name, and what differs from that.
func RuleChanges(was, now *ruleset.RuleSet) (changes []string) {
	if nearest := now.NearestPreset(); nearest != was.NearestPreset() && len(was.Differences(now)) > 2 {
		preset := ruleset.Presets()[nearest]
		changes, was = []string{preset.Title}, &preset.Rules
	}
	for _, setting := range was.Differences(now) {
		changes = append(changes, setting.Name()+": "+SettingValue(setting))
	}
	if !reflect.DeepEqual(was.Healing, now.Healing) {
		changes = append(changes, "Other sources of healing")
	}
	if !slices.Equal(was.Afflictions, now.Afflictions) {
		changes = append(changes, "Another list of afflictions")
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
