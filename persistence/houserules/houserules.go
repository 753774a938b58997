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
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"bedrest/persistence/safefile"
	"bedrest/rules/ruleset"
)

// Extension ends the name of a rules file.
const Extension = ".toml"

// presetKey names the preset that a file starts from.
const presetKey = "preset"

// Load returns a preset, or a file's rule set.
func Load(nameOrPath string) (ruleset.RuleSet, error) {
	if preset, found := ruleset.PresetNamed(nameOrPath); found {
		return preset.Rules, nil
	}
	if _, err := os.Stat(nameOrPath); err != nil && !strings.ContainsAny(nameOrPath, `./\`) {
		return ruleset.RuleSet{}, fmt.Errorf("%q is not a preset; use a file, or one of: %s", nameOrPath, PresetNames())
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

// PresetNames lists the presets, with commas.
func PresetNames() string {
	var names []string
	for _, preset := range ruleset.Presets() {
		names = append(names, preset.Name)
	}
	return strings.Join(names, ", ")
}

func parse(data []byte) (ruleset.RuleSet, error) {
	set := ruleset.DungeonHours()
	data, err := safefile.DecodeText(data)
	if err != nil {
		return set, err
	}
	var file table
	if _, err := toml.Decode(string(data), &file); err != nil {
		return set, syntaxError(string(data), err)
	}
	if len(file) == 0 {
		return set, errors.New("there are no settings in it")
	}
	if name, given := file[presetKey]; given {
		preset, found := ruleset.PresetNamed(name.text)
		if !found {
			return set, fmt.Errorf("%s must be one of: %s, not %.40q", presetKey, PresetNames(), name.text)
		}
		set = preset.Rules
		delete(file, presetKey)
	}
	for _, list := range lists(&set) {
		if rows, given := file[list.key]; given {
			err = cmp.Or(err, list.read(rows))
			delete(file, list.key)
		}
	}
	err = cmp.Or(err, file.readInto(fields(&set), "a setting"))
	return set, cmp.Or(err, set.Validate())
}

// syntaxError words a line that is not TOML. The usual cause is text without its quotes.
func syntaxError(text string, err error) error {
	wrong, ok := errors.AsType[toml.ParseError](err)
	lines := strings.Split(text, "\n")
	if !ok || wrong.Position.Line < 1 || wrong.Position.Line > len(lines) {
		return errors.New("it is not a rules file, which has lines such as hp_per_day = 2")
	}
	line := strings.TrimSpace(lines[wrong.Position.Line-1])
	key, _, _ := strings.Cut(line, "=")
	key = strings.TrimSpace(key)
	for _, f := range fields(new(ruleset.DungeonHours())) {
		if f.key == key {
			return fmt.Errorf("line %d, %.60s: %s is given once, as %s; anything but a number, true or false goes in quotes", wrong.Position.Line, line, key, f.allowed)
		}
	}
	return fmt.Errorf(`line %d, %.60s: a line is a setting such as hp_per_day = "1d3", with text in quotes`, wrong.Position.Line, line)
}

// Write writes every setting under a comment that says what it means, then the lists.
func Write(w io.Writer, set ruleset.RuleSet) error {
	var text bytes.Buffer
	fmt.Fprintf(&text, "# House rules for Bedrest. A setting or a list that is left out keeps the preset's value.\n%s = %s\n",
		presetKey, quoted(ruleset.Presets()[set.NearestPreset()].Name))
	for _, f := range fields(&set) {
		fmt.Fprintf(&text, "\n# %s\n%s = %s\n", f.comment, f.key, f.written)
	}
	for _, list := range lists(&set) {
		if len(list.rows) == 0 { // TOML wants these before any table
			fmt.Fprintf(&text, "\n# %s\n%s = []\n", list.comment, list.key)
		}
	}
	for _, list := range lists(&set) {
		for i, row := range list.rows {
			text.WriteString("\n")
			if i == 0 {
				fmt.Fprintf(&text, "# %s\n", list.comment)
			}
			fmt.Fprintf(&text, "[[%s]]\n", list.key)
			for _, f := range row {
				if !slices.Contains([]string{`""`, "0", "false"}, f.written) {
					fmt.Fprintf(&text, "%s = %s\n", f.key, f.written)
				}
			}
		}
	}
	_, err := text.WriteTo(w)
	return err
}
