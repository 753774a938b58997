package gui

import (
	"os"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"bedrest/gui/entries"
	"bedrest/gui/game"
	"bedrest/persistence"
	"bedrest/rules"
	"bedrest/rules/dice"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/ledger"
	"bedrest/rules/ruleset"
	"bedrest/rules/scenario"
	"bedrest/rules/values"
)

func (d dm) woundElsewhere() {
	other, err := persistence.Open(d.Doc.Path())
	scenario.Must(d.t, err)
	defer other.Close()
	scenario.Must(d.t, other.Commit(d.t.Context(), other.Campaign(), rules.Record("Elsewhere", journal.NewEntry(1, 1, journal.Damage).WithAmount(1))))
}

func TestTheWindowPicksUpAndNeverOverwritesAnotherWriter(t *testing.T) {
	d := start(t, "A 20/20")
	d.woundElsewhere()
	d.files.Watch()
	d.sees("19 / 20")
	d.pick("Character", "Edit")
	d.write("Aldric")
	d.woundElsewhere()
	d.write("\n")
	d.sees("was just changed by another window", "Aldric")
	d.write("\n")
	d.saved("? 1 Aldric hp=18")
}

func TestADeletedFileIsSavedElsewhereWithWhatWasTyped(t *testing.T) {
	d := start(t, "A 20/20")
	d.click("Add character")
	d.write("Brenna\t9")
	scenario.Must(t, os.Remove(d.Doc.Path()))
	d.write("\n")
	d.sees("was deleted or moved while it was open")
	d.write("\nRescued\n")
	d.sees("Brenna")
	d.click("Add")
	d.saved("? 1 A hp=20\n? 1 Brenna hp=9")
	if persistence.NameOf(d.Doc.Path()) != "Rescued" {
		t.Errorf("saving to %s", d.Doc.Path())
	}
}

func TestRestoreListsBackupsByTheCampaignsDate(t *testing.T) {
	d := start(t, "A 5/20")
	scenario.Must(t, d.backUp(time.Now().AddDate(0, 0, -2)))
	game.AdvanceBy(d.UI, 7)
	d.pick("File", "Restore")
	d.sees("Day 1 Taken")
	d.press(fyne.KeyReturn)
	d.sees("5 / 20")
	d.pick("File", "Restore")
	d.sees("Day 8 Taken", "before restore")
}

func TestADamagedFileOffersItsBackup(t *testing.T) {
	d := start(t, "A 5/20")
	path := d.Doc.Path()
	d.files.OpenSample()

	scenario.Must(t, os.Truncate(path, 200))
	d.files.Open(path)
	d.sees("Test.bedrest is damaged", "when it was Day 1")
	d.click("Restore it")
	d.saved("? 1 A hp=5")
}

func TestARetryNeverLandsOnSomethingElse(t *testing.T) {
	elsewhere := func(d dm, build func(*rules.Campaign) (rules.Change, error)) {
		other, err := persistence.Open(d.Doc.Path())
		scenario.Must(t, err)
		defer other.Close()
		scenario.Must(t, other.Update(t.Context(), build))
	}
	for name, open := range map[string]func(dm){
		"an entry":  func(d dm) { entries.Edit(d.UI, d.Campaign().Journal()[0]) },
		"a figure":  func(d dm) { d.write("=3\n") },
		"a session": func(d dm) { game.EndSession(d.UI) },
		"a question": func(d dm) {
			d.write("-20\n")
			game.AdvanceBy(d.UI, 1)
		},
	} {
		t.Run(name, func(*testing.T) {
			d := start(t, "A 20/20\nB 30/30\n1 A damage 1\n1 B damage 5")
			open(d)
			elsewhere(d, func(c *rules.Campaign) (rules.Change, error) { return edit.Reorder(c, c.Journal()[0], c.Journal()[1]) })
			elsewhere(d, func(c *rules.Campaign) (rules.Change, error) {
				return edit.DeleteCharacters(c, "Delete", c.Roster[:1]), nil
			})
			d.write("\n\n")
			d.Dialogs.CloseAll()
			d.saved("? 1 B hp=25")
		})
	}
}

func (d dm) elsewhere(build func(*rules.Campaign) (rules.Change, error)) {
	other, err := persistence.Open(d.Doc.Path())
	scenario.Must(d.t, err)
	defer other.Close()
	scenario.Must(d.t, other.Update(d.t.Context(), build))
}

