package gui

import (
	"context"
	"errors"
	"path/filepath"
	"strings"

	"bedrest/gui/widgets"
	"bedrest/persistence"
	"bedrest/persistence/safefile"
	"bedrest/rules/prose"
)

// destination asks for a file's name and folder.
type destination struct {
	name      *widgets.Entry
	folder    *pathField
	extension string
}

func (w *Window) addDestination(d *widgets.Dialog, folder, name, extension string) destination {
	to := destination{widgets.NewEntry(filepath.Base(safefile.FreePath(folder, name, extension)), ""), w.newPathField(folder), extension}
	d.Add(widgets.Captioned("File name", to.name))
	d.Add(widgets.Captioned("Folder", to.folder.Container))
	return to
}

func (to destination) path() (string, error) {
	name := to.name.Value()
	if strings.EqualFold(filepath.Ext(name), to.extension) {
		name = name[:len(name)-len(to.extension)]
	}
	if name == "" || to.folder.value() == "" {
		return "", errors.New("a file name and a folder are needed")
	}
	return filepath.Join(to.folder.value(), safefile.FileName(name, to.extension)), nil
}

// showSaveCopy writes what the window shows, so it works even when the open file is gone.
func (w *Window) showSaveCopy() {
	d, folder := widgets.NewDialog("Save a copy", "Save", medium), filepath.Dir(w.file.Path())
	if w.trouble != nil {
		folder = w.prefs.folder()
	}
	to := w.addDestination(d, folder, persistence.NameOf(w.file.Path())+" copy", persistence.Extension)
	follow := widgets.NewCheck("Go on working in the copy", w.trouble != nil)
	d.Add(widgets.Captioned("", follow))
	d.OnConfirm = func() {
		path, err := to.path()
		if err != nil {
			w.fail(err)
			return
		}
		c := w.campaign
		w.work("Saving a copy", func(ctx context.Context) error { return createIn(ctx, path, c) }, func() {
			d.Close()
			if follow.Checked {
				w.moveTo(path)
			} else {
				w.toast.say("Saved a copy as " + path)
			}
		})
	}
	w.dialogs.Show(d)
}

// moveTo goes on in a copy of the same campaign, leaving open whatever the DM was typing.
func (w *Window) moveTo(path string) {
	old, now, o := w.file, w.now(), startOpening(path)
	var backupErr error
	w.work("Opening the copy", func(ctx context.Context) error {
		backupErr = old.BackUp(ctx, now, true)
		if err := o.wait(ctx); err != nil {
			return err
		}
		return o.err
	}, func() {
		news := "Now saving to " + path
		if backupErr != nil && w.trouble == nil {
			news += "\nThe original was not backed up. " + prose.Sentence(backupErr)
		}
		w.closeFile()
		w.file, w.trouble = o.file, nil
		w.prefs.remember(path)
		w.reload()
		w.toast.say(news)
	})
}
