package gui

import (
	"errors"
	"slices"

	"bedrest/gui/kit"
	"bedrest/rules"
	"bedrest/rules/dice"
	"bedrest/rules/prose"
)

// showCure asks where a cure came from, since casting costs a party member their own rest.
func (w *Window) showCure(q quickEntry) {
	patients, day := w.allChosen(), w.day
	state, planned := w.chosen().On(day), day > w.campaign.Today
	d := w.newChangeDialog("Cure "+prose.Names(patients), "Cure", medium)
	givers, labels := w.givers(w.chosen(), rules.Cure)
	from, amount, total, coma := kit.NewSelect(0, labels...), kit.NewEntry("1d8", ""), rollField(), rollField()
	if q.event == rules.Cure {
		amount.Text = q.amount.String()
	}
	if q.amount.Count > 0 { // start on whoever has a cure of those dice
		from.Index = max(0, slices.IndexFunc(givers, func(g giver) bool { return g.Dice == q.amount && g.Source != rules.Temple || g.Name == "" }))
	}
	from.OnEdit = func() {
		if g := givers[from.Index]; g.Name != "" && (q.event != rules.Cure || q.amount.Count > 0) {
			amount.SetText(g.Dice.String())
		}
	}
	if q.event != rules.Cure {
		from.OnEdit()
	}
	if planned {
		total.PlaceHolder = "Blank: rolled on the day"
	}
	d.Add(kit.Ask("Where it came from", from))
	d.Add(kit.Ask("HP, or dice", amount), kit.Ask("The dice show", total))
	if state.Condition == rules.Dying {
		d.Add(kit.Ask(comaCaption(&state), coma))
	}
	d.describe, d.onSaved = describeEntry, w.panel.finishTyping
	d.show(func() (rules.Change, error) {
		healing, err := dice.Parse(amount.Value())
		read, ch := reader{err}, rules.Change{Name: d.Title}
		d.Show(total, healing.Count > 0)
		for _, h := range patients {
			e := rules.NewEntry(day, h.ID, rules.Cure).Curing(healing)
			e = givers[from.Index].giving(e)
			e.Note, e.Roll = q.note, read.roll(coma)
			if healing.Count > 0 {
				e.Amount = read.total(healing, total)
			}
			ch.Add = append(ch.Add, e)
		}
		return w.paidFor(ch, &read)
	})
}

// paidFor refuses healing that would do nothing, and charges the rest to the party's purse.
func (w *Window) paidFor(ch rules.Change, read *reader) (rules.Change, error) {
	if read.check(w.campaign.Refusal(ch)); read.err != nil {
		return ch, read.err
	}
	return w.campaign.Paying(ch)
}

func (w *Window) showHeal() {
	h, heal := w.chosen(), w.entryFor(rules.Heal)
	d := w.newChangeDialog("Heal spell on "+h.Name, "Heal", medium)
	givers, labels := w.givers(h, rules.Heal)
	from, roll := kit.NewSelect(0, labels...), rollField()
	d.Add(kit.Ask("Where it came from", from))
	d.Add(kit.Ask("It restores all but d4 HP. The d4 shows", roll))
	d.describe = describeEntry
	d.show(func() (rules.Change, error) {
		var read reader
		heal = givers[from.Index].giving(heal)
		if heal.Roll = read.roll(roll); d.confirming && !w.campaign.IsPlan(&heal) {
			return w.paidFor(rules.Record(d.Title, heal.Rolled(dice.Random)), &read) // a temple charges by the HP
		}
		return w.paidFor(rules.Record(d.Title, heal), &read)
	})
}

// showFigure asks whether a new HP figure is a wound, which restarts the rest, or a correction, which does not.
func (w *Window) showFigure(q quickEntry) {
	state := w.chosen().On(w.day)
	d := w.newChangeDialog(prose.Names(w.allChosen())+" at "+prose.Figure(q.amount.Bonus)+" HP", "Apply", narrow)
	kind, roll := kit.NewChoice(0, "A wound", "A correction"), rollField()
	if q.amount.Bonus >= state.HP && state.Condition.Conscious() {
		kind.Index = 1
	}
	d.Add(kit.Ask("Which is it?", kind))
	meaning := d.Say(kit.Quiet, "")
	if q.amount.Bonus <= 0 && len(w.selected) == 1 {
		d.Add(kit.Ask("The d6 for the knockout or the coma shows", roll))
	}
	d.describe, d.onSaved = describeEntry, w.panel.finishTyping
	d.show(func() (rules.Change, error) {
		var read reader
		q.event = []rules.Event{rules.SetHP, rules.Correct}[kind.Index]
		meaning.Set(kit.Note{Tone: kit.Quiet, Text: []string{
			"A day of fighting left this figure. The days of rest start again.",
			"The figure was miscounted. Nothing else changes.",
		}[kind.Index]})
		ch := w.quickChange(q, dice.Dice.Average)
		if q.event == rules.SetHP {
			ch.Add[0].Roll = read.roll(roll)
		} else if q.amount.Bonus <= 0 {
			read.check(errors.New("a correction is to 1 HP or more"))
		}
		read.check(w.campaign.Refusal(ch))
		return ch, read.err
	})
}
