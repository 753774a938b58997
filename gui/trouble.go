package gui

import (
	"context"
	"errors"

	"bedrest/gui/kit"
	"bedrest/persistence"
	"bedrest/rules/prose"
)

// stopsSaving tells a file that cannot take changes from one that only needs another try.
func stopsSaving(err error) bool {
	return !errors.Is(err, persistence.ErrStale) && !errors.Is(err, persistence.ErrBusy) && !errors.Is(err, persistence.ErrExists)
}

// showTrouble says that the open file cannot be saved to, and offers a way on.
func (w *Window) showTrouble(err error) {
	w.trouble = err
	w.status.refresh()
	d := kit.NewDialog("Bedrest cannot save", "Save a copy…", narrow)
	d.Say(kit.Plain, prose.Sentence(err))
	d.Say(kit.Plain, "Everything that the window shows is still here, and so is anything you were typing. Save a copy somewhere else, and go on there.")
	d.OnConfirm = func() {
		d.Close()
		w.showSaveCopy()
	}
	if errors.Is(err, persistence.ErrReplaced) {
		d.AddButton("Open the other", func() { w.open(w.file.Path()) })
	}
	w.dialogs.Show(d)
}

// lookForOutsideChanges picks up what another window or an import wrote. It waits while the DM is in a dialog,
// whose own change is then refused as stale rather than laid over one that the DM has not seen.
func (w *Window) lookForOutsideChanges() {
	if w.file == nil || w.trouble != nil || w.window.Canvas().Overlays().Top() != nil {
		return
	}
	changed := false
	w.work("Reading changes made elsewhere", func(context.Context) (err error) {
		if changed, err = w.file.Refresh(); errors.Is(err, persistence.ErrBusy) {
			return nil
		}
		return err
	}, func() {
		if changed {
			w.reload()
			w.toast.say("Picked up a change made outside this window.")
		}
	})
}
