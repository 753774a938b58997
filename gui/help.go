package gui

import (
	"fyne.io/fyne/v2"

	"bedrest/gui/widgets"
	"bedrest/rules/prose"
	"bedrest/rules/ruleset"
)

// keyHelp is a line of the help sheet; one with no keys is a heading.
type keyHelp struct{ what, keys string }

func (w *Window) shortcutSheet() []keyHelp {
	sheet := []keyHelp{
		{"On the roster", ""},
		{"Choose a character", "Up, Down"}, {"Choose several", "Shift+Up, Down"},
		{"Look at another day", "Left, Right"}, {"Seven days at a time", "Shift+Left, Right"}, {"Back to today", "Home"},
		{"Wound, cure or set HP", "–, + or ="},
		{"Everywhere", ""},
		{"Next control", "Tab"}, {"Confirm", "Enter"}, {"Cancel", "Escape"}, {"Open a list, tick a box", "Space"},
		{"Pick a date in a date field", "Down"}, {"Edit or delete an entry", "Enter, Delete"}, {"Open the menus", "Alt"}, {"This sheet", "F1"},
	}
	for _, m := range w.menus() {
		sheet = append(sheet, keyHelp{m.title, ""})
		for _, c := range m.commands {
			if c.shortcut != nil {
				sheet = append(sheet, keyHelp{c.label, shortcutLabel(c.shortcut)})
			}
		}
	}
	return sheet
}

func (w *Window) showShortcuts() {
	const columns, lineHeight, width = 3, 21, 900
	sheet := w.shortcutSheet()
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
	w.dialogs.Show(d)
}

func (w *Window) showRules() {
	inForce := ruleset.DungeonHours()
	if w.campaign != nil {
		inForce = *w.campaign.Rules.On(w.day)
	}
	d := widgets.NewDialog("Rules and rulings", "", 680)
	if w.campaign != nil {
		d.Title += " in force " + w.teller().When(w.day)
		d.AddButton("Change them…", func() {
			d.Close()
			w.showHouseRules()
		})
	}
	for _, section := range prose.Rules(&inForce) {
		notes := []widgets.Note{{Text: section.Title, Tone: widgets.Section}}
		for _, paragraph := range section.Paragraphs {
			notes = append(notes, widgets.Note{Text: paragraph})
		}
		d.Text(680, notes...)
	}
	w.dialogs.Show(d)
}

func (w *Window) showAbout() {
	about := "Who is hurt, when are they back, and why that date."
	if w.file != nil {
		about += "\nThis campaign is kept in " + w.file.Path()
	}
	w.inform("Bedrest "+fyne.CurrentApp().Metadata().Version, about)
}
