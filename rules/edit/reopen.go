package edit

import (
	"cmp"
	"errors"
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
		if m.LevelHP.Set || !e.Gain.Set {
			return false
		}
		m.LevelHP = e.Gain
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
