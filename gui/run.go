package gui

import (
	"cmp"
	"errors"
	"time"

	"fyne.io/fyne/v2"

	"bedrest/persistence"
)

// Run opens the window on a campaign, or with no path on the last one, and returns when it closes.
func Run(app fyne.App, path string) {
	// The file is read while Fyne parses its fonts and the system makes the window.
	opening := startOpening(cmp.Or(path, preferences{app.Preferences()}.last()))
	w := newWindow(app)
	w.window.Show()
	w.patience *= 10 // a progress dialog would only slow a launch down
	w.finishOpening(opening)
	w.patience /= 10
	go func() {
		for range time.Tick(2 * time.Second) {
			fyne.Do(func() {
				w.lookForOutsideChanges()
				w.backUp()
			})
		}
	}()
	app.Run()
	w.closeFile()
	w.closing.Wait()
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
