package persistence_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"bedrest/persistence"
	"bedrest/rules"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/scenario"
)

// format1With opens the format 1 fixture after some statements have changed it. Its today is day 740412.
func format1With(t *testing.T, statements string) *persistence.File {
	t.Helper()
	path := filepath.Join(t.TempDir(), "old.bedrest")
	scenario.Must(t, os.WriteFile(path, read(t, "testdata/format-1.bedrest"), 0o600))
	tamper(t, path, statements)
	return open(t, path)
}

func wantPurses(t *testing.T, c *rules.Campaign, want string) {
	t.Helper()
	if got := purses(c); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestUndoAfterAnUpgradeGivesBackWhatFormat1Would(t *testing.T) {
	file := format1With(t, `
		DELETE FROM history WHERE undone = 1;
		INSERT INTO entries VALUES (740412, 40, 40, 1, 0, '{"amount":"5","roll":1,"cost":100,"event":"cure","source":"temple"}', NULL);
		INSERT INTO history (name, flip) SELECT 'Cure', json_object('settings', json(settings), 'remove', json('[{"day":740412,"seq":40}]')) FROM campaign;
		INSERT INTO history (name, flip) VALUES ('Advance', '{"today":740412}');
		UPDATE campaign SET today = 740413, settings = json_set(settings, '$.purses[0].gold', '800')`)
	wantPurses(t, file.Campaign(), "[{Grey 800 map[potion of healing:2]}]")
	for _, gold := range []string{"800", "900"} {
		scenario.Must(t, file.Undo(t.Context(), file.Campaign()))
		wantPurses(t, file.Campaign(), "[{Grey "+gold+" map[potion of healing:2]}]")
	}
	scenario.Must(t, file.Redo(t.Context(), file.Campaign()))
	wantPurses(t, file.Campaign(), "[{Grey 800 map[potion of healing:2]}]")
}

func TestAnUpgradeChargesEachCureOnce(t *testing.T) {
	const temple = `"cost":100,"label":"cure light wounds","event":"cure","source":"temple"`
	c := format1With(t, `INSERT INTO entries VALUES
		(740412, 40, 40, 1, 0, '{"dice":"1d8","roll":1,"planned":true,`+temple+`}', NULL),
		(740413, 41, 41, 1, 0, '{"amount":"1","roll":1,`+temple+`}', NULL)`).Campaign()
	settled, err := scenario.GiveToday(c, 1)
	scenario.Must(t, err)
	wantPurses(t, scenario.On(t, scenario.With(t, c, settled.Change), 740414), "[{Grey 800 map[potion of healing:2]}]")
}

func TestThePurseOfThoseInNoPartyStillPaysForThem(t *testing.T) {
	c := format1With(t, `
		INSERT INTO entries VALUES (740413, 40, 40, 5, 0, '{"dice":"1d8","roll":1,"planned":true,"cost":100,"event":"cure","source":"temple"}', NULL);
		UPDATE campaign SET settings = json_remove(settings, '$.purses[0].party')`).Campaign()
	wantPurses(t, scenario.On(t, c, 740413), "[{Common purse 800 map[potion of healing:2]}]")
}

func TestAnUpgradeAddsSourcesOfHealingAndKeepsTheDMs(t *testing.T) {
	healing := format1With(t, `UPDATE campaign SET settings = json_set(settings,
		'$.healing.spells[0].name', 'mend', '$.healing.spells[0].price', 7, '$.healing.cleric_slots[14][0]', 12)`).Campaign().RulesToday().Healing
	if spell := healing.Spells[0]; spell.Name != "mend" || spell.Price != 7 || spell.DruidLevel != 2 {
		t.Errorf("got %+v", spell)
	}
	if got := fmt.Sprint(healing.ClericSlots[14:16], healing.DruidSlots[0], healing.PaladinSlots[8]); got != "[12/7/7/5/4/2 12/7/7/6/5/3/1] 2 1" {
		t.Errorf("got %s", got)
	}
}

func TestCuresFromBeforeAnUpgradeAreInTheLedger(t *testing.T) {
	c := format1With(t, `INSERT INTO entries VALUES
		(740414, 40, 40, 1, 0, '{"dice":"1d8","roll":1,"planned":true,"cost":100,"event":"cure","source":"temple"}', NULL)`).Campaign()
	given, planned := c.Entry(journal.Moment{Day: 740410, Seq: 8}), c.Entry(journal.Moment{Day: 740414, Seq: 40})
	wantPurses(t, scenario.With(t, c, edit.DeleteEntries(c, "", []*journal.Entry{given})), "[{Grey 1000 map[potion of healing:2]}]")
	wantPurses(t, scenario.With(t, c, edit.MoveEntries(c, "", []*journal.Entry{planned}, -3)), "[{Grey 800 map[potion of healing:2]}]")
}

func TestAnOldLabelNamesNoClassAndNoPlace(t *testing.T) {
	c := format1With(t, `UPDATE entries SET details = json_set(details, '$.label', 'By the sea') WHERE seq IN (10, 20)`).Campaign()
	scenario.Check(t, c, "? 740412 Aldric level=5\n? 740412 Spy place=")
	if note := c.Entry(journal.Moment{Day: 740406, Seq: 20}).Note; note != "By the sea: To the coast" {
		t.Errorf("got %q", note)
	}
}

func TestUndoAfterAnUpgradeGivesBackTheSourcesOfHealing(t *testing.T) {
	file := format1With(t, `
		DELETE FROM history WHERE undone = 1;
		INSERT INTO history (name, flip) SELECT 'Sources', json_object('settings', json(settings)) FROM campaign;
		UPDATE campaign SET settings = json_set(settings, '$.healing.spells[0].price', 7);
		INSERT INTO history (name, flip) SELECT 'Rules', json_object('rules', json(rules)) FROM campaign;
		UPDATE campaign SET rules = json_set(rules, '$[0].rules.hp_per_day', 9)`)
	var got []string
	for range 3 {
		first := file.Campaign().Rules[0].Rules
		got = append(got, fmt.Sprint(first.Rest, first.Healing.Spells[0].Price))
		scenario.Must(t, file.Undo(t.Context(), file.Campaign()))
	}
	if want := []string{"9 7", "1 7", "1 100"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
