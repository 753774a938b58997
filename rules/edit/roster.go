package edit

import (
	"slices"

	"bedrest/rules"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
	"bedrest/rules/ruleset"
	"bedrest/rules/values"
)

// Enlist adds a character to a change. Someone who joins at 0 HP or less joins at full HP,
// and that figure is the day's first hp entry.
func Enlist(ch *rules.Change, who journal.Character) {
	if who.StartHP <= 0 {
		ch.Add = append(ch.Add, journal.NewEntry(who.Joined, who.ID, journal.SetHP).WithAmount(who.StartHP))
		who.StartHP = who.MaxHP
	}
	ch.Put = append(ch.Put, who)
}

// AddCharacter returns the change that puts a new character last in the roster.
func AddCharacter(c *rules.Campaign, who journal.Character) rules.Change {
	who.ID = c.NextCharacterID()
	ch := rules.Change{Name: "Add " + who.Name}
	Enlist(&ch, who)
	return ch
}

// DeleteCharacters removes characters and their entries. Cures they gave to others stay,
// so that nobody else's past changes; those they only planned, or could not cast, go too. Every other account keeps its balance.
func DeleteCharacters(c *rules.Campaign, name string, doomed []*replay.History) rules.Change {
	ch, gone := rules.Change{Name: name}, map[journal.CharacterID]bool{}
	for _, h := range doomed {
		ch.Drop, gone[h.ID] = append(ch.Drop, h.ID), true
	}
	if cures := c.Settings.Local.DailyCures; len(cures) > 0 {
		ch.Settings = new(c.Settings)
		ch.Settings.Local.DailyCures = slices.DeleteFunc(slices.Clone(cures), func(cure ruleset.DailyCure) bool { return gone[cure.Who] })
	}
	for _, h := range doomed {
		for _, e := range h.Entries {
			switch {
			case e.Who != h.ID && gone[e.Who]: // removed with its patient
			case e.Who == h.ID || e.Planned || h.FailsToCast(e):
				ch.Remove = append(ch.Remove, e.Moment)
			default:
				kept := *e
				kept.By = 0
				ch.Replace(e, unpaidBy(gone, kept))
			}
		}
	}
	for _, e := range c.Journal() {
		switch {
		case gone[e.Who] || gone[e.By]:
		case e.Event == journal.Care:
			leaveOutOfOrder(&ch, e, gone)
		case !gone[e.Account.Who]:
		case e.Who == 0 && e.Event != journal.Game:
			ch.Remove = append(ch.Remove, e.Moment)
		default:
			ch.Replace(e, unpaidBy(gone, *e))
		}
	}
	keepBalances(c, &ch, name)
	return ch
}

// unpaidBy returns an entry without the part of an account that is gone.
func unpaidBy(gone map[journal.CharacterID]bool, e journal.Entry) journal.Entry {
	if !gone[e.Account.Who] {
		return e
	}
	e.Account, e.Cost = journal.Account{}, 0
	if e.Source == journal.Potion {
		e.Source = journal.UnknownSource
	}
	if e.Event.Spec().Group == journal.MoneyGroup {
		e.Event, e.Amount = journal.Note, values.Optional{}
	}
	return e
}

// leaveOutOfOrder takes deleted characters out of an order, and removes one that was only for them or paid for by them.
func leaveOutOfOrder(ch *rules.Change, order *journal.Entry, gone map[journal.CharacterID]bool) {
	terms, anyLeft := order.Order().Without(func(id journal.CharacterID) bool { return gone[id] })
	if narrowed := order.WithTerms(terms); !anyLeft || gone[order.Account.Who] {
		ch.Remove = append(ch.Remove, order.Moment)
	} else if !narrowed.Equal(order) {
		ch.Replace(order, narrowed)
	}
}
