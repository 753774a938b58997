package treat

import (
	"slices"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/dice"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
)

// Cure asks for a cure for the selected characters.
func Cure(w *ui.UI) { showTypedCure(w, edit.Quick{}, nil) }

// showTypedCure asks where a cure came from, since casting costs a party member their own rest.
func showTypedCure(w *ui.UI, q edit.Quick, onSaved func()) {
	patients, day := w.Selection.AllChosen(), w.Selection.Day
	state, planned := w.Selection.Chosen().On(day), day > w.Campaign().Today
	d := w.NewChangeDialog("Cure "+prose.Names(patients), "Cure", ui.MediumDialog)
	givers, labels := givers(w, w.Selection.Chosen(), journal.Cure)
	from, amount, total, coma := widgets.NewSelect(0, labels...), widgets.NewEntry("1d8", ""), ui.RollField(), ui.RollField()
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
	d.Describe, d.OnSaved = ui.DescribeEntry, onSaved
	d.Open(func() (rules.Change, error) {
		healing, err := dice.Parse(amount.Value())
		read, ch := ui.FormReader{Err: err}, rules.Change{Name: d.Title}
		d.Show(total, healing.Count > 0)
		for _, h := range patients {
			e := journal.NewEntry(day, h.ID, journal.Cure).WithDice(healing)
			e = givers[from.Index].giving(e)
			e.Note, e.Roll = q.Note, read.Roll(coma)
			if healing.Count > 0 {
				e.Amount = read.Total(healing, total)
			}
			ch.Add = append(ch.Add, e)
		}
		return paidFor(w, ch, &read)
	})
}

// paidFor refuses healing that would do nothing, and charges the rest to the party's purse.
func paidFor(w *ui.UI, ch rules.Change, read *ui.FormReader) (rules.Change, error) {
	if read.Check(w.Campaign().CheckEffect(ch)); read.Err != nil {
		return ch, read.Err
	}
	return edit.WithPayments(w.Campaign(), ch)
}

func Heal(w *ui.UI) {
	h, heal := w.Selection.Chosen(), entryFor(w, journal.Heal)
	d := w.NewChangeDialog("Heal spell on "+h.Name, "Heal", ui.MediumDialog)
	givers, labels := givers(w, h, journal.Heal)
	from, roll := widgets.NewSelect(0, labels...), ui.RollField()
	d.Add(widgets.Captioned("Where it came from", from))
	d.Add(widgets.Captioned("It restores all but d4 HP. The d4 shows", roll))
	d.Describe = ui.DescribeEntry
	d.Open(func() (rules.Change, error) {
		var read ui.FormReader
		heal = givers[from.Index].giving(heal)
		if heal.Roll = read.Roll(roll); d.Confirming && !w.Campaign().IsPlan(&heal) {
			return paidFor(w, rules.Record(d.Title, heal.Rolled(dice.Random)), &read) // a temple charges by the HP
		}
		return paidFor(w, rules.Record(d.Title, heal), &read)
	})
}
