package gui

import (
	"errors"

	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/edit"
	"bedrest/rules/prose"
)

func (w *UI) advanceBy(days calendar.Day) { w.advanceTo(w.Campaign().Today + days) }

func (w *UI) advanceTo(day calendar.Day) {
	if ch, err := edit.MoveToday(w.Campaign(), day); err != nil {
		w.fail(err)
	} else {
		w.commit(ch, nil)
	}
}

func (w *UI) advanceUntilFit() {
	switch fit := w.Campaign().Fitness(w.Selection.Party, w.Campaign().Today); {
	case len(fit.Dying) > 0:
		w.fail(errors.New("there is no fit date while someone is dying: see to " + prose.Names(fit.Dying) + " first"))
	case fit.Last == nil || fit.On == calendar.Never:
		w.fail(errors.New(w.teller().Fitness(w.Selection.Party, w.Campaign().Today)))
	default:
		w.advanceTo(fit.On)
	}
}

func (w *UI) showAdvance() {
	c := w.Campaign()
	d, to := w.newChangeDialog("Advance to a date", "Advance", medium), w.newDateField(calendar.Never)
	if to.ahead = true; w.Selection.Day != c.Today {
		to.set(w.Selection.Day)
	}
	d.Add(to.ask("The new today"))
	if fit := c.Fitness(w.Selection.Party, c.Today); fit.Last != nil && fit.On != calendar.Never {
		d.AddButton("Until fit", func() { to.set(fit.On) })
	}
	if games := c.NextGames(w.Selection.Party); len(games) > 0 && games[0].Day > c.Today {
		d.AddButton("Next game", func() { to.set(games[0].Day) })
	}
	d.describe = w.describePassing
	d.show(func() (rules.Change, error) {
		day, err := to.day()
		if err != nil {
			return rules.Change{}, err
		}
		return edit.MoveToday(w.Campaign(), day)
	})
}

func (w *UI) describePassing(after *rules.Campaign, _ rules.Change) []widgets.Note {
	if bleeding := edit.Unaided(w.Campaign(), after); len(bleeding) > 0 {
		return []widgets.Note{{Text: bleeding[0].Who.Name + " is dying. Bedrest will ask whether aid came.", Tone: widgets.Warning}}
	}
	return []widgets.Note{{Text: prose.Passed(w.Campaign(), after)}}
}
