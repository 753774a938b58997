package gui

import (
	"cmp"
	"errors"
	"runtime/debug"
	"time"

	"fyne.io/fyne/v2"

	"bedrest/gui/kit"
	"bedrest/persistence"
)

// gcPercent is below Go's usual 100, since most of the heap, fonts and the replay, stays for good.
const gcPercent = 50

// Run opens the window on a campaign, or with no path on the last one, and returns when it closes.
func Run(app fyne.App, path string) {
	// Three slow things go on at once: reading the file, the system making the window, and Fyne parsing its fonts
	// and measuring the first screen. Fonts are not safe to share, so the window stays bare until that is done.
	opening := startOpening(cmp.Or(path, preferences{app.Preferences()}.last()))
	w, shown := newWindow(app), make(chan struct{})
	go func() {
		kit.LoadFonts()
		w.buildViews()
		select {
		case <-opening.done:
			w.rehearse(opening.file)
		case <-shown:
		}
		fyne.Do(func() { w.launch(opening) })
		for range time.Tick(2 * time.Second) {
			fyne.Do(func() {
				w.lookForOutsideChanges()
				w.backUp()
			})
		}
	}()
	w.window.Show()
	close(shown)
	app.Run()
	if w.launched {
		w.closeFile()
		w.closing.Wait()
	}
}

func (w *Window) launch(o *opening) {
	w.listen()
	w.patience *= 10 // a progress dialog would only slow a launch down
	w.finishOpening(o)
	w.patience /= 10
	debug.SetGCPercent(gcPercent)
}

// rehearse lays a campaign out with no window, so that its text is already measured when it is shown.
func (w *Window) rehearse(file *persistence.File) {
	if file != nil {
		w.load(file)
		w.content.Resize(w.prefs.windowSize())
		w.file = nil
	}
}

// opening is a file being read.
type opening struct {
	path string
	done chan struct{}
	file *persistence.File
	err  error
	// backup is the newest good one, if the file is damaged or gone.
	backup persistence.Backup
}

func startOpening(path string) *opening {
	o := &opening{path: path, done: make(chan struct{})}
	go func() {
		if path != "" {
			o.file, o.err = persistence.Open(path)
		}
		if errors.Is(o.err, persistence.ErrDamaged) || errors.Is(o.err, persistence.ErrForeign) || errors.Is(o.err, persistence.ErrMissing) {
			o.backup, _ = persistence.NewestGoodBackup(path)
		}
		close(o.done)
	}()
	return o
}
