package edit

import (
	"fmt"
	"slices"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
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
func ScheduleRest(c *rules.Campaign, name string, rests []journal.Entry, clearing Clearing) (rules.Change, []replay.Span, error) {
	ch := rules.Record(name, c.WithSeq(slices.Clone(rests))...)
	var inTheWay []replay.Span
	for _, rest := range slices.Clone(ch.Add) {
		spans, end, err := activitiesInTheWay(c, rest)
		if err != nil {
			return rules.Change{}, nil, err
		}
		inTheWay = append(inTheWay, spans...)
		if clearing == LeaveActivities || len(spans) == 0 {
			continue
		}
		if end == calendar.Never {
			return rules.Change{}, nil, fmt.Errorf("%s's rest would never end, so nothing can follow it", c.NameOf(rest.Who))
		}
		for _, span := range spans {
			ch.Remove = append(ch.Remove, span.Entry.Moment)
			if clearing == MoveActivities {
				ch.Add = append(ch.Add, shifted(span, end-spans[0].First))
			} else if span.End > end {
				ch.Add = append(ch.Add, span.Rescheduled(end, span.End))
			}
		}
	}
	return ch, inTheWay, nil
}

// activitiesInTheWay takes out interrupting activities one by one, since each one less may end the rest sooner.
// One that has begun by today has been played, and stays.
func activitiesInTheWay(c *rules.Campaign, rest journal.Entry) (spans []replay.Span, end calendar.Day, err error) {
	trial := rules.Record("", rest)
	for {
		after, err := c.With(trial)
		if err != nil {
			return nil, 0, err
		}
		h := after.History(rest.Who)
		at := slices.IndexFunc(h.Spans, func(s replay.Span) bool { return s.Entry.Moment == rest.Moment })
		if at < 0 {
			return nil, rest.Day, nil
		}
		old := c.History(rest.Who).Spans
		next := slices.IndexFunc(old, func(s replay.Span) bool {
			return s.Entry.Event == journal.Activity && s.First > c.Today && h.Spans[at].Covers(s.First) && !slices.Contains(trial.Remove, s.Entry.Moment)
		})
		if next < 0 {
			return spans, h.Spans[at].End, nil
		}
		spans = append(spans, old[next])
		trial.Remove = append(trial.Remove, old[next].Entry.Moment)
	}
}

func shifted(s replay.Span, days calendar.Day) journal.Entry {
	return s.Rescheduled(s.First+days, min(s.End+days, calendar.Never))
}
