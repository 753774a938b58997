package houserules_test

import (
	"bytes"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"bedrest/persistence/houserules"
	"bedrest/rules/prose"
	"bedrest/rules/ruleset"
	"bedrest/rules/scenario"
)

func load(t scenario.T, folder string, text []byte) (ruleset.RuleSet, error) {
	path := filepath.Join(folder, "ours.toml")
	scenario.Must(t, os.WriteFile(path, text, 0o600))
	file, err := houserules.Load(path)
	return file.Rules, err
}

func TestRulesSurviveAFile(t *testing.T) {
	folder := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		set := scenario.RuleSet(t)
		var text bytes.Buffer
		scenario.Must(t, houserules.Write(&text, houserules.File{Rules: set}))
		if got, err := load(t, folder, text.Bytes()); err != nil || got != set || strings.Count(text.String(), " = ") != reflect.TypeOf(set).NumField() {
			t.Fatalf("got %+v, %v from\n%s", got, err, text.String())
		}
	})
}

func TestEachSettingIsTheOneThatItsKeyNames(t *testing.T) {
	set := ruleset.DungeonHours()
	for i, setting := range prose.Settings(&set) {
		var value string
		switch {
		case setting.Number != nil:
			value = strconv.Itoa(*setting.Number + 1)
		case setting.Switch != nil:
			value = map[bool]string{true: "false", false: "true"}[*setting.Switch]
		case setting.Schedule != nil:
			value = `"once-at-end"`
		default:
			value = "[0, 0, 0, 0, 0, 0, 0, 0, 0, 0]"
		}
		got, err := load(t, t.TempDir(), []byte(setting.Key+" = "+value))
		if changes := prose.RuleChanges(set, got); err != nil || len(changes) != 1 || prose.Settings(&got)[i].Value() == setting.Value() {
			t.Errorf("%s changed %q, %v", setting.Key, changes, err)
		}
	}
}

func TestBadFilesNameTheCause(t *testing.T) {
	for text, cause := range map[string]string{
		"":                         "no settings",
		"knockuot = false":         `"knockuot" is not a setting`,
		"\nhp_per_day = lots":      "line 2",
		"con_adjustments = [1, 2]": "length",
		`con_bonus_paid = "later"`: "use one of: start-of-each-week",
		"blow_kills_at = -12":      "ours.toml: one blow cannot kill only at -12",
	} {
		if _, err := load(t, t.TempDir(), []byte(text)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want %q", text, err, cause)
		}
	}
}

func TestTheAfflictionsTravelInTheFile(t *testing.T) {
	want := houserules.File{Rules: ruleset.DungeonHours(), Afflictions: ruleset.DefaultAfflictions()}
	var text bytes.Buffer
	scenario.Must(t, houserules.Write(&text, want))
	path := filepath.Join(t.TempDir(), "rules.toml")
	scenario.Must(t, os.WriteFile(path, text.Bytes(), 0o600))
	if got, err := houserules.Load(path); err != nil || !slices.Equal(got.Afflictions, want.Afflictions) {
		t.Errorf("got %v, %v from\n%s", got.Afflictions, err, &text)
	}
}
