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
	old                         *journal.Entry // nil for a new one
	events                      []journal.Event
	roster                      []journal.CharacterID
	date                        *ui.DateField
	who, event, activity, by    *widgets.Select
	amount, roll, label, notes  *widgets.Entry
	secret                      *widgets.Check
	woundOrNot                  *widgets.Choice
	starts, source              *widgets.Select
	gain, onset, fatal, effects *widgets.Entry
	cost                        *ui.CostFields
}

var sources = []journal.Source{journal.UnknownSource, journal.Spell, journal.Power, journal.Potion, journal.Temple}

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
	if e.Who == 0 && !e.MovesMoney() {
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
	// A game has the session sheet, and an order's terms have their own form.
	f.events = slices.DeleteFunc(journal.Events(), func(event journal.Event) bool {
		return event != e.Event && (event == journal.Game || !u.Campaign().Rules.On(e.Day).Uses(event))
	})
	titles := widgets.Labels(f.events, func(event journal.Event) string { return event.Spec().Title })
	f.date = u.NewDateField(e.Day)
	f.event = widgets.NewSelect(slices.Index(f.events, e.Event), titles...)
	f.who = widgets.NewSelect(slices.Index(f.roster, e.Who), names...)
	f.by = widgets.NewSelect(slices.Index(f.roster, e.By), names...)
	f.activity = widgets.NewSelect(slices.Index(journal.ActivityKinds(), e.Activity), prose.ActivityOptions()...)
	f.amount, f.roll = widgets.NewEntry(e.AmountText(), ""), ui.OptionalField(e.Roll, "Bedrest rolls")
	f.label = widgets.NewEntry(e.Label, "")
	f.notes = widgets.NewEntry(e.Note, "")
	f.secret = widgets.NewCheck("Secret", e.Secret)
	f.Add(f.date.Captioned("Date").Weighted(1.3), widgets.Captioned("Character", f.who), widgets.Captioned("What", f.event).Weighted(1.2))
	f.Add(widgets.Captioned("Amount", f.amount), widgets.Captioned("Roll", f.roll), widgets.Captioned("Cast by", f.by), widgets.Captioned("Type", f.activity), widgets.Captioned("Label", f.label))
	f.starts = widgets.NewSelect(slices.Index(journal.Goals(), e.Starts), prose.StartOptions()...)
	f.gain = widgets.NewEntry(e.Gain.String(), "Blank: no level")
	f.source = widgets.NewSelect(slices.Index(sources, e.Source), "Something else", "A spell", "A power", "A potion", "The temple")
	f.Add(widgets.Captioned("Where it came from", f.source), widgets.Captioned("Starts", f.starts), widgets.Captioned("The new level's HP", f.gain))
	f.onset, f.fatal, f.effects = ui.OptionalField(e.Onset, "At once"), ui.OptionalField(e.Fatal, "Never"), widgets.NewEntry(e.Effects.String(), "disease, unfit")
	f.Add(widgets.Captioned("Days until active", f.onset), widgets.Captioned("Then days until death", f.fatal), widgets.Captioned("Effects", f.effects).Weighted(1.8))
	f.cost = u.AddCostFields(f.Form, e.Cost, e.Account)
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
		notes := append(ui.DescribeEntry(after, ch), ui.DescribeAfflictions(after, ch)...)
		if e := &ch.Add[0]; e.Who != 0 && e.Day < after.Today && !prose.ChangesToday(u.Campaign(), after) {
			notes = append(notes, widgets.Note{Text: "Nobody's HP or dates change today."})
		}
		return notes
	}
	f.Open(f.change)
}

