package houserules_test

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"bedrest/persistence/houserules"
	"bedrest/rules/dice"
	"bedrest/rules/ruleset"
	"bedrest/rules/scenario"
)

func load(t scenario.T, folder, text string) (ruleset.RuleSet, error) {
	path := filepath.Join(folder, "ours.toml")
	scenario.Must(t, os.WriteFile(path, []byte(text), 0o600))
	return houserules.Load(path)
}

func TestRulesSurviveAFile(t *testing.T) {
	folder := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		set := scenario.RuleSet(t)
		if rapid.Bool().Draw(t, "own lists") {
			set.Healing.Potions, set.Healing.Spells[0].Name = nil, `Zoë's "mend" \ #1`
		}
		var text strings.Builder
		scenario.Must(t, houserules.Write(&text, set))
		if got, err := load(t, folder, text.String()); err != nil || !got.Equal(&set) {
			t.Fatalf("%v\n%s\nfrom\n%s", err, cmp.Diff(set, got), &text)
		}
	})
}

func TestEveryFigureOfARuleSetIsASetting(t *testing.T) {
	set := ruleset.DungeonHours()
	if got, want := len(set.Settings()), reflect.TypeOf(set.Recovery).NumField()+reflect.TypeOf(set.Raising).NumField(); got != want {
		t.Errorf("%d settings for %d fields", got, want)
	}
}

func TestAFileChangesOnlyWhatItNames(t *testing.T) {
	bx, _ := ruleset.PresetNamed("bx")
	bx.Rules.Rest, bx.Rules.Healing.Potions = dice.Rate{Dice: dice.Dice{Count: 1, Sides: 3}, PerLevel: 1}, []ruleset.Remedy{{Name: "tea", Dice: dice.Dice{Bonus: 2}}}
	got, err := load(t, t.TempDir(), "preset = 'BX'\nhp_per_day = '1d3 + level'\n[[potion]]\nname = 'tea'\nhp = 2")
	if err != nil || !got.Equal(&bx.Rules) {
		t.Error(err, cmp.Diff(bx.Rules, got))
	}
}

func TestBadFilesNameTheSettingAndWhatItMayBe(t *testing.T) {
	for text, cause := range map[string]string{
		"":                                "no settings",
		"knockuot = false":                `"knockuot" is not a setting`,
		"\nhp_per_day = 1d3":              "line 2, hp_per_day = 1d3: hp_per_day is given once, as a number from 0 to 100, dice",
		"hp_per_day = 1.5":                `hp_per_day must be a number from 0 to 100, dice, or a term in the level, such as 1d3, 2*level or 1d3 + level, not "1.5"`,
		`knockout = "maybe"`:              "knockout must be true or false",
		"bed_rest_days = true":            "bed_rest_days must be a whole number from 0 to 365",
		"con_adjustments = [1, 2]":        "con_adjustments must be 10 whole numbers",
		`con_bonus_paid = "later"`:        "must be one of: start-of-each-week",
		"blow_kills_at = -12":             "ours.toml: one blow cannot kill only at -12",
		"preset = '5e'":                   "preset must be one of: dungeon-hours",
		"cleric_slots = 3":                "cleric_slots must be a list of spells a day",
		"cure = 3":                        "[[cure]]",
		"[[cure]]\nname = 'x'\nlevel = 1": "cure 1: it needs hp",
		"[[affliction]]\nfatal = 'soon'":  "affliction 1: fatal must be days",
		"[restore_day]\nx = 1":            "restore_day must be a whole number",
	} {
		if _, err := load(t, t.TempDir(), text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want %q", text, err, cause)
		}
	}
}
