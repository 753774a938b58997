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
func (k *Keeper) Open(path string) {
	k.leave(false, func() { k.FinishOpening(document.StartOpening(path)) })
}

// FinishOpening shows a campaign once it has been read, or says why it could not be.
func (k *Keeper) FinishOpening(o *document.Opening) {
	cancelled := false
	k.Work("Opening "+filepath.Base(o.Path), func(ctx context.Context) error {
		cancelled = o.Wait(ctx) != nil
		return nil
	}, func() {
		if !cancelled && o.File != nil {
			k.adopt(o.File)
			return
		}
		if k.Doc == nil && k.Dialogs.Top() == nil {
			k.adopt(nil)
		}
		if !cancelled && o.Err != nil {
			k.explainFailedOpen(o)
		}
	})
}

// adopt shows a file in place of the open one, or with nil shows none.
func (k *Keeper) adopt(file *persistence.File) {
	k.lastBackup, k.backupFailed = time.Time{}, false
	k.Dialogs.CloseAll()
	k.SetFile(file)
}

// RecentFiles lists the campaigns opened before that are still there, other than the open one.
func (k *Keeper) RecentFiles() []string {
	return slices.DeleteFunc(slices.Clone(k.Prefs.Recent()), func(path string) bool {
		_, err := os.Stat(path)
		return err != nil || k.Doc != nil && path == k.Doc.Path()
	})
}

// ShowOpen asks which campaign to open.
func (k *Keeper) ShowOpen() {
	d := widgets.NewDialog("Open a campaign", "Open", ui.MediumDialog)
	path := k.NewPathField("", persistence.Extension)
	if recent := k.RecentFiles(); len(recent) > 0 {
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
		list.OnSelect = func(row int) { path.Entry.SetText(recent[row]) }
		list.OnOpen = func(row int) { k.Open(recent[row]) }
		d.Add(widgets.Captioned("Recent", list))
	}
	d.Add(widgets.Captioned("File", path.Container))
	d.OnConfirm = func() {
		if path.Entry.Value() == "" {
			k.Fail(errors.New("type a file's path, or browse for it"))
		} else {
			k.Open(path.Value())
		}
	}
	path.OnPicked = d.OnConfirm
	k.Dialogs.Show(d)
}

// Create writes a campaign to a new file in a folder that may not exist yet, and opens it.
func (k *Keeper) Create(path string, c *rules.Campaign) {
	k.Work("Saving "+filepath.Base(path), func(ctx context.Context) error { return createIn(ctx, path, c) }, func() { k.Open(path) })
}

func createIn(ctx context.Context, path string, c *rules.Campaign) error {
	_ = os.MkdirAll(filepath.Dir(path), 0o777) // Create says what is wrong with the folder
	return persistence.Create(ctx, path, c)
}

// OpenSample makes a new sample campaign, and opens it.
func (k *Keeper) OpenSample() {
	if c, err := sample.Campaign(); err != nil {
		k.Fail(err)
	} else {
		k.Create(safefile.FreePath(k.Prefs.Folder(), sample.Name, persistence.Extension), c)
	}
}
