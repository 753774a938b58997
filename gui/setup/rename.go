package setup

import (
	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/prose"
)

func Rename(w *ui.UI) {
	d, name := w.NewChangeDialog("Rename the campaign", "Rename", ui.NarrowDialog), widgets.NewEntry(w.Campaign().Settings.Name, "")
	d.Add(widgets.Captioned("Name; the file keeps its own", name))
	d.Preview.Reserve = 0
	d.Open(func() (rules.Change, error) {
		settings := w.Campaign().Settings
		settings.Name = prose.OneLine(name.Text)
		return rules.Change{Name: d.Title, Settings: &settings}, nil
	})
}
