package edit_test

import (
	"fmt"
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

func wantPurse(t *testing.T, c *rules.Campaign, account journal.Account, want string) {
	t.Helper()
	if got := scenario.Purse(c, account, c.Today); got != want {
		t.Errorf("%v has %s, want %s", account, got, want)
	}
}

func commit(t *testing.T, c *rules.Campaign) func(rules.Change, error) *rules.Campaign {
	return func(ch rules.Change, err error) *rules.Campaign {
		t.Helper()
		scenario.Must(t, err)
		return scenario.With(t, c, ch)
	}
}

func TestACureIsPaidForOnceWhateverIsDoneToIt(t *testing.T) {
	c := scenario.On(t, scenario.New(t, "A 1/60 party=Grey\n1 A gold 500\n9 A cure 1d8 planned=yes source=temple label=cure_light_wounds"), 5)
	planned := c.Journal()[1]
	c = commit(t, c)(edit.UpdateEntry(c, "", planned, planned.WithDay(4)))
	wantPurse(t, c, grey, "400 map[]")
	given := c.Journal()[1]
	c = commit(t, c)(edit.UpdateEntry(c, "", given, given.WithAmount(8)))
	wantPurse(t, c, grey, "400 map[]")
	wantPurse(t, scenario.With(t, c, edit.DeleteEntries(c, "", c.Journal()[1:])), grey, "500 map[]")
}

func TestAPlanNeverRunsIntoDebt(t *testing.T) {
	const cure = "2 A cure 1d8 planned=yes source=temple cost=100\n"
	c := scenario.On(t, scenario.New(t, "A 1/60 party=Grey\n1 A gold 150\n"+cure+cure), 2)
	settled, err := scenario.GiveToday(c, 1)
	if c = commit(t, c)(settled.Change, err); settled.Unpaid != 1 || len(c.Problems()) > 0 {
		t.Errorf("got %+v, and %v", settled, c.Problems())
	}
	wantPurse(t, c, grey, "50 map[]")
}

func TestAPurseIsNeverStranded(t *testing.T) {
	c := scenario.New(t, "A 9/9 party=Grey\nB 9/9 party=Grey\n1 A gold 500\n1 A potions 2 label=elixir")
	gannets := journal.Account{Party: "Gannets"}
	wantPurse(t, commit(t, c)(edit.JoinParty(c, "", c.Roster, "Gannets", 1)), gannets, "500 map[elixir:2]")
	for i := range c.Roster {
		who := c.Roster[i].AsOn(c.Today)
		who.Party = "Gannets"
		c = commit(t, c)(edit.UpdateCharacter(c, who, false))
	}
	wantPurse(t, c, gannets, "500 map[elixir:2]")
	wantPurse(t, c, grey, "0 map[elixir:0]")
}

func TestDeletingACharacterLeavesOtherBalancesAlone(t *testing.T) {
	c := scenario.New(t, "A 1/9 party=Grey\nB 1/9 party=Grey\n1 - gold 500 account=Grey\n1 - gold 70 account=A\n1 A cure 1 cost=100\n1 B cure 1 cost=50 account=A")
	c = scenario.With(t, c, edit.DeleteCharacters(c, "", c.Roster[:1]))
	wantPurse(t, c, grey, "400 map[]")
	scenario.Check(t, c, "? 1 B hp=2")
}

func TestLikeProblemsAreMendedAtOnce(t *testing.T) {
	c := scenario.New(t, "A 1/9 bed=3\nB 1/9 bed=5\n2 A cure 4\n2 B cure 4\n2 B raise")
	c = commit(t, c)(edit.Mend(c, edit.LikeProblems(c, replay.CureInBed), edit.PutItOff))
	scenario.Check(t, c, "? 4 A hp=5\n? 6 B hp=5")
	if len(c.Problems()) != 1 {
		t.Errorf("left %v", c.Problems())
	}
}

func TestCorrectingAPartyMakesNoGold(t *testing.T) {
	c := scenario.On(t, scenario.New(t, "A 5/20 party=Gray\n1 - gold 1000 account=Gray\n2 A cure 3 cost=300"), 5)
	who := c.Roster[0].AsOn(c.Today)
	who.Party = "Grey"
	wantPurse(t, commit(t, c)(edit.UpdateCharacter(c, who, true)), grey, "700 map[]")
}

func TestACorrectionAllowsForWhatWasGainedSince(t *testing.T) {
	c := scenario.On(t, scenario.New(t, "A 20/20 class=Fighter level=3\n1 A activity 7 type=training gain=5\n9 A activity 1 type=travel label=Fenwik"), 20)
	who := c.Roster[0].AsOn(c.Today)
	who.Level, who.MaxHP = 5, 26
	scenario.Check(t, commit(t, c)(edit.UpdateCharacter(c, who, true)), "? 1 A level=4 max=21\n? 20 A level=5 max=26")
	who.Place = "Fenwick"
	if _, err := edit.UpdateCharacter(c, who, true); err == nil {
		t.Error("a place that a journey decides was corrected to no effect")
	}
}

func TestNoEditMakesACostFree(t *testing.T) {
	c := scenario.On(t, scenario.New(t, `A 1/60 party=Grey
		3 A cure 1 cost=7
		5 - gold 500 account=Grey
		5 - potions 2 account=Grey label=elixir
		6 A cure 1 cost=100 source=potion label=elixir
		8 - gold 50 account=Grey`), 9)
	opening, cure := c.Journal()[1:3], c.Journal()[3]
	for _, ch := range []rules.Change{edit.MoveEntries(c, "", opening, 2), edit.MoveEntries(c, "", []*journal.Entry{cure}, -4)} {
		wantPurse(t, scenario.With(t, c, ch), grey, "450 map[elixir:1]")
	}
	wantPurse(t, scenario.With(t, c, edit.DeleteEntries(c, "", opening[:1])), grey, "-50 map[elixir:1]")
}

func TestMovingEntriesMakesAndLosesNoGold(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := scenario.New(t, "A 1/60 party=Grey\n2 - gold 9 account=Grey")
		for range 8 {
			what := rapid.SampledFrom([]string{"A cure 1 cost=7", "A gold 50", "A gold -3"}).Draw(t, "entry")
			c = scenario.Then(t, c, fmt.Sprint(rapid.IntRange(3, 20).Draw(t, "day"), " ", what))
		}
		want := scenario.Purse(c, grey, 100)
		for range 4 {
			e := rapid.SampledFrom(c.Journal()).Draw(t, "moved")
			to := calendar.Day(rapid.IntRange(1, 30).Draw(t, "to"))
			c = scenario.With(t, c, edit.MoveEntries(c, "", []*journal.Entry{e}, to-e.Day))
			if got := scenario.Purse(c, grey, 100); got != want {
				t.Fatalf("%s became %s", want, got)
			}
		}
	})
}

