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

// AdvanceBy moves today by some days.
func AdvanceBy(u *ui.UI, days calendar.Day) { advanceTo(u, u.Campaign().Today+days) }

func advanceTo(u *ui.UI, day calendar.Day) {
	if ch, err := edit.MoveToday(u.Campaign(), day); err != nil {
		u.Fail(err)
	} else {
		u.Commit(ch, nil)
	}
}

// AdvanceUntilFit moves today to the party's fit date, or says why there is none.
func AdvanceUntilFit(u *ui.UI) {
	switch fit := u.Campaign().Fitness(u.Selection.Party, u.Campaign().Today); {
	case len(fit.Dying) > 0:
		u.Fail(errors.New("there is no fit date while someone is dying: see to " + prose.Names(fit.Dying) + " first"))
	case fit.Last == nil || fit.On == calendar.Never:
		u.Fail(errors.New(u.Formatter().Fitness(u.Selection.Party, u.Campaign().Today)))
	default:
		advanceTo(u, fit.On)
	}
}

// Advance asks for a new today.
func Advance(u *ui.UI) {
	c := u.Campaign()
	d := u.NewChangeDialog("Advance to a date", "Advance", ui.MediumDialog)
	to := u.NewDateField(calendar.Never)
	to.LooksAhead = true
	if u.Selection.Day != c.Today {
		to.Set(u.Selection.Day)
	}
	d.Add(to.Captioned("The new today"))
	if fit := c.Fitness(u.Selection.Party, c.Today); fit.Last != nil && fit.On != calendar.Never {
		d.AddButton("Until fit", func() { to.Set(fit.On) })
	}
	if games := c.NextGames(u.Selection.Party); len(games) > 0 && games[0].Day > c.Today {
		d.AddButton("Next game", func() { to.Set(games[0].Day) })
	}
	d.Describe = describePassing(u)
	d.Open(func() (rules.Change, error) {
		day, err := to.Day()
		if err != nil {
			return rules.Change{}, err
		}
		return edit.MoveToday(u.Campaign(), day)
	})
}

// describePassing previews a change that moves today.
func describePassing(u *ui.UI) func(*rules.Campaign, rules.Change) []widgets.Note {
	return func(after *rules.Campaign, _ rules.Change) []widgets.Note {
		if bleeding := edit.Unaided(u.Campaign(), after); len(bleeding) > 0 {
			return []widgets.Note{{Text: bleeding[0].Who.Name + " is dying. Bedrest will ask whether aid came.", Tone: widgets.Warning}}
		}
		return []widgets.Note{{Text: prose.Passed(u.Campaign(), after)}}
	}
}
