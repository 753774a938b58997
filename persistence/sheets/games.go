package sheets

import (
	"fmt"
	"slices"
	"strconv"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
)

// gameNumbers keeps two games from having one number.
type gameNumbers struct {
	taken map[int]bool
	// next is above every number in the campaign or the table.
	next int
}

func newGameNumbers(c *rules.Campaign, layout Layout, rows []Row) *gameNumbers {
	g := &gameNumbers{taken: map[int]bool{}, next: c.NextGameNumber()}
	for _, game := range c.PlayedGames() {
		g.taken[game.Game] = true
	}
	if column := slices.Index(layout.Fields, fieldGame); column >= 0 {
		for _, row := range rows {
			if number, err := strconv.Atoi(row.Cell(column)); err == nil && number < journal.MaxGames {
				g.next = max(g.next, number+1)
			}
		}
	}
	return g
}

// numbered gives a game entry the next number if it has none.
func (g *gameNumbers) numbered(e journal.Entry) journal.Entry {
	if e.Event == journal.Game && e.Game == 0 {
		e.Game = g.next
	}
	return e
}

// take notes a new entry.
func (g *gameNumbers) take(e *journal.Entry) error {
	if e.Event != journal.Game {
		return nil
	}
	if g.taken[e.Game] {
		return fmt.Errorf("there is already a game %d; give this one, and its entries, another number", e.Game)
	}
	g.taken[e.Game], g.next = true, max(g.next, e.Game+1)
	return nil
}

func (r *record) realDate(field Field) calendar.RealDate {
	date, err := calendar.ParseRealDate(r.value(field))
	r.fail(field, err)
	return date
}
