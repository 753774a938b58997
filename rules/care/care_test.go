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
	"bedrest/rules/orders"
	"bedrest/rules/replay"
	"bedrest/rules/ruleset"
	"bedrest/rules/scenario"
	"bedrest/rules/values"
)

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
	healing := ruleset.Sources{Healing: new(ruleset.DefaultHealing()), Local: new(ruleset.Local)}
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
		script       string
		ready, cures int
	}{
		"a cleric casts every day":           {"A 1/30\nB 9/9 class=Cleric wis=14", 3, 6},
		"a healer near four weeks waits":     {"A 30/32\nB 1/60 class=Cleric rest=25", 4, 0},
		"the bedridden wait":                 {"A 1/9 bed=4\nB 9/9 class=Cleric level=2", 6, 2},
		"heal ends bed rest":                 {"A 1/40 bed=7\nB 9/9 class=Cleric level=11", 2, 2},
		"the knocked out are capped":         {"A 0/16\nB 9/9 class=Cleric level=9", 4, 2},
		"nobody treats someone who is away":  {"A 5/9\nB 9/9 class=Cleric\n1 A activity 3 type=travel", 5, 1},
		"a healer who is away does not cast": {"A 1/9\nB 9/9 class=Cleric\n1 B activity 4 type=travel", 6, 1},
		"a scheduled rest is kept":           {"A 1/9\nB 9/9 class=Cleric\n1 B rest 4", 6, 1},
		"spells cast today are gone":         {"A 1/19\nB 9/9 class=Cleric\n1 A cure 4 by=B", 5, 3},
		"a paladin lays on hands":            {"A 1/14\nB 9/9 class=Paladin level=3", 3, 2},
		"a druid cures from the 2nd level":   {"A 1/6\nB 9/9 class=Druid level=2", 2, 1},
		"an old plan is replaced":            {"A 1/6\nB 9/9 class=Cleric\n3 A cure 1d8 by=B planned=yes", 2, 1},
		"a healer elsewhere cures nobody":    {"A 1/9 place=Ruin\nB 9/9 class=Cleric place=Fenwick", 9, 0},
		"disease is lifted first":            {"A 10/20\nB 9/9 class=Cleric level=5\n1 A afflict label=rot fatal=30 effects=disease,no-cures", 2, 3},
		"the dead are raised":                {"A -20/5\nB 9/9 class=Cleric level=9", 4, 2},
	} {
		campaign := scenario.New(t, c.script)
		if p := plan(t, campaign, everyone(campaign)); int(p.Ready) != c.ready || len(p.Cures) != c.cures || len(p.LeftOut) > 0 {
			t.Errorf("%s: ready on day %d with %d cures and %d left out, want %d with %d", name, p.Ready, len(p.Cures), len(p.LeftOut), c.ready, c.cures)
		}
	}
}

func TestLeastCost(t *testing.T) {
	for _, want := range []struct {
		by                   calendar.Day
		purse                values.Optional
		stock, gold, potions int
	}{
		{by: 29},
		{by: 22, stock: 5, gold: 200},
		{by: 2, gold: 1050},
		{by: 19, stock: 5, purse: values.Some(100), gold: 100, potions: 1},
	} {
		c := stocked(t, scenario.New(t, "A 1/30"), want.purse, want.stock)
		p := plan(t, c, care.Request{For: everyone(c).For, Potions: true, Temple: true, By: want.by})
		if p.Ready > want.by || p.Gold != want.gold || p.Potions != want.potions {
			t.Errorf("%+v: ready on day %d for %d gp and %d potions", want, p.Ready, p.Gold, p.Potions)
		}
	}
}

func TestWhoeverCannotMakeItIsNamedAndTheRestArePlannedFor(t *testing.T) {
	const party = "H 9/9 class=Cleric place=Fenwick\nB 1/11\n"
	for script, want := range map[string]care.Cause{
		"A 1/9 bed=7":         care.InBed,
		"A 1/9\n1 A activity": care.Away,
		"A 1/90":              care.TooLittle,
		"A 1/12":              care.Crowded,
		"A 1/9 place=Ruin":    care.Unreached,
		"A -20/9":             care.Dead,
		"A 5/9\n1 A damage 7": care.Dying,
		"A 9/9\n1 A afflict label=pox effects=curse,unfit": care.Afflicted,
	} {
		c := scenario.New(t, party+script)
		request := everyone(c)
		request.By = 3
		if p := plan(t, c, request); len(p.LeftOut) != 1 || p.LeftOut[0].Who.Name != "A" || p.LeftOut[0].Cause != want || p.Ready != 3 {
			t.Errorf("%q: ready on day %d, leaving out %+v", script, p.Ready, p.LeftOut)
		}
	}
}