func TestBothHalvesOfATransferChangeTogether(t *testing.T) {
	c, own := scenario.On(t, scenario.New(t, "A 9/9 party=Grey\n1 A gold 500"), 5), journal.Account{Who: 1}
	c = commit(t, c)(edit.Transfer(c, 2, grey, own, 100))
	gain := c.Journal()[2]
	c = commit(t, c)(edit.UpdateEntry(c, "", gain, gain.WithDay(3).WithAmount(30)))
	wantPurse(t, c, grey, "470 map[]")
	wantPurse(t, c, own, "30 map[]")
	wantPurse(t, scenario.With(t, c, edit.DeleteEntries(c, "", edit.WithLinked(c, c.Journal()[2:]))), grey, "500 map[]")
}

func TestAFailedRaisingCostsOnlyIfThereWasADeath(t *testing.T) {
	c := scenario.New(t, "A 9/9 party=Grey\n1 A gold 900\n1 A hp -20")
	failed := edit.Raising{Failed: true, Service: edit.Service{Source: journal.Temple, Cost: 500}}
	c = scenario.With(t, c, rules.Record("", edit.Raise(c.Roster[0], new(c.Roster[0].On(1)), failed)...))
	scenario.Check(t, c, "? 2 A is=dead")
	wantPurse(t, c, grey, "400 map[]")
	wantPurse(t, scenario.With(t, c, edit.DeleteEntries(c, "", c.Journal()[1:2])), grey, "900 map[]")
}
