package gui

import (
	"bedrest/gui/widgets"
	"bedrest/rules/calendar"
)

func (w *UI) showGoTo() {
	d, date := widgets.NewDialog("Look at a date", "Look", narrow), w.newDateField(calendar.Never)
	d.Add(date.ask("Today stays where it is"))
	d.OnConfirm = func() {
		if day, err := date.day(); err != nil {
			w.fail(err)
		} else {
			d.Close()
			w.Selection.JumpTo(day)
		}
	}
	w.Dialogs.Show(d)
}
