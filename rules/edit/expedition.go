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

func homecoming(c *rules.Campaign, x *Expedition, m Homecoming) ([]journal.Entry, error) {
	h := c.History(m.Who)
	if h == nil {
		return nil, rules.ErrCharacterGone
	}
	err := cmp.Or(inCell(h, LevelCell, values.InRange("the HP from a level", m.LevelHP.Value, 0, journal.MaxHP)),
		inCell(h, DrainCell, values.InRange("the HP that a drain takes", m.DrainedHP.Value, 0, journal.MaxHP)))
	if err != nil {
		return nil, err
	}
	first := min(x.Last, max(x.First, h.Joined))
	away := journal.NewEntry(first, m.Who, journal.Activity).WithAmount(int(x.Last-first) + 1)
	away.Activity, away.Label = journal.Adventuring, x.Place
	entries := []journal.Entry{away}
	if m.Fall != NoFall {
		fall, err := fall(c, x, m, away)
		if err != nil {
			return nil, err
		}
		entries = append(entries, fall)
	}
	if m.DrainedHP.Set { // before any fall, which may be a death
		entries = slices.Insert(entries, 1, journal.NewEntry(min(x.Last, max(first, m.fallDay(x))), m.Who, journal.Drain).WithAmount(m.DrainedHP.Value))
	}
	state := c.Supposing(h, entries).On(x.Last)
	if err := m.checkAgainst(h, &state); err != nil {
		return nil, err
	}
	return append(entries, m.lastDay(x, &state)...), nil
}

func (m *Homecoming) fallDay(x *Expedition) calendar.Day {
	if m.Fall == NoFall {
		return x.Last
	}
	return m.FellOn
}

// checkAgainst takes the state that the drain and the fall leave on the last day.
func (m *Homecoming) checkAgainst(h *replay.History, s *replay.State) error {
	switch hp := m.HP.Value; {
	case hp > s.MaxHP:
		return inCell(h, HPCell, fmt.Errorf("%d HP is above the maximum of %d; type HP as it was before any new level", hp, s.MaxHP))
	case s.Condition == journal.Dead && hp > 0:
		return inCell(h, HPCell, errors.New("the dead have no HP"))
	case s.Condition == journal.Dead && m.LevelHP.Set:
		return inCell(h, LevelCell, errors.New("the dead gain no level"))
	case m.HP.Set && hp <= 0 && m.Fall != NoFall && hp != s.HP:
		return inCell(h, HPCell, fmt.Errorf("that fall leaves %d HP on the last day, not %d; leave HP blank, or mend the fall", s.HP, hp))
	}
	return nil
}

// lastDay returns the entries for the final HP, a new level and a new place.
func (m *Homecoming) lastDay(x *Expedition, s *replay.State) (entries []journal.Entry) {
	entry := func(event journal.Event) journal.Entry { return journal.NewEntry(x.Last, m.Who, event) }
	switch hp := m.HP.Value; {
	case !m.HP.Set || hp == s.HP && !s.Estimate || s.Condition == journal.Dead:
	case s.Condition == journal.Bedridden && hp > s.HP:
		entries = append(entries, entry(journal.Correct).WithAmount(hp)) // no wound, so the day in bed still counts
	default:
		entries = append(entries, entry(journal.SetHP).WithAmount(hp))
	}
	if m.LevelHP.Set {
		level := entry(journal.SetLevel)
		level.Gain = m.LevelHP // and not the new figures, so that a change to an earlier game carries through
		entries = append(entries, level)
	}
	if x.Destination != "" {
		place := entry(journal.SetPlace)
		place.Label = x.Destination
		entries = append(entries, place)
	}
	return entries
}

// fall is the entry that stands for a fall during the activity `away`.
func fall(c *rules.Campaign, x *Expedition, m Homecoming, away journal.Entry) (journal.Entry, error) {
	h := c.History(m.Who)
	if m.FellOn < x.First || m.FellOn > x.Last {
		return journal.Entry{}, inCell(h, FellOnCell, errors.New("the day of the fall is outside the expedition"))
	}
	r, figure := c.Rules.On(m.FellOn), journal.NewEntry(m.FellOn, m.Who, journal.SetHP)
	switch {
	case m.Fall == KnockedOut:
		return figure.WithAmount(0), nil
	case m.Fall == FellDying:
		lowest := m.Lowest.Or(min(-1, m.HP.Value))
		lowest = min(lowest, -lowest) // "6" can only mean -6
		return figure.WithAmount(lowest), inCell(h, LowestCell, values.InRange("the lowest HP of someone dying", lowest, r.DyingDieAt+1, -1))
	case !m.HP.Set || m.HP.Value > 0:
		return figure.WithAmount(r.DyingDieAt), nil
	case m.HP.Value <= r.DyingDieAt || !c.History(m.Who).DyingRules:
		return figure.WithAmount(m.HP.Value), nil
	case m.HP.Value > r.BlowKillsAt:
		return journal.Entry{}, inCell(h, HPCell, fmt.Errorf("one blow kills only at %d or lower; leave HP blank, or type the figure that killed", r.BlowKillsAt))
	}
	// As an hp entry this figure would be a coma, so it is the one blow that reaches it.
	before := []journal.Entry{away}
	if m.DrainedHP.Set {
		before = append(before, journal.NewEntry(m.FellOn, m.Who, journal.Drain).WithAmount(m.DrainedHP.Value))
	}

	return journal.NewEntry(m.FellOn, m.Who, journal.Damage).WithAmount(max(1, c.Supposing(h, before).On(m.FellOn).HP-m.HP.Value)), nil
}

// cutRestShort ends a scheduled rest on the day that the character left after all.
func cutRestShort(ch *rules.Change, h *replay.History, day calendar.Day) {
	for _, span := range h.Spans {
		switch {
		case !span.Resting || !span.Covers(day):
		case span.First < day:
			ch.Replace(span.Entry, span.Rescheduled(span.First, day))
		default:
			plain := *span.Entry
			plain.Amount, plain.Goal = values.Optional{}, journal.NoGoal
			ch.Replace(span.Entry, plain)
		}
	}
}

// bringHome ends an adventure that was left open, on the expedition's last day.
func bringHome(ch *rules.Change, h *replay.History, last calendar.Day) {
	for _, span := range h.Spans {
		if span.Activity == journal.Adventuring && span.First <= last && span.End == calendar.Never {
			ch.Replace(span.Entry, span.Rescheduled(span.First, last+1))
		}
	}
}
