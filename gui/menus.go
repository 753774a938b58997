package gui

import (
	"errors"
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"bedrest/gui/theme"
	"bedrest/gui/widgets"
)

const quitLabel = "Quit"

func ctrl(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

func ctrlShift(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
}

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

// buildMenus puts every shortcut on a menu item, since a focused field would swallow any other.
func (w *Window) buildMenus() {
	var menus []*fyne.Menu
	for _, m := range w.menus() {
		menus = append(menus, fyne.NewMenu(m.title, w.menuItems(m.commands)...))
	}
	w.window.SetMainMenu(fyne.NewMainMenu(menus...))
}

func (w *Window) menuItems(commands []command) []*fyne.MenuItem {
	items := make([]*fyne.MenuItem, len(commands))
	for i, c := range commands {
		items[i] = &fyne.MenuItem{Label: c.label, Shortcut: c.shortcut, Checked: c.ticked, IsSeparator: c.label == "", IsQuit: c.label == quitLabel}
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
func (w *Window) run(c command) {
	field, typing := w.window.Canvas().Focused().(*widgets.Entry)
	_, ours := c.shortcut.(*desktop.CustomShortcut)
	_, pasting := c.shortcut.(*fyne.ShortcutPaste)
	covered := w.dialogs.Top() != nil || w.window.Canvas().Overlays().Top() != nil && c.shortcut != nil
	switch {
	case typing && c.shortcut != nil && !ours && (field.Text != "" || covered || pasting):
		field.TypedShortcut(c.shortcut)
	case c.label == quitLabel:
		c.run()
	case covered:
	case c.needs != needsNothing && w.file == nil:
		w.fail(errors.New("start or open a campaign first"))
	case c.needs == needsCharacter && w.chosen() == nil:
		w.fail(errors.New("add or choose a character first"))
	default:
		c.run()
	}
}

func (w *Window) setTheme(t theme.Theme) {
	w.prefs.setTheme(t)
	w.app.Settings().SetTheme(t)
	w.buildMenus()
	if w.file != nil {
		w.refresh()
		w.content.Refresh()
		for _, t := range w.tabs {
			if t.view != nil {
				t.view.object().Refresh()
			}
		}
	}
}
