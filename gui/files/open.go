package files

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"bedrest/gui/document"
	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/persistence"
	"bedrest/persistence/safefile"
	"bedrest/persistence/sample"
	"bedrest/rules"
)

// Open shows another campaign, once the open one is safe.
func (w *Keeper) Open(path string) {
	w.leave(false, func() { w.FinishOpening(document.StartOpening(path)) })
}

// FinishOpening shows a campaign once it has been read, or says why it could not be.
func (w *Keeper) FinishOpening(o *document.Opening) {
	cancelled := false
	w.Work("Opening "+filepath.Base(o.Path), func(ctx context.Context) error {
		cancelled = o.Wait(ctx) != nil
		return nil
	}, func() {
		if !cancelled && o.File != nil {
			w.adopt(o.File)
			return
		}
		if w.Doc == nil && w.Dialogs.Top() == nil {
			w.adopt(nil)
		}
		if !cancelled && o.Err != nil {
			w.explainFailedOpen(o)
		}
	})
}

// adopt shows a file in place of the open one, or with nil shows none.
func (w *Keeper) adopt(file *persistence.File) {
	w.lastBackup, w.backupFailed = time.Time{}, false
	w.Dialogs.CloseAll()
	w.SetFile(file)
}

// RecentFiles lists the campaigns opened before that are still there, other than the open one.
func (w *Keeper) RecentFiles() []string {
	return slices.DeleteFunc(slices.Clone(w.Prefs.Recent()), func(path string) bool {
		_, err := os.Stat(path)
		return err != nil || w.Doc != nil && path == w.Doc.Path()
	})
}

// ShowOpen asks which campaign to open.
func (w *Keeper) ShowOpen() {
	d, path := widgets.NewDialog("Open a campaign", "Open", ui.MediumDialog), w.NewPathField("", persistence.Extension)
	if recent := w.RecentFiles(); len(recent) > 0 {
		list := widgets.NewList()
		list.Minimum.Height = float32(min(len(recent), 5)) * 44
		list.Set(widgets.Rows{
			Count: len(recent), Height: func(int) float32 { return 44 }, Selectable: func(int) bool { return true },
			Paint: func(p *widgets.Pen, row int, b widgets.Box) {
				p.TextWithin(10, b.W, b.Y+14, persistence.NameOf(recent[row]), widgets.Body().Strong())
				p.TextWithin(10, b.W, b.Y+32, filepath.Dir(recent[row]), widgets.Small())
			},
		})
		list.Selected, path.Entry.Text = 0, recent[0]
		list.OnSelect, list.OnOpen = func(row int) { path.Entry.SetText(recent[row]) }, func(row int) { w.Open(recent[row]) }
		d.Add(widgets.Captioned("Recent", list))
	}
	d.Add(widgets.Captioned("File", path.Container))
	d.OnConfirm = func() {
		if path.Entry.Value() == "" {
			w.Fail(errors.New("type a file's path, or browse for it"))
		} else {
			w.Open(path.Value())
		}
	}
	path.OnPicked = d.OnConfirm
	w.Dialogs.Show(d)
}

// Create writes a campaign to a new file in a folder that may not exist yet, and opens it.
func (w *Keeper) Create(path string, c *rules.Campaign) {
	w.Work("Saving "+filepath.Base(path), func(ctx context.Context) error { return createIn(ctx, path, c) }, func() { w.Open(path) })
}

func createIn(ctx context.Context, path string, c *rules.Campaign) error {
	_ = os.MkdirAll(filepath.Dir(path), 0o777) // Create says what is wrong with the folder
	return persistence.Create(ctx, path, c)
}

// OpenSample makes a new sample campaign, and opens it.
func (w *Keeper) OpenSample() {
	if c, err := sample.Campaign(); err != nil {
		w.Fail(err)
	} else {
		w.Create(safefile.FreePath(w.Prefs.Folder(), sample.Name, persistence.Extension), c)
	}
}
