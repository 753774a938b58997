package rules

import (
	"fmt"
	"slices"
)

// Clearing says what becomes of activities that start inside a newly scheduled rest.
type Clearing uint8

// The ways to clear a rest.
const (
	MoveActivities Clearing = iota
	TrimActivities
	LeaveActivities
)

// ScheduleRest adds rest entries, and clears their way. It also returns the activities that were in it.
func (c *Campaign) ScheduleRest(name string, rests []Entry, clearing Clearing) (Change, []Span, error) {
	ch := Record(name, c.withSeq(slices.Clone(rests))...)
	var inTheWay []Span
	for _, rest := range slices.Clone(ch.Add) {
		spans, end, err := c.inTheWay(rest)
		if err != nil {
			return Change{}, nil, err
		}
		inTheWay = append(inTheWay, spans...)
		if clearing == LeaveActivities || len(spans) == 0 {
			continue
		}
		if end == Never {
			return Change{}, nil, fmt.Errorf("%s's rest would never end, so nothing can follow it", c.NameOf(rest.Who))
		}
		for _, span := range spans {
			ch.Remove = append(ch.Remove, span.Entry.Moment)
			if clearing == MoveActivities {
				ch.Add = append(ch.Add, span.shifted(end-spans[0].First))
			} else if span.End > end {
				ch.Add = append(ch.Add, span.Rescheduled(end, span.End))
			}
		}
	}
	return ch, inTheWay, nil
}

// inTheWay takes out interrupting activities one by one, since each one less may end the rest sooner.
// One that has begun by today has been played, and stays.
func (c *Campaign) inTheWay(rest Entry) (spans []Span, end Day, err error) {
	trial := Record("", rest)
	for {
		after, err := c.With(trial)
		if err != nil {
			return nil, 0, err
		}
		h := after.History(rest.Who)
		at := slices.IndexFunc(h.Spans, func(s Span) bool { return s.Entry.Moment == rest.Moment })
		if at < 0 {
			return nil, rest.Day, nil
		}
		old := c.History(rest.Who).Spans
		next := slices.IndexFunc(old, func(s Span) bool {
			return s.Entry.Event == Activity && s.First > c.Today && h.Spans[at].Covers(s.First) && !slices.Contains(trial.Remove, s.Entry.Moment)
		})
		if next < 0 {
			return spans, h.Spans[at].End, nil
		}
		spans = append(spans, old[next])
		trial.Remove = append(trial.Remove, old[next].Entry.Moment)
	}
}

func (s Span) shifted(days Day) Entry { return s.Rescheduled(s.First+days, min(s.End+days, Never)) }

// Rescheduled returns the span's entry changed to cover other days. End may be Never.
func (s Span) Rescheduled(first, end Day) Entry {
	e := s.Entry.WithDay(first)
	e.Amount = Optional{}
	if end != Never {
		e.Amount, e.Goal = Some(int(end-first)), NoGoal
	}
	return e
}

// RestCanStart is the day, or the next if an activity ends with it: a rest on that day would cut short what was played.
func (h *History) RestCanStart(day Day) Day {
	if span, busy := h.SpanOn(day, false); busy && (span.End == day+1 || span.First == day) {
		return day + 1
	}
	return day
}
