package orders_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"bedrest/rules"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
	"bedrest/rules/ruleset"
	"bedrest/rules/scenario"
)

func TestOrders(t *testing.T) {
	const hale = "Hale 40/40 class=Paladin level=5 place=Fenwick\n"
	for name, script := range map[string]string{
		"today's HP stays a fact":              "A 5/40\n1 Hale care\n? 1 A hp=5 full=5\n? 2 A hp=16",
		"the worst hurt come first":            "A 9/20\nB 1/20\n1 Hale care\n? 2 A hp=10\n? 2 B hp=12",
		"or else the first in rank":            "A 9/20\nB 1/20\n1 Hale care for=A,B ranked=yes\n? 2 A hp=20\n? 2 B hp=2",
		"another party is not tended":          "A 5/40 party=Blue\n1 Hale care\n? 2 A hp=6",
		"whoever joins the party is":           "A 5/40 party=Blue\n1 Hale care 9\n3 A party\n? 4 A hp=18",
		"nobody is treated in another place":   "A 5/40 place=Ruin\n1 Hale care\n4 A place label=fenwick\n? 4 A hp=8\n? 5 A hp=19",
		"nor while away":                       "A 5/40\n1 Hale care\n1 A activity 3\n? 4 A hp=5\n? 5 A hp=16",
		"a later wound needs no new order":     "A 5/40\n1 Hale care\n3 A damage 20\n? 4 A hp=17",
		"an open order ends when all are fit":  "A 35/40\n1 Hale care\n5 A damage 20\n? 7 A hp=21",
		"an order for so many days runs on":    "A 35/40\n1 Hale care 9\n5 A damage 20\n? 7 A full=7",
		"a plain rest ends it":                 "A 5/40\n1 Hale care\n2 Hale rest\n? 4 A hp=18",
		"a scheduled rest pauses it":           "A 5/40\n1 Hale care\n2 Hale rest 1\n? 4 A hp=28",
		"it stops at its goal":                 "A 5/40\n1 Hale care goal=15\n? 4 A hp=18",
		"dice count at their mean":             "A 1/40 place=Ruin\nC 9/9 class=Cleric place=Ruin\n1 C care\n? 3 A hp=12 estimate=yes",
		"a healer near four weeks rests first": "A 30/40 party=Blue\nC 1/60 class=Cleric rest=25 party=Blue\n1 C care\n? 4 C hp=60",
		"a paladin cures the fatal disease":    "A 9/9\n1 A afflict label=pox effects=disease\n1 A afflict label=rot fatal=3 effects=disease\n1 Hale care\n? 5 A is=up ill=1\n? 9 A ill=0",
		"nobody treats a secret one":           "A 9/9\n1 A afflict label=rot fatal=3 effects=disease secret=yes\n1 Hale care\n? 4 A is=dead",
		"the dead are not raised unasked":      "A -20/9\nC 9/9 class=Cleric level=9\n1 C care\n? 9 A is=dead",
		"gold is spent up to its limit":        "A 1/90\n1 - care for=A gold=700\n? 9 A hp=30",
		"and never into debt":                  "A 1/90\n1 A gold 500\n5 A gold -300\n1 - care for=A gold=700\n? 9 A hp=18",
		"nothing is bought that rest gives":    "A 1/9\n1 - care for=A gold=700 within=8\n? 2 A hp=2",
	} {
		t.Run(name, func(t *testing.T) {
			c := scenario.New(t, hale+script)
			scenario.Check(t, c, script)
			if len(c.Problems()) > 0 {
				t.Errorf("a problem: %v", c.Problems()[0].Fault)
			}
		})
	}
}

func TestAdvancingMakesOrdinaryEntriesAndEndsTheOrder(t *testing.T) {
	c := scenario.New(t, "A 5/40 party=Grey\nW 9/9 class=Cleric level=5 party=Grey\n1 A gold 900\n1 W care gold=100")
	if gold := scenario.Purse(c, journal.Account{Party: "Grey"}, 1); gold != "900 map[]" {
		t.Errorf("an order alone left %s", gold)
	}
	c = scenario.Advance(t, c, 12, 1)
	scenario.Check(t, c, "? 13 A hp=40 estimate=no\n? 2 A estimate=no")
	if gold := scenario.Purse(c, journal.Account{Party: "Grey"}, 13); gold != "800 map[]" || len(c.Wards) > 0 {
		t.Errorf("left: %s, with %d wards", gold, len(c.Wards))
	}
	scenario.Check(t, scenario.Then(t, c, "13 A damage 20"), "? 15 A hp=21")
}

