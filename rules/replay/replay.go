// Package replay turns one character's entries into their state on any day, their forecast and their problems.
package replay

import (
	"slices"

	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/ruleset"
)

// Links is all that one character's replay knows of the others.
type Links struct {
	// Caster finds the history of a cure's caster.
	Caster func(journal.CharacterID) *History
	// Care is what orders are expected to do.
	Care Care
}

// Care is one character's part in the orders that are running.
type Care struct {
	// Expected holds what they are expected to be given or to cast, in order.
	Expected []*journal.Entry
	// Ends holds the first day on which nobody needs each of their open orders.
	Ends map[*journal.Entry]calendar.Day
}

// IsEmpty holds for someone whom no order concerns.
func (c *Care) IsEmpty() bool { return len(c.Expected)+len(c.Ends) == 0 }

// Run turns a character's entries, and the cures they cast, into a History. It never fails.
func Run(who *journal.Character, entries []*journal.Entry, book ruleset.Rulebook, links Links) *History {
	h := &History{Character: who, Entries: entries, Care: links.Care, Start: NewState(who, book)}
	entries = journal.Patch(entries, links.Care.Expected, nil)
	h.Steps = make([]Step, 0, len(entries)+1)
	p := replayer{History: h, state: h.Start, caster: links.Caster}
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
	state   State
	caster  func(journal.CharacterID) *History
	bleedBy *journal.Entry // the latest blow to leave the character dying
	begun   []Span         // the activities that waited, in the order in which they began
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
	p.state.closeAgendaForToday()
	earlier := len(p.begun)
	for news := p.state.copyOfAgenda().news; news != nil; news = news.earlier {
		if news.failed {
			p.reportBroken(news.Entry)
		} else {
			p.begun = append(p.begun, Span{Entry: news.Entry, First: news.first, End: news.end, Activity: news.Activity})
		}
	}
	slices.Reverse(p.begun[earlier:])
}

// reportBroken leaves training with one problem, even if it had another for starting in bed.
func (p *replayer) reportBroken(e *journal.Entry) {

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
	fault := s.Play(e, p.caster)
	p.noteEnded(afflicted, false)
	if e.By == p.ID && e.Who != p.ID {
		p.noteCast(e, from)
	}
	if fault != NoFault && !e.Expected() {
		p.addProblem(e, fault)
	} else if e.Event == journal.Damage && s.Condition == journal.Dying {
		p.bleedBy = e
	}
	p.Steps = append(p.Steps, Step{Entry: e, State: *s, FromHP: fromHP, From: from, Fault: fault, Casts: e.Who != p.ID, Lifted: afflicted != s.afflictions})
}

// noteCast records what a patient's replay must know of a cure that this character casts. An order has checked its own.
func (p *replayer) noteCast(e *journal.Entry, from journal.Condition) {
	var cast Cast
	switch {
	case e.Expected():
	case from != journal.Up:
		cast.Fault = CasterNotUp
	case e.Planned && p.state.Away():
		cast.Fault = OutOfReach
	case e.Planned:
		cast.Place = p.state.Place
	}
	if cast == (Cast{}) {
		return
	}
	if p.Casts == nil {
		p.Casts = map[*journal.Entry]Cast{}
	}
	p.Casts[e] = cast
}

// Play applies an entry that is the character's own, or cast by them.
func (s *State) Play(e *journal.Entry, caster func(journal.CharacterID) *History) Fault {
	var cast Cast
	switch {
	case e.By == s.subject.ID:
		if !s.Cast() {
			cast.Fault = CasterNotUp
		}
	case e.By != 0:
		cast = caster(e.By).Casts[e]
	}
	switch {
	case e.Who != s.subject.ID:
		return NoFault
	case cast.Fault != NoFault && (s.Condition.Living() || e.Event.AppliesTo(s.Condition)):
		return cast.Fault
	case e.Planned && (s.Away() || !journal.SamePlace(cast.Place, s.Place)):
		return OutOfReach
	}
	return s.Apply(e)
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
	if step.Own() && step.Fault != CasterNotUp && step.Fault != OutOfReach {
		s.Apply(step.Entry)
	}
}
