package treat

import (
	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
)

// classSelect picks one of a character's classes.
func classSelect(classes journal.Classes, initial int) *widgets.Select {
	return widgets.NewSelect(initial, widgets.Labels(classes, func(class journal.Class) string { return journal.Classes{class}.String() })...)
}

func describeClasses(who journal.CharacterID, day calendar.Day) func(*rules.Campaign, rules.Change) []widgets.Note {
	return func(after *rules.Campaign, _ rules.Change) []widgets.Note {
		h := after.History(who)
		s := h.On(day)
		return []widgets.Note{{Text: prose.ClassAndLevel(h, &s) + ", " + prose.Vitals(&s) + ".", Tone: widgets.Strong}}
	}
}

// Drain asks what an energy drain takes from the chosen character.
func Drain(u *ui.UI) {
	h, drain := u.Selection.Chosen(), entryFor(u, journal.Drain)
	state := h.On(drain.Day)
	d := u.NewChangeDialog("Energy drain on "+h.Name, "Drain", ui.MediumDialog)
	lost, class := ui.NumberField(state.MaxHP/max(1, state.Level)), classSelect(state.Classes, state.Classes.Highest())
	note := widgets.NewEntry("", "A wight")
	d.Add(widgets.Captioned("Maximum HP lost", lost), widgets.Captioned("A level of", class), widgets.Captioned("Note", note))
	d.Show(class, len(state.Classes) > 1)
	d.Describe = describeClasses(h.ID, drain.Day)
	d.Open(func() (rules.Change, error) {
		var read ui.FormReader
		e := drain.WithAmount(read.Number("the HP lost", lost))
		e.Note = note.Value()
		if len(state.Classes) > 1 {
			e.Label = state.Classes[class.Index].Name
		}
		ch := rules.Record(d.Title, e)
		read.Check(u.Campaign().CheckEffect(ch))
		return ch, read.Err
	})
}

// Restore asks who gives the chosen character's latest drained level back.
func Restore(u *ui.UI) {
	h, restore := u.Selection.Chosen(), entryFor(u, journal.Restore)
	state := h.On(restore.Day)
	if state.Drained == nil {
		u.Fail(replay.NotDrained.Err())
		return
	}
	d := u.NewChangeDialog("Restoration for "+h.Name, "Restore", ui.MediumDialog)
	d.AddParagraph(widgets.Plain, u.Formatter().Drained(&state))
	service := addServiceFields(d, h, replay.LevelToRestore(&state))
	d.Describe = describeClasses(h.ID, restore.Day)
	d.Open(func() (rules.Change, error) {
		var read ui.FormReader
		ch := rules.Record(d.Title, service.read(&read, u.Campaign(), &state, state.Rules().PriceToRestore(state.Level)).Giving(restore))
		read.Check(u.Campaign().CheckEffect(ch))
		return ch, read.Err
	})
}
