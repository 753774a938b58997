package prose_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/dice"
	"bedrest/rules/prose"
	"bedrest/rules/ruleset"
	"bedrest/rules/scenario"
)

func expect[T string | []string](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func why(c *rules.Campaign, day calendar.Day) []string {
	title, lines := prose.For(c).Why(c.Roster[0], day)
	told := []string{title}
	for _, line := range lines {
		told = append(told, fmt.Sprintf("%s | %s | %d", line.When, line.What, line.HP))
	}
	return told
}

func TestWhyThatDate(t *testing.T) {
	c := scenario.New(t, "A 5/30 class=Fighter con=17 joined=-9\n-9 A correct 5\n-9 A activity 10\n1 A damage 8\n1 A rounds 3\n1 A aid")
	expect(t, why(c, 4), []string{
		"Why Day 30?",
		"Day 1 | Dying at –3, bound at –6, woke | 1",
		"Days 2 to 8 | Bed rest: nothing heals | 1",
		"Days 9 to 15 | Second week: 7 + 3 for Con | 11",
		"Days 16 to 22 | Third week: 7 + 3 for Con | 21",
		"Days 23 to 29 | Four weeks of rest restore all | 30",
	})
	expect(t, why(scenario.New(t, "A 5/30\n3 A activity type=travel"), 1), []string{
		"Why no date?",
		"Day 1 | Joined with 5 HP | 5",
		"Days 1 to 2 | 2 days of rest, 1 HP a day | 7",
		"From Day 3 | Travel: no end, so no rest | 7",
	})
}

func TestWhyTellsANewMaximumOnTheLastDay(t *testing.T) {
	lines := why(scenario.New(t, "A 1/1\n4 A bed-rest 6\n10 A max-hp 2"), 4)
	expect(t, lines[len(lines)-1], "Day 10 | Maximum HP now 2 | 2")
}

func TestWhyAlwaysEndsAtFullHP(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := scenario.Random(t)
		teller := prose.For(c)
		for _, h := range c.Roster {
			f := h.Forecast(c.Today)
			title, lines := teller.Why(h, c.Today)
			if title != "" && f.FullOn != calendar.Never && lines[len(lines)-1].HP != h.On(f.FullOn).HP {
				t.Fatalf("%s ends with %+v", title, lines[len(lines)-1])
			}
			for _, step := range h.Steps {
				if step.Entry != nil && teller.Entry(step.Entry, &step) == "" {
					t.Fatalf("no words for %+v", step.Entry)
				}
			}
		}
	})
}

func TestEntriesAsSentences(t *testing.T) {
	c := scenario.New(t, `A 5/30
		B 9/9
		1 A damage 7 note=Ogre's_club
		1 A aid roll=4
		2 A cure 5
		9 A cure 1d8 by=B planned=yes`)
	var got []string
	for _, e := range c.Journal() {
		got = append(got, prose.For(c).Entry(e, c.StepOf(e)))
	}
	expect(t, got, []string{
		"Ogre's club: 7 damage, 5 to –2, dying",
		"Aid, in a coma for 40 rounds (4 on the d6)",
		"Cure for 5, no effect",
		"Planned cure by B, 1d8, 1 to about 5",
	})
	expect(t, prose.Outcome(c.StepOf(c.Journal()[0])), "5 to –2: dying, dead in 8 rounds unaided")
}

func TestThePriceOfAChange(t *testing.T) {
	before := scenario.New(t, "Brenna 1/60\nOsk 3/3 kind=npc")
	after := scenario.Then(t, before, "14 Brenna activity 1\n1 Osk damage 3")
	var got []string
	for _, c := range prose.Consequences(before, after, "Casting on Day 14") {
		got = append(got, c.Text)
	}
	expect(t, got, []string{"Osk dies today.", "Casting on Day 14 moves Brenna's recovery from Day 29 to Day 43."})
}

func TestTimePassing(t *testing.T) {
	before := scenario.New(t, "A 1/30 bed=2\nB 5/9\nC 9/9")
	after := scenario.With(t, before, rules.Change{Today: new(calendar.Day(8))})
	expect(t, prose.Passed(before, after), "7 days passed. Up again: A. Now fit: B. Healed: A +5 and B +4.")
	expect(t, prose.For(before).Fitness(rules.Party{}, 1), "Party fit on Day 29, in 28 days. A is last.")
}

func TestTheRulesPageFollowsTheRules(t *testing.T) {
	set := ruleset.DungeonHours()
	set.BedRestDays, set.Knockout = 12, false
	page := fmt.Sprint(prose.Rules(&set))
	if !strings.Contains(page, "12 days of bed rest") || strings.Contains(page, "magic heals them") {
		t.Error(page)
	}
}

func TestNoFitDateIsGivenForEveryoneWhileSomeoneIsDying(t *testing.T) {
	for script, want := range map[string]string{
		"A -2/9\n1 A damage 1":       "Dying: A.",
		"A 1/9\nB 9/9\n1 A damage 2": "Dying: A. The others are fit.",
		"A 1/9\nB 5/9\n1 A damage 2": "Dying: A. The others are fit on Day 5, in 4 days. B is last.",
	} {
		expect(t, prose.For(scenario.New(t, script)).Fitness(rules.Party{}, 1), want)
	}
}

func TestTheConTermIsInHPAsInWhyThatDate(t *testing.T) {
	set := ruleset.DungeonHours()
	set.Rest = dice.Fixed(2)
	c := scenario.Then(t, scenario.Empty(t, set), "A 1/40 con=5")
	expect(t, prose.Profile(c.Roster[0], new(c.Roster[0].On(1))), "Level 1, Con 5 (–2 a week)")
	if lines := strings.Join(why(c, 1), "\n"); !strings.Contains(lines, "14 – 2 for Con") {
		t.Error(lines)
	}
}
