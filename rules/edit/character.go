package edit

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
	"bedrest/rules/values"
)

// datedChanges returns an entry for each figure that an edit changes, of those that can count from a date.
func datedChanges(now, edited *journal.Character, today calendar.Day) (entries []journal.Entry) {
	figure := func(event journal.Event, was, amount int) {
		if amount != was {
			entries = append(entries, journal.NewEntry(today, now.ID, event).WithAmount(amount))
		}
	}
	name := func(event journal.Event, was, label string) {
		if label != was {
			e := journal.NewEntry(today, now.ID, event)
			e.Label = label
			entries = append(entries, e)
		}
	}
	if was, classes := now.Classes(), edited.Classes(); classes.Names() == was.Names() && !classes.LevelsDiffer() && !was.LevelsDiffer() {
		figure(journal.SetLevel, was.Level(), classes.Level())
	} else {
		name(journal.SetClass, was.String(), classes.String())
	}
	figure(journal.SetCon, now.Con, edited.Con)
	figure(journal.SetWis, now.Wis, edited.Wis)
	figure(journal.SetMaxHP, now.MaxHP, edited.MaxHP)
	name(journal.JoinParty, now.Party, edited.Party)
	name(journal.SetPlace, now.Place, edited.Place)
	return entries
}

// ChangesDatedFigure reports whether an edit to a character changes something that can count from a date.
func ChangesDatedFigure(now, edited *journal.Character) bool {
	return len(datedChanges(now, edited, 0)) > 0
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
	for _, figure := range datedChanges(&now, &edited, c.Today) {
		switch {
		case !wrongAllAlong && state.Refusal(figure.Event) == replay.IsDead:
			return rules.Change{}, fmt.Errorf("%s is dead, so nothing changes from today; say that it was wrong from the start", h.Name)
		case !wrongAllAlong && state.Condition != journal.Absent:
			ch.Add = append(ch.Add, figure)
		default:
			mendFigure(c, &ch, &base, figure)
		}
	}
	if base.StartHP <= 0 {
		return rules.Change{}, errors.New("HP on joining must be 1 or more; record a fall as an entry")
	}
	ch.Put = []journal.Character{base}
	if edited.Party != now.Party {
		keepBalances(c, &ch, h.Name+"'s party corrected") // past costs may have gone to another account
		takePurseAlong(c, &ch, []*replay.History{h}, c.Today)
	}
	if after, err := c.With(ch); err == nil && ChangesDatedFigure(new(after.History(h.ID).AsOn(c.Today)), &edited) {
		return rules.Change{}, errors.New("a later entry, such as a journey or a drain, decides that figure; edit that entry, or let this count from today")
	}
	return ch, nil
}

// mendFigure replaces a figure where it was last written: in an entry, or on the character as they joined.
func mendFigure(c *rules.Campaign, ch *rules.Change, base *journal.Character, figure journal.Entry) {
	h, event := c.History(base.ID), figure.Event
	isClass := func(event journal.Event) bool { return event == journal.SetClass || event == journal.SetLevel }
	set := h.LastStep(c.Today, func(s *replay.Step) bool {
		return s.Own() && s.Fault == replay.NoFault && !s.Entry.Gain.Set && (s.Entry.Event == event || isClass(event) && isClass(s.Entry.Event))
	})
	if event == journal.SetClass && renameClasses(h, base, figure.Label, c.Today) {
		return
	}
	written := &h.Start
	if set != nil {
		written = &set.State
	}
	figure = lessLaterGains(figure, written, new(h.On(c.Today)))
	if set == nil {
		rewrite(base, &figure)
	} else {
		mended := *set.Entry
		mended.Event, mended.Amount, mended.Label = figure.Event, figure.Amount, figure.Label
		ch.Replace(set.Entry, mended)
	}
}

// lessLaterGains turns a figure that is wanted today into the one to write earlier, before levels were gained or drained.
func lessLaterGains(e journal.Entry, written, today *replay.State) journal.Entry {
	if e.Event == journal.SetMaxHP {
		return e.WithAmount(e.Amount.Value - today.MaxHP + written.MaxHP)
	}
	if e.Event != journal.SetLevel && e.Event != journal.SetClass || len(written.Classes) != len(today.Classes) {
		return e
	}
	wanted := today.Classes.Become(cmp.Or(e.Label, today.Classes.Names()+" "+e.Amount.String()))
	if len(wanted) != len(today.Classes) || slices.Equal(written.Classes, today.Classes) {
		return e
	}
	for i := range wanted {
		wanted = wanted.WithLevel(i, wanted[i].Level-today.Classes[i].Level+written.Classes[i].Level)
	}
	e.Event, e.Amount, e.Label = journal.SetClass, values.Optional{}, wanted.String()
	return e
}

// rewrite sets an entry's figure on a character as they joined.
func rewrite(who *journal.Character, e *journal.Entry) {
	switch e.Event {
	case journal.SetClass:
		who.SetClasses(who.Classes().Become(e.Label))
	case journal.SetLevel:
		who.Class, who.Level = who.Classes().Names(), e.Amount.Value
	case journal.SetCon:
		who.Con = e.Amount.Value
	case journal.SetWis:
		who.Wis = e.Amount.Value
	case journal.SetMaxHP:
		setMaxHP(who, e.Amount.Value)
	case journal.JoinParty:
		who.Party = e.Label
	default:
		who.Place = e.Label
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
