package game

import (
	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules/calendar"
)

// LookAtDate asks for a day to select.
func LookAtDate(u *ui.UI) {
	d, date := widgets.NewDialog("Look at a date", "Look", ui.NarrowDialog), u.NewDateField(calendar.Never)
	d.Add(date.Captioned("Today stays where it is"))
	d.OnConfirm = func() {
		if day, err := date.Day(); err != nil {
			u.Fail(err)
		} else {
			d.Close()
			u.Selection.JumpTo(day)
		}
	}
	u.Dialogs.Show(d)
}
