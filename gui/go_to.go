package gui

import (
	"bedrest/gui/widgets"
	"bedrest/rules/calendar"
)

func (w *Window) showGoTo() {
	d, date := widgets.NewDialog("Look at a date", "Look", narrow), w.newDateField(calendar.Never)
	d.Add(date.ask("Today stays where it is"))
	d.OnConfirm = func() {
		if day, err := date.day(); err != nil {
			w.fail(err)
		} else {
			d.Close()
			w.recovery.board.Home(day)
			w.choose(w.selected, day)
		}
	}
	w.dialogs.Show(d)
}
