package gui

import (
	"bedrest/gui/kit"
	"bedrest/rules"
	"bedrest/rules/prose"
)

func (w *Window) showRaise() {
	h, raise := w.chosen(), w.entryFor(rules.Raise)
	state := h.On(w.day)
	if state.Condition != rules.Dead {
		w.fail(rules.NotDead.Err())
		return
	}
	d, days := w.newChangeDialog("Raise "+h.Name, "Raise", narrow), kit.NewEntry("", "Blank: one for each day dead")
	d.Say(kit.Plain, "Dead for "+prose.Count(state.DaysDead(), "day")+".")
	d.Add(kit.Ask("Days of bed rest", days))
	d.describe = describeEntry
	d.show(func() (rules.Change, error) {
		var read reader
		raise.Amount = read.optional("days of bed rest", days)
		return rules.Record(d.Title, raise), read.err
	})
}
