// Package ui is what every feature of the window is handed: the document, dialogs, background work and notices.
package ui

import (
	"time"

	"fyne.io/fyne/v2"

	"bedrest/gui/document"
	"bedrest/gui/widgets"
	"bedrest/persistence"
	"bedrest/rules"
	"bedrest/rules/prose"
)

// Host is the window around the features.
type Host interface {
	// DocumentChanged shows UI.Doc, which is another campaign or none.
	DocumentChanged()
	// PreferencesChanged redraws the menus and the views.
	PreferencesChanged()
	// FocusView gives the keyboard to the tab in view, unless a dialog is open.
	FocusView()
	// Point shows a line about what is under the pointer, or with no text takes it away.
	Point(text string)
	ShowSaveError(err error)
}

// UI is one window's shared parts.
type UI struct {
	App     fyne.App
	Window  fyne.Window
	Host    Host
	Prefs   Preferences
	Dialogs *widgets.Dialogs
	Toast   *Toast
	// Doc and Selection are nil while no campaign is open.
	Doc       *document.Document
	Selection *document.Selection

	// ProgressDelay is how long work may hold the window before it goes on behind a progress dialog.
	ProgressDelay time.Duration
	// SyncWait is how long the window waits for a result that could as well come later.
	SyncWait time.Duration
	// Post runs a function on the window's thread.
	Post func(func())
	Now  func() time.Time
}

// New makes a window with nothing in it.
func New(app fyne.App, host Host) *UI {
	u := &UI{
		App: app, Host: host, Prefs: Preferences{app.Preferences()},
		ProgressDelay: 200 * time.Millisecond, SyncWait: 2 * time.Millisecond, Post: fyne.Do, Now: time.Now,
	}
	u.Toast = newToast(u.ShowLastNotice)
	app.Settings().SetTheme(u.Prefs.Theme())
	u.Window = app.NewWindow("Bedrest")
	u.Dialogs = widgets.NewDialogs(u.Window.Canvas(), host.FocusView)
	return u
}

// SetFile closes the open campaign, and shows another. With nil it shows none.
func (u *UI) SetFile(file *persistence.File) {
	if u.Doc != nil {
		u.Doc.Close()
	}
	u.Doc, u.Selection = nil, nil
	if file != nil {
		u.Doc = document.New(file, u.Now, u.Prefs.Folder())
		u.Selection = u.Doc.Selection
		u.Prefs.Remember(file.Path())
	}
	u.Host.DocumentChanged()
}

// Campaign is the campaign that the window shows.
func (u *UI) Campaign() *rules.Campaign { return u.Doc.Campaign() }

// Formatter words things with the campaign's names and dates.
func (u *UI) Formatter() prose.Formatter { return prose.For(u.Campaign()) }

// Focus gives a control the keyboard.
func (u *UI) Focus(control fyne.Focusable) { u.Window.Canvas().Focus(control) }

// Bind makes a button's handler of a feature's command.
func (u *UI) Bind(run func(*UI)) func() { return func() { run(u) } }

// Covered reports whether a dialog or a menu is open.
func (u *UI) Covered() bool { return u.Window.Canvas().Overlays().Top() != nil }

// Tab is one of the window's tabs. Only the one in view is refreshed.
type Tab interface {
	Object() fyne.CanvasObject
	Focusable() fyne.Focusable
	Refresh()
}