func TestSomeoneAwayHoldsUpNobodyElse(t *testing.T) {
	for _, absence := range []string{"22", ""} {
		c := scenario.New(t, "H 5/9 class=Paladin level=5\nA 5/40\nThief 5/20\n1 Thief activity type=training "+absence)
		if full := plan(t, c, everyone(c)).After.Named("A").FullOn(1); full > 6 {
			t.Errorf("with a thief away for %q days, A is full on day %d", absence, full)
		}
	}
}

func TestWhatItCostsOneCharacterToBeUp(t *testing.T) {
	c := scenario.New(t, "A 1/40 bed=7 party=Grey place=Fenwick\nB 1/40 party=Grey\nElder 9/9 class=Cleric level=11 party=Blue")
	request := care.Request{For: []journal.CharacterID{1}, Target: journal.Target{Kind: journal.ToUp}, Spells: true, Temple: true, By: 3}
	if p := plan(t, c, request); p.Ready != 2 || p.Gold != 37*200 || len(p.Cures) != 1 {
		t.Errorf("at the temple: day %d for %d gp", p.Ready, p.Gold)
	}
	village := c.Settings
	village.Local.Temples = []ruleset.Temple{{Place: "fenwick", Level: 9}}
	if p := plan(t, scenario.With(t, c, rules.Change{Settings: &village}), request); len(p.LeftOut) != 1 || p.Gold != 0 {
		t.Errorf("a temple of level 9 has no heal spell: %d gp", p.Gold)
	}
	request.Lent = []journal.CharacterID{3}
	if p := plan(t, c, request); p.Ready != 2 || p.Gold != 0 {
		t.Errorf("with a lent healer: day %d for %d gp", p.Ready, p.Gold)
	}
}

func TestTheTempleLiftsRaisesAndRestoresInTime(t *testing.T) {
	for script, gold := range map[string]int{
		"A 9/9\n1 A afflict label=fever fatal=9 effects=disease": 1000,
		"A -20/1":                    5500,
		"A 9/9 level=2\n1 A drain 4": 20_000,
	} {
		c := scenario.New(t, script)
		request := everyone(c)
		request.Temple, request.By = true, 30
		p := plan(t, c, request)
		if s := p.After.Named("A").On(40); p.Gold != gold || !s.Full() || s.Drained != nil {
			t.Errorf("%q: %d gp, and then %s", script, p.Gold, s.Condition)
		}
	}
}

func TestRestAloneLeavesOutCuresThatTimeHasBeenTakenBackFrom(t *testing.T) {
	c := scenario.New(t, "A 1/20\nB 9/9 class=Cleric\n2 A cure 8 by=B\n3 A cure 8 by=B")
	if p := plan(t, c, everyone(c)); p.RestAlone != 20 || p.Replaced != 2 {
		t.Errorf("rest alone gives day %d, and the plan replaces %d entries", p.RestAlone, p.Replaced)
	}
}

func TestAPlanForOneKeepsTheHealersOtherPatients(t *testing.T) {
	c := scenario.New(t, "A 1/10\nB 1/20\nH 9/9 class=Paladin level=5\n1 H care")
	p := plan(t, c, care.Request{For: []journal.CharacterID{1}, Spells: true, By: calendar.Never})
	scenario.Check(t, p.After, "? 1 A full=2\n? 1 B full=4")
}

func TestTheTradeOffRunsFromAllThatCanBeBoughtToRestAlone(t *testing.T) {
	c := scenario.New(t, "A 1/40 level=3\nH 9/9 class=Cleric\n1 A upkeep")
	plans, err := care.TradeOff(t.Context(), c, everyone(c))
	scenario.Must(t, err)
	last := len(plans) - 1
	if plans[0].Ready != 2 || plans[last-1].Cost() != 0 || len(plans[last].Orders) != 0 || plans[last].Upkeep() != 280 {
		t.Errorf("from day %d to day %d, with %d gp of upkeep", plans[0].Ready, plans[last].Ready, plans[last].Upkeep())
	}
}

func TestTheForecastOfAnAcceptedPlanIsThePlan(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := scenario.On(t, scenario.Random(t), calendar.Day(rapid.IntRange(1, 20).Draw(t, "today")))
		c = stocked(t, c, values.Some(rapid.IntRange(0, 9000).Draw(t, "gold")), 2)
		request := everyone(c)
		if len(request.For) == 0 {
			return
		}
		request.Potions, request.Temple = rapid.Bool().Draw(t, "potions"), rapid.Bool().Draw(t, "temple")
		request.Target.Kind = journal.TargetKind(rapid.IntRange(0, 2).Draw(t, "target"))
		if rapid.Bool().Draw(t, "by a date") {
			request.By = c.Today + calendar.Day(rapid.IntRange(0, 20).Draw(t, "days"))
		}
		p := plan(t, c, request)
		if p.Ready > min(p.RestAlone, request.By) && len(p.LeftOut) == 0 && p.Ready != calendar.Never {
			t.Fatalf("ready on day %d, and by rest alone on day %d", p.Ready, p.RestAlone)
		}
		for _, id := range p.Counted {
			if p.Ready != calendar.Never && !orders.Reached(new(p.After.History(id).On(p.Ready)), request.Target) {
				t.Fatalf("%d is not ready on day %d", id, p.Ready)
			}
		}
		if debts := replay.NewProblems(p.Resting.Debts, p.After.Debts); len(debts) > 0 && len(p.Cures) > 0 && p.Cures[0].Event != journal.Raise {
			t.Fatalf("a new debt: %+v", debts[0])
		}
	})
}

