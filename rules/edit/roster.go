package edit

import (
	"errors"
	"fmt"
	"slices"

	"bedrest/rules"
	"bedrest/rules/calendar"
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

// datedFigure is something about a character that an entry can change.
type datedFigure struct {
	changed bool
	// entry sets the new figure, and rewrite does so on the character as they joined.
	entry   journal.Entry
	rewrite func(*journal.Character)
}

func datedFigures(now, edited *journal.Character, today calendar.Day) []datedFigure {
	figure := func(event journal.Event, amount int) journal.Entry {
		return journal.NewEntry(today, now.ID, event).WithAmount(amount)
	}
	name := func(event journal.Event, label string) journal.Entry {
		e := journal.NewEntry(today, now.ID, event)
		e.Label = label
		return e
	}
	was, classes := now.Classes(), edited.Classes()
	class := name(journal.SetClass, classes.String())
	if classes.Names() == was.Names() && !classes.LevelsDiffer() {
		class = figure(journal.SetLevel, classes.Level())
	}
	return []datedFigure{
		{!slices.Equal(classes, was), class, func(who *journal.Character) { who.SetClasses(classes) }},
		{edited.Con != now.Con, figure(journal.SetCon, edited.Con), func(who *journal.Character) { who.Con = edited.Con }},
		{edited.Wis != now.Wis, figure(journal.SetWis, edited.Wis), func(who *journal.Character) { who.Wis = edited.Wis }},
		{edited.MaxHP != now.MaxHP, figure(journal.SetMaxHP, edited.MaxHP), func(who *journal.Character) { setMaxHP(who, edited.MaxHP) }},
		{edited.Party != now.Party, name(journal.JoinParty, edited.Party), func(who *journal.Character) { who.Party = edited.Party }},
		{edited.Place != now.Place, name(journal.SetPlace, edited.Place), func(who *journal.Character) { who.Place = edited.Place }},
	}
}

// ChangesDatedFigure reports whether an edit to a character changes something that can count from a date.
func ChangesDatedFigure(now, edited *journal.Character) bool {
	return slices.ContainsFunc(datedFigures(now, edited, 0), func(f datedFigure) bool { return f.changed })
}

// UpdateCharacter takes an edited copy of AsOn(today). A new class, level, ability, maximum HP, party or place counts
// from today; or, if it was wrong all along, replaces the figure in force where that was written.
func UpdateCharacter(c *rules.Campaign, edited journal.Character, wrongAllAlong bool) (rules.Change, error) {
	h := c.History(edited.ID)
	if h == nil {
		return rules.Change{}, rules.ErrCharacterGone
	}
	ch, now, base := rules.Change{Name: "Edit " + edited.Name}, h.AsOn(c.Today), edited
	base.Class, base.Level, base.Con, base.Wis = h.Class, h.Level, h.Con, h.Wis
	base.MaxHP, base.Party, base.Place = h.MaxHP, h.Party, h.Place
	state := h.On(c.Today)
	for _, figure := range datedFigures(&now, &edited, c.Today) {
		switch {
		case !figure.changed:
		case !wrongAllAlong && state.Refusal(figure.entry.Event) == replay.IsDead:
			return rules.Change{}, fmt.Errorf("%s is dead, so nothing changes from today; say that it was wrong from the start", h.Name)
		case !wrongAllAlong && state.Condition != journal.Absent:
			ch.Add = append(ch.Add, figure.entry)
		default:
			mendFigure(c, &ch, &base, figure)
		}
	}
	if base.StartHP <= 0 {
		return rules.Change{}, errors.New("HP on joining must be 1 or more; record a fall as an entry")
	}
	ch.Put = []journal.Character{base}
	if edited.Party != now.Party {
		takePurseAlong(c, &ch, []*replay.History{h}, c.Today)
	}
	return ch, nil
}

// mendFigure replaces a figure where it was last written: in an entry, or on the character as they joined.
func mendFigure(c *rules.Campaign, ch *rules.Change, base *journal.Character, figure datedFigure) {
	h, event := c.History(base.ID), figure.entry.Event
	isClass := func(event journal.Event) bool { return event == journal.SetClass || event == journal.SetLevel }
	set := h.LastStep(c.Today, func(s *replay.Step) bool {
		return s.Own() && s.Fault == replay.NoFault && (s.Entry.Event == event || isClass(event) && isClass(s.Entry.Event))
	})
	if event == journal.SetClass && renameClasses(h, base, figure.entry.Label, c.Today) {
		return
	}
	if set == nil {
		figure.rewrite(base)
	} else {
		mended := *set.Entry
		mended.Event, mended.Amount, mended.Label = event, figure.entry.Amount, figure.entry.Label
		ch.Replace(set.Entry, mended)
	}
}

// renameClasses mends only the names that a character joined with, if today's levels are right. It reports whether it did.
func renameClasses(h *replay.History, base *journal.Character, label string, today calendar.Day) bool {
	joined, now := h.Classes(), h.On(today).Classes
	wanted := now.Become(label)
	if joined.Names() != now.Names() || len(wanted) != len(now) || wanted.Levels() != now.Levels() {
		return false
	}
	for i := range wanted {
		wanted[i].Level = joined[i].Level
	}
	base.SetClasses(wanted)
	return true
}

// setMaxHP keeps someone who joined unhurt unhurt.
func setMaxHP(c *journal.Character, hp int) {
	if c.StartHP == c.MaxHP || c.StartHP > hp {
		c.StartHP = hp
	}
	c.MaxHP = hp
}

// DeleteCharacters removes characters and their entries. Cures they gave to others stay,
// so that nobody else's past changes; those they only planned, or could not cast, go too. Every other account keeps its balance.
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
				ch.Replace(e, unpaidBy(gone, kept))
			}
		}
	}
	for _, e := range c.Journal() {
		switch {
		case !gone[e.Account.Who] || gone[e.Who] || gone[e.By]:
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
