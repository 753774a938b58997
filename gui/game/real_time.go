package game

import (
	"cmp"
	"fmt"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/edit"
	"bedrest/rules/prose"
	"bedrest/rules/values"
)

// SetRealTime asks whether, and how fast, game days pass with real ones.
func SetRealTime(u *ui.UI) {
	const off, paused = 0, 2
	clock := u.Campaign().Settings.Clock
	d := u.NewChangeDialog("Real time", "Save", ui.NarrowDialog)
	state := widgets.NewChoice(off, "Off", "Running", "Paused")
	if clock.Paused {
		state.Index = paused
	} else if clock.On() {
		state.Index = 1
	}
	gameDays := ui.NumberField(cmp.Or(clock.GameDays, 1))
	realDays := ui.NumberField(cmp.Or(clock.RealDays, 1))
	d.AddParagraph(widgets.Plain, "When you open the campaign, Bedrest offers to advance by the days that have passed. It never advances unasked.")
	d.Add(widgets.Captioned("", state))
	d.Add(widgets.Captioned("Game days", gameDays), widgets.Captioned("For every so many real days", realDays))
	d.Preview.Reserve, d.OnSaved = 20, func() { OfferRealDays(u) }
	d.Open(func() (rules.Change, error) {
		var read ui.FormReader
		settings := u.Campaign().Settings
		if state.Index == off {

			if clock.On() {
				settings.Clock = rules.Clock{}
			}
		} else {
			edited := clock
			edited.GameDays = read.Number("game days", gameDays)
			edited.RealDays = read.Number("real days", realDays)
			edited.Paused = state.Index == paused
			if settings.Clock.On() {
				edited = values.Merge(clock, edited, settings.Clock)
			}
			settings.Clock = settings.Clock.Set(edited.GameDays, edited.RealDays, edited.Paused, calendar.RealDateOf(u.Now()))
		}
		return rules.Change{Name: "Set real time", Settings: &settings}, read.Err
	})
}

// OfferRealDays asks whether to advance by the days that real time has run up.
func OfferRealDays(u *ui.UI) {
	now := calendar.RealDateOf(u.Now())
	owed := u.Campaign().Settings.Clock.Owed(now)
	if owed == 0 || u.Campaign().Settings.Clock.Paused {
		return
	}
	settled := func() *rules.Settings {
		settings := u.Campaign().Settings
		settings.Clock = settings.Clock.Settling(now)
		return &settings
	}
	d := u.NewChangeDialog("Time has passed", "Advance "+prose.Count(owed, "day"), ui.MediumDialog)
	d.AddParagraph(widgets.Plain, fmt.Sprintf("By the real-world clock it is now %s.", u.Campaign().Calendar.Long(u.Campaign().Today+calendar.Day(owed))))
	d.Cancel.Text = "Not now"
	d.AddButton("Skip these days", func() { u.Commit(rules.Change{Name: "Skip " + prose.Count(owed, "day"), Settings: settled()}, d.Close) })
	d.Describe = describePassing(u)
	d.Open(func() (rules.Change, error) {
		ch, err := edit.MoveToday(u.Campaign(), u.Campaign().Today+calendar.Day(u.Campaign().Settings.Clock.Owed(now)))
		ch.Settings = settled()
		return ch, err
	})
}
