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
	"bedrest/rules/calendar"
	"bedrest/rules/ruleset"
	"bedrest/rules/scenario"
)

// purses writes today's balances as format 1 held them.
func purses(c *rules.Campaign) string {
	var list []string
	for _, book := range c.Ledger.Tracked() {
		list = append(list, "{"+c.AccountName(book.Account)+" "+scenario.Purse(c, book.Account, c.Today)+"}")
	}
	return fmt.Sprint(list)
}

func format1Remedy(r ruleset.Remedy) string {
	return fmt.Sprint("{", r.Name, " ", r.Dice, " ", r.Price, " ", r.Level, "}")
}

func format1Rules(r *ruleset.RuleSet) string {
	return "{" + strings.TrimSpace(fmt.Sprintln(r.Rest, r.RestoreDay, r.BonusWeek, r.BonusPaid, r.PenaltyWeek, r.PenaltyPaid, r.ActivityRestarts, r.ConTable, r.WarriorConTable,
		r.Knockout, r.KnockoutRounds, r.MagicCapPercent, r.FullRestDays, r.BlowKillsAt, r.DyingDieAt, r.ScarCheckAt, r.BlowKillsDown, r.ComaRounds,
		r.BedRestDays, r.BedRestCounts, r.HealsInBed, r.HealEndsBedRest, r.QuarterLevel)) + "}"
}

func format1Healing(h ruleset.Sources) string {
	var spells, daily, potions []string
	for _, spell := range h.Spells {
		spells = append(spells, format1Remedy(spell))
	}
	for _, cure := range h.DailyCures {
		daily = append(daily, fmt.Sprint("{", cure.Who, " ", format1Remedy(cure.Remedy), " ", cure.PerDay, "}"))
	}
	for _, potion := range h.Potions {
		potions = append(potions, format1Remedy(potion))
	}
	return fmt.Sprint(spells, h.ClericSlots[:min(15, len(h.ClericSlots))], h.BonusSlots, h.HandsPerLevel, daily, potions, h.TempleCastings)
}

// contentsOf holds, for each format, what writes out every value that it stores and what the replay makes of them.
// None uses the file's own encoding.
var contentsOf = map[string]func(*rules.Campaign) string{"format-1.bedrest": format1Contents, "format-2.bedrest": format2Contents}

func format2Contents(c *rules.Campaign) string {
	var text strings.Builder
	line := func(values ...any) { fmt.Fprintln(&text, values...) }
	line(c.Settings.Local.Temples)
	for _, edition := range c.Rules {
		r, h := &edition.Rules, &edition.Rules.Healing
		line(r.LightDay, r.OtherDay, r.ScarChecks, r.HealRestoresAll, r.TrainingPrice, r.Raising, r.Afflictions)
		line(h.ClericSlots, h.DruidSlots, h.PaladinSlots, h.Lifts, h.LevelsPerDiseaseCure)
		for _, spell := range h.Spells {
			line(format1Remedy(spell), spell.PerLevel, spell.DruidLevel)
		}
	}
	for _, h := range c.Roster {
		f := h.Forecast(c.Today)
		line(h.ID, h.Place, f.Classes, f.Wis, f.Place, f.CanPlayOn)
	}
	for _, e := range c.Journal() {
		line(e.Day, e.Seq, e.Event, e.Amount, e.Account.Party, e.Account.Who, e.Gain, e.Starts, e.Game, e.RealDate, e.Onset, e.Fatal, e.Effects, e.Order())
	}
	return format1Contents(c) + text.String()
}

// format1LeapDays lists the fields that a leap day had in format 1.
func format1LeapDays(leaps []calendar.LeapDay) (fields []string) {
	for _, d := range leaps {
		fields = append(fields, fmt.Sprintf("{%v %v %v %v %v %v}", d.Name, d.Month, d.Years, d.Days, d.OutsideWeek, d.After))
	}
	return fields
}

func format1Contents(c *rules.Campaign) string {
	var text strings.Builder
	line := func(values ...any) { fmt.Fprintln(&text, values...) }
	spec, s := c.Calendar.Spec(), c.Settings
	line(s.Name, c.Calendar.Long(c.Today), format1Phases(c.Calendar.Phases(c.Today)), s.Games, s.Clock, purses(c))
	line(spec.Name, spec.Months, format1LeapDays(spec.LeapDays), spec.Weekdays, spec.WeekRestarts, spec.YearZero, spec.Holidays)
	line(format1Healing(c.SourcesOn(c.Today)))
	for _, edition := range c.Rules {
		line(edition.From, format1Rules(&edition.Rules))
	}
	for _, h := range c.Roster {
		f := h.Forecast(c.Today)
		line(h.ID, h.Name, h.Kind, h.DyingRules, h.Class, h.Player, h.Party, h.Notes, h.Secret, h.Level, h.MaxHP, h.Con, h.Wis, h.ConAdjustment, h.Joined, h.StartHP, h.RestDays, h.BedRest)
		line(" ", f.Condition, f.HP, f.MaxHP, f.Party, f.Retired, f.UpOn, f.FullOn)
	}
	for _, e := range c.Journal() {
		if e.Note == "Carried over from the purse" {
			continue
		}
		line(e.Day, e.Seq, e.ID, e.Who, e.By, e.Event, e.AmountText(), e.Dice, e.Roll, e.Cost, e.Label, e.Note, e.Activity, e.Source, e.Planned, e.Secret)
	}
	return text.String()
}

// Each format has a saved file that uses every feature. Once the format is released, neither it nor its contents are ever rewritten.
func TestReleasedFormatsOpenWhole(t *testing.T) {
	fixtures, err := filepath.Glob("testdata/format-*" + persistence.Extension)
	scenario.Must(t, err)
	if len(fixtures) == 0 {
		t.Fatal("no fixtures")
	}
	for _, fixture := range fixtures {
		path := filepath.Join(t.TempDir(), "copy.bedrest")
		scenario.Must(t, os.WriteFile(path, read(t, fixture), 0o600))
		file, contents := open(t, path), contentsOf[filepath.Base(fixture)]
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

func format1Phases(phases []calendar.Phase) (fields []string) {
	for _, p := range phases {
		fields = append(fields, fmt.Sprintf("{%v %v %v %v}", p.Moon, p.Turn, p.New, p.Full))
	}
	return fields
}
