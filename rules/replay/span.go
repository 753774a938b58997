package replay

import (
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/values"
)

// Span is a run of days on the calendar: an activity, or a scheduled rest.
type Span struct {
	// Entry starts the span. For days spent casting cures, it is the first of those cures.
	Entry *journal.Entry
	// End is the first day after the span, or Never.
	First, End calendar.Day
	Activity   journal.ActivityKind
	Resting    bool
}

// Covers reports whether a day lies in the span.
func (s Span) Covers(day calendar.Day) bool { return day >= s.First && day < s.End }

// Scheduled reports whether the span has an entry of its own, which can be moved or resized.
func (s Span) Scheduled() bool { return !s.Entry.Event.Has(journal.CasterFields) }

// SpanOn returns the latest activity, or scheduled rest, that covers a day.
func (h *History) SpanOn(day calendar.Day, resting bool) (Span, bool) {
	for i := len(h.Spans) - 1; i >= 0; i-- {
		if span := h.Spans[i]; span.Resting == resting && span.Covers(day) {
			return span, true
		}
	}
	return Span{}, false
}

// NextAbsence returns the first activity that starts after a day, and takes the character away.
func (h *History) NextAbsence(day calendar.Day) (next Span, found bool) {
	for _, span := range h.Spans {
		if span.First > day && span.End > span.First && !span.Resting && span.Activity != journal.Casting && (!found || span.First < next.First) {
			next, found = span, true
		}
	}
	return next, found
}

// findSpans reads the spans off the replayed steps, and takes in those of the activities that waited.
func (h *History) findSpans(begun []Span) {
	running := 0 // spans before this index have been ended
	for i := range h.Steps {
		step := &h.Steps[i]
		for len(begun) > 0 && begun[0].First < step.Day {
			h.Spans, begun = append(h.Spans, begun[0]), begun[1:]
		}
		e := step.Entry
		switch {
		case e == nil:
		case e.By == h.ID && step.From == journal.Up:
			h.addCasting(e)
		case step.Casts || step.Fault.Voids() || e.Starts != journal.NoGoal:
		case e.Event == journal.Care:
			h.addOrder(e)
		case e.Event == journal.Activity:
			h.Spans = append(h.Spans, Span{Entry: e, First: e.Day, End: activityEnd(e, e.Day), Activity: e.Activity})
		case e.Event == journal.Rest:
			running = h.endActivities(running, e.Day)
			if e.Amount.Set || e.Goal != journal.NoGoal {
				h.Spans = append(h.Spans, Span{Entry: e, First: e.Day, End: h.restEnd(e), Resting: true})
			}
		}
		if lastOfDay := i+1 == len(h.Steps) || h.Steps[i+1].Day > step.Day; step.Condition == journal.Dead || step.Condition == journal.Dying && lastOfDay {
			running = h.endActivities(running, step.Day+1)
		}
	}
	h.Spans = append(h.Spans, begun...)
	h.endActivitiesAtDeadlines()
	h.findInterruptions()
}

// endActivitiesAtDeadlines follows the deaths that no entry marks.
func (h *History) endActivitiesAtDeadlines() {
	for _, a := range h.Afflictions {
		for i := 0; i < len(h.Spans) && a.Deadline != calendar.Never; i++ {
			if span := &h.Spans[i]; span.First < a.Deadline {
				span.End = min(span.End, a.Deadline)
			}
		}
	}
}

func (h *History) addOrder(e *journal.Entry) {
	end, known := h.Care.Ends[e]
	if !known {
		end = h.OrderEnd(e)
	}
	h.Orders = append(h.Orders, Span{Entry: e, First: e.Day, End: end, Activity: journal.Casting})
}

// OrderEnd is the first day on which an order has run out, or has been ended by its healer's plain rest, whoever still needs it.
// A nil history stands for an order with no healer.
func (h *History) OrderEnd(e *journal.Entry) calendar.Day {
	end := e.Day + calendar.Day(e.Amount.Or(journal.MaxOrderDays))
	if h == nil {
		return end
	}
	at, _ := journal.Find(h.Entries, e.Moment)
	for ; at < len(h.Entries) && h.Entries[at].Day < end; at++ {
		if later := h.Entries[at]; later.Event == journal.Rest && !later.Amount.Set && later.Goal == journal.NoGoal {
			return later.Day
		}
	}
	return end
}

func (h *History) addCasting(e *journal.Entry) {
	if n := len(h.Spans); n > 0 && !h.Spans[n-1].Scheduled() && h.Spans[n-1].End >= e.Day {
		h.Spans[n-1].End = e.Day + 1
		return
	}
	h.Spans = append(h.Spans, Span{Entry: e, First: e.Day, End: e.Day + 1, Activity: journal.Casting})
}

func (h *History) endActivities(from int, end calendar.Day) (next int) {
	for i := from; i < len(h.Spans); i++ {
		if span := &h.Spans[i]; !span.Resting && span.Scheduled() {
			span.End = min(span.End, max(end, span.First+1))
		}
	}
	return len(h.Spans)
}

// restEnd is the first morning after a scheduled rest. Death ends one too.
func (h *History) restEnd(e *journal.Entry) calendar.Day {
	if e.Amount.Set {
		return activityEnd(e, e.Day)
	}
	reached := func(s *State) bool {
		return s.Condition == journal.Dead || s.Reached(e.Goal)
	}
	c := h.At(e.Day)
	for !reached(&c.State) && c.Day < calendar.Never {
		if stretch := c.Next(calendar.Never); reached(&stretch.Morning) {
			break
		}
	}
	return c.Day
}

// findInterruptions reports each activity that starts inside a scheduled rest.
func (h *History) findInterruptions() {
	reported := -calendar.Never // days before this one have been looked at
	for _, rest := range h.Spans {
		if !rest.Resting || rest.End <= reported {
			continue
		}
		castOn := -calendar.Never
		steps := h.StepsBetween(max(rest.First, reported), rest.End-1)
		for i := range steps {
			step := &steps[i]
			switch e := step.Entry; {
			case e == nil || e.Expected():
			case e.By == h.ID && step.From == journal.Up && e.Day != castOn:
				castOn = e.Day
				h.addProblem(e, ActivityInRest)
			case e.Starts != journal.NoGoal, e.Activity == journal.Carried && step.From == journal.Bedridden:
			case e.Event == journal.Activity && step.Fault == NoFault:
				step.Fault = ActivityInRest
				h.addProblem(e, ActivityInRest)
			}
		}
		reported = rest.End
	}
}

// Rescheduled returns the span's entry changed to cover other days. End may be Never.
func (s Span) Rescheduled(first, end calendar.Day) journal.Entry {
	e := s.Entry.WithDay(first)
	e.Amount = values.Optional{}
	if end != calendar.Never {
		e.Amount, e.Goal = values.Some(int(end-first)), journal.NoGoal
	}
	return e
}

// RestCanStart is the day, or the next if an activity ends with it: a rest on that day would cut short what was played.
func (h *History) RestCanStart(day calendar.Day) calendar.Day {
	if span, busy := h.SpanOn(day, false); busy && (span.End == day+1 || span.First == day) {
		return day + 1
	}
	return day
}

// Moved is Rescheduled for a span that is moved whole. A rest or an order that runs until its goal still does.
func (s Span) Moved(to DayRange) journal.Entry {
	if s.Resting || s.Entry.Event == journal.Care {
		return s.Entry.WithDay(to.First)
	}
	return s.Rescheduled(to.First, to.End)
}
