package gui

import (
	"errors"
	"path/filepath"

	"bedrest/gui/widgets"
	"bedrest/persistence"
	"bedrest/persistence/calendars"
	"bedrest/persistence/safefile"
	"bedrest/rules"
	"bedrest/rules/prose"
	"bedrest/rules/ruleset"
)

// showNewCampaign asks for a campaign to create. It starts with an imported calendar picked, if there is one.
func (w *UI) showNewCampaign(imported *calendars.Choice, create func(path string, c *rules.Campaign)) {
	d := widgets.NewDialog("New campaign", "Create", medium)
	name, folder := widgets.NewEntry("", "The only thing needed"), w.newPathField(w.Prefs.folder())
	d.Add(widgets.Captioned("Name", name))
	chooser := w.addCalendarChooser(d, imported)
	preset := widgets.NewSelect(0, presetTitles()...)
	d.Add(widgets.Captioned("Rules", preset), widgets.Captioned("Folder", folder.Container).Weighted(2.4))
	path := func() string {
		return safefile.FreePath(folder.value(), prose.OneLine(name.Text), persistence.Extension)
	}
	d.Preview.Reserve = 18
	d.OnChange = func() {
		if d.SetPreview(); name.Value() != "" {
			d.SetPreview(widgets.Note{Text: "Every change is saved at once, in " + filepath.Base(path()) + ".", Tone: widgets.Quiet})
		}
	}
	d.OnConfirm = func() {
		var read reader
		c, err := chooser.choice().NewCampaign(prose.OneLine(name.Text), read.date(chooser.today), ruleset.Presets()[preset.Index].Rules)
		if read.check(err); folder.value() == "" {
			read.check(errors.New("a folder is needed"))
		}
		if read.err != nil {
			w.fail(read.err)
			return
		}
		w.Prefs.setFolder(folder.value())
		create(path(), c)
	}
	w.Dialogs.Show(d)
}
