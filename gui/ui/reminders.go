package ui

import (
	"cmp"

	"bedrest/gui/document"
	"bedrest/gui/widgets"
	"bedrest/rules/calendar"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
)

// askAboutDeaths holds a change that would pass time over a death by affliction.
func (u *UI) askAboutDeaths(draft document.Draft, dying []replay.Affliction, done func()) {
	d, words := widgets.NewDialog("A deadline passes", "Let them die", MediumDialog), prose.For(draft.Before)
	var items []widgets.Item
	for _, a := range dying {
		items = append(items, tableRow(words.Date(a.Deadline), draft.After.NameOf(a.Who), "Dies of "+a.Label+" unless cured"))
	}
	addTable(d, items)
	proceed := func(draft document.Draft) {
		u.proceed(draft, func() {
			d.Close()
			done()
		})
	}
	letDie := func() { proceed(draft.DeathsConfirmed()) }
	d.OnConfirm, d.FollowUp = letDie, true
	if stop, possible := draft.StoppedOn(dying[0].Deadline - 1); possible {
		d.Confirm.Relabel("Stop the day before")
		d.OnConfirm = func() { proceed(stop) }
		d.AddButton("Let them die", letDie)
	} else {
		d.Focus = d.Cancel // so that a habit of pressing Enter kills nobody
	}
	u.Dialogs.Show(d)
}

// remind lists what came due as today moved on from a day.
func (u *UI) remind(since calendar.Day) {
	words := u.Formatter()
	if words.Today <= since {
		return
	}
	var items []widgets.Item
	for _, r := range words.CameDue(since, words.Today) {
		items = append(items, tableRow(words.Date(r.Day), cmp.Or(words.NameOf(r.Entry.Who), "Note"), words.Reminder(r)))
	}
	if len(items) > 0 {
		d := widgets.NewDialog("What came due", "", MediumDialog)
		addTable(d, items)
		u.Dialogs.Show(d)
	}
}

func tableRow(date, who, what string) widgets.Item {
	const whoAt, whatAt, mostLines, padding = 120, 230, 4, 5
	lines := widgets.Body().Wrap(what, MediumDialog-whatAt-widgets.Margin, mostLines)
	return widgets.Item{Height: float32(max(1, len(lines)))*widgets.Body().LineHeight() + 2*padding, Paint: func(p *widgets.Pen, b widgets.Box) {
		middle := b.Y + padding + widgets.Body().LineHeight()/2
		p.TextWithin(0, whoAt-widgets.Gap, middle, date, widgets.Small())
		p.TextWithin(whoAt, whatAt-widgets.Gap, middle, who, widgets.Body().Strong())
		p.Lines(whatAt, b.Y+padding, lines, widgets.Body())
		p.Rule(0, b.Bottom()-1, b.W)
	}}
}

func addTable(d *widgets.Dialog, rows []widgets.Item) {
	const tallest = 340
	table := widgets.NewList()
	table.SetItems(rows)
	table.Minimum.Height = min(tallest, table.ContentHeight())
	d.Add(widgets.Captioned("", table))
}
