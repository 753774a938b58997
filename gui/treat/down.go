package treat

import (
	"strconv"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
)

// entryFor starts an entry for the chosen character on the chosen day.
func entryFor(w *ui.UI, event journal.Event) journal.Entry {
	return journal.NewEntry(w.Selection.Day, w.Selection.Chosen().ID, event)
}

// NextRound begins a round for everyone selected who is down.
func NextRound(w *ui.UI) {
	ch := rules.Change{Name: "Next round"}
	for _, h := range w.Selection.AllChosen() {
		if h.On(w.Selection.Day).Condition.Down() {
			ch.Add = append(ch.Add, journal.NewEntry(w.Selection.Day, h.ID, journal.Rounds))
		}
	}
	if ch.Empty() {
		w.Fail(replay.NotDown.Err())
		return
	}
	w.Commit(ch, nil)
}

func WaitUntilAwake(w *ui.UI) {
	state := w.Selection.Chosen().On(w.Selection.Day)
	w.CommitEntries(rules.Record("Wake "+w.Selection.Chosen().Name, entryFor(w, journal.Rounds).WithAmount(state.RoundsLeft())))
}

func comaCaption(s *replay.State) string {
	return "The coma lasts d6 × " + strconv.Itoa(s.Rules().ComaRounds) + " rounds. The d6 shows"
}

// GiveAid revives the unconscious at once; binding the dying first asks for the coma's die.
func GiveAid(w *ui.UI) {
	h, aid := w.Selection.Chosen(), entryFor(w, journal.Aid)
	state := h.On(w.Selection.Day)
	if state.Condition != journal.Dying {
		w.CommitEntries(rules.Record("Revive "+h.Name, aid))
		return
	}
	d, roll := w.NewChangeDialog("Bind "+h.Name+"'s wounds", "Bind wounds", ui.NarrowDialog), ui.RollField()
	d.Add(widgets.Captioned(comaCaption(&state), roll))
	d.Open(func() (rules.Change, error) {
		var read ui.FormReader
		aid.Roll = read.Roll(roll)
		return rules.Record(d.Title, aid), read.Err
	})
}

func Scar(w *ui.UI) {
	h, scar := w.Selection.Chosen(), entryFor(w, journal.Scar)
	d, note := w.NewChangeDialog("Scar check for "+h.Name, "Record", ui.NarrowDialog), widgets.NewEntry("", "Blank: no scar")
	if state := h.On(w.Selection.Day); state.ScarDue {
		d.AddParagraph(widgets.Plain, w.Formatter().ScarCheck(h, &state)+" You may give a scar, or take a limb.")
	}
	d.Add(widgets.Captioned("What you decided", note))
	d.Preview.Reserve = 0
	d.Open(func() (rules.Change, error) {
		scar.Note = note.Value()
		return rules.Record(d.Title, scar), nil
	})
}
