package gui

import (
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/prose"
)

func (w *UI) showRename() {
	d, name := w.newChangeDialog("Rename the campaign", "Rename", narrow), widgets.NewEntry(w.Campaign().Settings.Name, "")
	d.Add(widgets.Captioned("Name; the file keeps its own", name))
	d.Preview.Reserve = 0
	d.show(func() (rules.Change, error) {
		settings := w.Campaign().Settings
		settings.Name = prose.OneLine(name.Text)
		return rules.Change{Name: d.Title, Settings: &settings}, nil
	})
}
