// Package entries holds the dialogs that add or edit any entry, and a note on a day.
package entries

import (
	"cmp"
	"slices"
	"strings"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/dice"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
)

// entryForm adds or edits any entry.
type entryForm struct {
	*ui.ChangeDialog
	old                        *journal.Entry // nil for a new one
	roster                     []journal.CharacterID
	date                       *ui.DateField
	who, event, activity, by   *widgets.Select
	amount, roll, label, notes *widgets.Entry
	secret                     *widgets.Check
	woundOrNot                 *widgets.Choice
}

// Add asks for an entry of any kind, on the selected day.
func Add(u *ui.UI) {
	e := journal.NewEntry(u.Selection.Day, 0, journal.Note)
	if h := u.Selection.Chosen(); h != nil {
		e.Who, e.Event = h.ID, journal.Damage
	}
	showEntryForm(u, "Add an entry", nil, e)
}

// Edit opens an entry in the form that suits it.
func Edit(u *ui.UI, e *journal.Entry) {
	if e.Who == 0 {
		showDayNote(u, e)
	} else {
		showEntryForm(u, "Edit an entry", e, *e)
	}
}

func showEntryForm(u *ui.UI, title string, old *journal.Entry, e journal.Entry) {
	f := &entryForm{ChangeDialog: u.NewChangeDialog(title, "Save", ui.MediumDialog), old: old, roster: []journal.CharacterID{0}}
	names := []string{"Nobody"}
	for _, h := range u.Campaign().Roster {
		f.roster, names = append(f.roster, h.ID), append(names, h.Name)
	}
	titles := widgets.Labels(journal.Events(), func(event journal.Event) string { return event.Spec().Title })
	f.date = u.NewDateField(e.Day)
	f.event = widgets.NewSelect(slices.Index(journal.Events(), e.Event), titles...)
	f.who = widgets.NewSelect(slices.Index(f.roster, e.Who), names...)
	f.by = widgets.NewSelect(slices.Index(f.roster, e.By), names...)
	f.activity = widgets.NewSelect(slices.Index(journal.ActivityKinds(), e.Activity), prose.ActivityOptions()...)
	f.amount, f.roll = widgets.NewEntry(e.AmountText(), ""), ui.OptionalField(e.Roll, "Bedrest rolls")
	f.label = widgets.NewEntry(e.Label, "")
	f.notes = widgets.NewEntry(e.Note, "")
	f.secret = widgets.NewCheck("Secret", e.Secret)
	f.Add(f.date.Captioned("Date").Weighted(1.3), widgets.Captioned("Character", f.who), widgets.Captioned("What", f.event).Weighted(1.2))
	f.Add(widgets.Captioned("Amount", f.amount), widgets.Captioned("Roll", f.roll), widgets.Captioned("Cast by", f.by), widgets.Captioned("Type", f.activity), widgets.Captioned("Label", f.label))
	f.woundOrNot = widgets.NewChoice(0, "A wound", "A correction")
	f.Add(widgets.Captioned("After so long a rest, a correction would heal in full overnight. Which is it?", f.woundOrNot))
	f.Add(widgets.Captioned("Note", f.notes), widgets.Uncaptioned(f.secret))
	f.Focus = f.notes
	if e.Event.HasAmount() {
		f.Focus = f.amount
	}
	if old != nil {
		f.AddButton("Delete", func() {
			f.Close()
			u.DeleteEntry(old)
		})
	}
	f.Describe = func(after *rules.Campaign, ch rules.Change) []widgets.Note {
		notes := ui.DescribeEntry(after, ch)
		if e := &ch.Add[0]; e.Who != 0 && e.Day < after.Today && !prose.ChangesToday(u.Campaign(), after) {
			notes = append(notes, widgets.Note{Text: "Nobody's HP or dates change today."})
		}
		return notes
	}
	f.Open(f.change)
}

func (f *entryForm) change() (rules.Change, error) {
	var read ui.FormReader
	event := journal.Events()[f.event.Index]
	f.showFieldsOf(event)
	e := journal.NewEntry(read.Date(f.date), f.roster[f.who.Index], event)
	if f.old != nil {
		e.ID, e.Moment = f.old.ID, f.old.WithDay(e.Day).Moment
	}
	e.Note, e.Secret = f.notes.Value(), f.secret.Checked
	if event.Die() > 0 {
		e.Roll = read.Roll(f.roll)
	}
	f.readAmount(&read, &e)
	if event.Has(journal.ActivityField) {
		e.Activity = journal.ActivityKinds()[f.activity.Index]
	}
	if event.Spec().LabelCaption != "" {
		e.Label = prose.OneLine(f.label.Text)
	} else if f.old != nil && f.old.Event == event {
		e.Label = f.old.Label
	}
	if event.IsHealing() {
		f.readHealing(&e)
	}
	c := f.UI.Campaign()
	doubtful := event == journal.Correct && (f.old == nil || f.old.Event != journal.Correct) && edit.WouldHealOvernight(c, &e)
	f.Show(f.woundOrNot, doubtful)
	if doubtful && f.woundOrNot.Index == 0 {
		e.Event = journal.SetHP
	}
	if f.old == nil || read.Err != nil {
		return rules.Record("Add "+f.UI.Formatter().EntryName(&e), e), read.Err
	}
	return edit.UpdateEntry(c, "Edit "+f.UI.Formatter().EntryName(&e), f.old, e)
}

func (f *entryForm) showFieldsOf(event journal.Event) {
	spec := event.Spec()
	f.Show(f.amount, event.HasAmount())
	f.Recaption(f.amount, cmp.Or(spec.Amount.Caption, prose.Capital(spec.Amount.Name)))
	f.Show(f.roll, spec.Die > 0)
	f.Recaption(f.roll, "The d"+prose.Number(spec.Die)+", if one is needed")
	f.Show(f.by, event.Has(journal.HealingFields))
	f.Show(f.activity, event.Has(journal.ActivityField))
	f.Show(f.label, spec.LabelCaption != "")
	f.Recaption(f.label, spec.LabelCaption)
}

func (f *entryForm) readAmount(read *ui.FormReader, e *journal.Entry) {
	switch text := strings.ToLower(f.amount.Value()); {
	case !e.Event.HasAmount():
	case e.Event.Has(journal.GoalField) && e.Goal.UnmarshalText([]byte(text)) == nil:
	case e.Event.Has(journal.DiceField) && strings.Contains(text, "d"):
		amount, err := dice.Parse(text)
		read.Check(err)
		*e = e.WithDice(amount)
	default:
		e.Amount = read.Optional(e.Event.Spec().Amount.Name, f.amount)
	}
}

// readHealing keeps what the form does not show of a cure: its remedy, its source and its price.
func (f *entryForm) readHealing(e *journal.Entry) {
	e.By = f.roster[f.by.Index]
	e.Planned = f.UI.Campaign().IsPlan(e)
	if old := f.old; old != nil && old.Event == e.Event {
		e.Source, e.Cost = old.Source, old.Cost
		e.Planned = old.Planned && e.Day >= f.UI.Campaign().Today || e.Planned && e.Unrolled() // one that is paid for stays so
		if e.Amount.Set && e.Amount.Value >= old.Dice.Min() && e.Amount.Value <= old.Dice.Max() {
			e.Dice = old.Dice
		}
	}
}
