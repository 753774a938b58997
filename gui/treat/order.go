package treat

import (
	"fmt"
	"slices"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
	"bedrest/rules/values"
)

// Tend has the chosen healer tend their party from today, or opens the order that they already have.
func Tend(u *ui.UI) {
	c, h := u.Campaign(), u.Selection.Chosen()
	for _, order := range edit.OrdersFor(c, h.ID) {
		if order.Who == h.ID {
			EditOrder(u, order)
			return
		}
	}
	order := journal.NewEntry(max(c.Today, u.Selection.Day), h.ID, journal.Care)
	ch := rules.Record(h.Name+" tends the party", order)
	if after, err := c.With(ch); err != nil || len(after.History(h.ID).Care.Expected) == 0 { // the form says why, and can allow more
		showOrderForm(u, nil, order)
		return
	}
	party := rules.PartyNamed(h.PartyOn(order.Day))
	was := c.Fitness(party, c.Today)
	u.Commit(ch, func() {
		u.Toast.Say(fmt.Sprintf("%s. %s Without the order: %s.", ch.Name, u.Formatter().Fitness(party, c.Today), u.Formatter().Date(was.On)))
	})
}

// EditOrder opens an order of care.
func EditOrder(u *ui.UI, order *journal.Entry) { showOrderForm(u, order, *order) }

// orderForm makes or edits an order of care.
type orderForm struct {
	*ui.ChangeDialog
	old                             *journal.Entry // nil for a new one
	order                           journal.Entry
	roster                          []*replay.History
	from, by                        *ui.DateField
	days, potions, gold, restFirst  *widgets.Entry
	target                          ui.TargetFields
	patients                        *widgets.Grid
	ranked, keepsOthers, keepsMarks *widgets.Check
}

func showOrderForm(u *ui.UI, old *journal.Entry, order journal.Entry) {
	c, terms := u.Campaign(), order.Order()
	title := "Cures to buy"
	if order.Who != 0 {
		title = c.NameOf(order.Who) + "'s order of care"
	}
	f := &orderForm{
		ChangeDialog: u.NewChangeDialog(title, "Save", scheduleWidth), old: old, order: order, roster: c.Roster,
		from: u.NewDateField(order.Day), by: u.NewDateField(calendar.Never), target: ui.NewTargetFields(terms.Target),
		days: widgets.NewEntry(order.Amount.String(), "Until nobody needs it"), restFirst: ui.OptionalField(terms.RestFirst, "None"),
		potions: ui.OptionalField(terms.Potions, "None"), gold: ui.OptionalField(terms.Gold, "None"),
		ranked: widgets.NewCheck("Treat them in this order, not the worst hurt first", terms.Ranked),
	}
	f.by.LooksAhead = true
	f.by.Entry.SetHint("As soon as can be")
	if terms.Within > 0 {
		f.by.Set(order.Day + calendar.Day(terms.Within))
	}
	f.Add(f.from.Captioned("From"), widgets.Captioned("Days", f.days), f.by.Captioned("Needed by"))
	f.Add(widgets.Captioned("Until they are", f.target.Kind).Weighted(1.4), widgets.Captioned("HP", f.target.HP).Weighted(0.6),
		widgets.Captioned("Potions it may use", f.potions), widgets.Captioned("Gold for a temple", f.gold), widgets.Captioned("Days to rest first", f.restFirst))
	f.Show(f.restFirst, terms.RestFirst > 0)
	f.addPatients(&terms)
	if old != nil && slices.Contains(edit.OrdersFor(c, c.PatientsOf(old)...), old) {
		f.AddButton("End the order", func() { u.Commit(edit.EndOrders(u.Campaign(), "End "+title, []*journal.Entry{old}), f.Close) })
	}
	f.Describe, f.Focus = f.describe, f.days
	f.Open(f.change)
}

