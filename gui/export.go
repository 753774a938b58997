package gui

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"

	"bedrest/gui/widgets"
	"bedrest/persistence"
	"bedrest/persistence/sheets"
	"bedrest/rules/prose"
)

// showSaveFile asks where to write something, and asks again before it replaces a file.
func (w *Window) showSaveFile(title, name, extension string, write func(io.Writer) (warnings []string, err error)) {
	d := widgets.NewDialog(title, "Save", medium)
	to, replace := w.addDestination(d, filepath.Dir(w.file.Path()), name, extension), widgets.NewCheck("Replace the file that is there", false)
	d.Add(widgets.Captioned("", replace))
	d.Show(replace, false)
	to.name.OnEdit = func() { replace.SetChecked(false) }
	to.folder.entry.OnEdit = to.name.OnEdit
	d.OnConfirm = func() {
		path, err := to.path()
		if err != nil {
			w.fail(err)
			return
		}
		_, err = os.Lstat(path)
		d.Show(replace, err == nil)
		var warnings []string
		allowed := replace.Checked
		w.work("Saving "+filepath.Base(path), func(ctx context.Context) error {
			return persistence.Export(path, allowed, func(file io.Writer) (err error) {
				warnings, err = write(cancellable{ctx, file})
				return errors.Join(err, ctx.Err())
			})
		}, func() {
			d.Close()
			w.tell(prose.Join("\n", append([]string{"Saved " + path}, warnings...)...))
		})
	}
	w.dialogs.Show(d)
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

func (w *Window) showExport(kind sheets.Kind) {
	c := w.campaign
	w.showSaveFile("Export the "+string(kind), c.Settings.Name+" "+string(kind), ".csv", func(file io.Writer) ([]string, error) {
		// Without the byte-order mark, Excel misreads accents in a file opened by a double click.
		if _, err := io.WriteString(file, "\ufeff"); err != nil {
			return nil, err
		}
		return nil, sheets.Write(file, c, kind)
	})
}
