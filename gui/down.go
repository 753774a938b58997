package gui

import (
	"strconv"

	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
)

// entryFor starts an entry for the chosen character on the chosen day.
func (w *UI) entryFor(event journal.Event) journal.Entry {
	return journal.NewEntry(w.Selection.Day, w.Selection.Chosen().ID, event)
}

// nextRound begins a round for everyone selected who is down.
func (w *UI) nextRound() {
	ch := rules.Change{Name: "Next round"}
	for _, h := range w.Selection.AllChosen() {
		if h.On(w.Selection.Day).Condition.Down() {
			ch.Add = append(ch.Add, journal.NewEntry(w.Selection.Day, h.ID, journal.Rounds))
		}
	}
	if ch.Empty() {
		w.fail(replay.NotDown.Err())
		return
	}
	w.commit(ch, nil)
}

func (w *UI) waitUntilAwake() {
	state := w.Selection.Chosen().On(w.Selection.Day)
	w.commitEntries(rules.Record("Wake "+w.Selection.Chosen().Name, w.entryFor(journal.Rounds).WithAmount(state.RoundsLeft())))
}

func comaCaption(s *replay.State) string {
	return "The coma lasts d6 × " + strconv.Itoa(s.Rules().ComaRounds) + " rounds. The d6 shows"
}

// giveAid revives the unconscious at once; binding the dying first asks for the coma's die.
func (w *UI) giveAid() {
	h, aid := w.Selection.Chosen(), w.entryFor(journal.Aid)
	state := h.On(w.Selection.Day)
	if state.Condition != journal.Dying {
		w.commitEntries(rules.Record("Revive "+h.Name, aid))
		return
	}
	d, roll := w.newChangeDialog("Bind "+h.Name+"'s wounds", "Bind wounds", narrow), rollField()
	d.Add(widgets.Captioned(comaCaption(&state), roll))
	d.show(func() (rules.Change, error) {
		var read reader
		aid.Roll = read.roll(roll)
		return rules.Record(d.Title, aid), read.err
	})
}

func (w *UI) showScar() {
	h, scar := w.Selection.Chosen(), w.entryFor(journal.Scar)
	d, note := w.newChangeDialog("Scar check for "+h.Name, "Record", narrow), widgets.NewEntry("", "Blank: no scar")
	if state := h.On(w.Selection.Day); state.ScarDue {
		d.AddParagraph(widgets.Plain, w.teller().ScarCheck(h, &state)+" You may give a scar, or take a limb.")
	}
	d.Add(widgets.Captioned("What you decided", note))
	d.Preview.Reserve = 0
	d.show(func() (rules.Change, error) {
		scar.Note = note.Value()
		return rules.Record(d.Title, scar), nil
	})
}
