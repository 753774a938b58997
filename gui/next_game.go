package gui

import (
	"cmp"
	"errors"
	"time"

	"bedrest/gui/widgets"
	"bedrest/persistence/calendars"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/edit"
	"bedrest/rules/values"
)

// showNextGame proposes a day, or with Never shows the game that is set.
func (w *UI) showNextGame(proposed calendar.Day) {
	gregorian, err := calendars.Builtin("gregorian")
	if err != nil {
		w.fail(err)
		return
	}
	realToday, initial := rules.RealDateOf(time.Now()), w.Selection.Party
	if games := w.Campaign().NextGames(w.Selection.Party); len(games) > 0 && !initial.Only {
		initial = games[0].Players()
	}
	d, date, turnout := w.newChangeDialog("Next game", "Save", medium), w.newDateField(calendar.Never), widgets.NewList()
	realDate := w.newDateFieldIn(gregorian.Calendar, gregorian.Today, calendar.Never)
	who, party := newPartySelect(w.Campaign(), initial)
	date.ahead, realDate.ahead, turnout.Minimum.Height = true, true, 7*26
	realDate.entry.SetHint("Optional")
	var opened rules.Game
	who.OnEdit = func() {
		opened = w.Campaign().GameOf(party().Name)
		date.entry.SetText("")
		realDate.entry.SetText("")
		if opened.Day != calendar.Never {
			date.set(opened.Day)
		}
		if opened.Real != 0 {
			realDate.set(gregorian.Today + calendar.Day(opened.Real-realToday))
		}
		if proposed != calendar.Never {
			date.set(proposed)
		}
	}
	who.OnEdit()
	d.Add(date.ask("In the campaign; blank for none").Weighted(1.3), realDate.ask("In the real world").Weighted(1.3), widgets.Captioned("For", who))
	d.Add(widgets.Captioned("", turnout))
	d.Preview.Reserve = 20
	game := rules.Game{}
	d.describe = func(*rules.Campaign, rules.Change) []widgets.Note {
		if game.Day == calendar.Never {
			return nil
		}
		turnout.SetItems(w.turnoutItems(game, nil))
		return []widgets.Note{{Text: w.Campaign().Calendar.Long(game.Day) + ": " + w.teller().Turnout(game, w.Selection.Party) + ".", Tone: widgets.Strong}}
	}
	d.show(func() (rules.Change, error) {
		turnout.SetItems(nil)
		day, err := date.optionalDay()
		realDay, realErr := realDate.optionalDay()
		if err := cmp.Or(err, realErr); err != nil {
			return rules.Change{}, err
		}
		game = rules.Game{Party: opened.Party, Day: day}
		if realDay != calendar.Never {
			game.Real = realToday + rules.RealDate(realDay-gregorian.Today)
		}
		if day == calendar.Never && opened.Day != calendar.Never && game.Real == opened.Real {
			game.Real = 0 // clearing the campaign's date clears the game
		}
		if game.Real != 0 && game.Real != opened.Real && game.Real < realToday {
			return rules.Change{}, errors.New("that real date has passed")
		}
		game, err = edit.DateGame(w.Campaign(), values.Merge(opened, game, w.Campaign().GameOf(opened.Party)))
		return rules.Change{Name: "Set the next game", Settings: w.Campaign().Settings.WithGame(game)}, err
	})
}
