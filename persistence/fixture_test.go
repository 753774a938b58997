package persistence_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"bedrest/persistence"
	"bedrest/rules"
	"bedrest/rules/scenario"
)

// contents writes out every stored value, and what the replay makes of them, without using the file's own encoding.
func contents(c *rules.Campaign) string {
	var text strings.Builder
	line := func(values ...any) { fmt.Fprintln(&text, values...) }
	spec, s := c.Calendar.Spec(), c.Settings
	line(s.Name, c.Calendar.Long(c.Today), c.Calendar.Phases(c.Today), s.Games, s.Clock, s.Purses)
	line(spec.Name, spec.Months, spec.LeapDays, spec.Weekdays, spec.WeekRestarts, spec.YearZero, spec.Holidays)
	line(s.Healing.Spells, s.Healing.ClericSlots, s.Healing.BonusSlots, s.Healing.HandsPerLevel, s.Healing.DailyCures, s.Healing.Potions, s.Healing.TempleCastings)
	for _, edition := range c.Rules {
		line(edition.From, edition.Rules)
	}
	for _, h := range c.Roster {
		f := h.Forecast(c.Today)
		line(h.ID, h.Name, h.Kind, h.DyingRules, h.Class, h.Player, h.Party, h.Notes, h.Secret, h.Level, h.MaxHP, h.Con, h.Wis, h.ConAdjustment, h.Joined, h.StartHP, h.RestDays, h.BedRest)
		line(" ", f.Condition, f.HP, f.MaxHP, f.Party, f.Retired, f.UpOn, f.FullOn)
	}
	for _, e := range c.Journal() {
		line(e.Day, e.Seq, e.ID, e.Who, e.By, e.Event, e.AmountText(), e.Dice, e.Roll, e.Cost, e.Label, e.Note, e.Activity, e.Source, e.Planned, e.Secret)
	}
	return text.String()
}

// Each released format has a saved file that uses every feature. Neither it nor its contents are ever rewritten.
func TestReleasedFormatsOpenWhole(t *testing.T) {
	fixtures, err := filepath.Glob("testdata/format-*" + persistence.Extension)
	scenario.Must(t, err)
	if len(fixtures) == 0 {
		t.Fatal("no fixtures")
	}
	for _, fixture := range fixtures {
		path := filepath.Join(t.TempDir(), "copy.bedrest")
		scenario.Must(t, os.WriteFile(path, read(t, fixture), 0o600))
		file := open(t, path)
		if diff := cmp.Diff(string(read(t, strings.TrimSuffix(fixture, persistence.Extension)+".txt")), contents(file.Campaign())); diff != "" {
			t.Errorf("%s: %s", fixture, diff)
		}
		saved, undone := contents(file.Campaign()), 0
		scenario.Must(t, errors.Join(file.Redo(t.Context(), file.Campaign()), file.Undo(t.Context(), file.Campaign())))
		for ; file.Snapshot().Undo != ""; undone++ {
			scenario.Must(t, file.Undo(t.Context(), file.Campaign()))
		}
		if len(file.Campaign().Roster) != 0 {
			t.Errorf("%s: undoing everything left a roster", fixture)
		}
		for range undone {
			scenario.Must(t, file.Redo(t.Context(), file.Campaign()))
		}
		if diff := cmp.Diff(saved, contents(file.Campaign())); diff != "" {
			t.Errorf("%s, after undoing and redoing it all: %s", fixture, diff)
		}
	}
}
