package rules

import (
	"errors"
	"fmt"
	"slices"
)

// Enlist adds a character to a change. Someone who joins at 0 HP or less joins at full HP,
// and that figure is the day's first hp entry.
func (ch *Change) Enlist(who Character) {
	if who.StartHP <= 0 {
		ch.Add = append(ch.Add, NewEntry(who.Joined, who.ID, SetHP).WithAmount(who.StartHP))
		who.StartHP = who.MaxHP
	}
	ch.Put = append(ch.Put, who)
}

// AddCharacter returns the change that puts a new character last in the roster.
func (c *Campaign) AddCharacter(who Character) Change {
	who.ID = c.NextCharacterID()
	ch := Change{Name: "Add " + who.Name}
	ch.Enlist(who)
	return ch
}

// AsOn returns the character with the level, Con, maximum HP and party that hold on a day.
func (h *History) AsOn(day Day) Character {
	who, state := *h.Character, h.On(day)
	who.Level, who.Con, who.MaxHP, who.Party = state.Level, state.Con, state.MaxHP, state.Party
	return who
}

// EditCharacter takes an edited copy of AsOn(today). A new level, Con, maximum HP or party counts
// from today; or, if it was wrong all along, replaces the figure in force where that was written.
func (c *Campaign) EditCharacter(edited Character, wrongAllAlong bool) (Change, error) {
	h := c.History(edited.ID)
	if h == nil {
		return Change{}, errCharacterGone
	}
	ch, now, base := Change{Name: "Edit " + edited.Name}, h.AsOn(c.Today), edited
	base.Level, base.Con, base.MaxHP, base.Party = h.Level, h.Con, h.MaxHP, h.Party
	entry := func(event Event) Entry { return NewEntry(c.Today, h.ID, event) }
	party := entry(JoinParty)
	party.Label = edited.Party
	for _, figure := range []struct {
		changed bool
		entry   Entry
		rewrite func()
	}{
		{edited.Level != now.Level, entry(SetLevel).WithAmount(edited.Level), func() { base.Level = edited.Level }},
		{edited.Con != now.Con, entry(SetCon).WithAmount(edited.Con), func() { base.Con = edited.Con }},
		{edited.MaxHP != now.MaxHP, entry(SetMaxHP).WithAmount(edited.MaxHP), func() { base.setMaxHP(edited.MaxHP) }},
		{edited.Party != now.Party, party, func() { base.Party = edited.Party }},
	} {
		if !figure.changed {
			continue
		}
		event, state := figure.entry.Event, h.On(c.Today)
		set := h.lastStep(c.Today, func(s *Step) bool { return s.Own() && s.Entry.Event == event && s.Fault == NoFault })
		switch {
		case !wrongAllAlong && state.refusal(event) == IsDead:
			return Change{}, fmt.Errorf("%s is dead, so nothing changes from today; say that it was wrong from the start", h.Name)
		case !wrongAllAlong && state.Condition != Absent:
			ch.Add = append(ch.Add, figure.entry)
		case set == nil:
			figure.rewrite()
		default:
			mended := *set.Entry
			mended.Amount, mended.Label = figure.entry.Amount, figure.entry.Label
			ch.Replace(set.Entry, mended)
		}
	}
	if base.StartHP <= 0 {
		return Change{}, errors.New("HP on joining must be 1 or more; record a fall as an entry")
	}
	ch.Put = []Character{base}
	return ch, nil
}

// setMaxHP keeps someone who joined unhurt unhurt.
func (c *Character) setMaxHP(hp int) {
	if c.StartHP == c.MaxHP || c.StartHP > hp {
		c.StartHP = hp
	}
	c.MaxHP = hp
}

// DeleteCharacters removes characters and their entries. Cures they gave to others stay,
// so that nobody else's past changes; those they only planned, or could not cast, go too.
func (c *Campaign) DeleteCharacters(name string, doomed []*History) Change {
	ch, gone := Change{Name: name}, map[CharacterID]bool{}
	for _, h := range doomed {
		ch.Drop, gone[h.ID] = append(ch.Drop, h.ID), true
	}
	if cures := c.Settings.Healing.DailyCures; len(cures) > 0 {
		ch.Settings = new(c.Settings)
		ch.Settings.Healing.DailyCures = slices.DeleteFunc(slices.Clone(cures), func(cure DailyCure) bool { return gone[cure.Who] })
	}
	for _, h := range doomed {
		for _, e := range h.entries {
			switch {
			case e.Who != h.ID && gone[e.Who]: // removed with its patient
			case e.Who == h.ID || e.Planned || h.failedCasts[e]:
				ch.Remove = append(ch.Remove, e.Moment)
			default:
				kept := *e
				kept.By = 0
				ch.Replace(e, kept)
			}
		}
	}
	return ch
}
