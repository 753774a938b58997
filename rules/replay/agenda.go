package replay

import (
	"slices"

	"bedrest/rules/calendar"
	"bedrest/rules/journal"
)

// agenda holds the activities that wait to start, or that end in a level or a place. States share it, so a change makes a new one.
type agenda struct{ errands []errand }

// errand is one such activity.
type errand struct {
	*journal.Entry
	// first is Never while it waits. end is the morning after its last day, or Never.
	first, end calendar.Day
	// broken marks training with a day that was not spent on it.
	broken bool
}

func (e *errand) waiting() bool { return e.first == calendar.Never }

// trainsOn reports whether a day is one that training needs in order to end in a level.
func (e *errand) trainsOn(day calendar.Day) bool {
	return e.Gain.Set && !e.broken && day >= e.first && day < e.end
}

// errands returns a copy, to be changed and handed to setErrands.
func (s *State) errands() []errand {
	if s.agenda == nil {
		return nil
	}
	return slices.Clone(s.agenda.errands)
}

func (s *State) setErrands(errands []errand) {
	s.agenda = nil
	if len(errands) > 0 {
		s.agenda = &agenda{errands}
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
	s.setErrands(append(s.errands(), errand{Entry: e, first: calendar.Never, end: calendar.Never}))
	return NoFault
}

func (s *State) begin(e *journal.Entry) Fault {
	end := activityEnd(e, s.Day)
	if e.Activity != journal.Casting {
		s.breakTraining()
	}
	if e.Gain.Set || e.Activity.IsJourney() && e.Label != "" || e.Starts != journal.NoGoal {
		elsewhere := s.Day < s.awayUntil
		s.setErrands(append(s.errands(), errand{e, s.Day, end, e.Gain.Set && elsewhere}))
	}
	return s.startActivity(e.Activity, end)
}

// beginningToday returns the waiting activity that today is the first day of, as things stand, or nil.
// It begins for good only as the day ends, since a later wound today would put it off again.
func (s *State) beginningToday() *journal.Entry {
	for _, errand := range s.agenda.errands {
		if errand.waiting() && s.Reached(errand.Starts) && s.Day >= s.awayUntil {
			return errand.Entry
		}
	}
	return nil
}

// closeAgendaForToday begins what is due, and notes training that today was not spent on. Doing so twice changes nothing.
func (s *State) closeAgendaForToday() {
	for e := s.beginningToday(); e != nil; e = s.beginningToday() {
		s.setErrands(slices.DeleteFunc(s.errands(), func(other errand) bool { return other.Entry == e }))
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
	errands := s.errands()
	for i := range errands {
		errands[i].broken = errands[i].broken || errands[i].trainsOn(s.Day)
	}
	s.setErrands(errands)
}

// cutErrandsShort follows a rest, which ends what is running.
func (s *State) cutErrandsShort() {
	errands := s.errands()
	for i := range errands {
		e := &errands[i]
		switch end := max(s.Day, e.first+1); {
		case e.waiting() || end >= e.end:
		case e.Gain.Set && e.end != calendar.Never:
			e.broken = true
		default:
			e.end = end
		}
	}
	s.setErrands(errands)
	s.finishErrands()
}

// nextErrandEnd is the first morning on which a running errand is over, or Never.
func (s *State) nextErrandEnd() calendar.Day {
	next := calendar.Never
	for _, errand := range s.agenda.errands {
		next = min(next, errand.end)
	}
	return next
}

// finishErrands gives the results of those that are over by this morning.
func (s *State) finishErrands() {
	if s.agenda == nil || s.Day == calendar.Never || s.nextErrandEnd() > s.Day {
		return
	}
	var left []errand
	for _, e := range s.agenda.errands {
		switch {
		case e.end > s.Day:
			left = append(left, e)
		case e.broken || !s.Condition.Living():
		case e.Gain.Set:
			s.gainLevel(max(0, s.classNamed(e.Label, s.Classes.Lowest())), e.Gain.Value)
		case e.Activity.IsJourney() && e.Label != "":
			s.ownTraits().Place = e.Label
		}
	}
	s.setErrands(left)
}