// advanceUntilReady goes through the campaign itself, a few days at a time, as Advance does.
func advanceUntilReady(t *testing.T, p *care.Plan, seed uint64) calendar.Day {
	for c := p.After; ; {
		since := c.Today
		passage, err := edit.PassTime(c, rules.Change{Today: new(since + 1 + calendar.Day(seed%4))}, edit.Rolls{Seed: seed})
		scenario.Must(t, err)
		c = scenario.With(t, c, passage.Change)
		for day := since; day <= c.Today; day++ {
			if !slices.ContainsFunc(p.Counted, func(id journal.CharacterID) bool { return !new(c.History(id).Morning(day)).Full() }) {
				return day
			}
		}
		if c.Today > p.Ready+40 {
			return calendar.Never
		}
	}
}

func TestTheOddsComeTrue(t *testing.T) {
	t.Parallel()
	const advances = 2000
	random := rand.New(rand.NewPCG(15, 15))
	scripts := []string{"A -20/9 con=9\nB 3/12\nC 9/9 class=Cleric level=9"}
	for range 5 {
		scripts = append(scripts, smallCase(random))
	}
	for i, script := range scripts {
		c := stocked(t, scenario.New(t, script), values.Some(900), 1)
		request := everyone(c)
		request.Potions, request.Temple = i%2 == 1, i%2 == 1
		p := plan(t, c, request)
		odds, err := p.Odds(t.Context())
		scenario.Must(t, err)
		readyOn := map[calendar.Day]float64{}
		for seed := range uint64(advances) {
			readyOn[advanceUntilReady(t, p, seed)]++
		}
		ready, worst := 0.0, 0.0
		for day := range p.Ready + 40 {
			ready += readyOn[day]
			worst = max(worst, math.Abs(ready/advances-odds.Chance(day)))
			if odds.Chance(day) == 1 && ready < advances {
				t.Errorf("day %d was called certain, and came true %v times in %d", day, ready, advances)
			}
		}
		if t.Logf("%.3f: at most %.1f points from what came true", odds.By, 100*worst); worst > 0.03 {
			t.Errorf("the odds are out for\n%s", script)
		}
	}
}

// hurtParty has one healer in five, and everyone hurt.
func hurtParty(b *testing.B, seed uint64, size int) *rules.Campaign {
	random := rand.New(rand.NewPCG(seed, *searchSeed))
	var script strings.Builder
	for i := range size {
		maxHP, class := 20+random.IntN(50), "Fighter"
		if i%5 == 0 {
			class = []string{"Cleric", "Cleric", "Druid", "Paladin"}[random.IntN(4)]
		}
		fmt.Fprintf(&script, "P%d %d/%d class=%s level=%d wis=14 con=%d bed=%d\n", i, 1+random.IntN(maxHP-1), maxHP, class, 1+random.IntN(int(1+seed%11)), 3+random.IntN(16), max(0, random.IntN(25)-19))
	}
	return stocked(b, scenario.New(b, script.String()), values.Some(20_000), 6)
}

// A plan with its odds, over many parties; worst-ms is the slowest of them.
func BenchmarkPlan(b *testing.B) {
	for _, size := range []int{12, 100} {
		var parties []*rules.Campaign
		for seed := range uint64(22) {
			parties = append(parties, hurtParty(b, seed, size))
		}
		for _, question := range []struct {
			name string
			buys bool
			by   calendar.Day
		}{{"spells", false, calendar.Never}, {"everything", true, calendar.Never}, {"by-date", true, 9}} {
			b.Run(fmt.Sprint(size, "/", question.name), func(b *testing.B) {
				worst := 0.0
				for i := 0; b.Loop(); i++ {
					c, before := parties[i%len(parties)], b.Elapsed()
					request := everyone(c)
					request.Potions, request.Temple, request.By = question.buys, question.buys, question.by
					_, err := plan(b, c, request).Odds(b.Context())
					scenario.Must(b, err)
					worst = max(worst, (b.Elapsed()-before).Seconds()*1000)
				}
				b.ReportMetric(worst, "worst-ms")
			})
		}
	}
}
