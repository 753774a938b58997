package rules

import (
	"cmp"
	"errors"
	"slices"
)

// Game is when a party next plays.
type Game struct {
	// Party is empty for the whole campaign.
	Party string `json:"party,omitempty"`
	Day   Day    `json:"day"`
	// Real is 0 if no real-world date is set.
	Real RealDate `json:"real_date,omitempty"`
}

func (g Game) validate() error {
	return cmp.Or(checkName("the party", g.Party), g.Real.validate())
}

// Players is who the game is for.
func (g Game) Players() Party { return Party{g.Party, g.Party != ""} }

// NextGames lists the games from today on that concern a party, the soonest first.
func (c *Campaign) NextGames(party Party) []Game {
	games := slices.DeleteFunc(slices.Clone(c.Settings.Games), func(g Game) bool {
		return g.Day < c.Today || party.Only && g.Party != "" && !SameName(g.Party, party.Name)
	})
	slices.SortStableFunc(games, func(a, b Game) int { return cmp.Compare(a.Day, b.Day) })
	return games
}

// WithGame returns the settings with a party's next game set, or cleared if its day is Never.
func (s Settings) WithGame(game Game) *Settings {
	s.Games = slices.DeleteFunc(slices.Clone(s.Games), func(g Game) bool { return SameName(g.Party, game.Party) })
	if game.Day != Never {
		s.Games = append(s.Games, game)
	}
	return &s
}

// Turnout counts a party's members on a day: all of them, those who can play, and of those the ones at full HP.
func (c *Campaign) Turnout(party Party, day Day) (members, playing, full int) {
	for _, h := range c.Roster {
		if s := h.On(day); party.WaitsFor(&s) {
			if members++; s.CanPlay() {
				if playing++; s.Full() {
					full++
				}
			}
		}
	}
	return members, playing, full
}

// GameOf returns the next game that is set for a party, or for the whole campaign. Its day is Never if there is none.
func (c *Campaign) GameOf(party string) Game {
	for _, game := range c.NextGames(Party{}) {
		if SameName(game.Party, party) {
			return game
		}
	}
	return Game{Party: party, Day: Never}
}

// DateGame gives a game that has only a real date the day that real time makes of it.
func (c *Campaign) DateGame(game Game) (Game, error) {
	if game.Day == Never && game.Real != 0 {
		days, running := c.Settings.Clock.DaysUntil(game.Real)
		if !running {
			return game, errors.New("give the date in the campaign too, or clear both; only running real time can tell one from the other")
		}
		game.Day = c.Today + Day(days)
	}
	if game.Day < c.Today {
		return game, errors.New("the next game cannot be before today")
	}
	return game, nil
}
