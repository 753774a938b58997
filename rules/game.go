package rules

import (
	"cmp"
	"slices"

	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
	"bedrest/rules/values"
)

// Game is when a party next plays.
type Game struct {
	// Party is empty for the whole campaign.
	Party string
	Day   calendar.Day
	// Real is 0 if no real-world date is set.
	Real calendar.RealDate
}

func (g Game) validate() error {
	return cmp.Or(values.CheckName("the party", g.Party), g.Real.Validate())
}

// Players is who the game is for.
func (g Game) Players() Party { return Party{g.Party, g.Party != ""} }

// NextGames lists the games from today on that concern a party, the soonest first.
func (c *Campaign) NextGames(party Party) []Game {
	games := slices.DeleteFunc(slices.Clone(c.Settings.Games), func(g Game) bool {
		return g.Day < c.Today || party.Only && g.Party != "" && !journal.SameName(g.Party, party.Name)
	})
	slices.SortStableFunc(games, func(a, b Game) int { return cmp.Compare(a.Day, b.Day) })
	return games
}

// WithGame returns the settings with a party's next game set, or cleared if its day is Never.
func (s Settings) WithGame(game Game) *Settings {
	s.Games = slices.DeleteFunc(slices.Clone(s.Games), func(g Game) bool { return journal.SameName(g.Party, game.Party) })
	if game.Day != calendar.Never {
		s.Games = append(s.Games, game)
	}
	return &s
}

// GameOf returns the next game that is set for a party, or for the whole campaign. Its day is Never if there is none.
func (c *Campaign) GameOf(party string) Game {
	for _, game := range c.NextGames(Party{}) {
		if journal.SameName(game.Party, party) {
			return game
		}
	}
	return Game{Party: party, Day: calendar.Never}
}

// Invites reports whether a character is of those who play. The dead are, so that it can be said why they cannot come.
func (g Game) Invites(h *replay.History) bool {
	return g.Players().HasOn(h, g.Day) && h.Kind != journal.Monster && !h.StandingOn(g.Day).Retired
}
