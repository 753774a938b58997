package gui

import (
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"bedrest/persistence"
	"bedrest/rules/scenario"
)

// lock holds the campaign's file as another program's write would, which makes whatever the window does to it slow.
func (d dm) lock(path string) (unlock func()) {
	db, err := sql.Open("sqlite", path)
	scenario.Must(d.t, err)
	_, err = db.Exec("BEGIN EXCLUSIVE")
	scenario.Must(d.t, err)
	return func() { scenario.Must(d.t, db.Close()) }
}

func (d dm) awaitNoProgress() {
	d.t.Helper()
	d.await("the work end", func() bool { return d.Dialogs.Top() == nil || !strings.HasSuffix(d.Dialogs.Top().Title, "…") })
}

func (d dm) awaitText(text string) {
	d.t.Helper()
	d.await(text, func() bool { return strings.Contains(d.screen(), text) })
}

func TestASlowSaveShowsProgressAndThenItsResult(t *testing.T) {
	d := start(t, "A 5/20")
	d.ProgressDelay = 50 * time.Millisecond
	unlock := d.lock(d.Doc.Path())
	d.click("+7 days")
	d.awaitText("Saving…")
	unlock()
	d.awaitText("7 days passed")
	if d.saved("").Today != 8 {
		t.Error("it was not saved")
	}
}

func TestEveryCancelCancels(t *testing.T) {
	for name, act := range map[string]func(d dm){
		"advancing": func(d dm) { d.click("+7 days") },
		"a wound":   func(d dm) { d.write("-1\n") },
		"undoing":   func(d dm) { d.pick("Edit", "Undo") },
		"quitting":  func(d dm) { d.pick("File", "Quit") },
		"restoring": func(d dm) {
			d.pick("File", "Restore")
			d.awaitText("Restore a backup")
			d.press(fyne.KeyReturn)
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := start(t, "A 5/20")
			scenario.Must(t, d.backUp(time.Now()))
			d.click("+1 day")
			closed := d.onQuit()
			d.ProgressDelay = 300 * time.Millisecond
			unlock := d.lock(d.Doc.Path())
			act(d)
			d.press(fyne.KeyEscape)
			d.sees("Stopping…")
			unlock()
			d.awaitNoProgress()
			d.Dialogs.CloseAll()
			if c := d.saved("? 2 A hp=6"); c.Today != 2 || *closed || len(persistence.Backups(d.Doc.Path())) != 1 {
				t.Errorf("today is %d, and the window is closed: %v", c.Today, *closed)
			}
		})
	}
}

func TestACancelledOpenLeavesTheOpenCampaignInView(t *testing.T) {
	d, other := start(t, "A 5/20"), filepath.Join(t.TempDir(), "other.bedrest")
	scenario.Must(t, persistence.Create(t.Context(), other, scenario.New(t, "B 9/9")))
	d.ProgressDelay = 50 * time.Millisecond
	defer d.lock(other)()
	d.files.Open(other)
	d.awaitText("Opening other.bedrest…")
	d.press(fyne.KeyEscape)
	d.awaitNoProgress()
	d.sees("5 / 20")
}

func TestAFailedRestoreStaysOnScreenBehindProgress(t *testing.T) {
	d := start(t, "A 5/20")
	scenario.Must(t, d.backUp(time.Now()))
	d.pick("File", "Restore")
	scenario.Must(t, os.Truncate(persistence.Backups(d.Doc.Path())[0].Path, 5000))
	d.ProgressDelay = 0
	d.press(fyne.KeyReturn)
	d.awaitText("Nothing was restored")
	if len(d.posted) > 0 {
		t.Error("more was still to happen")
	}
}
