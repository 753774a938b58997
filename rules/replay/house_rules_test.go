package replay_test

import (
	"slices"
	"strings"
	"testing"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/dice"
	"bedrest/rules/ruleset"
	"bedrest/rules/scenario"
)

func preset(name string) ruleset.RuleSet {
	p, _ := ruleset.PresetNamed(name)
	return p.Rules
}

func house(edit func(*ruleset.RuleSet)) ruleset.RuleSet {
	set := ruleset.DungeonHours()
	edit(&set)
	return set
}

func TestPresetsRegain(t *testing.T) {
	for _, c := range []struct {
		preset, options string
		want            []int
	}{
		{"adnd-1e", "adj=-2", []int{0, 5, 5, 10, 15, 99}}, {"adnd-1e", "adj=4", []int{2, 7, 8, 18, 29, 99}},
		{"osric", "adj=-2", []int{0, 5, 6, 12, 19, 99}}, {"osric", "adj=4", []int{2, 7, 12, 18, 25, 99}},
	} {
		if got := regained(t, preset(c.preset), c.options, 2, 7, 8, 14, 21, 28); !slices.Equal(got, c.want) {
			t.Errorf("%s at %s: got %v, want %v", c.preset, c.options, got, c.want)
		}
	}
}

func TestPresetsWounds(t *testing.T) {
	const inBed = "A 5/30\n1 A damage 5\n1 A aid roll=3\n3 A cure 4\n? 1 A is=coma rounds=30\n? 2 A bed=7\n? 3 A is=bedridden hp=6\n4 A heal\n"
	tell(t, preset("adnd-1e"), []story{
		{"0 is dying, healing works in bed, and heal ends it", inBed + "? 4 A is=up hp=29", nil},
		{"one blow kills at -4", "A 5/30\n1 A damage 9\n? 1 A is=dead\nB -1/9\n1 B damage 1\n1 B aid\n? 1 B hp=-2", nil},
	})
	tell(t, preset("osric"), []story{
		{"heal does not end bed rest", inBed + "? 4 A is=bedridden hp=29 up=9", nil},
		{"one blow kills at -10", "A 5/30\n1 A damage 14\n1 A aid\n? 1 A is=coma scar=yes\nB 5/30\n1 B damage 15\n? 1 B is=dead", nil},
		{"any blow kills the down", "A -1/9\n1 A damage 1\n? 1 A is=dead", nil},
	})
}

func TestEachHouseRule(t *testing.T) {
	for script, edit := range map[string]func(*ruleset.RuleSet){
		"A 1/99\n? 4 A hp=7":                                   func(r *ruleset.RuleSet) { r.Rest = dice.Fixed(2) },
		"A 1/99\n? 1 A full=99":                                func(r *ruleset.RuleSet) { r.RestoreDay = 0 },
		"A 1/99 adj=-7\n? 1 A full=never":                      func(r *ruleset.RuleSet) { r.RestoreDay = 0 },
		"A 1/99 adj=-2\n? 13 A hp=13\n? 15 A hp=13":            func(r *ruleset.RuleSet) { r.PenaltyPaid = ruleset.EachWeekEnd },
		"A 1/99\n5 A activity 2\n? 7 A rest=4 full=31":         func(r *ruleset.RuleSet) { r.ActivityRestarts = false },
		"A 0/20\n? 2 A cap=5":                                  func(r *ruleset.RuleSet) { r.MagicCapPercent = 25 },
		"A 0/20\n1 A cure 30\n? 1 A hp=20 cap=none":            func(r *ruleset.RuleSet) { r.MagicCapPercent = 100 },
		"A 0/20\n? 4 A cap=10\n? 5 A cap=none":                 func(r *ruleset.RuleSet) { r.FullRestDays = 3 },
		"A 0/20\n? 20 A cap=10\n? 21 A cap=none":               func(r *ruleset.RuleSet) { r.FullRestDays = 0 },
		"A -5/20\n? 1 A is=dead":                               func(r *ruleset.RuleSet) { r.DyingDieAt, r.ScarCheckAt = -5, -5 },
		"A -2/20\n? 1 A scar=yes":                              func(r *ruleset.RuleSet) { r.ScarCheckAt = -2 },
		"A -2/20\n? 2 A is=up":                                 func(r *ruleset.RuleSet) { r.BedRestDays = 0 },
		"A -2/99\n? 9 A rest=0 full=37":                        func(r *ruleset.RuleSet) { r.BedRestCounts = false },
		"A 9/20 level=3\n? 1 A bloodied=no\n? 1 A is=up hp=9 ": func(r *ruleset.RuleSet) { r.QuarterLevel = 3 },
	} {
		scenario.Check(t, scenario.Then(t, scenario.Empty(t, house(edit)), script), script)
	}
}

func TestARuleChangeIsDated(t *testing.T) {
	c := scenario.New(t, "A 5/30\n3 A damage 7\n3 A aid\nB 5/99\n3 B damage 7\n30 B hp 0")
	amend := func(c *rules.Campaign, from calendar.Day, edit func(*ruleset.RuleSet)) *rules.Campaign {
		now := *c.Rules.On(20)
		edit(&now)
		return scenario.With(t, c, rules.Change{Rules: c.Rules.Amend(from, c.Rules.On(20), &now)})
	}
	noKnockout := func(r *ruleset.RuleSet) { r.Knockout = false }
	dated := amend(c, 20, noKnockout)
	scenario.Check(t, dated, "? 4 B is=up\n? 30 B is=coma")
	scenario.Check(t, amend(c, -calendar.Never, noKnockout), "? 4 B is=dead")
	faster := amend(dated, -calendar.Never, func(r *ruleset.RuleSet) { r.Rest = dice.Fixed(2) })
	if len(faster.Rules) != 2 || !faster.Rules.On(3).Knockout || faster.Rules.On(3).Rest != dice.Fixed(2) || faster.Rules.On(20).Rest != dice.Fixed(2) {
		t.Errorf("a change from the start disturbed a dated one: %+v", faster.Rules)
	}
	if withdrawn := faster.Rules.Withdraw(20); len(withdrawn) != 1 || !withdrawn[0].Rules.Knockout {
		t.Errorf("withdrawing left %+v", withdrawn)
	}
	scenario.Check(t, amend(scenario.New(t, "A 1/99"), 5, func(r *ruleset.RuleSet) { r.Rest = dice.Fixed(3) }), "? 5 A hp=5\n? 6 A hp=8")
}

func TestNonsenseRulesAreRefusedWithTheReason(t *testing.T) {
	for reason, edit := range map[string]func(*ruleset.RuleSet){
		"must be a number from 0 to 100": func(r *ruleset.RuleSet) { r.Rest = dice.Fixed(101) },
		"already dead at -10":            func(r *ruleset.RuleSet) { r.BlowKillsAt = -12 },
		"would never come":               func(r *ruleset.RuleSet) { r.DyingDieAt = -5 },
		"both knock out and kill":        func(r *ruleset.RuleSet) { r.BlowKillsAt = 0 },
		"a whole number from -100 to 0":  func(r *ruleset.RuleSet) { r.BlowKillsAt = 4 },
	} {
		if err := new(house(edit)).Validate(); err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("got %v, want %q", err, reason)
		}
	}
}
