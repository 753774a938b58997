package files

import (
	"context"
	"errors"
	"path/filepath"
	"strings"

	"bedrest/gui/document"
	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/persistence"
	"bedrest/persistence/safefile"
	"bedrest/rules/prose"
)

func takenAt(backup persistence.Backup) string {
	return backup.Taken.Format("Monday 2 January 2006, 15:04")
}

// ShowRestore lists the open campaign's backups.
func (k *Keeper) ShowRestore() {
	path := k.Doc.Path()
	backups := persistence.Backups(path)
	if len(backups) == 0 {
		k.Inform("No backups yet", "Bedrest takes one on each day that the campaign changes, and keeps them in "+persistence.BackupFolder(path))
		return
	}
	ui.Compute(k.UI, "Reading the backups", func(context.Context) ([]string, error) {
		dates := make([]string, len(backups))
		for i, backup := range backups {
			var err error
			if dates[i], err = backup.Today(); err != nil {
				dates[i] = "This backup" + strings.TrimPrefix(err.Error(), filepath.Base(backup.Path))
			}
		}
		return dates, nil
	}, func(dates []string) { k.showBackups(path, backups, dates) })
}

func (k *Keeper) showBackups(path string, backups []persistence.Backup, dates []string) {
	d, list := widgets.NewDialog("Restore a backup", "Restore", ui.MediumDialog), widgets.NewList()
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
	d.OnConfirm = func() { k.restore(backups[list.Selected], path) }
	k.Dialogs.Show(d)
}

// restore takes no closing backup of the campaign that it replaces: that could rotate away the one to be restored.
func (k *Keeper) restore(backup persistence.Backup, path string) {
	doc := k.Doc
	replace := func() { k.replaceWith(backup, path) }
	if doc == nil || doc.Path() != path {
		k.leave(false, replace)
		return
	}
	var safety document.Safety
	k.Work("Restoring", func(ctx context.Context) error {
		safety = doc.Check(ctx)
		return ctx.Err()
	}, func() { k.askBeforeLeaving(safety, false, replace) })
}

func (k *Keeper) replaceWith(backup persistence.Backup, path string) {
	var (
		failure  error
		closed   bool
		reopened *document.Opening
	)
	doc, now := k.Doc, k.Now()
	k.Work("Restoring", func(ctx context.Context) error {
		failure = persistence.Restore(ctx, backup, path, now, func() {
			closed = true
			if doc != nil {
				doc.Close() // Windows cannot replace an open file
			}
		})
		if !closed {
			return ctx.Err()
		}
		reopened = document.StartOpening(path)
		return reopened.Wait(context.Background())
	}, func() {
		if closed {
			k.adopt(reopened.File)
		}
		if failure != nil {
			k.Inform("Nothing was restored", prose.Sentence(failure))
		} else if reopened.Err != nil {
			k.explainFailedOpen(reopened)
		}
	})
}

// explainFailedOpen offers the newest good backup of a file that is damaged or gone.
func (k *Keeper) explainFailedOpen(o *document.Opening) {
	const title = "Cannot open that campaign"
	message := prose.Sentence(o.Err) + " Nothing has been changed.\n" + o.Path
	for _, err := range o.Unread[:min(len(o.Unread), 3)] {
		message += "\nA backup could not be checked: " + prose.Sentence(err)
	}
	if o.Backup.Path == "" {
		k.Inform(title, message)
		return
	}
	date, _ := o.Backup.Today() // it has just opened whole
	d := widgets.NewDialog(title, "Restore it", ui.MediumDialog)
	d.AddParagraph(widgets.Plain, message)
	d.AddParagraph(widgets.Strong, "The newest good backup was taken "+takenAt(o.Backup)+", when it was "+date+" in the campaign.")
	if !errors.Is(o.Err, safefile.ErrMissing) {
		d.AddParagraph(widgets.Plain, "Restoring it keeps the damaged file, among the backups.")
	}
	d.OnConfirm = func() { k.restore(o.Backup, o.Path) }
	k.Dialogs.Show(d)
}
