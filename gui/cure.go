package gui

import (
	"errors"

	"bedrest/gui/kit"
	"bedrest/rules"
	"bedrest/rules/dice"
	"bedrest/rules/prose"
)

// giver is one answer to where a cure came from.
type giver struct {
	label  string
	source rules.Source
	by     rules.CharacterID
}

// givers lists the patient's healers first, then outside help, then anyone else who is up.
func (w *Window) givers(patient *rules.History) (givers []giver, labels []string) {
	const mostOthers = 30
	var others []giver
	party := rules.PartyNamed(patient.On(w.day).Party)
	for _, h := range w.campaign.Roster {
		s := h.On(w.day)
		if !s.IsUp() || s.Retired {
			continue
		}
		g := giver{h.Name + " casts it, and loses the day's rest", rules.Spell, h.ID}
		if party.Has(&s) && (h.Is(rules.Cleric) || h.Is(rules.Paladin)) {
			givers = append(givers, g)
		} else if len(others) < mostOthers || party.Has(&s) || h.Is(rules.Cleric) {
			others = append(others, g)
		}
	}
	givers = append(givers, giver{label: "A potion", source: rules.Potion}, giver{label: "A temple", source: rules.Temple}, giver{label: "Something else"})
	givers = append(givers, others...)
	for _, g := range givers {
		labels = append(labels, g.label)
	}
	return givers, labels
}

// showCure asks where a cure came from, since casting costs a party member their own rest.
func (w *Window) showCure(q quickEntry) {
	patients, day := w.allChosen(), w.day
	state, planned := w.chosen().On(day), day > w.campaign.Today
	d := w.newChangeDialog("Cure "+prose.Names(patients), "Cure", narrow)
	givers, labels := w.givers(w.chosen())
	from, amount, total, coma := kit.NewSelect(0, labels...), kit.NewEntry("1d8", ""), rollField(), rollField()
	if q.event == rules.Cure {
		amount.Text = q.amount.String()
	}
	if planned {
		total.PlaceHolder = "Blank: rolled on the day"
	}
	d.Add(kit.Ask("Where it came from", from))
	d.Add(kit.Ask("HP, or dice", amount), kit.Ask("The dice show", total))
	if state.Condition == rules.Dying {
		d.Add(kit.Ask(comaCaption(&state), coma))
	}
	d.cause, d.describe, d.onSaved = "This cure", describeEntry, w.panel.finishTyping
	d.show(func() (rules.Change, error) {
		healing, err := dice.Parse(amount.Value())
		read, ch := reader{err}, rules.Change{Name: d.Title}
		d.Show(total, healing.Count > 0)
		for _, h := range patients {
			e := rules.NewEntry(day, h.ID, rules.Cure).Curing(healing)
			e.Source, e.By, e.Note, e.Roll = givers[from.Index].source, givers[from.Index].by, q.note, read.roll(coma)
			if healing.Count > 0 {
				e.Amount = read.total(healing, total)
			}
			e.Planned = planned && !e.Amount.Set
			ch.Add = append(ch.Add, e)
		}
		read.check(w.campaign.Refusal(ch))
		return ch, read.err
	})
}

func (w *Window) showHeal() {
	h, heal := w.chosen(), w.entryFor(rules.Heal)
	d := w.newChangeDialog("Heal spell on "+h.Name, "Heal", narrow)
	givers, labels := w.givers(h)
	from, roll := kit.NewSelect(0, labels...), rollField()
	for i, g := range givers {
		if g.source == rules.Temple {
			from.Index = i
		}
	}
	d.Add(kit.Ask("Where it came from", from))
	d.Add(kit.Ask("It restores all but d4 HP. The d4 shows", roll))
	d.cause, d.describe = "The spell", describeEntry
	d.show(func() (rules.Change, error) {
		var read reader
		heal.Source, heal.By, heal.Roll = givers[from.Index].source, givers[from.Index].by, read.roll(roll)
		heal.Planned = heal.Day > w.campaign.Today && heal.Roll == 0
		ch := rules.Record(d.Title, heal)
		read.check(w.campaign.Refusal(ch))
		return ch, read.err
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
