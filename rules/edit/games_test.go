package edit_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/ledger"
	"bedrest/rules/scenario"
	"bedrest/rules/values"
)

func ferry() edit.Expedition {
	return edit.Expedition{
		Number: 1, Title: "The ferry", Notes: "Rain", RealDate: 20800, Party: "Grey", First: 2, Last: 4, Place: "The river", Destination: "Fenwick",
		Account: grey, Gold: values.Some(1700), Potions: []ledger.Stock{{Name: "elixir", Count: 2}}, KeepToday: true,
		Members: []edit.Homecoming{
			{Who: 1, HP: values.Some(9), LevelHP: values.Some(5), DrainedHP: values.Some(3)},
			{Who: 2, Fall: edit.FellDying, FellOn: 3, Lowest: values.Some(-6)},
			{Who: 3, Fall: edit.Slain, FellOn: 2, HP: values.Some(-5)},
		},
	}
}

func afterTheFerry(t *testing.T) *rules.Campaign {
	c := scenario.On(t, scenario.New(t, "A 20/20 class=Fighter_5/Cleric_3\nB 9/9\nC 9/9\nD 9/9"), 4)
	return commit(t, c)(edit.RecordExpedition(c, ferry()))
}

func TestAGameReopensAsItWasTyped(t *testing.T) {
	c, want := afterTheFerry(t), ferry()
	want.Replaces = 1
	scenario.Check(t, c, "? 4 A hp=14 max=22 classes=Fighter_4/Cleric_4 place=Fenwick\n? 4 B is=bedridden\n? 4 C is=dead")
	if diff := cmp.Diff(want, edit.ReopenGame(c, c.PlayedGame(1))); diff != "" {
		t.Error(diff)
	}
	if again := commit(t, c)(edit.RecordExpedition(c, want)); scenario.Describe(again) != scenario.Describe(c) || len(again.Journal()) != len(c.Journal()) {
		t.Error("saving it unchanged changed the campaign")
	}
}

func TestAReopenedGameStaysBeforeWhatFollowedIt(t *testing.T) {
	c := scenario.Then(t, afterTheFerry(t), "4 A cure 3")
	x := edit.ReopenGame(c, c.PlayedGame(1))
	x.Members[0].HP, x.Members[2], x.Gold = values.Some(2), edit.Homecoming{Who: 4, HP: values.Some(1)}, values.Some(10)
	c = commit(t, c)(edit.RecordExpedition(c, x))
	scenario.Check(t, c, "? 4 A hp=10\n? 4 C is=up away=no\n? 4 D hp=1")
	wantPurse(t, c, grey, "10 map[elixir:2]")
}

func TestAGameMovesAndGoesAsOne(t *testing.T) {
	c := afterTheFerry(t)
	whole := edit.WithLinked(c, c.Journal()[:1])
	moved := scenario.With(t, c, edit.MoveEntries(c, "", whole, 1))
	scenario.Check(t, moved, "? 2 C is=up\n? 3 C is=dead\n? 5 A hp=14")
	if game := moved.PlayedGame(1); game.Day != 3 || game.Last() != 5 || len(game.Went()) != 3 {
		t.Errorf("got %+v", game)
	}
	if left := scenario.With(t, c, edit.DeleteEntries(c, "", whole)).Journal(); len(left) > 0 {
		t.Errorf("left %d entries", len(left))
	}
}

func TestReopeningKeepsWhatTheSheetCannotShow(t *testing.T) {
	c := scenario.New(t, "A 20/20\nB 9/9\n2 - game 2 game=1\n2 A damage 3 game=1\n3 A damage 4 game=1\n2 B note game=1")
	x := edit.ReopenGame(c, c.PlayedGame(1))
	x.First, x.Last = 3, 4
	scenario.Check(t, commit(t, c)(edit.RecordExpedition(c, x)), "? 2 A hp=20\n? 3 A hp=17\n? 4 A hp=13")
}

func retitled(t scenario.T, c *rules.Campaign, number int) *rules.Campaign {
	x := edit.ReopenGame(c, c.PlayedGame(number))
	x.Title += "!"
	ch, err := edit.RecordExpedition(c, x)
	scenario.Must(t, err)
	return scenario.With(t, c, ch)
}

func TestANewTitleChangesNothingElse(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := scenario.Then(t, scenario.Random(t), "3 - game 9 game=1\n3 C1 note game=1")
		var ch rules.Change
		for _, e := range c.Journal() {
			if joined := *e; e.Game == 0 && rapid.Bool().Draw(t, "in the game") {
				joined.Game = 1
				ch.Replace(e, joined)
			}
		}
		c = scenario.With(t, c, ch)
		after := retitled(t, c, 1)
		if !slices.EqualFunc(c.Journal(), after.Journal(), func(a, b *journal.Entry) bool { return *a == *b || a.Event == journal.Game && a.Moment == b.Moment }) {
			t.Fatalf("the journal changed")
		}
	})
}

func TestAnEarlierGamesLevelCarriesThrough(t *testing.T) {
	c := scenario.New(t, "A 20/20 level=3")
	for _, day := range []calendar.Day{2, 5} {
		c = commit(t, c)(edit.RecordExpedition(c, edit.Expedition{First: day, Last: day, Members: []edit.Homecoming{{Who: 1, LevelHP: values.Some(5)}}}))
	}
	x := edit.ReopenGame(c, c.PlayedGame(1))
	x.Members[0].LevelHP = values.Some(8)
	scenario.Check(t, commit(t, c)(edit.RecordExpedition(c, x)), "? 5 A level=5 max=33")
	scenario.Check(t, scenario.With(t, c, edit.DeleteEntries(c, "", c.PlayedGame(1).All())), "? 5 A level=4 max=25")
}

func TestWhatIsAddedToASecretRowIsSecret(t *testing.T) {
	c := scenario.New(t, "A 20/20 level=3\n2 - game 1 game=1\n2 A activity 1 type=adventuring game=1 secret=yes")
	x := edit.ReopenGame(c, c.PlayedGame(1))
	x.Members[0].DrainedHP = values.Some(4)
	for _, e := range commit(t, c)(edit.RecordExpedition(c, x)).PlayedGame(1).Entries {
		if !e.Secret {
			t.Errorf("the %s is public", e.Event)
		}
	}
}
