package edit_test

import (
	"testing"

	"bedrest/rules"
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
	wantPurse(t, scenario.With(t, c, edit.DeleteEntries("", c.Journal()[1:])), grey, "500 map[]")
}

func TestAPlanNeverRunsIntoDebt(t *testing.T) {
	const cure = "2 A cure 1d8 planned=yes source=temple cost=100\n"
	c := scenario.On(t, scenario.New(t, "A 1/60 party=Grey\n1 A gold 150\n"+cure+cure), 2)
	settled, err := edit.Settle(c, func(*journal.Entry) int { return 1 })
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
