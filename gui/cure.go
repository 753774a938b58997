package gui

import (
	"slices"

	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/dice"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
)

// showCure asks for a cure for the selected characters.
func (w *UI) showCure() { w.showTypedCure(edit.Quick{}, nil) }

// showTypedCure asks where a cure came from, since casting costs a party member their own rest.
func (w *UI) showTypedCure(q edit.Quick, onSaved func()) {
	patients, day := w.Selection.AllChosen(), w.Selection.Day
	state, planned := w.Selection.Chosen().On(day), day > w.Campaign().Today
	d := w.newChangeDialog("Cure "+prose.Names(patients), "Cure", medium)
	givers, labels := w.givers(w.Selection.Chosen(), journal.Cure)
	from, amount, total, coma := widgets.NewSelect(0, labels...), widgets.NewEntry("1d8", ""), rollField(), rollField()
	if q.Event == journal.Cure {
		amount.Text = q.Amount.String()
	}
	if q.Amount.Count > 0 { // start on whoever has a cure of those dice
		from.Pick(slices.IndexFunc(givers, func(g giver) bool { return g.Dice == q.Amount && g.Source != journal.Temple || g.Name == "" }))
	}
	from.OnEdit = func() {
		if g := givers[from.Index]; g.Name != "" && (q.Event != journal.Cure || q.Amount.Count > 0) {
			amount.SetText(g.Dice.String())
		}
	}
	if q.Event != journal.Cure {
		from.OnEdit()
	}
	if planned {
		total.SetHint("Blank: rolled on the day")
	}
	d.Add(widgets.Captioned("Where it came from", from))
	d.Add(widgets.Captioned("HP, or dice", amount), widgets.Captioned("The dice show", total))
	if state.Condition == journal.Dying {
		d.Add(widgets.Captioned(comaCaption(&state), coma))
	}
	d.describe, d.onSaved = describeEntry, onSaved
	d.show(func() (rules.Change, error) {
		healing, err := dice.Parse(amount.Value())
		read, ch := reader{err}, rules.Change{Name: d.Title}
		d.Show(total, healing.Count > 0)
		for _, h := range patients {
			e := journal.NewEntry(day, h.ID, journal.Cure).WithDice(healing)
			e = givers[from.Index].giving(e)
			e.Note, e.Roll = q.Note, read.roll(coma)
			if healing.Count > 0 {
				e.Amount = read.total(healing, total)
			}
			ch.Add = append(ch.Add, e)
		}
		return w.paidFor(ch, &read)
	})
}

// paidFor refuses healing that would do nothing, and charges the rest to the party's purse.
func (w *UI) paidFor(ch rules.Change, read *reader) (rules.Change, error) {
	if read.check(w.Campaign().CheckEffect(ch)); read.err != nil {
		return ch, read.err
	}
	return edit.WithPayments(w.Campaign(), ch)
}

func (w *UI) showHeal() {
	h, heal := w.Selection.Chosen(), w.entryFor(journal.Heal)
	d := w.newChangeDialog("Heal spell on "+h.Name, "Heal", medium)
	givers, labels := w.givers(h, journal.Heal)
	from, roll := widgets.NewSelect(0, labels...), rollField()
	d.Add(widgets.Captioned("Where it came from", from))
	d.Add(widgets.Captioned("It restores all but d4 HP. The d4 shows", roll))
	d.describe = describeEntry
	d.show(func() (rules.Change, error) {
		var read reader
		heal = givers[from.Index].giving(heal)
		if heal.Roll = read.roll(roll); d.confirming && !w.Campaign().IsPlan(&heal) {
			return w.paidFor(rules.Record(d.Title, heal.Rolled(dice.Random)), &read) // a temple charges by the HP
		}
		return w.paidFor(rules.Record(d.Title, heal), &read)
	})
}
