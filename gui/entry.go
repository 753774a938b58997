package gui

import (
	"cmp"
	"slices"
	"strings"

	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/dice"
	"bedrest/rules/prose"
)

// entryForm adds or edits any entry.
type entryForm struct {
	*changeDialog
	old                        *rules.Entry // nil for a new one
	roster                     []rules.CharacterID
	date                       *dateField
	who, event, activity, by   *widgets.Select
	amount, roll, party, notes *widgets.Entry
	secret                     *widgets.Check
	woundOrNot                 *widgets.Choice
}

func (w *Window) showNewEntry() {
	e := rules.NewEntry(w.day, 0, rules.Note)
	if h := w.chosen(); h != nil {
		e.Who, e.Event = h.ID, rules.Damage
	}
	w.showEntryForm("Add an entry", nil, e)
}

func (w *Window) showEntry(e *rules.Entry) {
	if e.Who == 0 {
		w.showDayNote(e)
	} else {
		w.showEntryForm("Edit an entry", e, *e)
	}
}

func (w *Window) showEntryForm(title string, old *rules.Entry, e rules.Entry) {
	f := &entryForm{changeDialog: w.newChangeDialog(title, "Save", medium), old: old, roster: []rules.CharacterID{0}}
	names := []string{"Nobody"}
	for _, h := range w.campaign.Roster {
		f.roster, names = append(f.roster, h.ID), append(names, h.Name)
	}
	var events []string
	for _, event := range rules.Events() {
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
	event := rules.Event(f.event.Index)
	f.showFieldsOf(event)
	e := rules.NewEntry(read.date(f.date), f.roster[f.who.Index], event)
	if f.old != nil {
		e.ID, e.Moment = f.old.ID, f.old.WithDay(e.Day).Moment
	}
	e.Note, e.Secret = f.notes.Value(), f.secret.Checked
	if event.Die() > 0 {
		e.Roll = read.roll(f.roll)
	}
	f.readAmount(&read, &e)
	switch {
	case event == rules.Activity:
		e.Activity = activityKinds[f.activity.Index]
	case event == rules.JoinParty:
		e.Label = prose.OneLine(f.party.Text)
	case event.IsHealing():
		f.readHealing(&e)
	}
	c := f.w.campaign
	doubtful := event == rules.Correct && (f.old == nil || f.old.Event != rules.Correct) && c.WouldHealOvernight(&e)
	f.Show(f.woundOrNot, doubtful)
	if doubtful && f.woundOrNot.Index == 0 {
		e.Event = rules.SetHP
	}
	if f.old == nil || read.err != nil {
		return rules.Record("Add "+entryName(c, &e), e), read.err
	}
	return c.EditEntry("Edit "+entryName(c, &e), f.old, e)
}

func (f *entryForm) showFieldsOf(event rules.Event) {
	caption := cmp.Or(map[rules.Event]string{
		rules.Cure: "HP cured, or dice", rules.Rest: "Days, up or full", rules.Activity: "Days; blank for no set end",
		rules.SetHP: "HP when the day's fighting was over",
	}[event], prose.Capital(event.AmountName()))
	f.Show(f.amount, caption != "")
	f.Recaption(f.amount, caption)
	f.Show(f.roll, event.Die() > 0)
	f.Recaption(f.roll, "The d"+prose.Number(event.Die())+", if one is needed")
	f.Show(f.by, event.IsHealing())
	f.Show(f.activity, event == rules.Activity)
	f.Show(f.party, event == rules.JoinParty)
}

func (f *entryForm) readAmount(read *reader, e *rules.Entry) {
	switch text := strings.ToLower(f.amount.Value()); {
	case e.Event.AmountName() == "":
	case e.Event == rules.Rest && e.Goal.UnmarshalText([]byte(text)) == nil:
	case e.Event == rules.Cure && strings.Contains(text, "d"):
		amount, err := dice.Parse(text)
		read.check(err)
		*e = e.WithDice(amount)
	default:
		e.Amount = read.optional(e.Event.AmountName(), f.amount)
	}
}

// readHealing keeps what the form does not show of a cure: its remedy, its source and its price.
func (f *entryForm) readHealing(e *rules.Entry) {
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

func entryName(c *rules.Campaign, e *rules.Entry) string {
	return prose.Join(" for ", strings.ReplaceAll(e.Event.String(), "hp", "HP"), c.NameOf(e.Who))
}

func (w *Window) deleteEntry(e *rules.Entry) {
	if err := w.campaign.CheckUnchanged(e); err != nil {
		w.fail(err)
		return
	}
	w.commitOrAsk(rules.Change{Name: "Delete " + entryName(w.campaign, e), Remove: []rules.Moment{e.Moment}})
}
