package gui

import (
	"os"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"bedrest/persistence"
	"bedrest/rules"
	"bedrest/rules/scenario"
)

func (d dm) woundElsewhere() {
	other, err := persistence.Open(d.file.Path())
	scenario.Must(d.t, err)
	defer other.Close()
	scenario.Must(d.t, other.Commit(d.t.Context(), other.Campaign(), rules.Record("Elsewhere", rules.NewEntry(1, 1, rules.Damage).Of(1))))
}

func TestTheWindowPicksUpAndNeverOverwritesAnotherWriter(t *testing.T) {
	d := start(t, "A 20/20")
	d.woundElsewhere()
	d.lookForOutsideChanges()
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
	scenario.Must(t, os.Remove(d.file.Path()))
	d.write("\n")
	d.sees("was deleted or moved while it was open")
	d.write("\nRescued\n")
	d.sees("Brenna")
	d.click("Add")
	if d.saved("? 1 A hp=20\n? 1 Brenna hp=9"); persistence.NameOf(d.file.Path()) != "Rescued" {
		t.Errorf("saving to %s", d.file.Path())
	}
}

func TestRestoreListsBackupsByTheCampaignsDate(t *testing.T) {
	d := start(t, "A 5/20")
	scenario.Must(t, d.file.BackUp(time.Now().AddDate(0, 0, -2), false))
	d.advanceBy(7)
	d.pick("File", "Restore")
	d.sees("Day 1 Taken")
	d.press(fyne.KeyReturn)
	d.sees("5 / 20")
	d.pick("File", "Restore")
	d.sees("Day 8 Taken", "before restore")
}

func TestADamagedFileOffersItsBackup(t *testing.T) {
	d := start(t, "A 5/20")
	path := d.file.Path()
	d.openSample()
	d.closing.Wait()
	scenario.Must(t, os.Truncate(path, 200))
	d.open(path)
	d.sees("Test.bedrest is damaged", "when it was Day 1")
	d.click("Restore it")
	d.saved("? 1 A hp=5")
}

func TestARetryNeverLandsOnSomethingElse(t *testing.T) {
	elsewhere := func(d dm, build func(*rules.Campaign) (rules.Change, error)) {
		other, err := persistence.Open(d.file.Path())
		scenario.Must(t, err)
		defer other.Close()
		scenario.Must(t, other.Update(t.Context(), build))
	}
	for name, open := range map[string]func(dm){
		"an entry":  func(d dm) { d.showEntry(d.campaign.Journal()[0]) },
		"a figure":  func(d dm) { d.write("=3\n") },
		"a session": func(d dm) { d.showSession() },
		"a question": func(d dm) {
			d.write("-20\n")
			d.advanceBy(1)
		},
	} {
		t.Run(name, func(*testing.T) {
			d := start(t, "A 20/20\nB 30/30\n1 A damage 1\n1 B damage 5")
			open(d)
			elsewhere(d, func(c *rules.Campaign) (rules.Change, error) { return c.Reorder(c.Journal()[0], c.Journal()[1]) })
			elsewhere(d, func(c *rules.Campaign) (rules.Change, error) { return c.DeleteCharacters("Delete", c.Roster[:1]), nil })
			d.write("\n\n")
			d.dialogs.CloseAll()
			d.saved("? 1 B hp=25")
		})
	}
}

// closedApp has no window left, which the test driver never admits.
type (
	closedApp    struct{ fyne.App }
	closedDriver struct{ fyne.Driver }
)

func (a closedApp) Driver() fyne.Driver                            { return closedDriver{a.App.Driver()} }
func (closedDriver) AllWindows() []fyne.Window                     { return nil }
func (closedDriver) CanvasForObject(fyne.CanvasObject) fyne.Canvas { return nil }

func TestAPlanThatArrivesAfterQuittingIsNotDrawn(t *testing.T) {
	d := start(t, "Aldric 5/30")
	summary := d.planner().summary
	d.sees("Fit with rest alone")
	fyne.SetCurrentApp(closedApp{d.app})
	if summary.Refresh(); len(summary.Texts()) > 0 {
		t.Errorf("drew %q with no window", summary.Texts())
	}
}