func (f *entryForm) change() (rules.Change, error) {
	var read ui.FormReader
	event := f.events[f.event.Index]
	f.showFieldsOf(event)
	e := journal.NewEntry(read.Date(f.date), f.roster[f.who.Index], event)
	if f.old != nil {
		e.ID, e.Moment, e.Game = f.old.ID, f.old.WithDay(e.Day).Moment, f.old.Game
	}
	e.Note, e.Secret = f.notes.Value(), f.secret.Checked
	if event.Die() > 0 {
		e.Roll = read.Roll(f.roll)
	}
	f.readAmount(&read, &e)
	if event.Has(journal.ActivityField) {
		e.Activity, e.Starts = journal.ActivityKinds()[f.activity.Index], journal.Goals()[f.starts.Index]
	}
	f.Show(f.gain, e.CanGain())
	if e.CanGain() {
		e.Gain = read.Optional("the new level's HP", f.gain)
	}
	if f.labelCaption(event) != "" {
		e.Label = prose.OneLine(f.label.Text)
	} else if f.old != nil && f.old.Event == event {
		e.Label = f.old.Label
	}
	if event.Has(journal.CasterFields) {
		f.readCaster(&e)
	}
	f.readCourse(&read, &e)
	f.readMoney(&read, &e)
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
	f.Show(f.source, event.Has(journal.CasterFields))
	f.Show(f.by, event.Has(journal.CasterFields) && f.hasCaster())
	f.Show(f.starts, event.Has(journal.ActivityField))

	f.cost.Show(true)
	if spec.Group == journal.MoneyGroup {
		f.Show(f.cost.Payer.Select, true)
		f.Show(f.cost.Cost, event == journal.Potions || f.cost.Cost.Value() != "")
	}
	f.Show(f.activity, event.Has(journal.ActivityField))
	f.Show(f.label, f.labelCaption(event) != "")
	f.Recaption(f.label, f.labelCaption(event))
}

func (f *entryForm) labelCaption(event journal.Event) string {
	switch kind := journal.ActivityKinds()[f.activity.Index]; {
	case event.IsHealing():
		return "Remedy"
	case !event.Has(journal.ActivityField):
		return event.Spec().LabelCaption
	case kind.IsJourney():
		return "To"
	case kind == journal.Training && f.gain.Value() != "":
		return "Class; blank for the lowest"
	}
	return ""
}

func (f *entryForm) readCourse(read *ui.FormReader, e *journal.Entry) {
	for _, field := range []*widgets.Entry{f.onset, f.fatal, f.effects} {
		f.Show(field, e.Event.Has(journal.CourseFields))
	}
	if e.Event.Has(journal.CourseFields) {
		e.Onset, e.Fatal = read.Optional("the days until it is active", f.onset).Value, read.Optional("the days until death", f.fatal).Value
		read.CheckField(f.effects, e.Effects.UnmarshalText([]byte(f.effects.Value())))
	} else if f.old != nil && f.old.Event == e.Event {
		e.Effects = f.old.Effects
	}
}

func (f *entryForm) readMoney(read *ui.FormReader, e *journal.Entry) {
	e.Cost, e.Account = read.Sum(f.cost.Cost).Value, f.cost.Payer.Account()
	h := f.UI.Campaign().History(e.Who)
	if h != nil && e.Account.IsBlank() && e.MovesMoney() && (f.old == nil || !f.old.MovesMoney()) {
		e.Account = f.UI.Campaign().UsualAccount(new(h.On(e.Day)))
	}
}

func (f *entryForm) readAmount(read *ui.FormReader, e *journal.Entry) {
	switch text := strings.ToLower(f.amount.Value()); {
	case !e.Event.HasAmount():
	case e.Event.Has(journal.GoalField) && e.Goal.UnmarshalText([]byte(text)) == nil:
	case e.Event.Has(journal.DiceField) && strings.Contains(text, "d"):
		amount, err := dice.Parse(text)
		read.Check(err)
		*e = e.WithDice(amount)
	case e.Event.Spec().Group == journal.MoneyGroup:
		e.Amount = read.Sum(f.amount)
	default:
		e.Amount = read.Optional(e.Event.Spec().Amount.Name, f.amount)
	}
}

// hasCaster is false for a potion and the temple, unless an import named one.
func (f *entryForm) hasCaster() bool {
	source := sources[f.source.Index]
	return source != journal.Potion && source != journal.Temple || f.old != nil && f.old.By != 0 && f.old.Source == source
}

// readCaster also keeps the dice of a cure, which the form does not show once they are rolled.
func (f *entryForm) readCaster(e *journal.Entry) {
	e.Source = sources[f.source.Index]
	if f.hasCaster() {
		e.By = f.roster[f.by.Index]
	}
	e.Planned = f.UI.Campaign().IsPlan(e)
	if old := f.old; old != nil && old.Event == e.Event {

		e.Planned = old.Planned && e.Day >= f.UI.Campaign().Today || e.Planned && e.Unrolled() // one that was given stays so
		if e.Amount.Set && e.Amount.Value >= old.Dice.Min() && e.Amount.Value <= old.Dice.Max() {
			e.Dice = old.Dice
		}
	}
}
