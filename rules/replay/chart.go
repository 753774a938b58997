package replay

import (
	"slices"

	"bedrest/rules/calendar"
	"bedrest/rules/journal"
)

// Health is how a state is shown at a glance.
type Health uint8

// The grades of health.
const (
	NotPresent Health = iota // dead, or yet to join
	Fit
	Wounded
	BadlyHurt   // bloodied, knocked out or dying
	InBedOrComa // in bed, or in the coma that leads there
)

// Health grades the state.
func (s *State) Health() Health {
	switch {
	case !s.Condition.Living():
		return NotPresent
	case s.Condition == journal.Bedridden || s.Condition == journal.Coma:
		return InBedOrComa
	case s.Fit():
		return Fit
	case s.Bloodied():
		return BadlyHurt
	}
	return Wounded
}

// Share is HP as a part of the maximum, from 0 to 1.
func (s *State) Share() float64 { return float64(max(0, s.HP)) / float64(s.MaxHP) }

// DayRange is the days from First up to, but not including, End.
type DayRange struct{ First, End calendar.Day }

// HPRun is a run of days at one HP.
type HPRun struct {
	DayRange
	Share  float64
	Health Health
}

// Mark is what happened on one day.
type Mark struct {
	Day                                         calendar.Day
	Lost, Gained                                int
	Fell, GotUp, Full, Died, Raised, Left, Back bool
}

// Chart is a stretch of one history, ready to draw.
type Chart struct {
	HPRuns      []HPRun
	BedRest     []DayRange
	Afflictions []Affliction
	Spans       []Span
	Marks       []Mark
}

// Chart gathers the days from the first through the last. No level runs on past `today`.
func (h *History) Chart(first, last, today calendar.Day) Chart {
	var chart Chart
	before := h.On(first - 1)
	for s := range h.Days(first, last) {
		level := HPRun{DayRange{s.Day, s.Day + 1}, s.Share(), s.Health()}
		if n := len(chart.HPRuns) - 1; n >= 0 && s.Day != today+1 && chart.HPRuns[n].Share == level.Share && chart.HPRuns[n].Health == level.Health {
			chart.HPRuns[n].End++
		} else {
			chart.HPRuns = append(chart.HPRuns, level)
		}
		if s.Condition == journal.Bedridden && s.BedRest > 0 && !s.Hurt {
			if n := len(chart.BedRest) - 1; n >= 0 && chart.BedRest[n].End == s.Day {
				chart.BedRest[n].End++
			} else {
				chart.BedRest = append(chart.BedRest, level.DayRange)
			}
		}
		if mark := markOf(&before, s, h.StepsBetween(s.Day, s.Day)); mark != (Mark{Day: s.Day}) {
			chart.Marks = append(chart.Marks, mark)
		}
		before = *s
	}
	for _, a := range h.Afflictions {
		if a.First <= last && a.End > max(first, a.First) {
			chart.Afflictions = append(chart.Afflictions, a)
		}
	}
	chart.Spans = h.spansToDraw(first, last)
	return chart
}

// spansToDraw leaves out any that a later one hides by taking the very same days of the view.
func (h *History) spansToDraw(first, last calendar.Day) (spans []Span) {
	type place struct {
		DayRange
		resting bool
	}
	taken := map[place]bool{}
	for _, list := range [][]Span{h.Spans, h.Orders} {
		for _, span := range slices.Backward(list) {
			if span.First > last || span.End <= max(first, span.First) || !span.Scheduled() && h.underOrders(span) {
				continue
			}
			if at := (place{DayRange{max(first, span.First), min(last+1, span.End)}, span.Resting}); !taken[at] {
				spans, taken[at] = append(spans, span), true
			}
		}
	}
	slices.Reverse(spans)
	return spans
}

func markOf(yesterday, s *State, steps []Step) Mark {
	present := yesterday.Condition != journal.Absent
	mark := Mark{
		Day:   s.Day,
		GotUp: yesterday.Condition.Living() && !yesterday.IsUp() && s.IsUp(),
		Full:  present && !yesterday.Full() && s.Full(),
		Died:  s.Condition == journal.Dead && yesterday.Condition != journal.Dead && yesterday.Condition != journal.Dying,
		Left:  s.Away() && !yesterday.Away(),
		Back:  yesterday.Away() && !s.Away() && s.Condition != journal.Dead,
	}
	for i := range steps {
		mark.add(&steps[i])
	}
	return mark
}

func (m *Mark) add(step *Step) {
	switch change := step.HP - step.FromHP; {
	case !step.Own():
	case step.From == journal.Dead:
		m.Raised = m.Raised || step.Condition != journal.Dead
	case change < 0 && step.Entry.Event.Spec().Group == journal.WoundsGroup && step.Entry.Event != journal.Rounds:
		m.Lost -= change
	case change > 0 && (step.Entry.Event.IsHealing() || step.Entry.Event == journal.SetHP):
		m.Gained += step.HP - max(0, step.FromHP)
	}
	m.Fell = m.Fell || step.Fell() && !m.Died
}

// underOrders reports whether days of casting lie within an order, whose bar stands for them.
func (h *History) underOrders(casting Span) bool {
	return slices.ContainsFunc(h.Orders, func(order Span) bool { return order.Covers(casting.First) || order.Covers(casting.End-1) })
}
