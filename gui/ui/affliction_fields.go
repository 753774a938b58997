package ui

import (
	"errors"
	"slices"
	"strings"

	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/dice"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/ruleset"
)

// AfflictionFields asks for one of the campaign's afflictions, or a new one.
type AfflictionFields struct {
	known               []ruleset.Affliction
	pick                *widgets.Select
	name, effects       *widgets.Entry
	onset, lasts, fatal *widgets.Entry
	secret              *widgets.Check
	// picked is the one from the list that the fields were filled from.
	picked ruleset.Affliction
}

// KnownAffliction returns the index of the first in the campaign's list that some typed words find, or -1.
func (u *UI) KnownAffliction(typed string) int {
	return slices.IndexFunc(u.Campaign().RulesToday().Afflictions, func(a ruleset.Affliction) bool { return AllIn(SearchWords(typed), a.Name) })
}

// AddAfflictionFields starts on the affliction that a typed name finds, or on a new one of that name.
func (u *UI) AddAfflictionFields(d *widgets.Dialog, typed string) *AfflictionFields {
	f := &AfflictionFields{
		known: u.Campaign().RulesToday().Afflictions, name: widgets.NewEntry("", ""), effects: widgets.NewEntry("", ""),
		onset: widgets.NewEntry("", "At once"), lasts: widgets.NewEntry("", "Until lifted"), fatal: widgets.NewEntry("", "Never"),
		secret: widgets.NewCheck("Secret", false),
	}
	at := u.KnownAffliction(typed)
	if at < 0 {
		at = len(f.known)
	}
	f.pick = widgets.NewSelect(at, append(widgets.Labels(f.known, func(a ruleset.Affliction) string { return prose.Capital(a.Name) }), "Something new")...)
	f.pick.OnEdit = func() {
		f.picked = ruleset.Affliction{Name: prose.OneLine(typed), Effects: journal.Effects{Kind: journal.Disease}}
		if f.pick.Index < len(f.known) {
			f.picked = f.known[f.pick.Index]
		}
		for field, text := range map[*widgets.Entry]string{
			f.name: f.picked.Name, f.effects: f.picked.Effects.String(), f.onset: f.picked.Onset.String(), f.lasts: f.picked.Lasts.String(), f.fatal: f.picked.Fatal.String(),
		} {
			field.Text = text
			field.Refresh()
		}
	}
	f.pick.OnEdit()
	d.Add(widgets.Captioned("Which", f.pick), widgets.Captioned("Its name", f.name), widgets.Uncaptioned(f.secret))
	d.Add(widgets.Captioned("Days until it is active", f.onset), widgets.Captioned("Days that it lasts", f.lasts), widgets.Captioned("Days active until death", f.fatal))
	d.Add(widgets.Captioned("Disease, poison, curse or injury; then any of: bed, unfit, no-cures, cap 50%, healing 10%", f.effects))
	d.AddParagraph(widgets.Quiet, "Type what you rolled over any dice, or leave them for Bedrest to roll.")
	return f
}

// Read returns the entries for one character. `total` settles any dice.
func (f *AfflictionFields) Read(read *FormReader, day calendar.Day, who journal.CharacterID, total func(dice.Dice) int) []journal.Entry {
	a := f.picked
	a.Name = prose.OneLine(f.name.Text)
	if a.Name == "" {
		read.CheckField(f.name, errors.New("an affliction needs a name"))
	}
	read.CheckField(f.onset, a.Onset.UnmarshalText([]byte(f.onset.Value())))
	read.CheckField(f.lasts, a.Lasts.UnmarshalText([]byte(f.lasts.Value())))
	read.CheckField(f.fatal, a.Fatal.UnmarshalText([]byte(f.fatal.Value())))
	read.CheckField(f.effects, a.Effects.UnmarshalText([]byte(f.effects.Value())))
	read.Check(ruleset.ValidateAfflictions([]ruleset.Affliction{a}))
	e := journal.NewEntry(day, who, journal.Afflict)
	e.Secret = f.secret.Checked
	return edit.Afflict(e, a, total)
}

// HasDice reports whether any figure is still to be rolled.
func (f *AfflictionFields) HasDice() bool {
	return strings.ContainsAny(f.onset.Text+f.lasts.Text+f.fatal.Text, "dD")
}

// DescribeAfflictions previews the course of the first few afflictions in a change.
func DescribeAfflictions(after *rules.Campaign, ch rules.Change) (notes []widgets.Note) {
	const mostTold = 4
	for i := 0; i < len(ch.Add) && len(notes) < mostTold; i++ {
		if e := &ch.Add[i]; e.Event == journal.Afflict && e.Who != 0 {
			for _, a := range after.History(e.Who).Afflictions {
				if a.Moment == e.Moment {
					notes = append(notes, widgets.Note{Text: prose.Join(", ", after.NameOf(e.Who), a.Label, prose.Secrecy(a.Entry)) + ". " + prose.For(after).Course(&a, a.Day), Tone: widgets.Strong})
				}
			}
		}
	}
	return notes
}
