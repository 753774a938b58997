package edit_test

import (
	"slices"
	"strings"
	"testing"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
	"bedrest/rules/scenario"
	"bedrest/rules/values"
)

func TestAnEditCountsFromTodayUnlessItWasWrongAllAlong(t *testing.T) {
	c := scenario.On(t, scenario.New(t, "A 20/20\n1 A damage 19"), 5)
	edited := c.Roster[0].AsOn(5)
	edited.MaxHP, edited.Level = 26, 2
	for wrongAllAlong, want := range map[bool]string{
		false: "? 1 A hp=1 max=20 level=1\n? 5 A hp=10 max=26 level=2",
		true:  "? 1 A hp=7 max=26 level=2\n? 5 A hp=10",
	} {
		ch, err := edit.UpdateCharacter(c, edited, wrongAllAlong)
		scenario.Must(t, err)
		scenario.Check(t, scenario.With(t, c, ch), want)
	}
}

func TestAFigureThatWasWrongIsMendedWhereItWasWritten(t *testing.T) {
	c := scenario.On(t, scenario.New(t, "A 20/20\n3 A level 9"), 5)
	edited := c.Roster[0].AsOn(5)
	edited.Level = 2
	ch, err := edit.UpdateCharacter(c, edited, true)
	scenario.Must(t, err)
	scenario.Check(t, scenario.With(t, c, ch), "? 2 A level=1\n? 3 A level=2")
}

func TestDeletingACasterLeavesOthersPastAlone(t *testing.T) {
	c := scenario.New(t, `A 1/30
		B 5/5
		1 A cure 5 by=B
		2 B damage 20
		3 A cure 5 by=B`)
	c = scenario.With(t, c, edit.DeleteCharacters(c, "Delete", []*replay.History{c.Named("B")}))
	scenario.Check(t, c, "? 1 A hp=6\n? 3 A hp=8")
}

func TestCorrectingACasterReplaysThePatient(t *testing.T) {
	c := scenario.New(t, "A 1/30\nB 5/5\n3 A cure 5 by=B")
	scenario.Check(t, scenario.Then(t, c, "1 B hp -2"), "? 3 A hp=3")
	scenario.Check(t, c, "? 3 A hp=8")
}

func TestARestClearsItsWay(t *testing.T) {
	c := scenario.New(t, "A 15/20\n4 A activity 5\n12 A activity 1")
	rest := journal.NewEntry(1, 1, journal.Rest)
	rest.Goal = journal.UntilFull
	for clearing, want := range map[edit.Clearing][]replay.DayRange{
		edit.MoveActivities:  {{First: 1, End: 6}, {First: 6, End: 11}, {First: 12, End: 13}},
		edit.TrimActivities:  {{First: 1, End: 6}, {First: 6, End: 9}, {First: 12, End: 13}},
		edit.LeaveActivities: {{First: 1, End: 11}, {First: 4, End: 9}, {First: 12, End: 13}},
	} {
		ch, inTheWay, err := edit.ScheduleRest(c, "Rest", []journal.Entry{rest}, clearing)
		scenario.Must(t, err)
		var got []replay.DayRange
		for _, span := range scenario.With(t, c, ch).Roster[0].Spans {
			got = append(got, replay.DayRange{First: span.First, End: span.End})
		}
		if !slices.Equal(got, want) || len(inTheWay) != 1 {
			t.Errorf("clearing %d: got %v with %d in the way, want %v", clearing, got, len(inTheWay), want)
		}
	}
}

func TestAScheduledRestFollowsCorrections(t *testing.T) {
	c := scenario.New(t, "A 15/20\n1 A rest full\n2 A correct 10")
	if end := c.Roster[0].Spans[0].End; end != 12 {
		t.Errorf("the rest ends on day %d", end)
	}
}

