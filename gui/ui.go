// Package ui is what every feature of the window is handed: the document, dialogs, background work and notices.
package gui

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
	ShowPlan(party string)
}

// UI is one window's shared parts.
type UI struct {
	App     fyne.App
	Window  fyne.Window
	Host    Host
	Prefs   preferences
	Dialogs *widgets.Dialogs
	Toast   *toast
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

// newUI makes a window with nothing in it.
func newUI(app fyne.App, host Host) *UI {
	w := &UI{
		App: app, Host: host, Prefs: preferences{app.Preferences()}, Toast: newToast(),
		ProgressDelay: 200 * time.Millisecond, SyncWait: 2 * time.Millisecond, Post: fyne.Do, Now: time.Now,
	}
	app.Settings().SetTheme(w.Prefs.theme())
	w.Window = app.NewWindow("Bedrest")
	w.Dialogs = widgets.NewDialogs(w.Window.Canvas(), host.FocusView)
	return w
}

// setFile closes the open campaign, and shows another. With nil it shows none.
func (w *UI) setFile(file *persistence.File) {
	if w.Doc != nil {
		w.Doc.Close()
	}
	w.Doc, w.Selection = nil, nil
	if file != nil {
		w.Doc = document.New(file, w.Now, w.Prefs.folder())
		w.Selection = w.Doc.Selection
		w.Prefs.remember(file.Path())
	}
	w.Host.DocumentChanged()
}

// Campaign is the campaign that the window shows.
func (w *UI) Campaign() *rules.Campaign { return w.Doc.Campaign() }

// teller words things with the campaign's names and dates.
func (w *UI) teller() prose.Formatter { return prose.For(w.Campaign()) }

// focus gives a control the keyboard.
func (w *UI) focus(control fyne.Focusable) { w.Window.Canvas().Focus(control) }

// bind makes a button's handler of a feature's command.
func (w *UI) bind(run func(*UI)) func() { return func() { run(w) } }

// covered reports whether a dialog or a menu is open.
func (w *UI) covered() bool { return w.Window.Canvas().Overlays().Top() != nil }

// Tab is one of the window's tabs. Only the one in view is refreshed.
type Tab interface {
	object() fyne.CanvasObject
	focusable() fyne.Focusable
	refresh()
}
