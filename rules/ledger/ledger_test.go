package ledger_test

import (
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
	"bedrest/rules/scenario"
)

var grey = journal.Account{Party: "Grey"}

func TestBalances(t *testing.T) {
	const party = "A 5/60 party=Grey level=2\n"
	for name, c := range map[string]struct {
		script string
		day    calendar.Day
		want   string
		debts  int
	}{
		"nothing is tracked before the first gold": {"1 A cure 1 cost=100\n2 - gold 50 account=grey", 2, "50 map[]", 0},
		"a cure that cannot apply is free":         {"1 A gold 500\n1 A bed-rest 3\n2 A cure 1 cost=100", 2, "500 map[]", 0},
		"a potion comes from stock":                {"1 A potions 2 label=Elixir\n2 A cure 1 source=potion label=elixir", 2, " map[Elixir:1]", 0},
		"the party of the day pays":                {"1 A gold 500\n2 A party label=Blue\n2 A cure 1 cost=100", 2, "500 map[]", 0},
		"each crossing of 0 is one problem":        {"1 A gold 5\n2 A gold -6\n3 A gold -1\n4 A gold 2\n5 A note cost=1", 5, "-1 map[]", 2},
		"upkeep follows the level":                 {"1 A gold 900\n1 A upkeep\n5 A level 3", 31, "400 map[]", 0},
		"a later upkeep replaces it":               {"1 A gold 900\n1 A upkeep 100\n31 A upkeep 10\n70 A upkeep 0", 5000, "780 map[]", 0},
		"the dead pay none":                        {"1 A gold 900\n1 A upkeep 100\n2 A hp -20\n40 A raise", 61, "700 map[]", 0},
		"upkeep to come is no problem yet":         {"1 A gold 100\n1 A upkeep 100", 3001, "-10000 map[]", 0},
	} {
		campaign := scenario.New(t, party+c.script)
		if got := scenario.Purse(campaign, grey, c.day); got != c.want || len(campaign.Debts) != c.debts {
			t.Errorf("%s: got %s and %d debts, want %s and %d", name, got, len(campaign.Debts), c.want, c.debts)
		}
	}
}

type holding struct {
	account journal.Account
	potion  string
}

// countByHand goes through the days one at a time, with none of the ledger's code.
func countByHand(c *rules.Campaign, last calendar.Day) map[holding]int {
	held, upkeep := map[holding]int{}, map[journal.CharacterID]*journal.Entry{}
	add := func(what holding, amount int, opens bool) {
		if _, tracked := held[what]; tracked || opens {
			held[what] += amount
		}
	}
	charge := func(e *journal.Entry, s *replay.State) {
		if s.Condition.Living() && !s.Retired {
			add(holding{account: s.AccountFor(e).Key()}, -e.Amount.Or(100*s.Level), false)
		}
	}
	for day := calendar.Day(-10); day <= last; day++ {
		today := slices.DeleteFunc(slices.Clone(c.EntriesBetween(day, day)), func(e *journal.Entry) bool { return e.Who != 0 && c.StepOf(e).Fault.Voids() })
		for who, e := range upkeep {
			replaced := slices.ContainsFunc(today, func(e *journal.Entry) bool { return e.Who == who && e.Event == journal.Upkeep })
			if (day-e.Day)%30 == 0 && !replaced {
				charge(e, new(c.History(who).On(day)))
			}
		}
		for _, e := range today {
			gold, potion := holding{account: c.AccountOf(e).Key()}, holding{c.AccountOf(e).Key(), e.Label}
			switch {
			case e.Event == journal.Gold:
				add(gold, e.Amount.Value, true)
			case e.Event == journal.Potions:
				add(potion, e.Amount.Value, true)
			case e.Event == journal.Upkeep:
				upkeep[e.Who] = e
				charge(e, &c.StepOf(e).State)
			case e.Source == journal.Potion:
				add(potion, -1, false)
			}
			add(gold, -e.Cost, false)
		}
	}
	return held
}

func holdings(c *rules.Campaign, day calendar.Day) map[holding]int {
	held := map[holding]int{}
	for _, book := range c.LedgerThrough(day).Tracked() {
		if gold := book.Gold(day); gold.Set {
			held[holding{account: book.Account.Key()}] = gold.Value
		}
		for _, stock := range book.Stocks(day) {
			held[holding{book.Account.Key(), stock.Name}] = stock.Count
		}
	}
	return held
}

// drawChange adds the passing of time, with its planned cures, to the changes of any campaign.
func drawChange(t *rapid.T, c *rules.Campaign) rules.Change {
	if rapid.IntRange(0, 4).Draw(t, "passes time") > 0 {
		return scenario.Change(t, c)
	}
	ch := rules.Change{Today: new(c.Today + calendar.Day(rapid.SampledFrom([]int{1, 9, 400}).Draw(t, "days")))}
	settled, err := edit.PassTime(c, ch, edit.Rolls{})
	scenario.Must(t, err)
	return settled.Change
}

func TestGoldAndPotionsAreConservedUnderAnyChangeAndItsUndo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := scenario.Then(t, scenario.Random(t), "0 - gold 100 account=Grey\n0 - potions 3 account=Grey label=potion_of_healing")
		for range 5 {
			ch := c.Complete(drawChange(t, c), func(int) int { return 1 })
			after := scenario.With(t, c, ch)
			for _, day := range []calendar.Day{after.Today, 100} {
				if got, want := holdings(after, day), countByHand(after, day); !maps.Equal(got, want) {
					t.Fatalf("day %d: the ledger has %v, and the journal %v", day, got, want)
				}
			}
			if undone := scenario.With(t, after, c.Inverse(ch)); !maps.Equal(holdings(undone, 100), holdings(c, 100)) {
				t.Fatalf("undo left %v of %v", holdings(undone, 100), holdings(c, 100))
			}
			c = after
		}
	})
}

func TestRenamingAPartyKeepsEveryBalance(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := scenario.Random(t)
		ch, err := edit.RenameParty(c, "Grey", "Gannets")
		scenario.Must(t, err)
		after := scenario.With(t, c, ch)
		if was, now := scenario.Purse(c, grey, 100), scenario.Purse(after, journal.Account{Party: "Gannets"}, 100); was != now || len(after.Ledger.Book(grey).Lines) > 0 {
			t.Fatalf("%s became %s", was, now)
		}
	})
}
