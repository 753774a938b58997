// Package setup holds the dialogs that start a campaign and set its calendar, rules and sources of healing.
package setup

import (
	"errors"
	"path/filepath"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/persistence"
	"bedrest/persistence/calendars"
	"bedrest/persistence/safefile"
	"bedrest/rules"
	"bedrest/rules/prose"
	"bedrest/rules/ruleset"
)

// NewCampaign asks for a campaign to create. It starts with an imported calendar picked, if there is one.
func NewCampaign(u *ui.UI, imported *calendars.Choice, create func(path string, c *rules.Campaign)) {
	d := widgets.NewDialog("New campaign", "Create", 680)
	name, folder := widgets.NewEntry("", "The only thing needed"), u.NewPathField(u.Prefs.Folder())
	d.Add(widgets.Captioned("Name", name))
	chooser := addCalendarChooser(u, d, imported)
	preset := newPresetList()
	d.Add(widgets.Captioned("Rules; any of them can be changed later", preset))
	d.Add(widgets.Captioned("Folder", folder.Container))
	path := func() string {
		return safefile.FreePath(folder.Value(), prose.OneLine(name.Text), persistence.Extension)
	}
	d.Preview.Reserve = 18
	d.OnChange = func() {
		d.SetPreview()
		if name.Value() != "" {
			d.SetPreview(widgets.Note{Text: "Every change is saved at once, in " + filepath.Base(path()) + ".", Tone: widgets.Quiet})
		}
	}
	d.OnConfirm = func() {
		var read ui.FormReader
		c, err := chooser.choice().NewCampaign(prose.OneLine(name.Text), read.Date(chooser.today), ruleset.Presets()[preset.Selected].Rules)
		read.Check(err)
		if folder.Value() == "" {
			read.Check(errors.New("a folder is needed"))
		}
		if read.Err != nil {
			u.Fail(read.Err)
			return
		}
		u.Prefs.SetFolder(folder.Value())
		create(path(), c)
	}
	u.Dialogs.Show(d)
}

func newPresetList() *widgets.List {
	const rowHeight, lineAt = 26, 170
	list, presets := widgets.NewList(), ruleset.Presets()
	list.Selected, list.Minimum.Height = 0, float32(len(presets))*rowHeight
	list.Set(widgets.UniformRows(len(presets), rowHeight, func(p *widgets.Pen, row int, b widgets.Box) {
		dot := widgets.Box{X: 10, Y: b.Middle() - 6, W: 12, H: 12}
		p.Outline(dot, 6, 1, p.Muted)
		if row == list.Selected {
			p.Round(dot.Inset(2, 2), 4, p.Accent)
		}
		p.TextWithin(30, lineAt, b.Middle(), presets[row].Title, widgets.Body().Strong())
		p.TextWithin(lineAt, b.Right(), b.Middle(), presets[row].Line, widgets.Small())
	}))
	return list
}
