package setup

import (
	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/prose"
)

// Rename asks for the campaign's name.
func Rename(u *ui.UI) {
	d := u.NewChangeDialog("Rename the campaign", "Rename", ui.NarrowDialog)
	name := widgets.NewEntry(u.Campaign().Settings.Name, "")
	d.Add(widgets.Captioned("Name; the file keeps its own", name))
	d.Preview.Reserve = 0
	d.Open(func() (rules.Change, error) {
		settings := u.Campaign().Settings
		settings.Name = prose.OneLine(name.Text)
		return rules.Change{Name: d.Title, Settings: &settings}, nil
	})
}
