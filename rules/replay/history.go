package replay

import (
	"iter"
	"sort"

	"bedrest/rules/calendar"
	"bedrest/rules/journal"
)

// History is a character and the result of replaying their entries. It never changes.
type History struct {
	*journal.Character
	// Steps holds the joining, and each entry that is the character's own or cast by them, in order.
	Steps    []Step
	Spans    []Span
	Problems []Problem
	// Afflictions holds each one with the days that it really has. Only one that kills has a Deadline.
	Afflictions []Affliction

	// Entries holds what was replayed: the character's own entries, and the cures that they cast.
	Entries []*journal.Entry
	// Start is the character before joining.
	Start State
	// Orders holds the days of each order of care that is this character's.
	Orders []Span
	Care   Care
	// Casts holds the cures for others that this character could not cast, or plans to cast in some place.
	Casts map[*journal.Entry]Cast
}

// Cast is what a patient's replay must know of a cure's caster.
type Cast struct {
	Fault Fault
	Place string
}

// FailsToCast reports whether the character could not cast another's cure.
func (h *History) FailsToCast(e *journal.Entry) bool { return h.Casts[e].Fault != NoFault }

// Step is one entry and the state it left.
type Step struct {
	// Entry is nil for the morning of joining.
	Entry *journal.Entry
	State
	FromHP int
	From   journal.Condition
	Fault  Fault
	// Casts marks the caster's side of a cure.
	Casts bool
	// Lifted marks a step that changed the character's afflictions.
	Lifted bool
}

// Own reports whether the step is one of the character's own entries.
func (s *Step) Own() bool { return s.Entry != nil && !s.Casts }

// Expected reports whether the step is one that an order has yet to give.
func (s *Step) Expected() bool { return s.Entry != nil && s.Entry.Expected() }

// DidNothing reports whether the step left HP, condition and afflictions as they were.
func (s *Step) DidNothing() bool { return s.HP == s.FromHP && s.Condition == s.From && !s.Lifted }

// Fell reports whether the step put someone down or killed them.
func (s *Step) Fell() bool {
	return s.From.Conscious() && !s.Condition.Conscious() || s.From != journal.Dead && s.Condition == journal.Dead
}

// Cursor walks a history forward from some day.
type Cursor struct {
	// State is the state on the cursor's day: the morning's, plus that day's entries.
	State
	// Ahead holds the steps of later days, after any that orders are expected to give this evening.
	Ahead []Step
}

// Stretch is a run of days that ended alike.
type Stretch struct {
	First, Last calendar.Day
	Reason      Reason
	// Care holds what orders were expected to give on the first of them.
	Care []Step
	// Morning is the state after the last of them, and Steps holds the entries of that next day.
	Morning State
	Steps   []Step
}

// At returns a cursor on a day.
func (h *History) At(day calendar.Day) Cursor { return h.after(h.stepsShownOn(day), day) }

func (h *History) after(played int, day calendar.Day) Cursor {
	c := Cursor{h.Start, h.Steps[played:]}
	if played > 0 {
		c.State = h.Steps[played-1].State
	}
	c.SleepUntil(day)
	return c
}

// On returns the state on a day.
func (h *History) On(day calendar.Day) State { return h.At(day).State }

// Morning returns the state on a day before any of its entries.
func (h *History) Morning(day calendar.Day) State {
	if day == h.Joined {
		state := h.Start
		state.Join()
		return state
	}
	return h.after(h.stepsThrough(day-1), day).State
}

func (h *History) stepsThrough(day calendar.Day) int {
	return sort.Search(len(h.Steps), func(i int) bool { return h.Steps[i].Day > day })
}

// stepsShownOn leaves out what orders are expected to give on the day itself.
func (h *History) stepsShownOn(day calendar.Day) int {
	played := h.stepsThrough(day)
	for played > 0 && h.Steps[played-1].Day == day && h.Steps[played-1].Expected() {
		played--
	}
	return played
}

// StepsBetween returns the steps from the first day through the last.
func (h *History) StepsBetween(first, last calendar.Day) []Step {
	return h.Steps[h.stepsThrough(min(first-1, last)):h.stepsThrough(last)]
}

