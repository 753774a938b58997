package gui

import (
	"context"
	"errors"
	"time"

	"fyne.io/fyne/v2"

	"bedrest/gui/kit"
	"bedrest/persistence"
	"bedrest/rules/prose"
)

func takenAt(backup persistence.Backup) string {
	return backup.Taken.Format("Monday 2 January 2006, 15:04")
}

// backUp runs in the background, and speaks up once for each campaign if it cannot.
func (w *Window) backUp() {
	file, now := w.file, w.now()
	if file == nil || w.trouble != nil || now.Sub(w.backupTried).Abs() < time.Minute {
		return
	}
	w.backupTried = now
	go func() {
		if err := file.BackUp(now, false); err != nil {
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
	d, list, dates := kit.NewDialog("Restore a backup", "Restore", medium), kit.NewList(), map[int]string{}
	list.Least.Height = float32(min(len(backups), 7)) * 44
	list.Set(kit.Rows{
		Count: len(backups), Height: func(int) float32 { return 44 }, Selectable: func(int) bool { return true },
		Paint: func(p *kit.Pen, row int, b kit.Box) {
			if dates[row] == "" {
				var err error
				if dates[row], err = backups[row].Today(); err != nil {
					dates[row] = "Damaged"
				}
			}
			p.TextWithin(10, b.W, b.Y+14, dates[row], kit.Body().Strong())
			p.TextWithin(10, b.W, b.Y+32, prose.Join(", ", "Taken "+takenAt(backups[row]), backups[row].Occasion), kit.Small())
		},
	})
	list.Selected = 0
	d.Say(kit.Plain, "The campaign as it is now is kept in this list, so a restore can be taken back.")
	d.Add(kit.Ask("", list))
	d.OnConfirm = func() { w.restore(backups[list.Selected], path) }
	w.dialogs.Show(d)
}

// restore opens the campaign again whether or not the backup could be put in its place.
func (w *Window) restore(backup persistence.Backup, path string) {
	var failure error
	open, now := w.file, w.now()
	w.work("Restoring", func(context.Context) error {
		if open != nil && open.Path() == path {
			_ = open.Close() // Windows cannot replace an open file
		}
		failure = persistence.Restore(backup, path, now)
		return nil
	}, func() {
		w.open(path)
		if failure != nil {
			w.inform("Nothing was restored", prose.Sentence(failure))
		}
	})
}

// explainFailedOpen offers the newest good backup of a file that is damaged or gone.
func (w *Window) explainFailedOpen(o *opening) {
	const title = "Cannot open that campaign"
	message := prose.Sentence(o.err) + " Nothing has been changed.\n" + o.path
	if o.backup.Path == "" {
		w.inform(title, message)
		return
	}
	date, _ := o.backup.Today() // it has just opened whole
	d := kit.NewDialog(title, "Restore it", medium)
	d.Say(kit.Plain, message)
	d.Say(kit.Strong, "The newest good backup was taken "+takenAt(o.backup)+", when it was "+date+" in the campaign.")
	if !errors.Is(o.err, persistence.ErrMissing) {
		d.Say(kit.Plain, "Restoring it keeps the damaged file, among the backups.")
	}
	d.OnConfirm = func() { w.restore(o.backup, o.path) }
	w.dialogs.Show(d)
}
