package rules

import (
	"slices"

	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
)

// PlayedGame is a game entry, with the entries that the game made.
type PlayedGame struct {
	*journal.Entry
	// Entries holds the rest of them, in journal order.
	Entries []*journal.Entry
}

// Last is the game's last day.
func (g *PlayedGame) Last() calendar.Day { return g.Day + calendar.Day(g.Amount.Or(1)) - 1 }

// Went lists those with an entry in the game, in roster order.
func (g *PlayedGame) Went() []journal.CharacterID {
	var went []journal.CharacterID
	for _, e := range g.Entries {
		if e.Who != 0 {
			went = append(went, e.Who)
		}
	}
	slices.Sort(went)
	return slices.Compact(went)
}

// All lists the game entry and the rest.
func (g *PlayedGame) All() []*journal.Entry { return append([]*journal.Entry{g.Entry}, g.Entries...) }

// PlayedGames lists the games in journal order.
func (c *Campaign) PlayedGames() []*PlayedGame {
	var games []*PlayedGame
	entries := map[int][]*journal.Entry{}
	for _, e := range c.Journal() {
		if e.Event == journal.Game {
			games = append(games, &PlayedGame{Entry: e})
		} else if e.Game != 0 {
			entries[e.Game] = append(entries[e.Game], e)
		}
	}
	for _, game := range games {
		game.Entries = entries[game.Game]
	}
	return games
}

// PlayedGame finds a game by its number, or returns nil.
func (c *Campaign) PlayedGame(number int) *PlayedGame {
	var game PlayedGame
	for _, e := range c.Journal() {
		if e.Game == number && e.Event == journal.Game {
			game.Entry = e
		} else if e.Game == number && number != 0 {
			game.Entries = append(game.Entries, e)
		}
	}
	if game.Entry == nil {
		return nil
	}
	return &game
}

// NextGameNumber is one more than any entry has.
func (c *Campaign) NextGameNumber() int {
	highest := 0
	for _, e := range c.Journal() {
		highest = max(highest, e.Game)
	}
	return highest + 1
}

// LastPlayed returns the game entry of the latest game that a character went to by a day, or nil.
func (c *Campaign) LastPlayed(h *replay.History, day calendar.Day) *journal.Entry {
	step := h.LastStep(day, func(s *replay.Step) bool { return s.Own() && s.Entry.Game != 0 })
	if step == nil {
		return nil
	}
	for _, e := range slices.Backward(c.EntriesBetween(-calendar.Never, step.Day)) {
		if e.Event == journal.Game && e.Game == step.Entry.Game {
			return e
		}
	}
	return nil
}
