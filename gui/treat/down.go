package treat

import (
	"cmp"
	"strconv"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
)

// entryFor starts an entry for the chosen character on the chosen day.
func entryFor(u *ui.UI, event journal.Event) journal.Entry {
	return journal.NewEntry(u.Selection.Day, u.Selection.Chosen().ID, event)
}

// NextRound begins a round for everyone selected who is down.
func NextRound(u *ui.UI) {
	ch := rules.Change{Name: "Next round"}
	for _, h := range u.Selection.AllChosen() {
		if h.On(u.Selection.Day).Condition.Down() {
			ch.Add = append(ch.Add, journal.NewEntry(u.Selection.Day, h.ID, journal.Rounds))
		}
	}
	if ch.Empty() {
		u.Fail(replay.NotDown.Err())
		return
	}
	u.Commit(ch, nil)
}

// WaitUntilAwake passes the rounds until the chosen character wakes.
func WaitUntilAwake(u *ui.UI) {
	state := u.Selection.Chosen().On(u.Selection.Day)
	u.CommitEntries(rules.Record("Wake "+u.Selection.Chosen().Name, entryFor(u, journal.Rounds).WithAmount(state.RoundsLeft())))
}

func comaCaption(s *replay.State) string {
	return "The coma lasts d6 × " + strconv.Itoa(s.Rules().ComaRounds) + " rounds. The d6 shows"
}

// GiveAid revives the unconscious at once; binding the dying first asks for the coma's die.
func GiveAid(u *ui.UI) {
	h, aid := u.Selection.Chosen(), entryFor(u, journal.Aid)
	state := h.On(u.Selection.Day)
	if state.Condition != journal.Dying || state.Rules().ComaRounds == 0 {
		u.CommitEntries(rules.Record("Revive "+h.Name, aid))
		return
	}
	d, roll := u.NewChangeDialog("Bind "+h.Name+"'s wounds", "Bind wounds", ui.NarrowDialog), ui.RollField()
	d.Add(widgets.Captioned(comaCaption(&state), roll))
	d.Open(func() (rules.Change, error) {
		var read ui.FormReader
		aid.Roll = read.Roll(roll)
		return rules.Record(d.Title, aid), read.Err
	})
}

// Scar asks for the outcome of a scar check.
func Scar(u *ui.UI) {
	h, scar := u.Selection.Chosen(), entryFor(u, journal.Scar)
	d := u.NewChangeDialog("Scar check for "+h.Name, "Record", ui.NarrowDialog)
	note := widgets.NewEntry("", "Blank: no scar")
	if state := h.On(u.Selection.Day); state.ScarDue {
		d.AddParagraph(widgets.Plain, u.Formatter().ScarCheck(h, &state)+" You may give a scar, or take a limb.")
	}
	d.Add(widgets.Captioned("What you decided", note))
	lasting, effects := widgets.NewCheck("It is an injury, until regenerated", false), widgets.NewEntry("injury", "")
	d.Add(widgets.Captioned("", lasting))
	d.Add(widgets.Captioned("Its effects, such as: injury, cap 75%", effects))
	d.Preview.Reserve, d.Describe = 0, ui.DescribeAfflictions
	d.Open(func() (rules.Change, error) {
		var read ui.FormReader
		scar.Note = note.Value()
		d.Show(effects, lasting.Checked)
		if !lasting.Checked {
			return rules.Record(d.Title, scar), nil
		}
		injury := journal.NewEntry(scar.Day, scar.Who, journal.Afflict)
		injury.Label = cmp.Or(prose.OneLine(note.Text), "an injury")
		read.CheckField(effects, injury.Effects.UnmarshalText([]byte(cmp.Or(effects.Value(), "injury"))))
		return rules.Record(d.Title, scar, injury), read.Err
	})
}
