package gui

import (
	"cmp"
	"slices"
	"strings"

	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/dice"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
)

// entryForm adds or edits any entry.
type entryForm struct {
	*changeDialog
	old                        *journal.Entry // nil for a new one
	roster                     []journal.CharacterID
	date                       *dateField
	who, event, activity, by   *widgets.Select
	amount, roll, party, notes *widgets.Entry
	secret                     *widgets.Check
	woundOrNot                 *widgets.Choice
}

func (w *Window) showNewEntry() {
	e := journal.NewEntry(w.day, 0, journal.Note)
	if h := w.chosen(); h != nil {
		e.Who, e.Event = h.ID, journal.Damage
	}
	w.showEntryForm("Add an entry", nil, e)
}

func (w *Window) showEntry(e *journal.Entry) {
	if e.Who == 0 {
		w.showDayNote(e)
	} else {
		w.showEntryForm("Edit an entry", e, *e)
	}
}

func (w *Window) showEntryForm(title string, old *journal.Entry, e journal.Entry) {
	f := &entryForm{changeDialog: w.newChangeDialog(title, "Save", medium), old: old, roster: []journal.CharacterID{0}}
	names := []string{"Nobody"}
	for _, h := range w.campaign.Roster {
		f.roster, names = append(f.roster, h.ID), append(names, h.Name)
	}
	var events []string
	for _, event := range journal.Events() {
		events = append(events, prose.Event(event))
	}
	f.date, f.event = w.newDateField(e.Day), widgets.NewSelect(int(e.Event), events...)
	f.who, f.by = widgets.NewSelect(slices.Index(f.roster, e.Who), names...), widgets.NewSelect(slices.Index(f.roster, e.By), names...)
	f.activity = widgets.NewSelect(slices.Index(activityKinds, e.Activity), activityLabels()...)
	f.amount, f.roll = widgets.NewEntry(e.AmountText(), ""), optionalField(e.Roll, "Bedrest rolls")
	f.party, f.notes, f.secret = widgets.NewEntry(e.Label, "No party"), widgets.NewEntry(e.Note, ""), widgets.NewCheck("Secret", e.Secret)
	f.Add(f.date.ask("Date").Weighted(1.3), widgets.Captioned("Character", f.who), widgets.Captioned("What", f.event))
	f.Add(widgets.Captioned("Amount", f.amount), widgets.Captioned("Roll", f.roll), widgets.Captioned("Cast by", f.by), widgets.Captioned("Type", f.activity), widgets.Captioned("Party", f.party))
	f.woundOrNot = widgets.NewChoice(0, "A wound", "A correction")
	f.Add(widgets.Captioned("After so long a rest, a correction would heal in full overnight. Which is it?", f.woundOrNot))
	f.Add(widgets.Captioned("Note", f.notes), widgets.Uncaptioned(f.secret))
	if f.Focus = f.notes; e.Event.AmountName() != "" {
		f.Focus = f.amount
	}
	if old != nil {
		f.AddButton("Delete", func() {
			f.Close()
			w.deleteEntry(old)
		})
	}
	f.describe = func(after *rules.Campaign, ch rules.Change) []widgets.Note {
		notes := describeEntry(after, ch)
		if e := &ch.Add[0]; e.Who != 0 && e.Day < after.Today && !prose.ChangesToday(w.campaign, after) {
			notes = append(notes, widgets.Note{Text: "Nobody's HP or dates change today."})
		}
		return notes
	}
	f.show(f.change)
}

func (f *entryForm) change() (rules.Change, error) {
	var read reader
	event := journal.Event(f.event.Index)
	f.showFieldsOf(event)
	e := journal.NewEntry(read.date(f.date), f.roster[f.who.Index], event)
	if f.old != nil {
		e.ID, e.Moment = f.old.ID, f.old.WithDay(e.Day).Moment
	}
	e.Note, e.Secret = f.notes.Value(), f.secret.Checked
	if event.Die() > 0 {
		e.Roll = read.roll(f.roll)
	}
	f.readAmount(&read, &e)
	switch {
	case event == journal.Activity:
		e.Activity = activityKinds[f.activity.Index]
	case event == journal.JoinParty:
		e.Label = prose.OneLine(f.party.Text)
	case event.IsHealing():
		f.readHealing(&e)
	}
	c := f.w.campaign
	doubtful := event == journal.Correct && (f.old == nil || f.old.Event != journal.Correct) && edit.WouldHealOvernight(c, &e)
	f.Show(f.woundOrNot, doubtful)
	if doubtful && f.woundOrNot.Index == 0 {
		e.Event = journal.SetHP
	}
	if f.old == nil || read.err != nil {
		return rules.Record("Add "+entryName(c, &e), e), read.err
	}
	return edit.UpdateEntry(c, "Edit "+entryName(c, &e), f.old, e)
}

func (f *entryForm) showFieldsOf(event journal.Event) {
	caption := cmp.Or(map[journal.Event]string{
		journal.Cure: "HP cured, or dice", journal.Rest: "Days, up or full", journal.Activity: "Days; blank for no set end",
		journal.SetHP: "HP when the day's fighting was over",
	}[event], prose.Capital(event.AmountName()))
	f.Show(f.amount, caption != "")
	f.Recaption(f.amount, caption)
	f.Show(f.roll, event.Die() > 0)
	f.Recaption(f.roll, "The d"+prose.Number(event.Die())+", if one is needed")
	f.Show(f.by, event.IsHealing())
	f.Show(f.activity, event == journal.Activity)
	f.Show(f.party, event == journal.JoinParty)
}

func (f *entryForm) readAmount(read *reader, e *journal.Entry) {
	switch text := strings.ToLower(f.amount.Value()); {
	case e.Event.AmountName() == "":
	case e.Event == journal.Rest && e.Goal.UnmarshalText([]byte(text)) == nil:
	case e.Event == journal.Cure && strings.Contains(text, "d"):
		amount, err := dice.Parse(text)
		read.check(err)
		*e = e.WithDice(amount)
	default:
		e.Amount = read.optional(e.Event.AmountName(), f.amount)
	}
}

// readHealing keeps what the form does not show of a cure: its remedy, its source and its price.
func (f *entryForm) readHealing(e *journal.Entry) {
	e.By = f.roster[f.by.Index]
	e.Planned = f.w.campaign.IsPlan(e)
	if old := f.old; old != nil && old.Event == e.Event {
		e.Label, e.Source, e.Cost = old.Label, old.Source, old.Cost
		e.Planned = old.Planned && e.Day >= f.w.campaign.Today || e.Planned && e.Unrolled() // one that is paid for stays so
		if e.Amount.Set && e.Amount.Value >= old.Dice.Min() && e.Amount.Value <= old.Dice.Max() {
			e.Dice = old.Dice
		}
	}
}

func entryName(c *rules.Campaign, e *journal.Entry) string {
	return prose.Join(" for ", strings.ReplaceAll(e.Event.String(), "hp", "HP"), c.NameOf(e.Who))
}

func (w *Window) deleteEntry(e *journal.Entry) {
	if err := w.campaign.CheckUnchanged(e); err != nil {
		w.fail(err)
		return
	}
	w.commitOrAsk(rules.Change{Name: "Delete " + entryName(w.campaign, e), Remove: []journal.Moment{e.Moment}})
}
