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
func Cure(u *ui.UI) { showTypedCure(u, edit.Quick{}, nil) }

// showTypedCure asks where a cure came from, since casting costs a party member their own rest.
func showTypedCure(u *ui.UI, q edit.Quick, onSaved func()) {
	patients, day := u.Selection.AllChosen(), u.Selection.Day
	state, planned := u.Selection.Chosen().On(day), day > u.Campaign().Today
	d := u.NewChangeDialog("Cure "+prose.Names(patients), "Cure", ui.MediumDialog)
	givers, labels := givers(u, u.Selection.Chosen(), journal.Cure)
	from := widgets.NewSelect(0, labels...)
	amount := widgets.NewEntry("1d8", "")
	total := ui.RollField()
	coma := ui.RollField()
	if q.Event == journal.Cure {
		amount.Text = q.Amount.String()
	}
	if q.Amount.Count > 0 { // start on whoever has a cure of those dice
		from.Pick(slices.IndexFunc(givers, func(g giver) bool {
			return g.Dice == q.Amount && g.Source != journal.Temple && edit.CheckEnough(g.Offer, len(patients)) == nil || g.Name == ""
		}))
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
	d.Add(widgets.Captioned("Where it came from; a healer who casts loses the day's rest", from))
	d.Add(widgets.Captioned("HP, or dice", amount), widgets.Captioned("The dice show", total))
	if state.Condition == journal.Dying && state.Rules().ComaRounds > 0 {
		d.Add(widgets.Captioned(comaCaption(&state), coma))
	}
	d.Describe, d.OnSaved = ui.DescribeEntry, onSaved
	d.Open(func() (rules.Change, error) {
		healing, err := dice.Parse(amount.Value())
		read, ch := ui.FormReader{Err: err}, rules.Change{Name: d.Title}
		d.Show(total, healing.Count > 0)
		read.Check(edit.CheckEnough(givers[from.Index].Offer, len(patients)))
		for _, h := range patients {
			e := journal.NewEntry(day, h.ID, journal.Cure).WithDice(healing)
			e = givers[from.Index].giving(e)
			e.Note, e.Roll = q.Note, read.Roll(coma)
			if healing.Count > 0 {
				e.Amount = read.Total(healing, total)
			}
			ch.Add = append(ch.Add, e)
		}
		return paidFor(u, ch, &read)
	})
}

// paidFor refuses healing that would do nothing, and prices the rest.
func paidFor(u *ui.UI, ch rules.Change, read *ui.FormReader) (rules.Change, error) {
	read.Check(u.Campaign().CheckEffect(ch))
	if read.Err != nil {
		return ch, read.Err
	}
	return edit.WithPayments(u.Campaign(), ch)
}

// Heal asks for a heal spell on the chosen character.
func Heal(u *ui.UI) {
	h, heal := u.Selection.Chosen(), entryFor(u, journal.Heal)
	d := u.NewChangeDialog("Heal spell on "+h.Name, "Heal", ui.MediumDialog)
	givers, labels := givers(u, h, journal.Heal)
	from, roll := widgets.NewSelect(0, labels...), ui.RollField()
	d.Add(widgets.Captioned("Where it came from; a healer who casts loses the day's rest", from))
	d.Add(widgets.Captioned("It restores all but d4 HP. The d4 shows", roll))
	d.Show(roll, !u.Campaign().Rules.On(heal.Day).HealRestoresAll)
	d.Describe = ui.DescribeEntry
	d.Open(func() (rules.Change, error) {
		var read ui.FormReader
		heal = givers[from.Index].giving(heal)
		heal.Roll = read.Roll(roll)
		if d.Confirming && !u.Campaign().IsPlan(&heal) {
			return paidFor(u, rules.Record(d.Title, heal.Rolled(dice.Random)), &read) // a temple charges by the HP
		}
		return paidFor(u, rules.Record(d.Title, heal), &read)
	})
}
