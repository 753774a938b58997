package gui

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"runtime/debug"
	"time"

	"fyne.io/fyne/v2"
)

// Nearly all that a launch allocates, fonts and the replay, stays for good. So collecting is put off until the
// window is up, and then done sooner than at Go's usual 100.
const launchGCPercent, gcPercent = 1000, 50

// Run opens the window on a campaign, or with no path on the last one, and returns when it closes.
func Run(app fyne.App, path string) {
	debug.SetGCPercent(launchGCPercent)
	// The file is read while the window is made.
	opening := startOpening(cmp.Or(path, preferences{app.Preferences()}.last()))
	w := newWindow(app)
	w.buildViews()
	w.listen()
	w.finishOpening(opening)
	w.window.Show()
	if size := w.prefs.windowSize(w.window.Canvas().Scale()); size != w.prefs.windowSize(1) { // the scale is known only now
		w.window.Resize(size)
	}
	debug.SetGCPercent(gcPercent)
	go w.watchFile()
	app.Run()
	if w.file != nil { // the system may have ended the window without asking
		if closed := secure(context.Background(), w.file, w.now(), w.prefs.folder()); closed.err != nil {
			fmt.Fprintln(os.Stderr, "bedrest:", closed.err, closed.whereabouts())
		}
	}
	w.closeFile()
}

func (w *Window) watchFile() {
	for range time.Tick(2 * time.Second) {
		fyne.Do(func() {
			w.lookForOutsideChanges()
			w.backUp()
		})
	}
}
