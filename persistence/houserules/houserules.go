// Package houserules keeps a rule set in a small TOML file that a DM can read, edit and pass on.
package houserules

import (
	"bytes"
	"cmp"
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

// File is what a rules file holds. Afflictions is nil if it has no list.
type File struct {
	Rules       ruleset.RuleSet
	Afflictions []ruleset.Affliction
}

type afflictionTables struct {
	Afflictions stored.Afflictions `toml:"affliction"`
}

// Write writes every setting under a comment that says what it means, then the afflictions.
func Write(w io.Writer, file File) error {
	set := file.Rules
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
	if len(file.Afflictions) > 0 {
		text.WriteString("\n# The campaign's list of afflictions. Onset, lasts and fatal are days, as dice.\n")
		if err := toml.NewEncoder(text).Encode(afflictionTables{stored.FromAfflictions(file.Afflictions)}); err != nil {
			return err
		}
	}
	_, err = text.WriteTo(w)
	return err
}

// Load returns a preset, or a file's rule set.
func Load(nameOrPath string) (File, error) {
	if preset, found := ruleset.PresetNamed(nameOrPath); found {
		return File{Rules: preset.Rules}, nil
	}
	if _, err := os.Stat(nameOrPath); err != nil && !strings.ContainsAny(nameOrPath, `./\`) {
		var names []string
		for _, preset := range ruleset.Presets() {
			names = append(names, preset.Name)
		}
		return File{}, fmt.Errorf("%q is not a preset; use a file, or one of: %s", nameOrPath, strings.Join(names, ", "))
	}
	data, err := safefile.ReadInput(nameOrPath, 1)
	if err != nil {
		return File{}, err
	}
	set, err := parse(data)
	if err != nil {
		return set, fmt.Errorf("%s: %w", filepath.Base(nameOrPath), err)
	}
	return set, nil
}

func parse(data []byte) (File, error) {
	data, err := safefile.DecodeText(data)
	if err != nil {
		return File{}, err
	}
	read := struct {
		stored.RuleSet
		Afflictions stored.Afflictions `toml:"affliction"`
	}{RuleSet: stored.RuleSet(ruleset.DungeonHours())}
	found, err := toml.Decode(string(data), &read)
	file := File{ruleset.RuleSet(read.RuleSet), read.Afflictions.Value()}
	switch {
	case err != nil:
		return file, err
	case len(found.Undecoded()) > 0:
		return file, fmt.Errorf("%q is not a setting", found.Undecoded()[0].String())
	case len(found.Keys()) == 0:
		return file, errors.New("there are no settings in it")
	}
	return file, cmp.Or(file.Rules.Validate(), ruleset.ValidateAfflictions(file.Afflictions))
}
