package care_test

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/care"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/ledger"
	"bedrest/rules/replay"
	"bedrest/rules/ruleset"
	"bedrest/rules/scenario"
	"bedrest/rules/values"
)

var howSoon = care.Request{Spells: true, By: calendar.Never}

func plan(t scenario.T, c *rules.Campaign, request care.Request) *care.Plan {
	t.Helper()
	p, err := care.Make(context.Background(), c, request)
	scenario.Must(t, err)
	return p
}

func stocked(t scenario.T, c *rules.Campaign, gold values.Optional, potions int) *rules.Campaign {
	return scenario.With(t, c, rules.Record("", edit.Recount(c, journal.CommonPurse, gold, []ledger.Stock{{Name: "potion of healing", Count: potions}}, "")...))
}

func TestAClericsDay(t *testing.T) {
	healing := ruleset.DefaultHealing()
	for level, want := range []float64{14, 18, 18, 23, 23, 23, 33, 43, 64, 90, 95, 99} {
		mean := 0.0
		for _, offer := range healing.Offers(1, journal.Classes{{Role: journal.Cleric, Level: level + 1}}, 14) {
			mean += float64(offer.Count) * float64(offer.Dice.Min()+offer.Dice.Max()) / 2
		}
		if math.Round(mean) != want {
			t.Errorf("level %d cures %v a day, want %v", level+1, mean, want)
		}
	}
	if offers := healing.Offers(1, journal.Classes{{Role: journal.Cleric, Level: 6}}, 18); len(offers) != 1 {
		t.Errorf("a bonus slot at a level that the cleric cannot cast: %v", offers)
	}
}

func TestPlans(t *testing.T) {
	for name, c := range map[string]struct {
		script     string
		fit, cures int
	}{
		"a cleric casts every day":              {"A 1/30\nB 9/9 class=Cleric wis=14", 3, 7},
		"a healer near four weeks waits":        {"A 30/32\nB 1/60 class=Cleric rest=25", 4, 0},
		"the bedridden wait":                    {"A 1/9 bed=4\nB 9/9 class=Cleric level=2", 5, 2},
		"heal ends bed rest":                    {"A 1/40 bed=7\nB 9/9 class=Cleric level=11", 1, 2},
		"the knocked out are capped":            {"A 0/16\nB 9/9 class=Cleric level=9", 3, 2},
		"nobody treats someone who is away":     {"A 5/9\nB 9/9 class=Cleric\n1 A activity 3 type=travel", 4, 1},
		"a healer who is away does not cast":    {"A 1/9\nB 9/9 class=Cleric\n1 B activity 4 type=travel", 5, 1},
		"a scheduled rest is kept":              {"A 1/9\nB 9/9 class=Cleric\n1 B rest 4", 5, 1},
		"spells cast today are gone":            {"A 1/9\nB 9/9 class=Cleric\n1 A cure 4 by=B", 2, 1},
		"a paladin lays on hands":               {"A 1/14\nB 9/9 class=Paladin level=3", 2, 2},
		"another party's cleric is not offered": {"A 1/9\nB 9/9 class=Cleric party=Blue", 9, 0},
		"an old plan is replaced":               {"A 1/5\nB 9/9 class=Cleric\n3 A cure 1d8 by=B planned=yes", 1, 1},
	} {
		if p := plan(t, scenario.New(t, c.script), howSoon); int(p.Fit.On) != c.fit || len(p.Cures) != c.cures {
			t.Errorf("%s: fit on day %d with %d cures, want %d with %d", name, p.Fit.On, len(p.Cures), c.fit, c.cures)
		}
	}
}

func TestLeastCost(t *testing.T) {
	c := scenario.New(t, "A 1/30")
	for _, want := range []struct {
		by                       calendar.Day
		purse                    values.Optional
		stock, gold, potionsUsed int
	}{
		{by: 29},
		{by: 22, stock: 5, gold: 200},
		{by: 1, gold: 1050},
		{by: 19, stock: 5, purse: values.Some(100), gold: 100, potionsUsed: 1},
	} {
		p := plan(t, stocked(t, c, want.purse, want.stock), care.Request{Potions: true, Temple: true, By: want.by})
		if p.Fit.On > want.by || p.Gold != want.gold || p.PotionsUsed != want.potionsUsed {
			t.Errorf("%+v: fit on day %d for %d gp and %d potions", want, p.Fit.On, p.Gold, p.PotionsUsed)
		}
	}
}

