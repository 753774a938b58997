package gui

import (
	"strings"

	"fyne.io/fyne/v2"

	"bedrest/gui/widgets"
)

// FocusView implements ui.Host.
func (m *mainWindow) FocusView() {
	if m.Doc == nil {
		m.Window.Canvas().Unfocus()
		m.Window.Canvas().FocusNext()
	} else if m.Dialogs.Top() == nil {
		m.Focus(m.tabs.inView.Focusable())
	}
}

// onKey hears the keys that no control wanted.
func (m *mainWindow) onKey(key *fyne.KeyEvent) {
	focused := m.Window.Canvas().Focused()
	switch {
	case m.Dialogs.Top() != nil:
		m.Dialogs.TypedKey(key)
	case key.Name == fyne.KeyF1:
		m.showShortcuts()
	case m.Doc == nil:
	case key.Name == fyne.KeyF2:
		m.ShowLastNotice()
	case key.Name == fyne.KeyEscape && m.Toast.Visible():
		m.Toast.Hide()
	case key.Name == fyne.KeyEscape && (m.tabs.recovery.IsTyping() || focused != m.tabs.inView.Focusable()):
		m.tabs.recovery.FinishTyping()
	case key.Name == fyne.KeyEscape, key.Name == fyne.KeyHome:
		m.Selection.JumpToToday()
	case widgets.IsEnter(key) && m.recoveryInView():
		m.tabs.recovery.StartTyping("")
	case focused == nil && key.Name != fyne.KeyTab:
		m.FocusView()
		if view := m.Window.Canvas().Focused(); view != nil {
			view.TypedKey(key)
		}
	}
}

// onRune lets a wound or a cure be typed with no click on the field first.
func (m *mainWindow) onRune(r rune) {
	if m.Doc != nil && m.Dialogs.Top() == nil && m.recoveryInView() && strings.ContainsRune("-+=", r) {
		m.tabs.recovery.StartTyping(string(r))
	}
}

func (m *mainWindow) find() {
	if m.tabs.inView == m.tabs.journal {
		m.Focus(m.tabs.journal.Search)
	} else {
		m.Focus(m.showRecovery().Search)
	}
}

func (m *mainWindow) selectAll() {
	if m.tabs.inView == m.tabs.journal {
		m.tabs.journal.SelectAll()
	} else {
		m.tabs.recovery.SelectEveryone()
	}
}