func TestTodaysCuresAreGivenOnce(t *testing.T) {
	c := scenario.New(t, "A 1/90\nW 9/9 class=Cleric level=2\n1 W care")
	for _, want := range []int{2, 0} {
		p, err := scenario.GiveToday(c, 8)
		scenario.Must(t, err)
		if c = scenario.With(t, c, p.Change); len(p.Given) != want {
			t.Errorf("%d cures, want %d", len(p.Given), want)
		}
	}
	scenario.Check(t, c, "? 1 A hp=17\n? 2 A hp=18")
}

func TestAPlannedCureKeepsToTheSameRules(t *testing.T) {
	for _, mishap := range []string{"2 A activity 9", "2 A place label=Ruin", "2 C activity 9"} {
		c := scenario.New(t, "A 1/30\nC 9/9 place=Fenwick\n3 A cure 1d8 planned=yes by=C\n"+mishap)
		if hp := c.Named("A").On(3).HP; hp > 3 || scenario.Advance(t, c, 2, 1).Named("A").On(3).HP != hp {
			t.Errorf("after %q, the cure is given", mishap)
		}
	}
}

func TestAdvancingAsksBeforeARollKills(t *testing.T) {
	c := scenario.New(t, "A 1/30 kind=henchman\nW 9/9 class=Cleric level=2\n1 W care\n2 A damage 9")
	refused := 0
	for seed := range uint64(20) {
		p, err := edit.AdvanceUnasked(c, 3, seed)
		if err != nil {
			refused++
		} else if !scenario.With(t, c, p.Change).Named("A").On(3).Condition.Living() {
			t.Fatal("a roll killed someone with no question")
		}
	}
	if refused == 0 || refused == 20 {
		t.Errorf("%d of 20 were refused", refused)
	}
}

func TestOrdersBreakNoRule(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		before := scenario.Random(t)
		before = scenario.With(t, before, rules.Record("", journal.NewEntry(before.Today, before.Roster[0].ID, journal.Care)))
		p, err := edit.PassTime(before, rules.Change{Today: new(before.Today + 20)}, edit.Rolls{Seed: rapid.Uint64().Draw(t, "seed")})
		scenario.Must(t, err)
		c := scenario.With(t, before, p.Change)
		for _, given := range p.Given {
			e, step := c.Entry(given.Moment), c.StepOf(&given.Entry)
			if fault := c.FaultOf(e); fault != replay.NoFault && len(before.Planned()) == 0 || step.Away() || e.Unrolled() {
				t.Fatalf("%+v has the fault %q, or is unrolled, or is for someone away", e, fault)
			}
			if caster := c.History(e.By); caster != nil && e.Label != "" && e.Event.IsHealing() {
				s := caster.On(e.Day)
				offers, count := c.SourcesOn(c.Today).Offers(e.By, s.Classes, s.Wis), 0
				for _, other := range p.Given {
					if other.Day == e.Day && other.By == e.By && other.Label == e.Label {
						count++
					}
				}
				if !slices.ContainsFunc(offers, func(o ruleset.Offer) bool { return o.Name == e.Label && o.Count >= count }) {
					t.Fatalf("a spell that the caster does not have: %+v", e)
				}
			}
		}
	})
}

func TestAdvancingInStepsGivesWhatAdvancingAtOnceDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := scenario.Random(t)
		c = scenario.With(t, c, rules.Record("", journal.NewEntry(c.Today, c.Roster[0].ID, journal.Care)))
		stepped := c
		for range 8 {
			stepped = scenario.Advance(t, stepped, 1, 7)
		}
		if diff := cmp.Diff(scenario.Describe(scenario.Advance(t, c, 8, 7)), scenario.Describe(stepped)); diff != "" {
			t.Fatal(diff)
		}
	})
}
