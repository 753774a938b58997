package files

import (
	"context"
	"path/filepath"

	"bedrest/gui/document"
	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/persistence"
	"bedrest/rules/prose"
)

// SaveCopy writes what the window shows, so it works even when the open file is gone.
func (w *Keeper) SaveCopy() {
	d, folder := widgets.NewDialog("Save a copy", "Save", ui.MediumDialog), filepath.Dir(w.Doc.Path())
	if w.Doc.SaveErr() != nil {
		folder = w.Prefs.Folder()
	}
	to := w.AddDestination(d, folder, persistence.NameOf(w.Doc.Path())+" copy", persistence.Extension)
	follow := widgets.NewCheck("Go on working in the copy", w.Doc.SaveErr() != nil)
	d.Add(widgets.Captioned("", follow))
	d.OnConfirm = func() {
		path, err := to.Path()
		if err != nil {
			w.Fail(err)
			return
		}
		c := w.Campaign()
		w.Work("Saving a copy", func(ctx context.Context) error { return createIn(ctx, path, c) }, func() {
			d.Close()
			if follow.Checked {
				w.moveTo(path)
			} else {
				w.Toast.Say("Saved a copy as " + path)
			}
		})
	}
	w.Dialogs.Show(d)
}

// moveTo goes on in a copy of the same campaign, leaving open whatever the DM was typing.
func (w *Keeper) moveTo(path string) {
	doc, opening := w.Doc, document.StartOpening(path)
	var original document.Safety
	w.Work("Opening the copy", func(ctx context.Context) error {
		original = doc.BackUp(ctx, true)
		if err := opening.Wait(ctx); err != nil {
			return err
		}
		return opening.Err
	}, func() {
		news := "Now saving to " + path
		if original.Err != nil && doc.SaveErr() == nil {
			news += "\nThe original was not backed up. " + prose.Sentence(original.Err)
		}
		doc.MoveTo(opening.File)
		w.Prefs.Remember(path)
		w.Toast.Say(news)
	})
}
