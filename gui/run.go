package gui

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"runtime/debug"
	"time"

	"fyne.io/fyne/v2"

	"bedrest/gui/document"
	"bedrest/gui/ui"
	"bedrest/rules/prose"
)

// Nearly all that a launch allocates, fonts and the replay, stays for good. So collecting is put off until the
// window is up, and then done sooner than at Go's usual 100.
const launchGCPercent, gcPercent = 1000, 50

// Run opens the window on a campaign, or with no path on the last one, and returns when it closes.
func Run(app fyne.App, path string) {
	debug.SetGCPercent(launchGCPercent)
	// The file is read while the window is made.
	opening := document.StartOpening(cmp.Or(path, ui.Preferences{Store: app.Preferences()}.LastCampaign()))
	m := newMainWindow(app)
	if !opening.Done() { // making the system's window takes long enough to be worth an empty frame
		m.Window.Show()
	}
	m.files.FinishOpening(opening)
	m.Window.Show()
	if size := m.Prefs.WindowSize(m.Window.Canvas().Scale()); size != m.Prefs.WindowSize(1) { // the scale is known only now
		m.Window.Resize(size)
	}
	debug.SetGCPercent(gcPercent)
	go func() {
		for range time.Tick(2 * time.Second) {
			fyne.Do(m.files.Watch)
		}
	}()
	app.Run()
	if m.Doc == nil {
		return
	}
	// The system may have ended the window without asking.
	if safety := m.Doc.BackUp(context.Background(), true); safety.Err != nil {
		fmt.Fprintln(os.Stderr, "bedrest:", prose.Sentence(safety.Err), safety.Whereabouts())
	}
	m.Doc.Close()
}
