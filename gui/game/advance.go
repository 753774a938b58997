// Package game holds the dialogs that record a game session and move time.
package game

import (
	"errors"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/edit"
	"bedrest/rules/prose"
)

func AdvanceBy(w *ui.UI, days calendar.Day) { advanceTo(w, w.Campaign().Today+days) }

func advanceTo(w *ui.UI, day calendar.Day) {
	if ch, err := edit.MoveToday(w.Campaign(), day); err != nil {
		w.Fail(err)
	} else {
		w.Commit(ch, nil)
	}
}

func AdvanceUntilFit(w *ui.UI) {
	switch fit := w.Campaign().Fitness(w.Selection.Party, w.Campaign().Today); {
	case len(fit.Dying) > 0:
		w.Fail(errors.New("there is no fit date while someone is dying: see to " + prose.Names(fit.Dying) + " first"))
	case fit.Last == nil || fit.On == calendar.Never:
		w.Fail(errors.New(w.Formatter().Fitness(w.Selection.Party, w.Campaign().Today)))
	default:
		advanceTo(w, fit.On)
	}
}

func Advance(w *ui.UI) {
	c := w.Campaign()
	d, to := w.NewChangeDialog("Advance to a date", "Advance", ui.MediumDialog), w.NewDateField(calendar.Never)
	if to.LooksAhead = true; w.Selection.Day != c.Today {
		to.Set(w.Selection.Day)
	}
	d.Add(to.Captioned("The new today"))
	if fit := c.Fitness(w.Selection.Party, c.Today); fit.Last != nil && fit.On != calendar.Never {
		d.AddButton("Until fit", func() { to.Set(fit.On) })
	}
	if games := c.NextGames(w.Selection.Party); len(games) > 0 && games[0].Day > c.Today {
		d.AddButton("Next game", func() { to.Set(games[0].Day) })
	}
	d.Describe = describePassing(w)
	d.Open(func() (rules.Change, error) {
		day, err := to.Day()
		if err != nil {
			return rules.Change{}, err
		}
		return edit.MoveToday(w.Campaign(), day)
	})
}

// describePassing previews a change that moves today.
func describePassing(w *ui.UI) func(*rules.Campaign, rules.Change) []widgets.Note {
	return func(after *rules.Campaign, _ rules.Change) []widgets.Note {
		if bleeding := edit.Unaided(w.Campaign(), after); len(bleeding) > 0 {
			return []widgets.Note{{Text: bleeding[0].Who.Name + " is dying. Bedrest will ask whether aid came.", Tone: widgets.Warning}}
		}
		return []widgets.Note{{Text: prose.Passed(w.Campaign(), after)}}
	}
}
