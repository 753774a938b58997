package care_test

import (
	"testing"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/care"
	"bedrest/rules/journal"
	"bedrest/rules/players"
	"bedrest/rules/ruleset"
	"bedrest/rules/scenario"
	"bedrest/rules/values"
)

func planFor(who journal.CharacterID, by calendar.Day) care.Request {
	return care.Request{For: []journal.CharacterID{who}, Spells: true, Revive: true, By: by}
}

func TestAPlanForOneKeepsWhatIsArrangedForOthers(t *testing.T) {
	c := scenario.New(t, "Elder 60/60 class=Cleric level=9\nA 38/40\nB 5/20\n1 A hp -10")
	c = plan(t, c, everyone(c)).After
	p := plan(t, c, planFor(3, calendar.Never))
	scenario.Check(t, p.After, "? 6 A is=up hp=40\n? 2 B hp=20")
	if again := plan(t, p.After, p.Request); !again.Accepted(p.After) {
		t.Error("the same plan is offered again")
	}

	c = scenario.New(t, "Wenna 25/25 class=Cleric level=5\nA 5/40\nB 5/40\n1 Wenna care\n32 Wenna care 30")
	request := planFor(2, calendar.Never)
	request.Target = journal.Target{Kind: journal.ToHP, HP: 10}
	after := plan(t, c, request).After
	if full := after.Named("B").FullOn(1); full > 6 || len(after.EntriesBetween(32, 32)) != 1 {
		t.Errorf("B is full on day %d, and day 32 has %v", full, after.EntriesBetween(32, 32))
	}
}

func TestAPlanHoldsOnTheDateThatWasAsked(t *testing.T) {
	for script, want := range map[string]care.Cause{
		"A 38/40\n1 A afflict label=rot fatal=5 effects=disease": care.Dead,
		"A 40/40\n3 A activity 30 type=travel":                   care.Away,
	} {
		request := planFor(1, 10)
		request.Target.Kind = journal.ToPlay
		if p := plan(t, scenario.New(t, script), request); len(p.LeftOut) != 1 || p.LeftOut[0].Cause != want {
			t.Errorf("%q: left out %v", script, p.LeftOut)
		}
	}
	c := scenario.New(t, "A 35/40\nWenna 25/25 class=Cleric level=5\n5 A damage 30")
	scenario.Check(t, plan(t, c, planFor(1, 8)).After, "? 8 A hp=40")
}

func TestADateThatTheSoonestPlanMeetsCanBeAskedFor(t *testing.T) {
	c := scenario.New(t, "A 25/55 class=Cleric level=9\nB 23/23 class=Cleric level=2\n1 A activity 5 type=travel\n1 B hp -10")
	request := everyone(c)
	request.Temple = true
	request.By = plan(t, c, request).Ready
	if p := plan(t, c, request); len(p.LeftOut) > 0 {
		t.Errorf("by day %d, %s is left out", request.By, p.LeftOut[0].Who.Name)
	}
}

func TestThePlayersAreNotPromisedCuresThatNobodyCanPayFor(t *testing.T) {
	c := stocked(t, scenario.New(t, "A 5/40"), values.Some(9000), 0)
	request := everyone(c)
	request.Temple = true
	view, err := players.ViewOf(stocked(t, plan(t, c, request).After, values.Some(0), 0))
	scenario.Must(t, err)
	scenario.Check(t, view.Campaign, "? 1 A full=29")
}

// inBed is under rules by which cures work in bed.
func inBed(t *testing.T, script string) *rules.Campaign {
	preset, _ := ruleset.PresetNamed("adnd-1e")
	return scenario.Then(t, scenario.Empty(t, preset.Rules), "A 1/44 bed=7\nB 28/28 class=Cleric level=5 wis=16\n"+script)
}

func TestCuresComeBeforeAHealSpellThatIsPricedByTheHP(t *testing.T) {
	for _, gold := range []string{"1000", "50000"} {
		c := inBed(t, "1 A gold "+gold)
		for _, goal := range []journal.Target{{Kind: journal.ToUp}, {Kind: journal.ToPlay}, {Kind: journal.ToFull}} {
			p, err := care.Make(t.Context(), c, care.Request{For: []journal.CharacterID{1}, Target: goal, Spells: true, Temple: true, By: 5})
			scenario.Must(t, err)
			if p.Ready > 5 || p.Gold != 200 {
				t.Errorf("%v with %s gp: ready on %d for %d gp", goal, gold, p.Ready, p.Gold)
			}
		}
	}
}

func TestAPlanToBeUpLeavesTheFreeCareRunning(t *testing.T) {
	c := inBed(t, "1 B care")
	p, err := care.Make(t.Context(), c, care.Request{For: []journal.CharacterID{1}, Target: journal.Target{Kind: journal.ToUp}, Spells: true, By: 12})
	scenario.Must(t, err)
	if got, want := p.After.Named("A").Forecast(1).FullOn, c.Named("A").Forecast(1).FullOn; got != want {
		t.Errorf("full on %d, not %d", got, want)
	}
}
