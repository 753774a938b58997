// Package character holds the dialogs that add, edit, retire and delete characters.
package character

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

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
	player, party, place, restDays, bedRest, notes      *widgets.Entry
	kind                                                *widgets.Select
	dyingRules, secret                                  *widgets.Check
	joined                                              *ui.DateField
}

func newCharacterForm(u *ui.UI, who journal.Character) *characterForm {
	f := &characterForm{
		name: widgets.NewEntry(who.Name, ""), class: widgets.NewEntry(who.Classes().Names(), "Fighter/Cleric"),
		level: widgets.NewEntry(who.Classes().Levels(), "1, or 5/4"), place: widgets.NewEntry(who.Place, "Optional"),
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

func (f *characterForm) addTo(d *ui.ChangeDialog) {
	d.Add(widgets.Captioned("Name", f.name).Weighted(2), widgets.Captioned("Maximum HP", f.maxHP), widgets.Captioned("Class", f.class).Weighted(2), widgets.Captioned("Level", f.level))
	d.Add(widgets.Captioned("Con", f.con), widgets.Captioned("Wis", f.wis), widgets.Captioned("Player", f.player).Weighted(2), widgets.Captioned("Party", f.party).Weighted(2),
		widgets.Captioned("Place", f.place).Weighted(2))
	d.Show(f.place, d.UI.Campaign().UsesPlaces())
	d.Add(f.joined.Captioned("Joins on").Weighted(2), widgets.Captioned("HP that morning", f.hp), widgets.Captioned("Days rested by then", f.restDays), widgets.Captioned("Bed rest left", f.bedRest))
	d.Add(widgets.Captioned("Kind", f.kind), widgets.Captioned("Con adjustment", f.adjustment), widgets.Captioned("Notes", f.notes).Weighted(2))
	d.Add(widgets.Captioned("", f.dyingRules), widgets.Captioned("", f.secret))
	r := d.UI.Campaign().RulesToday()
	d.Show(f.con, r.UsesCon())
	d.Show(f.wis, r.Uses(journal.SetWis))
	d.Show(f.adjustment, r.UsesConTerm())
	d.Show(f.restDays, r.UsesConTerm() || r.RestoreDay > 0)
	d.Show(f.dyingRules, r.HasDying())
}

// read fills a character from the form. `fullHP` stands in for a blank HP field, if it is not 0.
func (f *characterForm) read(who journal.Character, fullHP int) (journal.Character, error) {
	var read ui.FormReader
	if f.name.Value() == "" {
		read.Check(errors.New("a name and maximum HP are all that is needed"))
	}
	who.Name = prose.OneLine(f.name.Text)
	who.Place = prose.OneLine(f.place.Text)
	who.Player = prose.OneLine(f.player.Text)
	who.Party = prose.OneLine(f.party.Text)
	who.Kind = journal.Kinds()[f.kind.Index]
	who.DyingRules = f.dyingRules.Checked
	who.Secret = f.secret.Checked
	who.Notes = f.notes.Value()
	who.MaxHP = read.Number("maximum HP", f.maxHP)
	if classes := f.readClasses(&read, &who); classes != nil {
		who.SetClasses(classes)
	}
	who.StartHP = read.Optional("HP", f.hp).Or(cmp.Or(fullHP, who.MaxHP))
	who.Con, who.Wis = read.Optional("Con", f.con).Value, read.Optional("Wis", f.wis).Value
	who.ConAdjustment = read.Optional("the Con adjustment", f.adjustment)
	who.RestDays = read.Optional("days rested", f.restDays).Value
	who.BedRest = read.Optional("bed rest", f.bedRest).Value
	who.Joined = read.Date(f.joined)
	return who, read.Err
}

// readClasses takes levels that are typed beside the classes, unless the level has been typed too.
func (f *characterForm) readClasses(read *ui.FormReader, was *journal.Character) journal.Classes {
	var levels []int
	names, before := prose.OneLine(f.class.Text), was.Classes()
	untouched := f.level.Value() == before.Levels() && names != before.Names()
	if f.level.Value() != "" && (!untouched || !strings.ContainsAny(names, "0123456789")) {
		for part := range strings.SplitSeq(f.level.Value(), "/") {
			level, err := strconv.Atoi(strings.TrimSpace(part))
			if err != nil {
				read.CheckField(f.level, fmt.Errorf("the level must be a whole number, or one for each class such as 5/4, not %.20q", f.level.Value()))
			}
			levels = append(levels, level)
		}
	}
	classes, err := journal.ParseClasses(names, levels)
	read.CheckField(f.level, err)
	return classes
}

// understood says what Bedrest makes of the classes that were typed.
func understood(after *rules.Campaign, h *replay.History) widgets.Note {
	s := h.On(max(after.Today, h.Joined))
	return widgets.Note{Text: prose.ClassAndLevel(h, &s) + ". " + prose.Understood(after.SourcesOn(s.Day), h, &s), Tone: widgets.Quiet}
}

// Add asks for a new character.
func Add(u *ui.UI) { addOfKind(u, journal.Kinds()[0]) }

func addOfKind(u *ui.UI, kind journal.Kind) {
	who := journal.Character{Level: 1, Joined: u.Campaign().Today, Party: u.Selection.Party.Name}
	if chosen := u.Selection.Chosen(); chosen != nil {
		state := chosen.On(u.Campaign().Today)
		who.Party, who.Place = state.Party, state.Place
	}
	who.Kind, who.DyingRules = kind, kind.UsesDyingRules()
	d, form := u.NewChangeDialog("Add a character", "Add", 680), newCharacterForm(u, who)
	form.addTo(d)
	d.Describe = func(after *rules.Campaign, ch rules.Change) []widgets.Note {
		h, t := after.History(ch.Put[0].ID), prose.For(after)
		f := h.Forecast(max(after.Today, h.Joined))
		return []widgets.Note{{Text: prose.Join(". ", prose.Profile(h, &f.State), prose.Join(", ", t.Status(h, &f.State), t.Outlook(&f)[0])) + "."}, understood(after, h)}
	}
	d.OnSaved = func() {

		u.Selection.Choose([]journal.CharacterID{u.Campaign().NextCharacterID() - 1}, u.Campaign().Today)
	}
	d.AddButton("Add, then another", func() {
		saved := d.OnSaved
		d.OnSaved = func() {
			saved()
			addOfKind(u, journal.Kinds()[form.kind.Index])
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
	form.addTo(d)
	d.Describe = func(after *rules.Campaign, _ rules.Change) []widgets.Note {
		return []widgets.Note{understood(after, after.History(h.ID))}
	}
	since := widgets.NewChoice(0, "Counts from today", "Was wrong from the start")
	d.Add(widgets.Captioned("What you have changed", since))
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
		d.Show(since, edit.ChangesDatedFigure(&now, &who))
		if err != nil {
			return rules.Change{}, err
		}
		if current := u.Campaign().History(h.ID); current != nil {
			who = values.Merge(opened, who, current.AsOn(u.Campaign().Today))
		}
		return edit.UpdateCharacter(u.Campaign(), who, since.Index == 1)
	})
}
