package edit

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/ledger"
	"bedrest/rules/replay"
	"bedrest/rules/values"
)

// Fall is how far someone went down on an expedition.
type Fall uint8

// The falls.
const (
	NoFall Fall = iota
	KnockedOut
	FellDying
	Slain
)

// Homecoming is where an expedition left one character.
type Homecoming struct {
	Who journal.CharacterID
	// HP is blank if it did not change.
	HP     values.Optional
	Fall   Fall
	FellOn calendar.Day
	// Lowest is the figure that the dying reached.
	Lowest values.Optional
	// LevelHP is set if a level was gained, to the HP that it brought.
	LevelHP values.Optional
	// DrainedHP is set if a level was drained, to the maximum HP that it took.
	DrainedHP values.Optional
}

// Expedition is a game, as the session sheet shows it.
type Expedition struct {
	// Number is the game's. Replaces is that of the game that was reopened, or 0.
	Number, Replaces int
	Title, Notes     string
	RealDate         calendar.RealDate
	// Party is blank if the game is for everyone.
	Party       string
	First, Last calendar.Day
	// Place is where the game was set, and Destination where it left those who went.
	Place, Destination string
	Members            []Homecoming
	// Gold and Potions were found, or spent if negative, by Account.
	Account journal.Account
	Gold    values.Optional
	Potions []ledger.Stock
	// Caught holds afflictions to add, which are dated to the last day.
	Caught []journal.Entry
	// KeepToday leaves today where it is, for other parties that have yet to play those days.
	KeepToday bool
}

// Cell is a part of a Homecoming.
type Cell uint8

// The cells that an error can point at.
const (
	HPCell Cell = iota
	FellOnCell
	LowestCell
	LevelCell
	DrainCell
)

// CellError is what is wrong with one figure of one character.
type CellError struct {
	Who  *replay.History
	Cell Cell
	Err  error
}

func (e *CellError) Error() string { return e.Who.Name + ": " + e.Err.Error() }

func inCell(h *replay.History, cell Cell, err error) error {
	if err == nil {
		return nil
	}
	return &CellError{h, cell, err}
}

// ErrNumberTaken is met by a game with another's number.
var ErrNumberTaken = errors.New("there is already a game")

func (x *Expedition) validate(c *rules.Campaign) error {
	switch {
	case x.Last < x.First:
		return errors.New("the expedition ends before it starts")
	case x.Last-x.First >= journal.MaxDays || x.Last-c.Today > journal.MaxDays:
		return fmt.Errorf("time moves at most %d days at once", journal.MaxDays)
	case len(x.Members) == 0:
		return errors.New("tick those who went, or type their HP")
	case x.Number != x.Replaces && c.PlayedGame(x.Number) != nil:
		return fmt.Errorf("%w %d", ErrNumberTaken, x.Number)
	}
	return values.InRange("the game's number", x.Number, 1, journal.MaxGames)
}

// heading is the game entry.
func (x *Expedition) heading() journal.Entry {
	e := journal.NewEntry(x.First, 0, journal.Game).WithAmount(int(x.Last-x.First) + 1)
	e.Label, e.Note, e.RealDate, e.Account.Party = x.Title, x.Notes, x.RealDate, x.Party
	return e
}

func (x *Expedition) caught() (entries []journal.Entry) {
	for _, e := range x.Caught {
		e.Day, e.Game = x.Last, x.Number
		entries = append(entries, e)
	}
	return entries
}

func (x *Expedition) treasure() (entries []journal.Entry) {
	if x.Gold.Set {
		entries = append(entries, AccountEntry(x.Last, x.Account, journal.Gold, x.Gold.Value))
	}
	for _, stock := range x.Potions {
		e := AccountEntry(x.Last, x.Account, journal.Potions, stock.Count)
		e.Label = stock.Name
		entries = append(entries, e)
	}
	return entries
}

// RecordExpedition turns the session sheet into one change. With no Number, the game gets the next.
func RecordExpedition(c *rules.Campaign, x Expedition) (rules.Change, error) {
	if x.Number == 0 {
		x.Number = cmp.Or(x.Replaces, c.NextGameNumber())
	}
	if err := x.validate(c); err != nil {
		return rules.Change{}, err
	}
	if x.Replaces != 0 {
		return replaceGame(c, &x)
	}
	ch := rules.Record("End of game session", x.heading())
	if !x.KeepToday && x.Last > c.Today {
		ch.Today = &x.Last
	}
	for _, m := range x.Members {
		entries, err := homecoming(c, &x, m)
		if err != nil {
			return rules.Change{}, err
		}
		ch.Add = append(ch.Add, entries...)
	}
	ch.Add = slices.Concat(ch.Add, x.caught(), x.treasure())
	for i := range ch.Add {
		ch.Add[i].Game = x.Number
	}
	for _, m := range x.Members {
		cutRestShort(&ch, c.History(m.Who), x.First)
		bringHome(&ch, c.History(m.Who), x.Last)
	}
	return ch, nil
}
