package ui

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"bedrest/gui/widgets"
	"bedrest/persistence"
	"bedrest/persistence/safefile"
	"bedrest/rules/prose"
)

// Destination asks for a file's name and folder.
type Destination struct {
	name      *widgets.Entry
	folder    *PathField
	extension string
}

// AddDestination adds the two fields to a dialog, with a name that no file has yet.
func (u *UI) AddDestination(d *widgets.Dialog, folder, name, extension string) Destination {
	to := Destination{widgets.NewEntry(filepath.Base(safefile.FreePath(folder, name, extension)), ""), u.NewPathField(folder), extension}
	d.Add(widgets.Captioned("File name", to.name))
	d.Add(widgets.Captioned("Folder", to.folder.Container))
	return to
}

// Path reads the fields.
func (to Destination) Path() (string, error) {
	name := to.name.Value()
	if strings.EqualFold(filepath.Ext(name), to.extension) {
		name = name[:len(name)-len(to.extension)]
	}
	if name == "" || to.folder.Value() == "" {
		return "", errors.New("a file name and a folder are needed")
	}
	return filepath.Join(to.folder.Value(), safefile.FileName(name, to.extension)), nil
}

// ShowSaveFile asks where to write something, and asks again before it replaces a file.
func (u *UI) ShowSaveFile(title, name, extension string, write func(io.Writer) (warnings []string, err error)) {
	d := widgets.NewDialog(title, "Save", MediumDialog)
	to := u.AddDestination(d, filepath.Dir(u.Doc.Path()), name, extension)
	replace := widgets.NewCheck("Replace the file that is there", false)
	d.Add(widgets.Captioned("", replace))
	d.Show(replace, false)
	to.name.OnEdit = func() { replace.SetChecked(false) }
	to.folder.Entry.OnEdit = to.name.OnEdit
	d.OnConfirm = func() {
		path, err := to.Path()
		if err != nil {
			u.Fail(err)
			return
		}
		_, err = os.Lstat(path)
		d.Show(replace, err == nil)
		var warnings []string
		allowed := replace.Checked
		u.Work("Saving "+filepath.Base(path), func(ctx context.Context) error {
			return persistence.Export(path, allowed, func(file io.Writer) (err error) {
				warnings, err = write(cancellable{ctx, file})
				return errors.Join(err, ctx.Err())
			})
		}, func() {
			d.Close()
			u.tell(prose.Join("\n", append([]string{"Saved " + path}, warnings...)...))
		})
	}
	u.Dialogs.Show(d)
}

// cancellable stops writing once its context ends.
type cancellable struct {
	ctx context.Context
	io.Writer
}

func (c cancellable) Write(data []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.Writer.Write(data)
}
