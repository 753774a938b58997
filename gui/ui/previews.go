package ui

import (
	"slices"

	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/dice"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
)

// QuickChange makes a change of what was typed, with any dice of damage at `total`.
func (u *UI) QuickChange(q edit.Quick, total func(dice.Dice) int) rules.Change {
	name := q.Event.Spec().Title + ": " + prose.Names(q.Who)
	return u.Campaign().AssignSeq(rules.Record(name, q.Entries(total)...))
}

// LaterHarm lists the deaths and problems that entries would bring on further down the journal, which their own outcome does not show.
func (u *UI) LaterHarm(after *rules.Campaign, ch rules.Change) []widgets.Note {
	for i := range ch.Add {
		step := after.StepOf(&ch.Add[i])
		fell := step.Condition == journal.Dead || step.Condition == journal.Dying
		entries := after.History(step.Entry.Who).Entries
		// What follows someone who is left dying in the past is shown with the question about aid.
		asksAboutAid := step.Condition == journal.Dying && step.Day < after.Today
		if !step.Fault.Voids() && (!fell || step.Entry != entries[len(entries)-1] && !asksAboutAid) {
			return slices.DeleteFunc(ConsequenceNotes(u.Campaign(), after, "", true), func(note widgets.Note) bool { return note.Text == "" })
		}
	}
	return nil
}

// ConsequenceNotes previews what a change does to others and to later days.
func ConsequenceNotes(before, after *rules.Campaign, cause string, graveOnly bool) []widgets.Note {
	var (
		notes  []widgets.Note
		others string
	)
	for _, consequence := range prose.Consequences(before, after, cause) {
		if consequence.Grave {
			notes = append(notes, widgets.Note{Text: consequence.Text, Tone: widgets.Warning})
		} else if !graveOnly {
			others = prose.Join(" ", others, consequence.Text)
		}
	}
	return append(notes, widgets.Note{Text: others})
}

// DescribeEntry previews what a change's one new entry does, and warns of any correction that will not last.
func DescribeEntry(after *rules.Campaign, ch rules.Change) []widgets.Note {
	var notes []widgets.Note
	for i := range ch.Add {
		step := after.StepOf(&ch.Add[i])
		if step == nil || step.Fault.Voids() {
			continue
		}
		if len(ch.Add) == 1 {
			notes = append(notes, widgets.Note{Text: prose.Outcome(step), Tone: widgets.Strong})
		}
		if step.Entry.Event == journal.Correct && step.HP < step.FromHP && step.RestoredOvernight() {
			return append(notes, widgets.Note{Text: prose.For(after).RestoredOvernight(step), Tone: widgets.Warning})
		}
	}
	return notes
}
