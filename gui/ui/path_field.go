package ui

import (
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/dialog"
	"fyne.io/fyne/v2/storage"

	"bedrest/gui/widgets"
)

// PathField takes a typed path, or one found with Browse. Fyne's save dialog is never used: it empties the file it picks.
type PathField struct {
	*fyne.Container
	Entry    *widgets.Entry
	OnPicked func()
}

// NewPathField browses for a file with one of some extensions, or with none for a folder.
func (u *UI) NewPathField(path string, extensions ...string) *PathField {
	f := &PathField{Entry: widgets.NewEntry(path, "")}
	f.Container = widgets.Row([]float32{1, 0}, f.Entry, widgets.NewButton("Browse…", func() { u.Browse(f, extensions...) }))
	return f
}

// Value undoes what a file manager's "copy as path" adds, and expands ~.
func (f *PathField) Value() string {
	path := strings.Trim(f.Entry.Value(), `"`)
	if home, err := os.UserHomeDir(); err == nil && (path == "~" || strings.HasPrefix(path, "~/")) {
		return filepath.Join(home, path[1:])
	}
	return path
}

// Browse fills a field with a file that has one of some extensions, or with no extensions a folder.
func (u *UI) Browse(f *PathField, extensions ...string) {
	picked := func(uri fyne.URI) {
		f.Entry.SetText(filepath.FromSlash(uri.Path()))
		if f.OnPicked != nil {
			f.OnPicked()
		}
	}
	browser := dialog.NewFolderOpen(func(folder fyne.ListableURI, _ error) {
		if folder != nil {
			picked(folder)
		}
	}, u.Window)
	if len(extensions) > 0 {
		browser = dialog.NewFileOpen(func(file fyne.URIReadCloser, err error) {
			if err != nil {
				u.Fail(err)
			} else if file != nil {
				_ = file.Close() // before SQLite opens it, or closing would drop SQLite's locks
				picked(file.URI())
			}
		}, u.Window)
		browser.SetFilter(storage.NewExtensionFileFilter(extensions))
	}
	for _, folder := range []string{u.Prefs.Folder(), filepath.Dir(f.Value()), f.Value()} {
		if location, err := storage.ListerForURI(storage.NewFileURI(folder)); err == nil && filepath.IsAbs(folder) {
			browser.SetLocation(location)
		}
	}
	browser.SetView(dialog.ListView)
	u.Dialogs.OnStrayEscape = browser.Hide
	browser.Show()
	browser.Resize(u.Window.Canvas().Size().SubtractWidthHeight(120, 80))
}
