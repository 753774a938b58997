package edit_test

import (
	"fmt"
	"testing"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/dice"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/ruleset"
	"bedrest/rules/scenario"
)

func TestWhoCanCureADisease(t *testing.T) {
	c := scenario.New(t, `A 9/9 place=Keep
		Cleric 9/9 class=Cleric level=5
		Far 9/9 class=Cleric level=9 place=Town
		Paladin 9/9 class=Paladin level=5
		1 A afflict label=rot effects=disease
		1 A afflict label=flux effects=disease
		1 A afflict label=ague effects=disease`)
	lifters := func(day calendar.Day) (names []string) {
		s := c.Roster[0].On(day)
		for _, lifter := range edit.Lifters(c, &s, &s.Afflictions()[0]) {
			names = append(names, c.NameOf(lifter.By))
		}
		return names
	}
	c = scenario.Then(t, c, "2 A lift label=rot effects=disease by=Cleric source=spell\n2 A lift label=flux effects=disease by=Paladin source=power")
	for day, want := range map[calendar.Day]string{1: "[Cleric Paladin ]", 2: "[]", 8: "[Cleric ]", 9: "[Cleric Paladin ]"} {
		if got := fmt.Sprint(lifters(day)); got != want {
			t.Errorf("day %d: got %s, want %s", day, got, want)
		}
	}
}

func TestDeadlines(t *testing.T) {
	c := scenario.New(t, "A 9/9\nB 9/9 level=3\nC 9/9\nD 9/9 class=Cleric level=16\n2 A hp -20\n3 B drain 1\n1 C afflict label=rot fatal=9 effects=poison")
	var days []calendar.Day
	for _, deadline := range c.Deadlines(rules.Party{}, 4) {
		days = append(days, deadline.Day)
	}
	if got := fmt.Sprint(days); got != "[10 18 19]" || len(c.Deadlines(rules.Party{}, 27)) > 0 {
		t.Errorf("got %s", got)
	}
}

func TestCuringASevereDiseaseSparesTheMildOne(t *testing.T) {
	c := scenario.New(t, "A 9/9")
	severe, _ := ruleset.FindAffliction(c.RulesToday().Afflictions, "severe disease")
	c = scenario.With(t, c, rules.Record("", edit.Afflict(journal.NewEntry(1, 1, journal.Afflict), severe, dice.Dice.Max)...))
	scenario.Check(t, c, "? 1 A up=15 play=29")
	s := c.Roster[0].On(2)
	scenario.Check(t, scenario.With(t, c, rules.Record("", edit.Lift(&s, &s.Afflictions()[0], edit.Service{})...)), "? 2 A ill=0 play=2")
}

func TestADeathIsNoFitDate(t *testing.T) {
	c := scenario.New(t, "A 9/9\n1 A afflict label=pox fatal=5 effects=disease,bed")
	if fit := c.Fitness(rules.Party{}, 1); fit.On != calendar.Never || fit.Last == nil {
		t.Errorf("got %+v", fit)
	}
	if fit := c.Fitness(rules.Party{}, 6); fit.On != 6 {
		t.Errorf("the party still waits for the dead: %+v", fit)
	}
}

func TestWhatWasCaughtStaysOnAGamesLastDay(t *testing.T) {
	c := scenario.New(t, "A 9/9\n1 - game 5 game=1\n5 A afflict label=pox fatal=3 effects=disease game=1")
	x := edit.ReopenGame(c, c.PlayedGame(1))
	x.Last = 9
	scenario.Check(t, commit(t, c)(edit.RecordExpedition(c, x)), "? 8 A ill=0\n? 11 A is=up ill=1")
}
