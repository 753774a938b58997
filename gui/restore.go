package gui

import (
	"context"
	"errors"
	"path/filepath"
	"strings"
	"time"

	"fyne.io/fyne/v2"

	"bedrest/gui/widgets"
	"bedrest/persistence"
	"bedrest/persistence/safefile"
	"bedrest/rules/prose"
)

func takenAt(backup persistence.Backup) string {
	return backup.Taken.Format("Monday 2 January 2006, 15:04")
}

// backUp runs in the background, and speaks up once for each campaign if it cannot.
// It waits for dialogs, since a backup that the DM is choosing must not be rotated away.
func (w *Window) backUp() {
	file, now := w.file, w.now()
	if file == nil || w.trouble != nil || w.dialogs.Top() != nil || now.Sub(w.backupTried).Abs() < time.Minute {
		return
	}
	w.backupTried = now
	go func() {
		if err := file.BackUp(context.Background(), now, false); err != nil && !file.Lost(err) {
			fyne.Do(func() {
				if file == w.file && w.trouble == nil && w.backupFailed != file {
					w.backupFailed = file
					w.toast.say("No backup could be taken. " + prose.Sentence(err))
				}
			})
		}
	}()
}

func (w *Window) showRestore() {
	path := w.file.Path()
	backups := persistence.Backups(path)
	if len(backups) == 0 {
		w.inform("No backups yet", "Bedrest takes one on each day that the campaign changes, and keeps them in "+persistence.BackupFolder(path))
		return
	}
	compute(w, "Reading the backups", func(context.Context) ([]string, error) {
		dates := make([]string, len(backups))
		for i, backup := range backups {
			var err error
			if dates[i], err = backup.Today(); err != nil {
				dates[i] = "This backup" + strings.TrimPrefix(err.Error(), filepath.Base(backup.Path))
			}
		}
		return dates, nil
	}, func(dates []string) { w.showBackups(path, backups, dates) })
}

func (w *Window) showBackups(path string, backups []persistence.Backup, dates []string) {
	d, list := widgets.NewDialog("Restore a backup", "Restore", medium), widgets.NewList()
	list.Minimum.Height = float32(min(len(backups), 7)) * 44
	list.Set(widgets.Rows{
		Count: len(backups), Height: func(int) float32 { return 44 }, Selectable: func(int) bool { return true },
		Paint: func(p *widgets.Pen, row int, b widgets.Box) {

			p.TextWithin(10, b.W, b.Y+14, dates[row], widgets.Body().Strong())
			p.TextWithin(10, b.W, b.Y+32, prose.Join(", ", "Taken "+takenAt(backups[row]), string(backups[row].Occasion)), widgets.Small())
		},
	})
	list.Selected = 0
	d.AddParagraph(widgets.Plain, "The campaign as it is now is kept in this list, so a restore can be taken back.")
	d.Add(widgets.Captioned("", list))
	d.OnConfirm = func() { w.restore(backups[list.Selected], path) }
	w.dialogs.Show(d)
}

// restore takes no closing backup of the campaign that it replaces: that could rotate away the one to be restored.
func (w *Window) restore(backup persistence.Backup, path string) {
	file, now, folder := w.file, w.now(), w.prefs.folder()
	if file == nil || file.Path() != path {
		w.leave(false, func() { w.replaceWith(backup, path) })
		return
	}
	var s safety
	w.work("Restoring", func(ctx context.Context) error {
		if _, err := file.Refresh(); file.Lost(err) {
			s = rescueIfLost(ctx, file, err, now, folder)
		}
		return ctx.Err()
	}, func() { w.askBeforeLeaving(s, false, func() { w.replaceWith(backup, path) }) })
}

func (w *Window) replaceWith(backup persistence.Backup, path string) {
	var (
		failure  error
		reopened *opening
		released bool
	)
	open, now := w.file, w.now()
	w.work("Restoring", func(ctx context.Context) error {
		failure = persistence.Restore(ctx, backup, path, now, func() {
			released = true
			if open != nil {
				_ = open.Close() // Windows cannot replace an open file
			}
		})
		if !released {
			return ctx.Err()
		}
		reopened = startOpening(path)
		<-reopened.done
		return nil
	}, func() {
		if released {
			w.showReopened(reopened, failure == nil)
		}
		if failure != nil {
			w.inform("Nothing was restored", prose.Sentence(failure))
		}
	})
}

// showReopened shows what is in a campaign's place once the open file has been closed for a restore.
func (w *Window) showReopened(o *opening, restored bool) {
	w.dialogs.CloseAll()
	if o.file != nil {
		w.adopt(o.file)
		return
	}
	w.file = nil
	w.showWelcome()
	if restored {
		w.explainFailedOpen(o)
	}
}

// explainFailedOpen offers the newest good backup of a file that is damaged or gone.
func (w *Window) explainFailedOpen(o *opening) {
	const title = "Cannot open that campaign"
	message := prose.Sentence(o.err) + " Nothing has been changed.\n" + o.path
	for _, err := range o.unread[:min(len(o.unread), 3)] {
		message += "\nA backup could not be checked: " + prose.Sentence(err)
	}
	if o.backup.Path == "" {
		w.inform(title, message)
		return
	}
	date, _ := o.backup.Today() // it has just opened whole
	d := widgets.NewDialog(title, "Restore it", medium)
	d.AddParagraph(widgets.Plain, message)
	d.AddParagraph(widgets.Strong, "The newest good backup was taken "+takenAt(o.backup)+", when it was "+date+" in the campaign.")
	if !errors.Is(o.err, safefile.ErrMissing) {
		d.AddParagraph(widgets.Plain, "Restoring it keeps the damaged file, among the backups.")
	}
	d.OnConfirm = func() { w.restore(o.backup, o.path) }
	w.dialogs.Show(d)
}
