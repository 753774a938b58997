package gui

import (
	"errors"
	"slices"
	"strings"

	"bedrest/gui/kit"
	"bedrest/rules"
	"bedrest/rules/prose"
)

// pursuits lists the types of activity in the order that the DM meets them.
var pursuits = []rules.Pursuit{rules.Adventuring, rules.Travel, rules.Casting, rules.Training, rules.OtherPursuit}

func pursuitLabels() (labels []string) {
	for _, pursuit := range pursuits {
		labels = append(labels, prose.Capital(pursuit.String()))
	}
	return labels
}

// scheduleForm schedules a rest or an activity for one character or several.
type scheduleForm struct {
	*changeDialog
	what, restFor, clearing *kit.Choice
	from                    *dateField
	days, note              *kit.Entry
	secret                  *kit.Check
	people                  *people
	inTheWay                []rules.Span
}

var restGoals = []rules.Goal{rules.UntilFull, rules.UntilUp, rules.NoGoal}

// showSchedule starts from a run with no end, as a rest; or from a run of days, as an activity.
func (w *Window) showSchedule(days rules.Run) {
	f := &scheduleForm{
		changeDialog: w.newChangeDialog("Schedule", "Schedule", medium),
		what:         kit.NewChoice(0, append([]string{"Rest"}, pursuitLabels()...)...),
		restFor:      kit.NewChoice(0, "Until full", "Until up", "For days"),
		clearing:     kit.NewChoice(0, "Move them to after it", "Trim them", "Leave them"),
		from:         w.newDateField(days.First), days: kit.NewEntry("", "Blank: no set end"),
		note: kit.NewEntry("", ""), secret: kit.NewCheck("Secret", false), people: w.newPeople(days.First),
	}
	if days.End != rules.Never {
		f.what.Index, f.days.Text = 1, prose.Figure(int(days.End-days.First))
	} else {
		f.from.set(w.chosen().RestCanStart(days.First))
	}
	f.Add(kit.Ask("", f.what))
	f.Add(f.from.ask("From").Share(2), kit.Ask("How long", f.restFor).Share(0), kit.Ask("Days", f.days))
	f.Add(kit.Ask("Activities in the way", f.clearing))
	f.Add(kit.Ask("Who", f.people.Container))
	f.Add(kit.Ask("Note", f.note), kit.Beside(f.secret))
	if len(f.people.who) > 1 {
		f.AddButton("Tick everyone", f.people.tickAll)
	}
	f.describe = f.describeSpans
	f.show(f.change)
}

func (f *scheduleForm) change() (rules.Change, error) {
	var read reader
	resting, who := f.what.Index == 0, f.people.ticked()
	e := rules.NewEntry(read.date(f.from), 0, rules.Rest)
	e.Note, e.Secret = f.note.Value(), f.secret.Checked
	f.Show(f.restFor, resting)
	f.Show(f.days, !resting || restGoals[f.restFor.Index] == rules.NoGoal)
	if !resting {
		e.Event, e.Pursuit, e.Amount = rules.Activity, pursuits[f.what.Index-1], read.optional("days", f.days)
	} else if e.Goal = restGoals[f.restFor.Index]; e.Goal == rules.NoGoal {
		e.Amount = read.optional("days", f.days)
	}
	if len(who) == 0 {
		read.check(errors.New("tick at least one character"))
	}
	what := f.what.Options[f.what.Index]
	f.cause = strings.Replace(what, "Other", "This", 1) + " " + f.w.teller().When(e.Day)
	if e.Amount.Value != 1 {
		f.cause = strings.Replace(what, "Other", "This", 1) + " from " + f.w.teller().Date(e.Day)
	}
	ch := rules.Change{Name: what + " for " + prose.Names(who)}
	for _, h := range who {
		e.Who = h.ID
		ch.Add = append(ch.Add, e)
	}
	if f.inTheWay = nil; resting && read.err == nil {
		ch, f.inTheWay, read.err = f.w.campaign.ScheduleRest(ch.Name, ch.Add, rules.Clearing(f.clearing.Index))
	}
	f.Show(f.clearing, len(f.inTheWay) > 0 || f.clearing.Focused)
	return ch, read.err
}

// describeSpans says when each rest ends, and what it does to the activities around it.
func (f *scheduleForm) describeSpans(after *rules.Campaign, ch rules.Change) []kit.Note {
	const mostTold = 4
	var notes []kit.Note
	t := prose.For(after)
	for i := range ch.Add[:min(len(ch.Add), mostTold)] {
		e := &ch.Add[i]
		h := after.History(e.Who)
		if at := slices.IndexFunc(h.Spans, func(s rules.Span) bool { return s.Entry.Moment == e.Moment }); at >= 0 {
			span := h.Spans[at]
			when := t.Dates(span.First, span.End)
			if span.End == span.First {
				when = "is not needed"
			}
			notes = append(notes, kit.Note{Text: h.Name + ": " + prose.SpanLabel(span) + " " + when + ".", Tone: kit.Quiet})
		}
		if running, busy := f.w.campaign.History(e.Who).SpanOn(e.Day, false); busy && e.Event == rules.Rest && running.First < e.Day {
			notes = append(notes, kit.Note{Text: "It ends " + h.Name + "'s " + strings.ToLower(prose.SpanLabel(running)) + "."})
		}
	}
	return notes
}
