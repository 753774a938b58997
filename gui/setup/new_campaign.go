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
	d := widgets.NewDialog("New campaign", "Create", ui.MediumDialog)
	name, folder := widgets.NewEntry("", "The only thing needed"), u.NewPathField(u.Prefs.Folder())
	d.Add(widgets.Captioned("Name", name))
	chooser := addCalendarChooser(u, d, imported)
	preset := widgets.NewSelect(0, presetTitles()...)
	d.Add(widgets.Captioned("Rules", preset), widgets.Captioned("Folder", folder.Container).Weighted(2.4))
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
		c, err := chooser.choice().NewCampaign(prose.OneLine(name.Text), read.Date(chooser.today), ruleset.Presets()[preset.Index].Rules)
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
