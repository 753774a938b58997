package game

import (
	"cmp"
	"errors"
	"time"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/persistence/calendars"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/edit"
	"bedrest/rules/values"
)

// SetNext proposes a day, or with Never shows the game that is set.
func SetNext(u *ui.UI, proposed calendar.Day) {
	gregorian, err := calendars.Builtin("gregorian")
	if err != nil {
		u.Fail(err)
		return
	}
	realToday, initial := calendar.RealDateOf(time.Now()), u.Selection.Party
	if games := u.Campaign().NextGames(u.Selection.Party); len(games) > 0 && !initial.Only {
		initial = games[0].Players()
	}
	d := u.NewChangeDialog("Next game", "Save", ui.MediumDialog)
	date := u.NewDateField(calendar.Never)
	turnout := widgets.NewList()
	realDate := u.NewDateFieldIn(gregorian.Calendar, gregorian.Today, calendar.Never)
	who, party := ui.NewPartySelect(u.Campaign(), initial)
	date.LooksAhead, realDate.LooksAhead, turnout.Minimum.Height = true, true, 7*26
	realDate.Entry.SetHint("Optional")
	var opened rules.Game
	who.OnEdit = func() {
		opened = u.Campaign().GameOf(party().Name)
		date.Entry.SetText("")
		realDate.Entry.SetText("")
		if opened.Day != calendar.Never {
			date.Set(opened.Day)
		}
		if opened.Real != 0 {
			realDate.Set(gregorian.Today + calendar.Day(opened.Real-realToday))
		}
		if proposed != calendar.Never {
			date.Set(proposed)
		}
	}
	who.OnEdit()
	d.Add(date.Captioned("In the campaign; blank for none").Weighted(1.3), realDate.Captioned("In the real world").Weighted(1.3), widgets.Captioned("For", who))
	d.Add(widgets.Captioned("", turnout))
	d.Preview.Reserve = 20
	game := rules.Game{}
	d.Describe = func(*rules.Campaign, rules.Change) []widgets.Note {
		if game.Day == calendar.Never {
			return nil
		}
		turnout.SetItems(u.TurnoutItems(game, nil))
		return []widgets.Note{{Text: u.Campaign().Calendar.Long(game.Day) + ": " + u.Formatter().Turnout(game, u.Selection.Party) + ".", Tone: widgets.Strong}}
	}
	d.Open(func() (rules.Change, error) {
		turnout.SetItems(nil)
		day, err := date.OptionalDay()
		realDay, realErr := realDate.OptionalDay()
		if err := cmp.Or(err, realErr); err != nil {
			return rules.Change{}, err
		}
		game = rules.Game{Party: opened.Party, Day: day}
		if realDay != calendar.Never {
			game.Real = realToday + calendar.RealDate(realDay-gregorian.Today)
		}
		if day == calendar.Never && opened.Day != calendar.Never && game.Real == opened.Real {
			game.Real = 0 // clearing the campaign's date clears the game
		}
		if game.Real != 0 && game.Real != opened.Real && game.Real < realToday {
			return rules.Change{}, errors.New("that real date has passed")
		}
		game, err = edit.DateGame(u.Campaign(), values.Merge(opened, game, u.Campaign().GameOf(opened.Party)))
		return rules.Change{Name: "Set the next game", Settings: u.Campaign().Settings.WithGame(game)}, err
	})
}
