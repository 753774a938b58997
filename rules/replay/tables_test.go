package replay_test

import (
	"fmt"
	"slices"
	"strconv"
	"testing"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/edit"
	"bedrest/rules/ruleset"
	"bedrest/rules/scenario"
)

// regained is the HP won back by the end of each of some days of rest.
func regained(t *testing.T, set ruleset.RuleSet, options string, days ...calendar.Day) (hp []int) {
	t.Helper()
	h := scenario.Then(t, scenario.Empty(t, set), "A 1/100 "+options).Roster[0]
	for _, day := range days {
		hp = append(hp, h.On(day+1).HP-1)
	}
	return hp
}

func TestHPRegained(t *testing.T) {
	for options, want := range map[string][]int{
		"adj=-2": {7, 7, 8, 12, 17, 21, 99},
		"adj=0":  {7, 8, 10, 14, 21, 27, 99},
		"adj=4":  {7, 8, 10, 18, 29, 35, 99},
		"bed=7":  {0, 1, 3, 7, 14, 20, 99},
	} {
		if got := regained(t, ruleset.DungeonHours(), options, 7, 8, 10, 14, 21, 27, 28); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", options, got, want)
		}
	}
}

func TestConTable(t *testing.T) {
	for class, want := range map[string][]int{
		"Thief":   {0, -2, -2, -2, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2},
		"Paladin": {0, -2, -2, -2, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 5, 6, 6, 6, 7, 7},
	} {
		for con, adjustment := range want {
			script := fmt.Sprintf("A 1/1 class=%s con=%d\n? 1 A adj=%d", class, con, adjustment)
			scenario.Check(t, scenario.New(t, script), script)
		}
	}
}

func TestPartyIsFitWhenAllAreFullAtOnce(t *testing.T) {
	c := scenario.New(t, `A 18/20 party=Grey
		B 15/20 party=Grey
		Dead -20/20 party=Grey
		Retired 1/20 party=Grey
		Wolf 1/20 kind=monster party=Grey
		Other 1/20 party=Blue
		1 Retired retire
		5 A damage 4`)
	if fit := c.Fitness(rules.PartyNamed("grey"), 1); fit.On != 10 || fit.Last.Name != "A" || fit.Members != 2 {
		t.Errorf("got day %d, waiting for %s, of %d", fit.On, fit.Last.Name, fit.Members)
	}
	if fit := c.Fitness(rules.Party{}, 1); fit.On != 20 || fit.Last.Name != "Other" {
		t.Errorf("everyone: got day %d, waiting for %s", fit.On, fit.Last.Name)
	}
}

func TestSurvivalChance(t *testing.T) {
	for con, want := range map[int]int{3: 40, 4: 45, 13: 90, 14: 92, 15: 94, 16: 96, 17: 98, 18: 100, 25: 100} {
		state := scenario.New(t, "A 1/9 con="+strconv.Itoa(con)).Roster[0].On(1)
		if got, _ := state.SurvivalChance(); got != want {
			t.Errorf("Con %d: got %d, want %d", con, got, want)
		}
	}
}

func TestTheCasterNeedsTheSpellAndTheReach(t *testing.T) {
	c := scenario.New(t, "A -20/9")
	for daysDead, want := range map[calendar.Day][2]int{0: {9, 16}, 5: {9, 16}, 12: {12, 16}, 200 * 365: {73000, 20}} {
		dead := c.Roster[0].On(1 + daysDead)
		if got := [2]int{edit.CasterLevelToRaise(c, &dead, false), edit.CasterLevelToRaise(c, &dead, true)}; got != want {
			t.Errorf("after %d days: got %v, want %v", daysDead, got, want)
		}
	}
}
