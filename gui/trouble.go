package gui

import (
	"context"
	"errors"

	"bedrest/gui/widgets"
	"bedrest/persistence"
	"bedrest/persistence/safefile"
	"bedrest/rules/prose"
)

// stopsSaving tells a file that cannot take changes from one that only needs another try.
func stopsSaving(err error) bool {
	return !errors.Is(err, persistence.ErrStale) && !errors.Is(err, persistence.ErrBusy) && !errors.Is(err, safefile.ErrExists)
}

// showTrouble says that the open file cannot be saved to, and offers a way on. A campaign that is lost is rescued first.
func (w *Window) showTrouble(err error) {
	w.trouble = err
	w.status.refresh()
	file, now, folder := w.file, w.now(), w.prefs.folder()
	var s safety
	w.work("Keeping a backup", func(ctx context.Context) error {
		s = rescueIfLost(ctx, file, err, now, folder)
		return nil
	}, func() { w.explainTrouble(s) })
}

func (w *Window) explainTrouble(s safety) {
	err := s.err
	d := widgets.NewDialog("Bedrest cannot save", "Save a copy…", medium)
	d.AddParagraph(widgets.Plain, prose.Sentence(err))
	if s.lost {
		d.AddParagraph(widgets.Strong, s.whereabouts())
	}
	d.AddParagraph(widgets.Plain, "Everything that the window shows is still here, and so is anything you were typing. Save a copy somewhere else, and go on there.")
	d.OnConfirm = func() {
		d.Close()
		w.showSaveCopy()
	}
	if errors.Is(err, persistence.ErrReplaced) {
		d.AddButton("Open the other", func() { w.open(w.file.Path()) })
	}
	w.dialogs.Show(d)
}

// lookForOutsideChanges picks up what another window or an import wrote, and rescues the campaign if its file is lost.
// It shows neither while the DM is in a dialog, whose own change is then refused rather than laid over one that they have not seen.
func (w *Window) lookForOutsideChanges() {
	file, now, folder := w.file, w.now(), w.prefs.folder()
	if file == nil || w.looking || file.Lost(w.trouble) {
		return
	}
	w.looking = true
	ctx := context.Background()
	inBackground(ctx, w, func() (safety, error) {
		_, err := file.Refresh()
		return rescueIfLost(ctx, file, err, now, folder), nil
	}, func(s safety, _ error) {
		w.looking = false
		switch {
		case file != w.file || w.window.Canvas().Overlays().Top() != nil:
		case s.lost:
			w.showTrouble(s.err)
		case file.Campaign() != w.campaign:
			w.reload()
			w.toast.say("Picked up a change made outside this window.")
		}
	})
}
