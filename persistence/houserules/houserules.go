// Package houserules keeps a rule set in a small TOML file that a DM can read, edit and pass on.
package houserules

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/BurntSushi/toml"

	"bedrest/persistence/safefile"
	"bedrest/persistence/stored"
	"bedrest/rules/prose"
	"bedrest/rules/ruleset"
)

// Extension ends the name of a rules file.
const Extension = ".toml"

// Write writes every setting under a comment that says what it means.
func Write(w io.Writer, set ruleset.RuleSet) error {
	values, err := toml.Marshal(stored.RuleSet(set))
	if err != nil {
		return err
	}
	lines := map[string]string{}
	for line := range strings.Lines(string(values)) {
		key, _, _ := strings.Cut(line, " = ")
		lines[key] = line
	}
	text := bytes.NewBufferString("# House rules for Bedrest. A setting that is left out keeps its dungeon-hours value.\n")
	for _, setting := range prose.Settings(&set) {
		fmt.Fprintf(text, "\n# %s\n%s", setting.Words, lines[setting.Key])
	}
	_, err = text.WriteTo(w)
	return err
}

// Load returns a preset, or a file's rule set.
func Load(nameOrPath string) (ruleset.RuleSet, error) {
	if preset, found := ruleset.PresetNamed(nameOrPath); found {
		return preset.Rules, nil
	}
	if _, err := os.Stat(nameOrPath); err != nil && !strings.ContainsAny(nameOrPath, `./\`) {
		var names []string
		for _, preset := range ruleset.Presets() {
			names = append(names, preset.Name)
		}
		return ruleset.RuleSet{}, fmt.Errorf("%q is not a preset; use a file, or one of: %s", nameOrPath, strings.Join(names, ", "))
	}
	data, err := safefile.ReadInput(nameOrPath, 1)
	if err != nil {
		return ruleset.RuleSet{}, err
	}
	set, err := parse(data)
	if err != nil {
		return set, fmt.Errorf("%s: %w", filepath.Base(nameOrPath), err)
	}
	return set, nil
}

func parse(data []byte) (ruleset.RuleSet, error) {
	set := ruleset.DungeonHours()
	data, err := safefile.DecodeText(data)
	if err != nil {
		return set, err
	}
	found, err := toml.Decode(string(data), (*stored.RuleSet)(&set))
	switch {
	case err != nil:
		return set, err
	case len(found.Undecoded()) > 0:
		return set, fmt.Errorf("%q is not a setting", found.Undecoded()[0].String())
	case len(found.Keys()) == 0:
		return set, errors.New("there are no settings in it")
	}
	return set, set.Validate()
}
