package replay

import (
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
)

// agenda holds the activities that wait to start, or that end in a level or a place. States share it, so a change makes a new one.
type agenda struct {
	untilUp, untilFull *activityHeap
	// journeys holds those with a destination, by their ends.
	journeys *activityHeap
	// training has no Entry unless some is on its way to a level. Any other activity breaks it, so there is never a second.
	training pendingActivity
	// news holds what has happened today, for the replay to note.
	news *agendaNews
}

// pendingActivity is one such activity. Once it has begun, end is the morning after its last day, or Never.
type pendingActivity struct {
	*journal.Entry
	first, end calendar.Day
}

// agendaNews is a waiting activity that began, or training that failed.
type agendaNews struct {
	pendingActivity
	failed  bool
	earlier *agendaNews
}

// copyOfAgenda returns a copy, to be changed and handed to setAgenda.
func (s *State) copyOfAgenda() agenda {
	if s.agenda == nil {
		return agenda{}
	}
	return *s.agenda
}

func (s *State) setAgenda(a agenda) {
	s.agenda = nil
	if a != (agenda{}) {
		s.agenda = new(a)
	}
}

func (a *agenda) waitingFor(goal journal.Goal) **activityHeap {
	if goal == journal.UntilUp {
		return &a.untilUp
	}
	return &a.untilFull
}

func (a *agenda) breakTraining() {
	if a.training.Entry != nil {
		a.news, a.training = &agendaNews{a.training, true, a.news}, pendingActivity{}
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
	a := s.copyOfAgenda()
	waiting := a.waitingFor(e.Starts)
	*waiting = (*waiting).with(0, pendingActivity{Entry: e})
	s.setAgenda(a)
	return NoFault
}

func (s *State) begin(e *journal.Entry) Fault {
	a, activity := s.copyOfAgenda(), pendingActivity{e, s.Day, activityEnd(e, s.Day)}
	a.breakTraining()
	if e.Starts != journal.NoGoal {
		a.news = &agendaNews{activity, false, a.news}
	}
	if e.Activity.IsJourney() && e.Label != "" {
		a.journeys = a.journeys.with(activity.end, activity)
	}
	if e.Gain.Set {
		a.training = activity
	}
	if s.Day < s.awayUntil { // they are elsewhere
		a.breakTraining()
	}
	s.setAgenda(a)
	return s.startActivity(e.Activity, activity.end)
}

// beginningToday returns the waiting activity that today is the first day of, as things stand, or nil.
// It begins for good only as the day ends, since a later wound today would put it off again.
func (s *State) beginningToday() (first *journal.Entry) {
	for _, waiting := range [...]*activityHeap{s.agenda.untilUp, s.agenda.untilFull} {
		if waiting != nil && s.Reached(waiting.Starts) && s.Day >= s.awayUntil && (first == nil || waiting.Compare(first.Moment) < 0) {
			first = waiting.Entry
		}
	}
	return first
}

// closeAgendaForToday begins what is due, and notes training that today was not spent on. Doing so twice changes nothing.
func (s *State) closeAgendaForToday() {
	for e := s.beginningToday(); e != nil; e = s.beginningToday() {
		a := *s.agenda
		waiting := a.waitingFor(e.Starts)
		*waiting = (*waiting).withoutTop()
		s.setAgenda(a)
		s.begin(e)
	}
	if !s.IsUp() && s.agenda.training.Entry != nil || s.Condition == journal.Dead && s.agenda.journeys != nil {
		a := *s.agenda
		a.breakTraining()
		if s.Condition == journal.Dead {
			a.journeys = nil
		}
		s.setAgenda(a)
	}
}

// cutPendingShort follows a rest, which ends what is running. What began today still has today.
func (s *State) cutPendingShort() {
	a := s.copyOfAgenda()
	if end := max(s.Day, a.training.first+1); a.training.end == calendar.Never {
		a.training.end = end
	} else if end < a.training.end {
		a.breakTraining()
	}
	running := a.journeys
	for a.journeys = nil; running != nil; running = running.withoutTop() {
		a.journeys = a.journeys.with(min(running.key, max(s.Day, running.first+1)), running.pendingActivity)
	}
	s.setAgenda(a)
	s.finishPending()
}

// nextPendingEnd is the first morning on which an activity with a result is over, or Never.
func (s *State) nextPendingEnd() calendar.Day {
	next := calendar.Never
	if s.agenda == nil {
		return next
	}
	if s.agenda.training.Entry != nil {
		next = s.agenda.training.end
	}
	if s.agenda.journeys != nil {
		next = min(next, s.agenda.journeys.key)
	}
	return next
}

// openAgendaForToday forgets yesterday's news, and gives the results of what is over.
func (s *State) openAgendaForToday() {
	if s.agenda != nil && s.agenda.news != nil {
		a := *s.agenda
		a.news = nil
		s.setAgenda(a)
	}
	s.finishPending()
}

func (s *State) finishPending() {
	if s.Day == calendar.Never || s.nextPendingEnd() > s.Day {
		return
	}
	a := *s.agenda
	if e := a.training; e.Entry != nil && e.end <= s.Day {
		// A class that was given up meanwhile gains nothing.
		if class := s.classNamed(e.Label, s.Classes.Lowest()); class >= 0 && s.Condition.Living() {
			s.gainLevel(class, e.Gain.Value)
		}
		a.training = pendingActivity{}
	}
	var arrived pendingActivity // of several, the one that began last
	for ; a.journeys != nil && a.journeys.key <= s.Day; a.journeys = a.journeys.withoutTop() {
		if arrived.Entry == nil || a.journeys.first >= arrived.first {
			arrived = a.journeys.pendingActivity
		}
	}
	if arrived.Entry != nil && s.Condition.Living() {
		s.ownTraits().Place = arrived.Label
	}
	s.setAgenda(a)
}
