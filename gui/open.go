package gui

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"bedrest/gui/widgets"
	"bedrest/persistence"
	"bedrest/persistence/safefile"
	"bedrest/persistence/sample"
	"bedrest/rules"
)

// opening is a file being read.
type opening struct {
	path string
	done chan struct{}
	file *persistence.File
	err  error
	// backup is the newest good one, if the file is damaged or gone.
	backup persistence.Backup
	// unread says why newer backups could not be checked.
	unread []error
}

func startOpening(path string) *opening {
	o := &opening{path: path, done: make(chan struct{})}
	go func() {
		if path != "" {
			o.file, o.err = persistence.Open(path)
		}
		if errors.Is(o.err, persistence.ErrDamaged) || errors.Is(o.err, persistence.ErrForeign) || errors.Is(o.err, safefile.ErrMissing) {
			o.backup, o.unread = persistence.NewestGoodBackup(path)
		}
		close(o.done)
	}()
	return o
}

// wait returns once the file is read. If the context ends first, the file is closed as soon as it has been.
func (o *opening) wait(ctx context.Context) error {
	select {
	case <-o.done:
		if ctx.Err() == nil {
			return nil
		}
	case <-ctx.Done():
	}
	go func() {
		<-o.done
		if o.file != nil {
			_ = o.file.Close()
		}
	}()
	return ctx.Err()
}

func (w *Window) open(path string) {
	w.leave(false, func() { w.finishOpening(startOpening(path)) })
}

func (w *Window) finishOpening(o *opening) {
	cancelled := false
	w.work("Opening "+filepath.Base(o.path), func(ctx context.Context) error {
		cancelled = o.wait(ctx) != nil
		return nil
	}, func() {
		if !cancelled && o.file != nil {
			w.dialogs.CloseAll()
			w.adopt(o.file)
			return
		}
		if w.file == nil && w.dialogs.Top() == nil {
			w.showWelcome()
		}
		if !cancelled && o.err != nil {
			w.explainFailedOpen(o)
		}
	})
}

// recentFiles lists the campaigns opened before that are still there, other than the open one.
func (w *Window) recentFiles() []string {
	return slices.DeleteFunc(slices.Clone(w.prefs.recent()), func(path string) bool {
		_, err := os.Stat(path)
		return err != nil || w.file != nil && path == w.file.Path()
	})
}

func (w *Window) showOpen() {
	d, path := widgets.NewDialog("Open a campaign", "Open", medium), w.newPathField("", persistence.Extension)
	if recent := w.recentFiles(); len(recent) > 0 {
		list := widgets.NewList()
		list.Minimum.Height = float32(min(len(recent), 5)) * 44
		list.Set(widgets.Rows{
			Count: len(recent), Height: func(int) float32 { return 44 }, Selectable: func(int) bool { return true },
			Paint: func(p *widgets.Pen, row int, b widgets.Box) {
				p.TextWithin(10, b.W, b.Y+14, persistence.NameOf(recent[row]), widgets.Body().Strong())
				p.TextWithin(10, b.W, b.Y+32, filepath.Dir(recent[row]), widgets.Small())
			},
		})
		list.Selected, path.entry.Text = 0, recent[0]
		list.OnSelect, list.OnOpen = func(row int) { path.entry.SetText(recent[row]) }, func(row int) { w.open(recent[row]) }
		d.Add(widgets.Captioned("Recent", list))
	}
	d.Add(widgets.Captioned("File", path.Container))
	d.OnConfirm = func() {
		if path.entry.Value() == "" {
			w.fail(errors.New("type a file's path, or browse for it"))
		} else {
			w.open(path.value())
		}
	}
	path.onPicked = d.OnConfirm
	w.dialogs.Show(d)
}

// create writes a campaign to a new file in a folder that may not exist yet, and opens it.
func (w *Window) create(path string, c *rules.Campaign) {
	w.work("Saving "+filepath.Base(path), func(ctx context.Context) error { return createIn(ctx, path, c) }, func() { w.open(path) })
}

func createIn(ctx context.Context, path string, c *rules.Campaign) error {
	_ = os.MkdirAll(filepath.Dir(path), 0o777) // Create says what is wrong with the folder
	return persistence.Create(ctx, path, c)
}

func (w *Window) openSample() {
	if c, err := sample.Campaign(); err != nil {
		w.fail(err)
	} else {
		w.create(safefile.FreePath(w.prefs.folder(), sample.Name, persistence.Extension), c)
	}
}
