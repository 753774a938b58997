package gui

import (
	"errors"
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"bedrest/gui/widgets"
)

// ctrl is a key with Ctrl, or on macOS with Cmd.
func ctrl(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

// ctrlShift is ctrl with Shift as well.
func ctrlShift(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
}

// shortcutLabel writes a shortcut as the DM would press it.
func shortcutLabel(shortcut fyne.Shortcut) string {
	keys, label := shortcut.(fyne.KeyboardShortcut), "Ctrl+"
	if runtime.GOOS == "darwin" {
		label = "Cmd+"
	}
	if keys.Mod()&fyne.KeyModifierShift != 0 {
		label += "Shift+"
	}
	return label + strings.Replace(string(keys.Key()), string(fyne.KeyReturn), "Enter", 1)
}

// menuItems makes a menu's items. Every shortcut is on one, since a focused field would swallow any other.
func (w *UI) menuItems(commands []command) []*fyne.MenuItem {
	items := make([]*fyne.MenuItem, len(commands))
	for i, c := range commands {
		items[i] = &fyne.MenuItem{Label: c.label, Shortcut: c.shortcut, Checked: c.ticked, IsSeparator: c.label == "", IsQuit: c.quits}
		if c.children != nil {
			items[i].ChildMenu = fyne.NewMenu("", w.menuItems(c.children)...)
		} else if c.run != nil {
			items[i].Action = func() { w.run(c) }
		}
	}
	if runtime.GOOS != "darwin" { // whose menus are the system's own
		writeShortcutsInLabels(items)
	}
	return items
}

// undrawnShortcut works as the shortcut that it wraps, but does not tell a menu its keys.
type undrawnShortcut struct{ fyne.Shortcut }

// writeShortcutsInLabels sets the keys in a column after the labels, since Fyne draws its own too faintly to read.
func writeShortcutsInLabels(items []*fyne.MenuItem) {
	const hairSpace, gap = "\u200a", 20
	font, column := widgets.Body(), float32(0)
	for _, item := range items {
		if item.Shortcut != nil {
			column = max(column, font.Width(item.Label)+gap)
		}
	}
	for _, item := range items {
		if item.Shortcut != nil {
			padding := strings.Repeat(hairSpace, int((column-font.Width(item.Label))/font.Width(hairSpace)))
			item.Label += padding + shortcutLabel(item.Shortcut)
			item.Shortcut = undrawnShortcut{item.Shortcut}
		}
	}
}

// run guards a command, since Fyne fires a menu's shortcuts even under a dialog or in a field.
func (w *UI) run(c command) {
	field, typing := w.Window.Canvas().Focused().(*widgets.Entry)
	_, ours := c.shortcut.(*desktop.CustomShortcut)
	_, pasting := c.shortcut.(*fyne.ShortcutPaste)
	covered := w.Dialogs.Top() != nil || w.covered() && c.shortcut != nil
	switch {
	case typing && c.shortcut != nil && !ours && (field.Text != "" || covered || pasting):
		field.TypedShortcut(c.shortcut)
	case c.quits:
		c.run(w)
	case covered:
	case c.needs != needsNothing && w.Doc == nil:
		w.fail(errors.New("start or open a campaign first"))
	case c.needs == needsCharacter && w.Selection.Chosen() == nil:
		w.fail(errors.New("add or choose a character first"))
	default:
		c.run(w)
	}
}

// need is what a command cannot run without.
type need uint8

// What a command can need.
const (
	needsCampaign need = iota
	needsCharacter
	needsNothing
)

// command is one row of the table behind the menus, the shortcuts and the help sheet. A blank one is a separator.
type command struct {
	label    string
	shortcut fyne.Shortcut
	needs    need
	run      func(*UI)
	// quits marks the command that works even under a dialog.
	quits    bool
	ticked   bool
	children []command
}
