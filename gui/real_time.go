package gui

import (
	"cmp"
	"fmt"

	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/edit"
	"bedrest/rules/prose"
	"bedrest/rules/values"
)

func (w *UI) showRealTime() {
	const off, paused = 0, 2
	clock := w.Campaign().Settings.Clock
	d, state := w.newChangeDialog("Real time", "Save", narrow), widgets.NewChoice(off, "Off", "Running", "Paused")
	if clock.Paused {
		state.Index = paused
	} else if clock.On() {
		state.Index = 1
	}
	gameDays, realDays := numberField(cmp.Or(clock.GameDays, 1)), numberField(cmp.Or(clock.RealDays, 1))
	d.AddParagraph(widgets.Plain, "When you open the campaign, Bedrest offers to advance by the days that have passed. It never advances unasked.")
	d.Add(widgets.Captioned("", state))
	d.Add(widgets.Captioned("Game days", gameDays), widgets.Captioned("For every so many real days", realDays))
	d.Preview.Reserve, d.onSaved = 20, w.offerRealDays
	d.show(func() (rules.Change, error) {
		var read reader
		settings := w.Campaign().Settings
		if state.Index == off {

			if clock.On() {
				settings.Clock = rules.Clock{}
			}
		} else {
			edited := clock
			edited.GameDays, edited.RealDays, edited.Paused = read.number("game days", gameDays), read.number("real days", realDays), state.Index == paused
			if settings.Clock.On() {
				edited = values.Merge(clock, edited, settings.Clock)
			}
			settings.Clock = settings.Clock.Set(edited.GameDays, edited.RealDays, edited.Paused, rules.RealDateOf(w.Now()))
		}
		return rules.Change{Name: "Set real time", Settings: &settings}, read.err
	})
}

// offerRealDays asks whether to advance by the days that real time has run up.
func (w *UI) offerRealDays() {
	now := rules.RealDateOf(w.Now())
	owed := w.Campaign().Settings.Clock.Owed(now)
	if owed == 0 || w.Campaign().Settings.Clock.Paused {
		return
	}
	settled := func() *rules.Settings {
		settings := w.Campaign().Settings
		settings.Clock = settings.Clock.Settling(now)
		return &settings
	}
	d := w.newChangeDialog("Time has passed", "Advance "+prose.Count(owed, "day"), medium)
	d.AddParagraph(widgets.Plain, fmt.Sprintf("By the real-world clock it is now %s.", w.Campaign().Calendar.Long(w.Campaign().Today+calendar.Day(owed))))
	d.Cancel.Text = "Not now"
	d.AddButton("Skip these days", func() { w.commit(rules.Change{Name: "Skip " + prose.Count(owed, "day"), Settings: settled()}, d.Close) })
	d.describe = w.describePassing
	d.show(func() (rules.Change, error) {
		ch, err := edit.MoveToday(w.Campaign(), w.Campaign().Today+calendar.Day(w.Campaign().Settings.Clock.Owed(now)))
		ch.Settings = settled()
		return ch, err
	})
}
