package ui

import (
	"cmp"
	"errors"
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"bedrest/gui/widgets"
	"bedrest/rules/values"
)

// Ctrl is a key with Ctrl, or on macOS with Cmd.
func Ctrl(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault}
}

// CtrlShift is Ctrl with Shift as well.
func CtrlShift(key fyne.KeyName) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
}

// ShortcutLabel writes a shortcut as the DM would press it.
func ShortcutLabel(shortcut fyne.Shortcut) string {
	keys, label := shortcut.(fyne.KeyboardShortcut), "Ctrl+"
	if runtime.GOOS == "darwin" {
		label = "Cmd+"
	}
	if keys.Mod()&fyne.KeyModifierShift != 0 {
		label += "Shift+"
	}
	names := map[fyne.KeyName]string{fyne.KeyReturn: "Enter", fyne.KeyEnter: "keypad Enter", fyne.KeyPlus: "plus"}
	return label + cmp.Or(names[keys.Key()], string(keys.Key()))
}

// MenuItems makes a menu's items. Every shortcut is on one, since a focused field would swallow any other.
func (u *UI) MenuItems(commands []Command) []*fyne.MenuItem {
	commands = values.Without(commands, func(c Command) bool { return c.Unused })
	items := make([]*fyne.MenuItem, len(commands))
	for i, c := range commands {
		items[i] = &fyne.MenuItem{Label: c.Label, Shortcut: c.Shortcut, Checked: c.Ticked, IsSeparator: c.Label == "", IsQuit: c.Quits}
		if c.Children != nil {
			items[i].ChildMenu = fyne.NewMenu("", u.MenuItems(c.Children)...)
		} else if c.Run != nil {
			items[i].Action = func() { u.Run(c) }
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
			item.Label += padding + ShortcutLabel(item.Shortcut)
			item.Shortcut = undrawnShortcut{item.Shortcut}
		}
	}
}

// Run guards a command, since Fyne fires a menu's shortcuts even under a dialog or in a field.
func (u *UI) Run(c Command) {
	field, typing := u.Window.Canvas().Focused().(*widgets.Entry)
	_, ours := c.Shortcut.(*desktop.CustomShortcut)
	_, pasting := c.Shortcut.(*fyne.ShortcutPaste)
	covered := u.Dialogs.Top() != nil || u.Covered() && c.Shortcut != nil
	switch {
	case c.forwards:
		c.Run(u)
	case typing && c.Shortcut != nil && !ours && (field.Text != "" || covered || pasting):
		field.TypedShortcut(c.Shortcut)
	case c.Quits:
		c.Run(u)
	case covered:
	case c.Needs != NeedsNothing && u.Doc == nil:
		u.Fail(errors.New("start or open a campaign first"))
	case c.Needs == NeedsCharacter && u.Selection.Chosen() == nil:
		u.Fail(errors.New("add or choose a character first"))
	default:
		c.Run(u)
	}
}

// Need is what a command cannot run without.
type Need uint8

// What a command can need.
const (
	needsCampaign Need = iota
	NeedsCharacter
	NeedsNothing
)

// Command is one row of the table behind the menus, the shortcuts and the help sheet. A blank one is a separator.
type Command struct {
	Label    string
	Shortcut fyne.Shortcut
	Needs    Need
	Run      func(*UI)
	// OtherKeys work too: the keypad's, and those that other layouts have in place of the shortcut's.
	OtherKeys []fyne.Shortcut
	// forwards marks a command that only runs another, whose guard is enough.
	forwards bool
	// Unused leaves out a command that the campaign's rules have no use for.
	Unused bool
	// Quits marks the command that works even under a dialog.
	Quits    bool
	Ticked   bool
	Children []Command
}

// ByOtherKeys returns a command for each of the other keys of some commands.
func ByOtherKeys(commands []Command) (others []Command) {
	for _, c := range commands {
		others = append(others, ByOtherKeys(c.Children)...)

		for _, key := range c.OtherKeys {
			others = append(others, Command{Label: c.PlainLabel(), Shortcut: key, Unused: c.Unused, forwards: true, Run: func(u *UI) { u.Run(c) }})
		}
	}
	return others
}

// PlainLabel is the label without the change that Undo and Redo name.
func (c Command) PlainLabel() string {
	label, _, _ := strings.Cut(c.Label, " “")
	return label
}