func TestADateThatCannotBeMetSaysWhy(t *testing.T) {
	for script, want := range map[string][]care.Cause{
		"A 1/9 bed=7\nB 9/9 class=Cleric":            {care.StillInBed},
		"A 1/9\nB 9/9 class=Cleric\n1 A activity":    {care.OutOfReach},
		"A 1/90\nB 9/9 class=Cleric":                 {care.TooLittle},
		"A 1/9\nB 9/9 class=Cleric\n1 B activity 20": {care.TooLittle, care.CannotCast},
	} {
		var got []care.Cause
		for _, obstacle := range plan(t, scenario.New(t, script), care.Request{Spells: true, By: 3}).Obstacles {
			got = append(got, obstacle.Cause)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %v", script, got, want)
		}
	}
}

func TestNoPlanIsLaterThanRestOrBreaksARule(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := scenario.On(t, scenario.Random(t), calendar.Day(rapid.IntRange(1, 20).Draw(t, "today")))
		c = stocked(t, c, values.Some(rapid.IntRange(0, 9000).Draw(t, "gold")), 2)
		request := care.Request{Spells: true, Potions: rapid.Bool().Draw(t, "potions"), Temple: rapid.Bool().Draw(t, "temple"), By: calendar.Never}
		if rapid.Bool().Draw(t, "by a date") {
			request.By = c.Today + calendar.Day(rapid.IntRange(0, 20).Draw(t, "days"))
		}
		p := plan(t, c, request)
		after := scenario.With(t, c, p.Change)
		if fit := after.Fitness(rules.PartyNamed(""), c.Today).On; fit > p.RestAlone.On || fit != p.Fit.On {
			t.Fatalf("fit on day %d; the plan says %d, and rest alone %d", fit, p.Fit.On, p.RestAlone.On)
		}
		if len(p.Cures) > 0 && p.Cures[len(p.Cures)-1].Day > p.Fit.On {
			t.Fatalf("a cure after the fit date")
		}
		for _, problem := range after.Problems() {
			if !slices.Contains(p.Resting.Problems(), problem) {
				t.Fatalf("a new problem: %v", problem.Fault)
			}
		}
		if p.Gold > c.Ledger.Book(journal.CommonPurse).Gold(c.Today).Value || p.PotionsUsed > 2 {
			t.Fatalf("%d gp and %d potions", p.Gold, p.PotionsUsed)
		}
		type slot struct {
			day   calendar.Day
			by    journal.CharacterID
			label string
		}
		cast := map[slot]int{}
		for _, e := range p.Cures {
			if after.History(e.Who).On(e.Day).Condition == journal.Dead || new(after.History(e.Who).On(e.Day)).Away() {
				t.Fatalf("a cure for someone dead or away: %+v", e)
			}
			cast[slot{e.Day, e.By, e.Label}]++
			if e.By != 0 {
				caster := after.History(e.By).On(e.Day)
				offers := c.Settings.Healing.Offers(e.By, caster.Classes, caster.Wis)
				if !caster.CanPlay() || !slices.ContainsFunc(offers, func(o ruleset.Offer) bool { return o.Name == e.Label && o.Count >= cast[slot{e.Day, e.By, e.Label}] }) {
					t.Fatalf("a spell that the caster does not have: %+v", e)
				}
			}
		}
	})
}

// playAtTheTable goes through the campaign itself, as a DM would: roll what is due, cast again for whoever is behind, move on a day.
func playAtTheTable(t *testing.T, c *rules.Campaign, p *care.Plan, random *rand.Rand) calendar.Day {
	roll := func(sides int) int { return random.IntN(sides) + 1 }
	change := func(ch rules.Change) {
		var err error
		c, err = c.With(c.Complete(ch, roll))
		scenario.Must(t, err)
	}
	for change(p.Change); ; change(rules.Change{Today: new(c.Today + 1)}) {
		settled, err := edit.Settle(c, func(e *journal.Entry) int { return e.HealingDice().Roll(roll) })
		scenario.Must(t, err)
		change(settled.Change)
		for _, patient := range c.Roster {
			for _, healer := range c.Roster {
				offers, casting := c.Settings.Healing.Offers(healer.ID, healer.Classes(), healer.Wis), false
				for _, e := range c.EntriesBetween(c.Today, c.Today) {
					if e.By == healer.ID {
						replay.Spend(offers, e)
						casting = true
					}
				}
				if state := c.History(healer.ID).On(c.Today); !state.CanPlay() || !casting && !state.Full() && c.Today < p.Fit.On {
					continue
				}
				for _, offer := range offers {
					for range offer.Count {
						if now := c.History(patient.ID).On(c.Today); now.Curable() > 0 && now.HP < p.After.History(patient.ID).On(c.Today).HP {
							change(rules.Record("", offer.Entry(c.Today, patient.ID, offer.Source, healer.ID)))
						}
					}
				}
			}
		}
		if c.Fitness(rules.Party{}, c.Today).On == c.Today {
			return c.Today
		}
	}
}

