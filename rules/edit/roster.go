package edit

import (
	"errors"
	"fmt"
	"slices"

	"bedrest/rules"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
	"bedrest/rules/ruleset"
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

// UpdateCharacter takes an edited copy of AsOn(today). A new level, Con, maximum HP or party counts
// from today; or, if it was wrong all along, replaces the figure in force where that was written.
func UpdateCharacter(c *rules.Campaign, edited journal.Character, wrongAllAlong bool) (rules.Change, error) {
	h := c.History(edited.ID)
	if h == nil {
		return rules.Change{}, rules.ErrCharacterGone
	}
	ch, now, base := rules.Change{Name: "Edit " + edited.Name}, h.AsOn(c.Today), edited
	base.Level, base.Con, base.MaxHP, base.Party = h.Level, h.Con, h.MaxHP, h.Party
	entry := func(event journal.Event) journal.Entry { return journal.NewEntry(c.Today, h.ID, event) }
	party := entry(journal.JoinParty)
	party.Label = edited.Party
	for _, figure := range []struct {
		changed bool
		entry   journal.Entry
		rewrite func()
	}{
		{edited.Level != now.Level, entry(journal.SetLevel).WithAmount(edited.Level), func() { base.Level = edited.Level }},
		{edited.Con != now.Con, entry(journal.SetCon).WithAmount(edited.Con), func() { base.Con = edited.Con }},
		{edited.MaxHP != now.MaxHP, entry(journal.SetMaxHP).WithAmount(edited.MaxHP), func() { setMaxHP(&base, edited.MaxHP) }},
		{edited.Party != now.Party, party, func() { base.Party = edited.Party }},
	} {
		if !figure.changed {
			continue
		}
		event, state := figure.entry.Event, h.On(c.Today)
		set := h.LastStep(c.Today, func(s *replay.Step) bool { return s.Own() && s.Entry.Event == event && s.Fault == replay.NoFault })
		switch {
		case !wrongAllAlong && state.Refusal(event) == replay.IsDead:
			return rules.Change{}, fmt.Errorf("%s is dead, so nothing changes from today; say that it was wrong from the start", h.Name)
		case !wrongAllAlong && state.Condition != journal.Absent:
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
		return rules.Change{}, errors.New("HP on joining must be 1 or more; record a fall as an entry")
	}
	ch.Put = []journal.Character{base}
	return ch, nil
}

// setMaxHP keeps someone who joined unhurt unhurt.
func setMaxHP(c *journal.Character, hp int) {
	if c.StartHP == c.MaxHP || c.StartHP > hp {
		c.StartHP = hp
	}
	c.MaxHP = hp
}

// DeleteCharacters removes characters and their entries. Cures they gave to others stay,
// so that nobody else's past changes; those they only planned, or could not cast, go too.
func DeleteCharacters(c *rules.Campaign, name string, doomed []*replay.History) rules.Change {
	ch, gone := rules.Change{Name: name}, map[journal.CharacterID]bool{}
	for _, h := range doomed {
		ch.Drop, gone[h.ID] = append(ch.Drop, h.ID), true
	}
	if cures := c.Settings.Healing.DailyCures; len(cures) > 0 {
		ch.Settings = new(c.Settings)
		ch.Settings.Healing.DailyCures = slices.DeleteFunc(slices.Clone(cures), func(cure ruleset.DailyCure) bool { return gone[cure.Who] })
	}
	for _, h := range doomed {
		for _, e := range h.Entries {
			switch {
			case e.Who != h.ID && gone[e.Who]: // removed with its patient
			case e.Who == h.ID || e.Planned || h.FailedCasts[e]:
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
