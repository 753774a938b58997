package edit

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"bedrest/rules"
	"bedrest/rules/journal"
	"bedrest/rules/ledger"
	"bedrest/rules/replay"
	"bedrest/rules/values"
)

// ErrGameGone is met by a change to a game that has been deleted since.
var ErrGameGone = errors.New("that game is no longer in the journal")

// ReopenGame fills the session sheet from a game's entries.
func ReopenGame(c *rules.Campaign, game *rules.PlayedGame) Expedition {
	x, _ := readGame(c, game)
	return x
}

// readGame also returns the entries that the sheet stands for. An imported game may have others.
func readGame(c *rules.Campaign, game *rules.PlayedGame) (Expedition, map[*journal.Entry]bool) {
	x := Expedition{
		Number: game.Game, Replaces: game.Game, Title: game.Label, Notes: game.Note, RealDate: game.RealDate, Party: game.Account.Party,
		First: game.Day, Last: game.Last(), KeepToday: true,
	}
	shown := map[*journal.Entry]bool{game.Entry: true}
	for _, e := range game.Entries {
		shown[e] = e.Who == 0 && e.Cost == 0 && x.readTreasure(e)
	}
	for _, who := range game.Went() {
		m := Homecoming{Who: who}
		for _, e := range game.Entries {
			if e.Who == who && e.Cost == 0 {
				shown[e] = m.read(&x, c.History(who), e)
			}
		}
		x.Members = append(x.Members, m)
	}
	return x, shown
}

// readTreasure reports whether the sheet has a place for an entry.
func (x *Expedition) readTreasure(e *journal.Entry) bool {
	switch {
	case !x.Account.IsBlank() && e.Account != x.Account:
		return false
	case e.Event == journal.Gold && !x.Gold.Set:
		x.Gold = e.Amount
	case e.Event == journal.Potions && !slices.ContainsFunc(x.Potions, func(s ledger.Stock) bool { return s.Name == e.Label }):
		x.Potions = append(x.Potions, ledger.Stock{Name: e.Label, Count: e.Amount.Value})
	default:
		return false
	}
	x.Account = e.Account
	return true
}

// read reports whether the character's row has a place for an entry.
func (m *Homecoming) read(x *Expedition, h *replay.History, e *journal.Entry) bool {
	step := h.StepOf(e)
	switch e.Event {
	case journal.Activity:
		if e.Activity == journal.Adventuring {
			x.Place = cmp.Or(x.Place, e.Label)
		}
		return e.Activity == journal.Adventuring
	case journal.SetHP, journal.Correct, journal.Damage:
		return m.readFigure(x, step)
	case journal.Drain:
		if m.DrainedHP.Set || e.Label != "" {
			return false
		}
		m.DrainedHP = e.Amount
	case journal.SetLevel:
		m.LevelHP.Set = true
	case journal.SetMaxHP:
		if m.LevelHP.Set {
			m.LevelHP.Value = max(0, e.Amount.Value-h.Before(step).MaxHP)
		}
		return m.LevelHP.Set
	case journal.SetPlace:
		x.Destination = cmp.Or(x.Destination, e.Label)
		return e.Label == x.Destination
	default:
		return false
	}
	return true
}

func (m *Homecoming) readFigure(x *Expedition, step *replay.Step) bool {
	e, killed := step.Entry, step.Condition == journal.Dead && step.From != journal.Dead
	switch hp := e.Amount.Value; {
	case e.Event == journal.Damage && !killed:
		return false
	case e.Event != journal.Damage && (hp > 0 || m.Fall != NoFall):
		if e.Day == x.Last {
			m.HP = e.Amount
		}
		return e.Day == x.Last
	case m.Fall != NoFall:
		return false
	case killed:
		m.Fall, m.HP = Slain, values.Some(step.HP)
	case hp == 0:
		m.Fall = KnockedOut
	default:
		m.Fall, m.Lowest = FellDying, e.Amount
	}
	m.FellOn = e.Day
	return true
}

