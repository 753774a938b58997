// Package files holds the dialogs that open, copy, restore, import and export, and keeps the open campaign safe.
package files

import (
	"context"
	"errors"
	"time"

	"bedrest/gui/document"
	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/persistence"
	"bedrest/rules/prose"
)

// Keeper opens and closes campaigns, and watches over the open one.
type Keeper struct {
	*ui.UI
	// checking holds while the file is being looked at.
	checking     bool
	lastBackup   time.Time
	backupFailed bool
	// quitQuestion is the latest question about unsaved work.
	quitQuestion *widgets.Dialog
}

// NewKeeper returns a window's Keeper.
func NewKeeper(u *ui.UI) *Keeper { return &Keeper{UI: u} }

// Watch picks up what another window or an import wrote, takes a backup if one is due, and rescues the campaign if its
// file is lost. It shows nothing under a dialog, whose change is then refused rather than laid over one that the DM has not seen.
func (k *Keeper) Watch() {
	doc := k.Doc
	if doc == nil || k.checking || doc.Lost(doc.SaveErr()) {
		return
	}
	// A backup that the DM is choosing in a dialog must not be rotated away.
	backupDue := doc.SaveErr() == nil && !k.Covered() && k.Now().Sub(k.lastBackup).Abs() >= time.Minute
	if backupDue {
		k.lastBackup = k.Now()
	}
	k.checking = true
	ctx := context.Background()
	ui.InBackground(ctx, k.UI, func() (document.Safety, error) {
		safety := doc.Check(ctx)
		if safety.Err == nil && backupDue {
			safety = doc.BackUp(ctx, false)
		}
		return safety, nil
	}, func(safety document.Safety, _ error) {
		k.checking = false
		if doc == k.Doc && !k.Covered() {
			k.showChecked(safety.Err)
		}
	})
}

func (k *Keeper) showChecked(err error) {
	switch {
	case k.Doc.Lost(err):
		k.ShowSaveError(err)
	case k.Doc.Reload():
		k.Toast.Say("Picked up a change made outside this window.")
	case err != nil && !k.backupFailed:
		k.backupFailed = true // once for each campaign is enough
		k.Toast.Say("No backup could be taken. " + prose.Sentence(err))
	}
}

// ShowSaveError says that the open file cannot be saved to, and offers a way on. A campaign that is lost is rescued first.
func (k *Keeper) ShowSaveError(err error) {
	doc := k.Doc
	doc.SetSaveErr(err)
	var safety document.Safety
	k.Work("Keeping a backup", func(ctx context.Context) error {
		safety = doc.RescueIfLost(ctx, err)
		return nil
	}, func() {
		d := k.newCopyQuestion("Bedrest cannot save", safety)
		d.AddParagraph(widgets.Plain, "Everything that the window shows is still here, and so is anything you were typing. Save a copy somewhere else, and go on there.")
		if errors.Is(err, persistence.ErrReplaced) {
			d.AddButton("Open the other", func() { k.Open(doc.Path()) })
		}
		k.Dialogs.Show(d)
	})
}

// newCopyQuestion says what is wrong and where the campaign is, and offers to save a copy.
func (k *Keeper) newCopyQuestion(title string, safety document.Safety) *widgets.Dialog {
	d := widgets.NewDialog(title, "Save a copy…", ui.MediumDialog)
	d.AddParagraph(widgets.Plain, prose.Sentence(safety.Err))
	d.AddParagraph(widgets.Strong, safety.Whereabouts())
	d.OnConfirm = func() {
		d.Close()
		k.SaveCopy()
	}
	return d
}
