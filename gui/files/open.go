package files

import (
	"context"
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

// ShowOpen lists the recent campaigns and those in the usual folder, or with none goes straight to the file browser.
func (k *Keeper) ShowOpen() {
	const rowHeight, mostRows = 44, 7
	d, list, known := widgets.NewDialog("Open a campaign", "Open", ui.MediumDialog), widgets.NewList(), k.knownFiles()
	path := k.NewPathField("", persistence.Extension)
	list.Minimum.Height, list.Empty = float32(max(1, min(len(known), mostRows)))*rowHeight, "There is no recent campaign."
	list.Selected, list.OnOpen = 0, func(row int) { k.Open(known[row]) }
	list.Set(widgets.UniformRows(len(known), rowHeight, func(p *widgets.Pen, row int, b widgets.Box) {
		p.TextWithin(10, b.W, b.Y+14, persistence.NameOf(known[row]), widgets.Body().Strong())
		p.TextWithin(10, b.W, b.Y+32, filepath.Dir(known[row]), widgets.Small())
	}))
	d.Add(widgets.Captioned("", list))
	d.Add(widgets.Captioned("File", path.Entry))
	d.Show(path.Entry, false)
	browse := func() { k.Browse(path, persistence.Extension) }
	d.AddButton("Browse…", browse)
	d.AddButton("Type a path", func() {
		d.Show(path.Entry, true)
		d.SetPreview()
		k.Focus(path.Entry)
	})
	d.OnConfirm = func() {
		switch {
		case path.Entry.Value() != "":
			k.Open(path.Value())
		case list.Selected >= 0:
			k.Open(known[list.Selected])
		default:
			browse()
		}
	}
	list.OnSelect, path.OnPicked = func(int) { path.Entry.SetText("") }, d.OnConfirm
	k.Dialogs.Show(d)
	if len(known) == 0 {
		browse()
	}
}

func (k *Keeper) knownFiles() []string {
	known := k.RecentFiles()
	beside, _ := os.ReadDir(k.Prefs.Folder()) // it need not exist
	for _, file := range beside {
		path := filepath.Join(k.Prefs.Folder(), file.Name())
		if filepath.Ext(path) == persistence.Extension && !slices.Contains(known, path) && (k.Doc == nil || path != k.Doc.Path()) {
			known = append(known, path)
		}
	}
	return known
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
