// Package document holds the campaign that a window has open, and what is selected in it. It knows nothing of Fyne.
//
// A method that takes a context touches only the file, and may run on any goroutine. The rest belong to the window's.
package document

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"bedrest/persistence"
	"bedrest/persistence/safefile"
	"bedrest/rules"
)

// Document is an open campaign, as the window last showed it.
type Document struct {
	Selection *Selection

	file         atomic.Pointer[persistence.File]
	now          func() time.Time
	rescueFolder string

	shown       *persistence.Snapshot
	saveErr     error
	subscribers []func()
}

// New shows a file. If the file is lost and its own folder takes no backup, the campaign is rescued to `rescueFolder`.
func New(file *persistence.File, now func() time.Time, rescueFolder string) *Document {
	d := &Document{now: now, rescueFolder: rescueFolder, shown: file.Snapshot()}
	d.file.Store(file)
	d.Selection = &Selection{document: d, Day: d.Campaign().Today}
	return d
}

// Campaign is the campaign that the window shows.
func (d *Document) Campaign() *rules.Campaign { return d.shown.Campaign }

// Path is where the campaign is saved.
func (d *Document) Path() string { return d.file.Load().Path() }

// UndoName names the change that Undo would take back, and is empty if there is none.
func (d *Document) UndoName() string { return d.shown.Undo }

// RedoName names the change that Redo would make again, and is empty if there is none.
func (d *Document) RedoName() string { return d.shown.Redo }

// Subscribe has a function called whenever the campaign, or whether it can be saved, has changed.
func (d *Document) Subscribe(onChange func()) { d.subscribers = append(d.subscribers, onChange) }

// Reload shows what has been saved to the file, from here or elsewhere, and reports whether that is new.
func (d *Document) Reload() bool {
	before, latest := d.shown, d.file.Load().Snapshot()
	if latest == before {
		return false
	}
	d.shown = latest
	d.Selection.follow(before.Campaign)
	d.SetSaveErr(nil)
	return true
}

// SaveErr is why changes cannot be saved, once the DM has been told.
func (d *Document) SaveErr() error { return d.saveErr }

// SetSaveErr notes why changes cannot be saved. The next one that is saved clears it.
func (d *Document) SetSaveErr(err error) {
	d.saveErr = err
	for _, onChange := range d.subscribers {
		onChange()
	}
}

// StopsSaving reports whether an error means that the file cannot take changes, and not just that it needs another try.
func (d *Document) StopsSaving(err error) bool {
	var onFile *safefile.Error
	if !errors.As(err, &onFile) || onFile.Path != d.Path() {
		return false
	}
	return !errors.Is(err, persistence.ErrStale) && !errors.Is(err, persistence.ErrBusy) && !errors.Is(err, safefile.ErrExists)
}

// Undo takes back the latest change of `seen`.
func (d *Document) Undo(ctx context.Context, seen *rules.Campaign) error {
	return d.file.Load().Undo(ctx, seen)
}

// Redo makes the change that was last undone in `seen` again.
func (d *Document) Redo(ctx context.Context, seen *rules.Campaign) error {
	return d.file.Load().Redo(ctx, seen)
}

// MoveTo goes on in a copy of the campaign, and closes the original.
func (d *Document) MoveTo(copied *persistence.File) {
	_ = d.file.Swap(copied).Close()
	d.Reload()
}

// Close releases the file. It may be called from any goroutine.
func (d *Document) Close() { _ = d.file.Load().Close() }