func (f *orderForm) addPatients(terms *journal.Terms) {
	words := f.UI.Formatter()
	var rows [][]widgets.Cell
	for _, id := range terms.Patients {
		rows = append(rows, []widgets.Cell{{Index: slices.Index(f.roster, words.History(id))}})
	}
	names := widgets.Labels(f.roster, func(h *replay.History) string { return h.Name })
	f.patients = f.AddGrid([]widgets.GridColumn{{Title: "Patients; with none listed, the healer's whole party", Weight: 1, Options: names}}, rows, "Add a patient")
	f.Add(widgets.Captioned("", f.ranked))
	f.keepsOthers = widgets.NewCheck("Spare spells go to "+prose.List(widgets.Labels(terms.Others, words.NameOf), 4), true)
	f.keepsMarks = widgets.NewCheck("Keep what the plan set aside:", true)
	if len(terms.Others) > 0 {
		f.Add(widgets.Captioned("", f.keepsOthers))
	}
	if len(terms.Earmarks) > 0 {
		f.Add(widgets.Captioned("", f.keepsMarks))
		for _, mark := range terms.Earmarks {
			f.AddParagraph(widgets.Quiet, prose.Capital(words.Earmark(mark)))
		}
	}
}

func (f *orderForm) change() (rules.Change, error) {
	var read ui.FormReader
	order, terms := f.order.WithDay(read.Date(f.from)), f.order.Order()
	order.Amount = read.Optional("days", f.days)
	terms.Target, terms.Within, terms.Patients = f.target.Read(&read), 0, nil
	terms.Potions, terms.Gold = read.Optional("the potions", f.potions).Value, read.Sum(f.gold).Value
	terms.RestFirst = read.Optional("the days to rest first", f.restFirst).Value
	if f.by.Entry.Value() != "" {
		terms.Within = max(0, int(read.Date(f.by)-order.Day))
	}
	for _, row := range f.patients.Rows {
		if id := f.roster[row.Index(0)].ID; !slices.Contains(terms.Patients, id) {
			terms.Patients = append(terms.Patients, id)
		}
	}
	terms.Ranked = f.ranked.Checked && len(terms.Patients) > 1
	if !f.keepsOthers.Checked {
		terms.Others = nil
	}
	terms.Earmarks = values.Without(terms.Earmarks, func(mark journal.Earmark) bool {
		return !f.keepsMarks.Checked || slices.Contains(f.order.Terms.Patients, mark.Who) && len(terms.Patients) > 0 && !slices.Contains(terms.Patients, mark.Who)
	})
	f.Show(f.target.HP, f.target.WantsHP())
	f.Show(f.ranked, len(terms.Patients) > 1)
	if f.old == nil || read.Err != nil {
		return rules.Record(f.Title, order.WithTerms(terms)), read.Err
	}
	return edit.UpdateEntry(f.UI.Campaign(), "Edit "+f.Title, f.old, order.WithTerms(terms))
}

func (f *orderForm) describe(after *rules.Campaign, ch rules.Change) []widgets.Note {
	order, cures, gold := &ch.Add[0], 0, 0
	for _, id := range after.PatientsOf(order) {
		for _, e := range after.History(id).Care.Expected {
			if e.Who == id && e.ID == order.ID && e.Source != journal.UnknownSource {
				cures, gold = cures+1, gold+e.Cost
			}
		}
	}
	switch {
	case order.Day+calendar.Day(order.Amount.Or(journal.MaxOrderDays)) <= after.Today:
		return []widgets.Note{{Text: "This order is over. What it gave is in the journal.", Tone: widgets.Quiet}}
	case cures == 0:
		return []widgets.Note{{Text: "As things stand it gives nothing: nobody in reach needs a cure, or there is none to give.", Tone: widgets.Strong}}
	case gold > 0:
		return []widgets.Note{{Text: "About " + prose.Count(cures, "cure") + ", for " + prose.Gold(gold) + ".", Tone: widgets.Strong}}
	}
	return []widgets.Note{{Text: "About " + prose.Count(cures, "cure") + ".", Tone: widgets.Strong}}
}
