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
func (k *Keeper) SaveCopy() {
	d, folder := widgets.NewDialog("Save a copy", "Save", ui.MediumDialog), filepath.Dir(k.Doc.Path())
	if k.Doc.SaveErr() != nil {
		folder = k.Prefs.Folder()
	}
	to := k.AddDestination(d, folder, persistence.NameOf(k.Doc.Path())+" copy", persistence.Extension)
	follow := widgets.NewCheck("Go on working in the copy", k.Doc.SaveErr() != nil)
	d.Add(widgets.Captioned("", follow))
	d.OnConfirm = func() {
		path, err := to.Path()
		if err != nil {
			k.Fail(err)
			return
		}
		c := k.Campaign()
		k.Work("Saving a copy", func(ctx context.Context) error { return createIn(ctx, path, c) }, func() {
			d.Close()
			if follow.Checked {
				k.moveTo(path)
			} else {
				k.Toast.Say("Saved a copy as " + path)
			}
		})
	}
	k.Dialogs.Show(d)
}

// moveTo goes on in a copy of the same campaign, leaving open whatever the DM was typing.
func (k *Keeper) moveTo(path string) {
	doc, opening := k.Doc, document.StartOpening(path)
	var original document.Safety
	k.Work("Opening the copy", func(ctx context.Context) error {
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
		k.Prefs.Remember(path)
		k.Toast.Say(news)
	})
}
