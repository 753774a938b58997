package treat

import (
	"errors"
	"slices"
	"strings"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
)

// scheduleForm schedules a rest or an activity for one character or several.
type scheduleForm struct {
	*ui.ChangeDialog
	what, restFor, clearing *widgets.Choice
	from                    *ui.DateField
	days, note              *widgets.Entry
	secret                  *widgets.Check
	people                  *people
	activity                *activityFields
	inTheWay                []replay.Span
}

const scheduleWidth = 620

// These stand behind the options of the form's choices.
var (
	restGoals = []journal.Goal{journal.UntilFull, journal.UntilUp, journal.NoGoal}
	clearings = []edit.Clearing{edit.MoveActivities, edit.TrimActivities, edit.LeaveActivities}
)

// Schedule asks for a rest or an activity from the selected day.
func Schedule(u *ui.UI) {
	ScheduleActivity(u, replay.DayRange{First: u.Selection.Day, End: calendar.Never})
}

// ScheduleActivity starts as an activity on some days, or as a rest if they have no end.
func ScheduleActivity(u *ui.UI, days replay.DayRange) {
	f := &scheduleForm{
		ChangeDialog: u.NewChangeDialog("Schedule", "Schedule", scheduleWidth),
		what:         widgets.NewChoice(0, append([]string{"Rest"}, prose.ActivityOptions()...)...),
		restFor:      widgets.NewChoice(0, "Until full", "Until up", "For days"),
		clearing:     widgets.NewChoice(0, "Move them to after it", "Trim them", "Leave them"),
		from:         u.NewDateField(days.First), days: widgets.NewEntry("", "Blank: no set end"),
		note: widgets.NewEntry("", ""), secret: widgets.NewCheck("Secret", false),
	}
	if days.End != calendar.Never {
		f.what.Index, f.days.Text = 1, prose.Number(int(days.End-days.First))
	} else {
		f.from.Set(u.Selection.Chosen().RestCanStart(days.First))
	}
	f.Add(widgets.Captioned("", f.what))
	f.Add(f.from.Captioned("From").Weighted(2), widgets.Captioned("How long", f.restFor).Weighted(0), widgets.Captioned("Days", f.days))
	f.activity = addActivityFields(f)
	f.Add(widgets.Captioned("Activities in the way", f.clearing))
	f.people = newPeople(u, f.Form, days.First)
	f.Add(widgets.Captioned("Pick from", f.people.party))
	f.Show(f.people.party, len(f.people.parties) > 1)
	f.Add(widgets.Captioned("Who", f.people.Container))
	f.Add(widgets.Captioned("Note", f.note), widgets.Uncaptioned(f.secret))
	if len(u.Campaign().Roster) > 1 {
		f.AddButton("Tick everyone", f.people.tickAll)
	}
	f.Describe = f.describeSpans
	f.Open(f.change)
}

func (f *scheduleForm) change() (rules.Change, error) {
	var read ui.FormReader
	resting, who := f.what.Index == 0, f.people.ticked()
	e := journal.NewEntry(read.Date(f.from), 0, journal.Rest)
	e.Note, e.Secret = f.note.Value(), f.secret.Checked
	f.Show(f.restFor, resting)
	f.Show(f.days, !resting || restGoals[f.restFor.Index] == journal.NoGoal)
	if !resting {
		e.Event = journal.Activity
		e.Activity = journal.ActivityKinds()[f.what.Index-1]
		e.Amount = read.Optional("days", f.days)
	} else if goal := restGoals[f.restFor.Index]; goal != journal.NoGoal {
		e.Goal = goal
	} else {
		e.Amount = read.Optional("days", f.days)
	}
	if len(who) == 0 {
		read.Check(errors.New("tick at least one character"))
	}
	what := f.what.Options[f.what.Index]
	subject := what
	if !resting && e.Activity == journal.OtherActivity {
		subject = "This"
	}
	f.Cause = subject + " " + f.UI.Formatter().When(e.Day)
	if e.Amount.Value != 1 {
		f.Cause = subject + " from " + f.UI.Formatter().Date(e.Day)
	}
	ch := rules.Change{Name: what + " for " + prose.Names(who)}
	f.activity.show(&e, who)
	if resting {
		for _, h := range who {
			e.Who = h.ID
			ch.Add = append(ch.Add, e)
		}
	} else {
		ch.Add = f.activity.read(&read, e, who)
	}
	f.inTheWay = nil
	if resting && read.Err == nil {
		ch, f.inTheWay, read.Err = edit.ScheduleRest(f.UI.Campaign(), ch.Name, ch.Add, clearings[f.clearing.Index])
	}
	f.Show(f.clearing, len(f.inTheWay) > 0 || f.clearing.Focused)
	return ch, read.Err
}

// describeSpans says when each rest ends, and what it does to the activities around it.
func (f *scheduleForm) describeSpans(after *rules.Campaign, ch rules.Change) []widgets.Note {
	const mostTold = 4
	var notes []widgets.Note
	t := prose.For(after)
	for i := range ch.Add[:min(len(ch.Add), mostTold)] {
		e := &ch.Add[i]
		h := after.History(e.Who)
		if at := slices.IndexFunc(h.Spans, func(s replay.Span) bool { return s.Entry.Moment == e.Moment }); at >= 0 {
			span := h.Spans[at]
			when := t.Dates(span.First, span.End)
			if span.End == span.First {
				when = "which is not needed"
			}
			if end := h.On(span.End); e.Gain.Set && span.End != calendar.Never {
				when += ", then " + prose.ClassAndLevel(h, &end) + " with " + prose.Number(end.MaxHP) + " HP"
			}
			if e.Cost > 0 {
				when += ", for " + prose.Gold(e.Cost)
			}
			notes = append(notes, widgets.Note{Text: h.Name + ": " + prose.SpanLabel(span) + ", " + when + ".", Tone: widgets.Quiet})
		} else if e.Starts != journal.NoGoal {
			notes = append(notes, widgets.Note{Text: "As things stand, " + h.Name + " never starts.", Tone: widgets.Warning})
		}
		if running, busy := f.UI.Campaign().History(e.Who).SpanOn(e.Day, false); busy && e.Event == journal.Rest && running.First < e.Day {
			notes = append(notes, widgets.Note{Text: "It ends " + h.Name + "'s " + strings.ToLower(prose.SpanLabel(running)) + "."})
		}
	}
	return notes
}
