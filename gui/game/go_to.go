package game

import (
	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules/calendar"
)

func LookAtDate(w *ui.UI) {
	d, date := widgets.NewDialog("Look at a date", "Look", ui.NarrowDialog), w.NewDateField(calendar.Never)
	d.Add(date.Captioned("Today stays where it is"))
	d.OnConfirm = func() {
		if day, err := date.Day(); err != nil {
			w.Fail(err)
		} else {
			d.Close()
			w.Selection.JumpTo(day)
		}
	}
	w.Dialogs.Show(d)
}