func TestOddsAgreeWithPlayingThePlan(t *testing.T) {
	const plays = 10_000
	for _, script := range []string{"A 4/30\nB 3/12\nC 6/11 class=Cleric wis=13", "A 1/22 bed=2\nB 9/14 class=Cleric level=2\nC 9/9 class=Paladin"} {
		c := scenario.New(t, script)
		p := plan(t, c, howSoon)
		odds, err := p.Odds(t.Context())
		scenario.Must(t, err)
		if again, _ := plan(t, c, howSoon).Odds(t.Context()); !slices.Equal(odds.By, again.By) {
			t.Error("the same question got other odds")
		}
		random, fitOn := rand.New(rand.NewPCG(7, 7)), map[calendar.Day]float64{}
		for range plays {
			fitOn[playAtTheTable(t, c, p, random)]++
		}
		played, worst := 0.0, 0.0
		for day := range calendar.Day(40) {
			played += fitOn[day] / plays
			worst = max(worst, math.Abs(played-odds.Chance(day)))
		}
		t.Logf("%.3f; at most %.1f points from play", odds.By, 100*worst)
		if worst > 0.02 || odds.Day(0.9) == odds.Day(0.05) {
			t.Fail()
		}
	}
}

func bigParty(b *testing.B, seed uint64, level int) *rules.Campaign {
	random := rand.New(rand.NewPCG(seed, 1))
	var script strings.Builder
	for i := range 12 {
		maxHP := 20 + random.IntN(50)
		fmt.Fprintf(&script, "P%d %d/%d class=Fighter con=%d bed=%d\n", i, 1+random.IntN(maxHP), maxHP, 3+random.IntN(16), max(0, random.IntN(25)-19))
	}
	fmt.Fprintf(&script, "H1 9/20 class=Cleric level=%d wis=14\nH2 5/25 class=Cleric level=2 con=16\nH3 12/30 class=Paladin level=4", level)
	return stocked(b, scenario.New(b, script.String()), values.Some(20_000), 6)
}

// Twelve patients and three healers, over many parties; worst-ms is the slowest of them.
func BenchmarkPlan(b *testing.B) {
	for name, request := range map[string]care.Request{
		"spells": howSoon, "everything": {Spells: true, Potions: true, Temple: true, By: calendar.Never}, "by-date": {Spells: true, Potions: true, Temple: true, By: 8},
	} {
		b.Run(name, func(b *testing.B) { overParties(b, func(c *rules.Campaign) { plan(b, c, request) }) })
	}
	b.Run("with-odds", func(b *testing.B) {
		overParties(b, func(c *rules.Campaign) {
			_, err := plan(b, c, howSoon).Odds(b.Context())
			scenario.Must(b, err)
		})
	})
}

func overParties(b *testing.B, ask func(*rules.Campaign)) {
	var parties []*rules.Campaign
	for seed := range uint64(24) {
		parties = append(parties, bigParty(b, seed, 1+int(seed%12)))
	}
	worst := 0.0
	for i := 0; b.Loop(); i++ {
		before := b.Elapsed()
		ask(parties[i%len(parties)])
		worst = max(worst, (b.Elapsed()-before).Seconds()*1000)
	}
	b.ReportMetric(worst, "worst-ms")
}

func TestAPlanHoldsNoCuresAfterItsFitDate(t *testing.T) {
	c := scenario.New(t, "A 5/10\nB 20/20\nC 10/10 class=Cleric level=3\n3 A activity 60 type=travel\n50 B damage 10")
	p := plan(t, c, care.Request{Spells: true, By: 55})
	if odds, err := p.Odds(t.Context()); err != nil || p.Cures[len(p.Cures)-1].Day > p.Fit.On || odds.Chance(p.Fit.On) == 0 {
		t.Errorf("fit on day %d with %v: %v, %v", p.Fit.On, p.Cures, odds, err)
	}
}
