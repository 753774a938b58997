package replay

import (
	"slices"

	"bedrest/rules/calendar"
	"bedrest/rules/journal"
)

// agenda holds the activities that wait to start, or that end in a level or a place. States share it, so a change makes a new one.
type agenda struct{ pending []pendingActivity }

// pendingActivity is one such activity.
type pendingActivity struct {
	*journal.Entry
	// first is Never while it waits. end is the morning after its last day, or Never.
	first, end calendar.Day
	// broken marks training with a day that was not spent on it, and a journey whose traveller died.
	broken bool
}

func (e *pendingActivity) waiting() bool { return e.first == calendar.Never }

// trainsOn reports whether a day is one that training needs in order to end in a level.
func (e *pendingActivity) trainsOn(day calendar.Day) bool {
	return e.Gain.Set && !e.broken && day >= e.first && day < e.end
}

// copyOfPending returns a copy, to be changed and handed to setPending.
func (s *State) copyOfPending() []pendingActivity {
	if s.agenda == nil {
		return nil
	}
	return slices.Clone(s.agenda.pending)
}

func (s *State) setPending(pending []pendingActivity) {
	s.agenda = nil
	if len(pending) > 0 {
		s.agenda = &agenda{pending}
	}
}

// activityEnd is the first day after an activity that begins on a day, unless a rest ends it sooner.
func activityEnd(e *journal.Entry, first calendar.Day) calendar.Day {
	if !e.Amount.Set {
		return calendar.Never
	}
	return first + calendar.Day(e.Amount.Value)
}

func (s *State) scheduleActivity(e *journal.Entry) Fault {
	if e.Gain.Set && s.classNamed(e.Label, 0) < 0 {
		return NoSuchClass
	}
	if e.Starts == journal.NoGoal {
		return s.begin(e)
	}
	s.setPending(append(s.copyOfPending(), pendingActivity{Entry: e, first: calendar.Never, end: calendar.Never}))
	return NoFault
}

func (s *State) begin(e *journal.Entry) Fault {
	end := activityEnd(e, s.Day)
	s.breakTraining()
	if e.Gain.Set || e.Activity.IsJourney() && e.Label != "" || e.Starts != journal.NoGoal {
		elsewhere := s.Day < s.awayUntil
		s.setPending(append(s.copyOfPending(), pendingActivity{Entry: e, first: s.Day, end: end, broken: e.Gain.Set && elsewhere}))
	}
	return s.startActivity(e.Activity, end)
}

// beginningToday returns the waiting activity that today is the first day of, as things stand, or nil.
// It begins for good only as the day ends, since a later wound today would put it off again.
func (s *State) beginningToday() *journal.Entry {
	for _, activity := range s.agenda.pending {
		if activity.waiting() && s.Reached(activity.Starts) && s.Day >= s.awayUntil {
			return activity.Entry
		}
	}
	return nil
}

// closeAgendaForToday begins what is due, and notes training that today was not spent on. Doing so twice changes nothing.
func (s *State) closeAgendaForToday() {
	for e := s.beginningToday(); e != nil; e = s.beginningToday() {
		s.setPending(slices.DeleteFunc(s.copyOfPending(), func(other pendingActivity) bool { return other.Entry == e }))
		s.begin(e)
	}
	if !s.IsUp() {
		s.breakTraining()
	}
}

func (s *State) breakTraining() {
	if s.agenda == nil {
		return
	}
	pending := s.copyOfPending()
	for i := range pending {
		died := s.Condition == journal.Dead && !pending[i].waiting()
		pending[i].broken = pending[i].broken || pending[i].trainsOn(s.Day) || died
	}
	s.setPending(pending)
}

// cutPendingShort follows a rest, which ends what is running.
func (s *State) cutPendingShort() {
	pending := s.copyOfPending()
	for i := range pending {
		e := &pending[i]
		end := max(s.Day, e.first+1)
		if e.waiting() || end >= e.end {
			continue
		}
		if e.Gain.Set && e.end != calendar.Never {
			e.broken = true
		} else {
			e.end = end
		}
	}
	s.setPending(pending)
	s.finishPending()
}

// nextPendingEnd is the first morning on which a running activity is over, or Never.
func (s *State) nextPendingEnd() calendar.Day {
	next := calendar.Never
	for _, activity := range s.agenda.pending {
		next = min(next, activity.end)
	}
	return next
}

// finishPending gives the results of those that are over by this morning.
func (s *State) finishPending() {
	if s.agenda == nil || s.Day == calendar.Never || s.nextPendingEnd() > s.Day {
		return
	}
	var left []pendingActivity
	for _, e := range s.agenda.pending {
		if e.end > s.Day {
			left = append(left, e)
		} else if !e.broken && s.Condition.Living() {
			s.giveResult(e.Entry)
		}
	}
	s.setPending(left)
}

func (s *State) giveResult(e *journal.Entry) {
	// A class that was given up meanwhile gains nothing.
	if class := s.classNamed(e.Label, s.Classes.Lowest()); e.Gain.Set && class >= 0 {
		s.gainLevel(class, e.Gain.Value)
	}
	if e.Activity.IsJourney() && e.Label != "" {
		s.ownTraits().Place = e.Label
	}
}
