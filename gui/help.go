package gui

import (
	"fyne.io/fyne/v2"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
)

// keyHelp is a line of the help sheet; one with no keys is a heading.
type keyHelp struct{ what, keys string }

func (m *mainWindow) shortcutSheet() []keyHelp {
	sheet := []keyHelp{
		{"On the roster", ""},
		{"Choose a character", "Up, Down"}, {"Choose several", "Shift+Up, Down"},
		{"Look at another day", "Left, Right"}, {"Seven days at a time", "Shift+Left, Right"}, {"Back to today", "Home"},
		{"Wound, cure or set HP", "–, + or ="},
		{"Everywhere", ""},
		{"Next control", "Tab"}, {"Confirm", "Enter"}, {"Cancel", "Escape"}, {"Open a list, tick a box", "Space"},
		{"Pick a date in a date field", "Down"}, {"Edit or delete an entry", "Enter, Delete"}, {"Open the menus", "Alt"}, {"This sheet", "F1"}, {"The last notice, in full", "F2"},
	}
	for _, menu := range m.menus() {
		if menu.title == helpTitle {
			continue
		}
		sheet = append(sheet, keyHelp{menu.title, ""})
		for _, c := range menu.commands {
			for _, c := range append([]ui.Command{c}, c.Children...) {
				if c.Shortcut != nil && !c.Unused {
					sheet = append(sheet, keyHelp{c.PlainLabel(), ui.ShortcutLabel(c.Shortcut)})
				}
			}
		}
	}
	return sheet
}

func (m *mainWindow) showShortcuts() {
	const columns, lineHeight, width = 3, 21, 900
	sheet := m.shortcutSheet()
	rows := (len(sheet) + columns - 1) / columns
	d := widgets.NewDialog("Keyboard shortcuts", "", width)
	d.Add(widgets.Captioned("", widgets.NewSketch(0, float32(rows)*lineHeight, func(p *widgets.Pen) {
		for i, line := range sheet {
			x, y := float32(i/rows)*(p.W+24)/columns, (float32(i%rows)+0.5)*lineHeight
			font := widgets.Body()
			if line.keys == "" {
				font = font.Strong().Colored(p.Accent)
			}
			right := p.TextRight(x+(p.W+24)/columns-24, y, line.keys, widgets.Small().Strong())
			p.TextWithin(x, right-4, y, line.what, font)
		}
	})))
	m.Dialogs.Show(d)
}

func showAbout(u *ui.UI) {
	about := "Who is hurt, when are they back, and why that date."
	if u.Doc != nil {
		about += "\nThis campaign is kept in " + u.Doc.Path()
	}
	u.Inform("Bedrest "+fyne.CurrentApp().Metadata().Version, about)
}