func TestARetriedEditAppliesOnlyWhatTheDMChanged(t *testing.T) {
	const script = "A 20/20 level=3\n1 A damage 5"
	t.Run("a character", func(t *testing.T) {
		d := start(t, script)
		d.pick("Character", "Edit")
		d.write("Aldric")
		d.elsewhere(func(c *rules.Campaign) (rules.Change, error) {
			who := c.Roster[0].AsOn(1)
			who.Level, who.Player = 4, "Pat"
			return edit.UpdateCharacter(c, who, false)
		})
		d.write("\n\n")
		if c := d.saved("? 1 Aldric level=4"); c.Roster[0].Player != "Pat" {
			t.Error("the player was put back")
		}
	})
	t.Run("an entry", func(t *testing.T) {
		d := start(t, script)
		entries.Edit(d.UI, d.Campaign().Journal()[0])
		d.write("7")
		d.elsewhere(func(c *rules.Campaign) (rules.Change, error) {
			return edit.UpdateEntry(c, "Move", c.Journal()[0], c.Journal()[0].WithDay(2))
		})
		d.write("\n\n")
		d.saved("? 1 A hp=20\n? 2 A hp=13")
	})
	t.Run("house rules", func(t *testing.T) {
		d := start(t, script)
		d.pick("Edit", "House rules")
		d.write("\t\t\t\t2")
		d.elsewhere(func(*rules.Campaign) (rules.Change, error) {
			set := ruleset.DungeonHours()
			set.BedRestDays = 3
			return rules.Change{Rules: ruleset.NewRulebook(set)}, nil
		})
		d.write("\n\n")
		if set := d.saved("").Rules.On(1); set.Rest != dice.Fixed(2) || set.BedRestDays != 3 {
			t.Errorf("got %+v", set)
		}
	})
	t.Run("the purse", func(t *testing.T) {
		d := start(t, script)
		d.pick("View", "Plan care")
		d.click("Purse…")
		d.write("\t2")
		d.elsewhere(func(c *rules.Campaign) (rules.Change, error) {
			return rules.Record("", edit.Recount(c, journal.CommonPurse, values.Some(90), []ledger.Stock{{Name: "potion of extra-healing", Count: 1}}, "")...), nil
		})
		d.write("\n\n")
		if purse := scenario.Purse(d.saved(""), journal.CommonPurse, 1); purse != "90 map[potion of extra-healing:1 potion of healing:2]" {
			t.Errorf("got %+v", purse)
		}
	})
}

// onQuit reports whether the window has closed.
func (d dm) onQuit() (closed *bool) {
	closed = new(bool)
	d.Window.SetOnClosed(func() { *closed = true })
	return closed
}

func TestALostFileIsRescuedAtOnceAndQuittingAsks(t *testing.T) {
	d := start(t, "A 20/20")
	closed, path := d.onQuit(), d.Doc.Path()
	d.write("-3\n")
	d.click("Add character")
	scenario.Must(t, os.Remove(path))
	d.files.Watch()
	rescued, _ := persistence.NewestGoodBackup(path)
	c, err := persistence.Read(rescued.Path)
	scenario.Must(t, err)
	scenario.Check(t, c, "? 1 A hp=17")
	d.press(fyne.KeyEscape)
	d.files.Watch()
	d.sees("Bedrest cannot save", "has been saved as a backup")
	d.press(fyne.KeyEscape)
	d.pick("File", "Quit")
	d.sees("The campaign's file is lost")
	if *closed {
		t.Fatal("it quit unasked")
	}
	d.click("Quit anyway")
	if !*closed || len(persistence.Backups(path)) != 1 {
		t.Errorf("closed: %v, with the backups %v", *closed, persistence.Backups(path))
	}
}

func TestQuittingAsksAboutAFilledFormAndAFailedBackup(t *testing.T) {
	d := start(t, "A 20/20")
	closed := d.onQuit()
	scenario.Must(t, os.WriteFile(persistence.BackupFolder(d.Doc.Path()), nil, 0o600))
	d.pick("Time", "End of game session")
	d.write("12")
	d.pick("File", "Quit")
	d.press(fyne.KeyReturn)
	d.sees("End of game session")
	d.pick("File", "Quit")
	d.click("Quit anyway")
	d.sees("No backup could be taken")
	if *closed {
		t.Fatal("it quit unasked")
	}
}

func TestAFailedRestoreSaysSoAndLeavesTheCampaignOpen(t *testing.T) {
	d := start(t, "A 5/20")
	scenario.Must(t, d.backUp(time.Now()))
	d.pick("File", "Restore")
	scenario.Must(t, os.Truncate(persistence.Backups(d.Doc.Path())[0].Path, 5000))
	d.press(fyne.KeyReturn)
	d.sees("Nothing was restored", "is damaged")
	d.press(fyne.KeyEscape, fyne.KeyEscape)
	d.write("-1\n")
	d.saved("? 1 A hp=4")
}