// replaceGame writes a reopened game again. A row that the DM left alone keeps its entries as they are.
func replaceGame(c *rules.Campaign, x *Expedition) (rules.Change, error) {
	game := c.PlayedGame(x.Replaces)
	if game == nil {
		return rules.Change{}, ErrGameGone
	}
	was, shown := readGame(c, game)
	sameTrip := was.First == x.First && was.Last == x.Last && was.Place == x.Place && was.Destination == x.Destination
	untouched := func(who journal.CharacterID) bool {
		if who == 0 {
			return was.Last == x.Last && was.Account == x.Account && was.Gold == x.Gold && slices.Equal(was.Potions, x.Potions)
		}
		return sameTrip && slices.ContainsFunc(x.Members, func(m Homecoming) bool { return m.Who == who && slices.Contains(was.Members, m) })
	}
	entries := []journal.Entry{x.heading()}
	for _, e := range game.Entries {
		stillWent := e.Who == 0 || slices.ContainsFunc(x.Members, func(m Homecoming) bool { return m.Who == e.Who })
		if untouched(e.Who) {
			entries = append(entries, *e)
		} else if stillWent && !shown[e] {
			entries = append(entries, e.WithDay(max(x.First, min(x.Last, e.Day+x.First-was.First))))
		}
	}
	later := followers(c, game, x)
	without := DeleteEntries("", slices.Concat(game.All(), later))
	without.Add = lastInTheirDays(entries[1:])
	before, err := c.With(without)
	if err != nil {
		return rules.Change{}, err
	}
	for _, m := range x.Members {
		if untouched(m.Who) {
			continue
		}
		row, err := homecoming(before, x, m)
		if err != nil {
			return rules.Change{}, err
		}
		entries = append(entries, row...)
	}
	if !untouched(0) {
		entries = append(entries, x.treasure()...)
	}
	inherit(entries, game, shown, x.Number)
	for _, e := range later {
		entries = append(entries, *e)
	}
	return rules.Change{Name: fmt.Sprint("Edit game ", x.Number), Remove: without.Remove, Add: lastInTheirDays(entries)}, nil
}

// followers lists the entries on a game's days that were recorded after it, and must stay after it when it is written again.
func followers(c *rules.Campaign, game *rules.PlayedGame, x *Expedition) (later []*journal.Entry) {
	recorded := slices.MinFunc(game.All(), func(a, b *journal.Entry) int { return cmp.Compare(a.Seq, b.Seq) }).Seq
	for _, e := range c.EntriesBetween(x.First, x.Last) {
		if e.Seq > recorded && e.Game != game.Game && e.Event != journal.Game {
			later = append(later, e)
		}
	}
	return later
}

func lastInTheirDays(entries []journal.Entry) []journal.Entry {
	entries = slices.Clone(entries)
	for i := range entries {
		entries[i].Seq = 0
	}
	return entries
}

// inherit numbers a game's entries, and gives each new one what the sheet does not show of the one that it replaces.
func inherit(entries []journal.Entry, game *rules.PlayedGame, shown map[*journal.Entry]bool, number int) {
	replaced := slices.DeleteFunc(game.All(), func(old *journal.Entry) bool {
		return !shown[old] || slices.ContainsFunc(entries, func(e journal.Entry) bool { return e.ID == old.ID })
	})
	for i := range entries {
		e := &entries[i]
		e.Game = number
		at := slices.IndexFunc(replaced, func(old *journal.Entry) bool { return old.Who == e.Who && old.Event == e.Event })
		if e.ID != 0 || at < 0 {
			continue
		}
		old := replaced[at]
		e.ID, e.Roll, e.Secret = old.ID, old.Roll, old.Secret
		if e.Event == journal.Game {
			e.Cost = old.Cost
		} else {
			e.Note = old.Note
		}
		replaced = slices.Delete(replaced, at, at+1)
	}
}
