package gui

import (
	"fyne.io/fyne/v2"

	"bedrest/gui/widgets"
)

func (w *Window) focus(object fyne.Focusable) { w.window.Canvas().Focus(object) }

func (w *Window) focusView() {
	if w.file == nil {
		w.window.Canvas().Unfocus()
		w.window.Canvas().FocusNext()
	} else if w.dialogs.Top() == nil {
		w.focus(w.tab.view.focusable())
	}
}

// onKey hears the keys that no control wanted.
func (w *Window) onKey(key *fyne.KeyEvent) {
	switch {
	case w.dialogs.Top() != nil:
		w.dialogs.TypedKey(key)
	case key.Name == fyne.KeyF1:
		w.showShortcuts()
	case w.file == nil:
	case key.Name == fyne.KeyEscape && w.toast.Visible():
		w.toast.Hide()
	case key.Name == fyne.KeyEscape && (w.panel.amount.Text != "" || w.window.Canvas().Focused() != w.tab.view.focusable()):
		w.panel.finishTyping()
	case key.Name == fyne.KeyEscape, key.Name == fyne.KeyHome:
		w.showToday()
	case widgets.IsEnter(key) && w.tab.hasPanel && w.chosen() != nil:
		w.panel.startTyping("")
	case w.window.Canvas().Focused() == nil && key.Name != fyne.KeyTab:
		w.focusView()
		if view := w.window.Canvas().Focused(); view != nil {
			view.TypedKey(key)
		}
	}
}

// onRune lets a wound or a cure be typed with no click on the field first.
func (w *Window) onRune(r rune) {
	if w.file != nil && w.dialogs.Top() == nil && w.tab.hasPanel && (r == '-' || r == '+' || r == '=') {
		w.panel.startTyping(string(r))
	}
}

func (w *Window) showToday() {
	w.recovery.board.Home(w.campaign.Today)
	w.choose(w.selected, w.campaign.Today)
}

func (w *Window) find() {
	if journal, inView := w.tab.view.(*journalTab); inView {
		w.focus(journal.search)
		return
	}
	w.showTab(w.tabs[0])
	w.focus(w.recovery.search)
}

func (w *Window) typeAmount() {
	if !w.tab.hasPanel {
		w.showTab(w.tabs[0])
	}
	w.panel.startTyping("")
}
