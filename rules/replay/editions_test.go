package replay_test

import (
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/dice"
	"bedrest/rules/journal"
	"bedrest/rules/ruleset"
	"bedrest/rules/scenario"
)

func under(t *testing.T, preset, script string) *rules.Campaign {
	t.Helper()
	set, _ := ruleset.PresetNamed(preset)
	return scenario.Then(t, scenario.Empty(t, set.Rules), script)
}

func TestEditions(t *testing.T) {
	for script, preset := range map[string]string{
		"A 1/21 con=18\n? 1 A full=11 estimate=yes":                                   "bx",
		"A 1/99\n1 A rest-roll 3\n2 A rest-roll 1\n? 3 A hp=5":                        "bx",
		"A 5/9\n1 A damage 5\n? 1 A is=dead":                                          "bx",
		"A 9/9\n1 A hp 0\n3 A raise\n? 3 A hp=1 bed=14\n4 A heal\n? 4 A is=bedridden": "bx",
		"A 1/99\n1 A activity 2 type=training\n? 4 A hp=5":                            "basic-fantasy",
		"A 9/9 level=4\n1 A hp 0\n3 A raise\n? 3 A is=up":                             "basic-fantasy",
		"A 1/99 con=16\n? 7 A hp=19\n? 8 A hp=24":                                     "adnd-2e",
		"A 1/99 con=3\n1 A activity 2 type=travel\n3 A activity 1\n? 5 A hp=6":        "adnd-2e",
		"A 9/9\n1 A hp -7\n1 A aid\n? 1 A hp=1 bed=1 scar=no\n? 3 A hp=1 is=up":       "adnd-2e",
		"A 1/99\n1 A heal\n? 1 A hp=99":                                               "adnd-2e",
	} {
		scenario.Check(t, under(t, preset, script), script)
	}
}

func TestADaysRestIsRolledOnce(t *testing.T) {
	c := scenario.Advance(t, under(t, "bx", "A 1/99"), 10, 1)
	tenth := c.Roster[0].On(11)
	if len(c.Journal()) != 10 || tenth.Estimate {
		t.Fatalf("%d entries after ten days", len(c.Journal()))
	}
	again := scenario.Advance(t, scenario.On(t, c, 1), 10, 2)
	if got := again.Roster[0].On(11).HP; got != tenth.HP || len(again.Journal()) != 10 {
		t.Errorf("going back and on again gives %d HP, not %d", got, tenth.HP)
	}
}

func TestThePastIsNeverAnEstimate(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := scenario.Random(t)
		c = scenario.Advance(t, scenario.On(t, c, -1), c.Today+1, 1)
		for _, h := range c.Roster {
			h.RollRest(-calendar.Never, c.Today, func(*journal.Entry, dice.Dice) int { return 1 }, func(e journal.Entry) {
				t.Fatalf("%s has no roll for day %d", h.Name, e.Day)
			})
		}
	})
}

func TestSwitchingEditionKeepsTheDMsOwnSources(t *testing.T) {
	own := ruleset.DungeonHours()
	own.Healing.Spells[0].Price = 7
	own.Healing.Potions = append(own.Healing.Potions, ruleset.Remedy{Name: "tea", Dice: dice.Dice{Bonus: 1}})
	bx, _ := ruleset.PresetNamed("bx")
	h := own.SwitchedTo(bx.Rules).Healing
	if got := fmt.Sprint(len(h.Spells), h.Spells[0].Dice, h.Spells[0].Price, len(h.Potions), h.Potions[1].Name); got != "2 1d6+1 7 2tea" {
		t.Errorf("got %s", got)
	}
}