// StepOf finds the step of one of the character's own entries.
func (h *History) StepOf(e *journal.Entry) *Step {
	steps := h.StepsBetween(e.Day, e.Day)
	for i := sort.Search(len(steps), func(i int) bool { return steps[i].Entry != nil && steps[i].Entry.Seq >= e.Seq }); i < len(steps) && steps[i].Entry.Seq == e.Seq; i++ {
		if steps[i].Own() {
			return &steps[i]
		}
	}
	return nil
}

// Next moves the cursor past one stretch, stopping at `limit` or at the next entry.
func (c *Cursor) Next(limit calendar.Day) Stretch {
	stretch := Stretch{First: c.Day}
	if stretch.Care = c.takeSteps(true); len(stretch.Care) > 0 {
		limit = c.Day + 1 // the cures show tomorrow, even if no rest follows them
	}
	if len(c.Ahead) > 0 {
		limit = min(limit, c.Ahead[0].Day)
	}
	stretch.Reason = c.sleep(limit)
	stretch.Last, stretch.Morning = c.Day-1, c.State
	stretch.Steps = c.takeSteps(false)
	return stretch
}

// takeSteps moves past the day's own steps, or else its expected ones.
func (c *Cursor) takeSteps(expected bool) (steps []Step) {
	count := 0
	for count < len(c.Ahead) && c.Ahead[count].Day == c.Day && c.Ahead[count].Expected() == expected {
		count++
	}
	if count > 0 {
		steps, c.State, c.Ahead = c.Ahead[:count], c.Ahead[count-1].State, c.Ahead[count:]
	}
	return steps
}

// Days yields the state on each day from the first through the last. The state is reused.
func (h *History) Days(first, last calendar.Day) iter.Seq[*State] {
	return func(yield func(*State) bool) {
		for c := h.At(first); c.Day <= last && yield(&c.State); {
			c.Next(c.Day + 1)
		}
	}
}

// BeforePlans is the state on a day without its planned cures, which have not happened yet.
func (h *History) BeforePlans(day calendar.Day) State {
	state, steps := h.Morning(day), h.StepsBetween(day, day)
	for i := range steps {
		if e := steps[i].Entry; e != nil && !e.Planned {
			state.Repeat(&steps[i])
		}
	}
	return state
}

// LowestHP returns the lowest figure that the character reached on a day, or by bleeding as it ended.
func (h *History) LowestHP(day calendar.Day) int {
	lowest := h.Morning(day + 1).HP
	for _, step := range h.StepsBetween(day, day) {
		lowest = min(lowest, step.HP)
	}
	return lowest
}

// PartyOn returns the character's party on a day, which needs no replay of the days between entries.
func (h *History) PartyOn(day calendar.Day) string {
	if played := h.stepsThrough(day); played > 0 {
		return h.Steps[played-1].Party
	}
	return h.Party
}

// LastStep returns the latest step through a day that is wanted, or nil.
func (h *History) LastStep(day calendar.Day, wanted func(*Step) bool) *Step {
	for i := h.stepsShownOn(day) - 1; i >= 0; i-- {
		if wanted(&h.Steps[i]) {
			return &h.Steps[i]
		}
	}
	return nil
}

// PassesCap reports whether a typed figure raised HP past what magic can heal to after a knockout.
func (s *Step) PassesCap() bool {
	limit, capped := s.MagicCap()
	return s.Own() && s.Entry.Event == journal.SetHP && capped && s.HP > max(limit, s.FromHP)
}

// AsOn returns the character with the classes, abilities, maximum HP, party and place that hold on a day.
func (h *History) AsOn(day calendar.Day) journal.Character {
	who, state := *h.Character, h.On(day)
	who.Con, who.Wis, who.MaxHP = state.Con, state.Wis, state.MaxHP
	who.Party, who.Place = state.Party, state.Place
	who.SetClasses(state.Classes)
	return who
}

// StandingOn returns a state that is right about a day's life or death, level, party and retirement, though not its HP.
// It spares the replay of the days since the last entry, unless those could change one of them. It must not be modified.
func (h *History) StandingOn(day calendar.Day) *State {
	if played := h.stepsShownOn(day); played > 0 {
		if last := &h.Steps[played-1].State; last.agenda == nil && last.afflictions == nil && last.Condition != journal.Dying {
			return last
		}
	}
	return new(h.On(day))
}
