package prose_test

import (
	"fmt"
	"strings"
	"testing"

	"bedrest/rules/prose"
	"bedrest/rules/scenario"
)

func TestWhyTellsOfAnAffliction(t *testing.T) {
	for script, want := range map[string]string{
		"effects=curse,cap_50%":           "Joined with 30 HP, catches rot 15; Rot: at most 50% of HP 15",
		"2 onset=1 effects=curse,cap_90%": "Joined with 30 HP, catches rot 30; 1 day of rest, 1 HP a day 30; Comes down with rot 27; Rot: at most 90% of HP 27; 3 days of rest, 1 HP a day 30",
		"fatal=3 effects=disease,bed":     "Joined with 30 HP, catches rot 30; Rot: in bed 30; Dies of rot 0",
	} {
		c := scenario.New(t, "A 30/30\n1 A afflict label=rot "+script)
		_, lines := prose.For(c).Why(c.Roster[0], 2)
		var told []string
		for _, line := range lines {
			told = append(told, fmt.Sprint(line.What, " ", line.HP))
		}
		if got := strings.Join(told, "; "); got != want {
			t.Errorf("%s: got %s", script, got)
		}
	}
}