func TestNobodyBleedsToDeathUnasked(t *testing.T) {
	dying := scenario.New(t, "A 5/20\n1 A damage 7")
	later := scenario.On(t, dying, 2)
	bleeding := edit.Unaided(dying, later)
	if len(bleeding) != 1 {
		t.Fatalf("time passing over the dying: %d asked about", len(bleeding))
	}
	if _, err := bleeding[0].AidEntries(8, 1); err == nil {
		t.Error("aid was accepted in the round of death")
	}
	aid, err := bleeding[0].AidEntries(4, 1)
	scenario.Must(t, err)
	scenario.Check(t, scenario.With(t, later, rules.Record("Aid", aid...)), "? 1 A hp=-6\n? 2 A is=bedridden scar=yes")
	if again := edit.Unaided(later, scenario.On(t, later, 3)); len(again) != 0 {
		t.Error("a death that the DM confirmed was asked about again")
	}
	healthy := scenario.On(t, scenario.New(t, "A 5/20"), 9)
	if past := edit.Unaided(healthy, scenario.Then(t, healthy, "1 A damage 7")); len(past) != 1 {
		t.Error("a wound in the past was not asked about")
	}
}

func TestACureThatIsNoLongerNeededIsNotSpent(t *testing.T) {
	c := scenario.New(t, "A 12/20\nB 1/9\n1 A cure 1d8 by=B planned=yes\n1 A cure 1d8 by=B planned=yes\n2 A cure 1d8 by=B planned=yes")
	c = scenario.On(t, c, 2)
	settled, err := scenario.GiveToday(c, 8)
	scenario.Must(t, err)
	if len(settled.Given) != 1 || settled.Spared != 2 {
		t.Errorf("%d given and %d spared", len(settled.Given), settled.Spared)
	}
	scenario.Check(t, scenario.With(t, c, settled.Change), "? 1 A hp=20 estimate=no\n? 3 B hp=2")
}

func TestBadChangesAreRefusedWithTheCause(t *testing.T) {
	c := scenario.New(t, "Éowyn 5/20")
	entry := func(event journal.Event) journal.Entry { return journal.NewEntry(1, 1, event) }
	for cause, ch := range map[string]rules.Change{
		"already a character named Éowyn": edit.AddCharacter(c, journal.Character{Name: "éOWYN", MaxHP: 1, StartHP: 1}),
		"maximum HP must be 1 to 9999":    edit.AddCharacter(c, journal.Character{Name: "B", MaxHP: 10000, StartHP: 1}),
		"damage must be 1 to":             rules.Record("", entry(journal.Damage).WithAmount(0)),
		"needs an amount":                 rules.Record("", entry(journal.Cure)),
		"takes no amount":                 rules.Record("", entry(journal.Aid).WithAmount(3)),
		"no longer in the campaign":       rules.Record("", journal.NewEntry(1, 7, journal.Aid)),
		"no longer in the journal":        {Remove: []journal.Moment{{Day: 1, Seq: 9}}},
		"dates must lie within":           {Today: new(calendar.Never)},
	} {
		if _, err := c.With(ch); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}

func TestACureThatCannotReachItsPatientIsNotGiven(t *testing.T) {
	for _, mishap := range []string{"2 C activity 10 type=travel", "2 C hp -2", "2 A activity 10 type=travel"} {
		c := scenario.On(t, scenario.New(t, "A 1/30\nC 9/9\n3 A cure 1d8 planned=yes by=C\n"+mishap), 3)
		if settled, err := scenario.GiveToday(c, 8); err != nil || settled.Blocked != 1 || settled.Spared != 0 {
			t.Errorf("%s: got %+v, %v", mishap, settled, err)
		}
	}
}

func TestASessionKeepsTheTypedHPAndBringsEveryoneHome(t *testing.T) {
	c := scenario.New(t, "A 26/30\n1 A activity type=adventuring\n2 A cure 1d8 planned=yes")
	session := edit.Expedition{First: 1, Last: 3, Members: []edit.Homecoming{{Who: 1, HP: values.Some(30)}}}
	ch, err := edit.RecordExpedition(c, session)
	scenario.Must(t, err)
	after := scenario.With(t, c, ch)
	settled, err := scenario.GiveToday(after, 1)
	scenario.Must(t, err)
	scenario.Check(t, scenario.With(t, after, settled.Change), "? 3 A hp=30 away=yes\n? 4 A away=no")
	session.Members[0] = edit.Homecoming{Who: 1, HP: values.Some(-5), Fall: edit.KnockedOut, FellOn: 1}
	if _, err := edit.RecordExpedition(c, session); err == nil {
		t.Error("a figure that contradicts the fall was dropped without a word")
	}
}
