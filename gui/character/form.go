// Package character holds the dialogs that add, edit, retire and delete characters.
package character

import (
	"cmp"
	"errors"
	"slices"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
	"bedrest/rules/values"
)

// characterForm adds or edits a character.
type characterForm struct {
	name, class, level, maxHP, hp, con, wis, adjustment *widgets.Entry
	player, party, restDays, bedRest, notes             *widgets.Entry
	kind                                                *widgets.Select
	dyingRules, secret                                  *widgets.Check
	joined                                              *ui.DateField
}

func newCharacterForm(u *ui.UI, who journal.Character) *characterForm {
	f := &characterForm{
		name: widgets.NewEntry(who.Name, ""), class: widgets.NewEntry(who.Class, ""), level: ui.NumberField(who.Level),
		maxHP: ui.OptionalField(who.MaxHP, ""), hp: ui.OptionalField(who.StartHP, "Full"),
		con: ui.OptionalField(who.Con, "Unknown"), wis: ui.OptionalField(who.Wis, "Unknown"),
		adjustment: widgets.NewEntry(who.ConAdjustment.String(), "From the table"),
		player:     widgets.NewEntry(who.Player, ""), party: widgets.NewEntry(who.Party, ""),
		restDays: ui.OptionalField(who.RestDays, "0"), bedRest: ui.OptionalField(who.BedRest, "0"),
		notes:      widgets.NewEntry(who.Notes, "Only you see these"),
		kind:       widgets.NewSelect(slices.Index(journal.Kinds(), who.Kind), widgets.Labels(journal.Kinds(), prose.Kind)...),
		dyingRules: widgets.NewCheck("Uses the dying rules", who.DyingRules), secret: widgets.NewCheck("Secret from the players", who.Secret),
		joined: u.NewDateField(who.Joined),
	}
	f.kind.OnEdit = func() { f.dyingRules.SetChecked(journal.Kinds()[f.kind.Index].UsesDyingRules()) }
	return f
}

func (f *characterForm) addTo(d *widgets.Dialog) {
	d.Add(widgets.Captioned("Name", f.name).Weighted(2), widgets.Captioned("Maximum HP", f.maxHP), widgets.Captioned("Class", f.class).Weighted(2), widgets.Captioned("Level", f.level))
	d.Add(widgets.Captioned("Con", f.con), widgets.Captioned("Wis", f.wis), widgets.Captioned("Player", f.player).Weighted(2), widgets.Captioned("Party", f.party).Weighted(2))
	d.Add(f.joined.Captioned("Joins on").Weighted(2), widgets.Captioned("HP that morning", f.hp), widgets.Captioned("Days rested by then", f.restDays), widgets.Captioned("Bed rest left", f.bedRest))
	d.Add(widgets.Captioned("Kind", f.kind), widgets.Captioned("Con adjustment", f.adjustment), widgets.Captioned("Notes", f.notes).Weighted(2))
	d.Add(widgets.Captioned("", f.dyingRules), widgets.Captioned("", f.secret))
}

// read fills a character from the form. `fullHP` stands in for a blank HP field, if it is not 0.
func (f *characterForm) read(who journal.Character, fullHP int) (journal.Character, error) {
	var read ui.FormReader
	if f.name.Value() == "" {
		read.Check(errors.New("a name and maximum HP are all that is needed"))
	}
	who.Name = prose.OneLine(f.name.Text)
	who.Class = prose.OneLine(f.class.Text)
	who.Player = prose.OneLine(f.player.Text)
	who.Party = prose.OneLine(f.party.Text)
	who.Kind = journal.Kinds()[f.kind.Index]
	who.DyingRules = f.dyingRules.Checked
	who.Secret = f.secret.Checked
	who.Notes = f.notes.Value()
	who.MaxHP, who.Level = read.Number("maximum HP", f.maxHP), read.Optional("the level", f.level).Or(1)
	who.StartHP = read.Optional("HP", f.hp).Or(cmp.Or(fullHP, who.MaxHP))
	who.Con, who.Wis = read.Optional("Con", f.con).Value, read.Optional("Wis", f.wis).Value
	who.ConAdjustment = read.Optional("the Con adjustment", f.adjustment)
	who.RestDays = read.Optional("days rested", f.restDays).Value
	who.BedRest = read.Optional("bed rest", f.bedRest).Value
	who.Joined = read.Date(f.joined)
	return who, read.Err
}

// Add asks for a new character.
func Add(u *ui.UI) {
	who := journal.Character{Level: 1, DyingRules: true, Joined: u.Campaign().Today, Party: u.Selection.Party.Name}
	if chosen := u.Selection.Chosen(); chosen != nil {
		who.Party = chosen.On(u.Campaign().Today).Party
	}
	d, form := u.NewChangeDialog("Add a character", "Add", 680), newCharacterForm(u, who)
	form.addTo(d.Dialog)
	d.Describe = func(after *rules.Campaign, ch rules.Change) []widgets.Note {
		h, t := after.History(ch.Put[0].ID), prose.For(after)
		f := h.Forecast(max(after.Today, h.Joined))
		return []widgets.Note{{Text: prose.Join(". ", prose.Profile(h, &f.State), prose.Join(", ", t.Status(h, &f.State), t.Outlook(&f)[0])) + "."}}
	}
	d.OnSaved = func() {

		u.Selection.Choose([]journal.CharacterID{u.Campaign().NextCharacterID() - 1}, u.Campaign().Today)
	}
	d.AddButton("Add, then another", func() {
		saved := d.OnSaved
		d.OnSaved = func() {
			saved()
			Add(u)
		}
		d.Submit()
		if u.Dialogs.Top() == d.Dialog {
			d.OnSaved = saved
		}
	})
	d.Open(func() (rules.Change, error) {
		who, err := form.read(who, 0)
		return edit.AddCharacter(u.Campaign(), who), err
	})
}

// Edit asks for changes to a character.
func Edit(u *ui.UI, h *replay.History) {
	now := h.AsOn(u.Campaign().Today)
	d, form := u.NewChangeDialog("Edit "+h.Name, "Save", 680), newCharacterForm(u, now)
	if h.StartHP == h.MaxHP {
		form.hp.Text = ""
	}
	form.addTo(d.Dialog)
	since := widgets.NewChoice(0, "Counts from today", "Was wrong from the start")
	d.Add(widgets.Captioned("The new level, Con, maximum HP or party", since))
	retireLabel := "Retire"
	if h.On(u.Campaign().Today).Retired {
		retireLabel = "Bring back"
	}
	d.AddButton(retireLabel, func() {
		d.Close()
		Retire(u, []*replay.History{h})
	})
	d.AddButton("Delete", func() {
		d.Close()
		Delete(u, []*replay.History{h})
	})
	opened, _ := form.read(now, h.MaxHP) // as the form words it, so that only what the DM changes differs
	d.Open(func() (rules.Change, error) {
		who, err := form.read(now, h.MaxHP)
		d.Show(since, who.Level != now.Level || who.Con != now.Con || who.MaxHP != now.MaxHP || who.Party != now.Party)
		if err != nil {
			return rules.Change{}, err
		}
		if current := u.Campaign().History(h.ID); current != nil {
			who = values.Merge(opened, who, current.AsOn(u.Campaign().Today))
		}
		return edit.UpdateCharacter(u.Campaign(), who, since.Index == 1)
	})
}
