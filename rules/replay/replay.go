// Package replay turns one character's entries into their state on any day, their forecast and their problems.
package replay

import (
	"slices"

	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/ruleset"
)

// Run turns a character's entries, and the cures they cast, into a History. It never fails.
// Characters are linked only through `castFails`, which says that another caster could not cast a cure.
func Run(who *journal.Character, entries []*journal.Entry, book ruleset.Rulebook, castFails func(*journal.Entry) bool) *History {
	h := &History{Character: who, Entries: entries, Start: NewState(who, book), Steps: make([]Step, 0, len(entries)+1)}
	p := replayer{History: h, state: h.Start, castFails: castFails}
	for _, e := range entries {
		if e.Day >= who.Joined {
			p.join()
		}
		p.endDay(e.Day)
		p.follow(e.Day)
		p.state.SleepUntil(e.Day)
		p.play(e)
	}
	p.join()
	p.endDay(calendar.Never)
	p.follow(calendar.Never)
	h.Afflictions = append(h.Afflictions, p.state.Afflictions()...)
	h.findSpans(p.begun)
	slices.SortStableFunc(h.Problems, func(a, b Problem) int { return journal.Compare(a.Entry, b.Entry) })
	return h
}

// replayer is a replay in progress.
type replayer struct {
	*History
	state     State
	castFails func(*journal.Entry) bool
	bleedBy   *journal.Entry // the latest blow to leave the character dying
	begun     []Span         // the activities that waited, in the order in which they began
	broken    map[*journal.Entry]bool
}

func (p *replayer) join() {
	if p.state.Condition == journal.Absent {
		p.state.Join()
		p.Steps = append(p.Steps, Step{State: p.state, FromHP: p.state.HP})
	}
}

// endDay notes a death by bleeding if the next entry falls on a later day.
func (p *replayer) endDay(next calendar.Day) {
	if next > p.state.Day && p.state.Condition == journal.Dying {
		p.addProblem(p.bleedBy, BledOvernight)
	}
}

// follow ends the days before `until` for as long as something happens between entries, and notes it.
func (p *replayer) follow(until calendar.Day) {
	for s := &p.state; (s.agenda != nil || s.afflictions != nil) && s.Day < until; {
		if s.agenda != nil {
			p.noteAgenda()
		}
		before := s.afflictions
		s.sleep(until)
		p.noteEnded(before, true)
	}
}

// noteAgenda notes the waiting activities that begin today, and the training that has failed.
func (p *replayer) noteAgenda() {
	s := &p.state
	s.closeAgendaForToday()
	for _, e := range s.agenda.pending {
		if e.Starts != journal.NoGoal && e.first == s.Day {
			p.begun = append(p.begun, Span{Entry: e.Entry, First: e.first, End: e.end, Activity: e.Activity})
		}
		if e.broken && e.Gain.Set && !p.broken[e.Entry] {
			p.reportBroken(e.Entry)
		}
	}
}

// reportBroken leaves training with one problem, even if it had another for starting in bed.
func (p *replayer) reportBroken(e *journal.Entry) {
	if p.broken == nil {
		p.broken = map[*journal.Entry]bool{}
	}
	p.broken[e] = true
	step := p.StepOf(e)
	if step.Fault != NoFault {
		p.Problems = slices.DeleteFunc(p.Problems, func(other Problem) bool { return other.Entry == e })
	}
	step.Fault = TrainingBroken
	p.addProblem(e, TrainingBroken)
}

func (p *replayer) play(e *journal.Entry) {
	s := &p.state
	fromHP, from, afflicted := s.HP, s.Condition, s.afflictions
	fault, cast := s.Play(e, p.castFails)
	p.noteEnded(afflicted, false)
	if e.By == p.ID && !cast {
		if p.FailedCasts == nil {
			p.FailedCasts = map[*journal.Entry]bool{}
		}
		p.FailedCasts[e] = true
	}
	if fault != NoFault {
		p.addProblem(e, fault)
	} else if e.Event == journal.Damage && s.Condition == journal.Dying {
		p.bleedBy = e
	}
	p.Steps = append(p.Steps, Step{Entry: e, State: *s, FromHP: fromHP, From: from, Fault: fault, Casts: e.Who != p.ID, Lifted: afflicted != s.afflictions})
}

// Play applies an entry that is the character's own, or cast by them. `cast` is false if its caster was not up.
func (s *State) Play(e *journal.Entry, castFails func(*journal.Entry) bool) (fault Fault, cast bool) {
	cast = true
	if e.By == s.subject.ID {
		cast = s.Cast()
	} else if e.By != 0 {
		cast = !castFails(e)
	}
	switch {
	case e.Who != s.subject.ID:
		return NoFault, cast
	case !cast && (s.Condition.Living() || e.Event.AppliesTo(s.Condition)):
		return CasterNotUp, cast
	}
	return s.Apply(e), cast
}

// Repeat plays a step of the same character's history on this state, which may have come to that day another way.
func (s *State) Repeat(step *Step) {
	if step.Entry == nil {
		s.Join()
		return
	}
	if step.Entry.By == s.subject.ID {
		s.Cast()
	}
	if step.Own() && step.Fault != CasterNotUp {
		s.Apply(step.Entry)
	}
}
