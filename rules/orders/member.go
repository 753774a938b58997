package orders

import (
	"slices"

	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
	"bedrest/rules/values"
)

// member is a healer or a patient, or both. Its cursor holds only the journal's own steps.
type member struct {
	replay.Cursor
	history *replay.History
	ID      journal.CharacterID
	Kind    journal.Kind
	start   replay.Cursor
	rests   []replay.Span
	// templeDays holds the day of each temple's spell that the journal has for the member, from today on.
	templeDays []calendar.Day
	// orders holds those that have the member cast.
	orders []*order
	// pastRaising holds after an attempt has failed.
	pastRaising bool
	// awaitsHeal holds while a temple's heal spell is set aside for the member.
	awaitsHeal bool
	// outlooks holds the last answers for a later date and for tomorrow.
	outlooks [2]outlook
	kit      kit
	// payers holds who pays for the member, for each account that an order has named.
	payers []payer
}

func newMember(h *replay.History, today calendar.Day) *member {
	m := &member{history: h, ID: h.ID, Kind: h.Kind, start: h.At(today)}
	m.start.Ahead = values.Without(m.start.Ahead, func(step replay.Step) bool { return step.Expected() })
	m.rests = values.Without(h.Spans, func(span replay.Span) bool { return !span.Resting || span.End <= today })
	for _, step := range h.StepsBetween(today, calendar.Never) {
		if step.Own() && step.Entry.Source == journal.Temple && !step.Expected() {
			m.templeDays = append(m.templeDays, step.Day)
		}
	}
	return m
}

func (m *member) reset() {
	m.Cursor, m.orders, m.outlooks = m.start, m.orders[:0], [2]outlook{}
	m.kit.day, m.kit.weeklyUses = calendar.Never, m.kit.weeklyUses[:0]
	m.pastRaising = m.Condition == journal.Dead && slices.ContainsFunc(m.history.StepsBetween(m.DiedOn, m.Day), func(step replay.Step) bool {
		return step.Own() && step.Entry.Event == journal.FailedRaise
	})
}

func (m *member) moveTo(day calendar.Day) {
	if len(m.orders) > 0 || len(m.Ahead) > 0 { // otherwise the night goes as the outlook foresaw

		m.outlooks[0].known = false
	}
	advance(&m.Cursor, day)
}

// advance plays a cursor to a day, through the journal's own entries.
func advance(c *replay.Cursor, day calendar.Day) {
	for len(c.Ahead) > 0 && c.Ahead[0].Day <= day {
		c.SleepUntil(c.Ahead[0].Day)
		c.Repeat(&c.Ahead[0])
		c.Ahead = c.Ahead[1:]
	}
	c.SleepUntil(day)
}

// canCast holds for a member who, in a state, is up, at home, and in no scheduled rest.
func (m *member) canCast(s *replay.State) bool {
	for i := range m.rests {
		if rest := &m.rests[i]; rest.Covers(s.Day) && (rest.Entry.Goal == journal.NoGoal || !s.Reached(rest.Entry.Goal)) {
			return false
		}
	}
	return s.IsUp() && !s.Away() && !s.Retired
}

// treatable leaves out the dying, who need aid from the DM.
func (m *member) treatable() bool {
	return m.Treatable() && m.Condition != journal.Dying && !m.Retired
}

// outlook is how a member will stand on a date with no more care.
type outlook struct {
	known  bool
	date   calendar.Day
	target journal.Target
	hp     int
	// kept holds if something besides HP keeps them from the target.
	kept bool
}

// outlook is asked for with every cure, so it is kept, and only mended as the member gains HP.
func (m *member) outlook(date calendar.Day, target journal.Target) *outlook {
	o := &m.outlooks[0]
	if date == m.Day+1 {
		o = &m.outlooks[1]
	}
	if !o.known || o.date != date || o.target != target {
		*o = outlook{known: true, date: date, target: target}
		o.hp, o.kept = m.lookAhead(date, target, true)
	}
	return o
}

// need is the HP that cures should make up by a date. Before a temple's heal that is all of them, since it charges for the rest.
func (m *member) need(date calendar.Day, target journal.Target) int {
	if m.awaitsHeal && target.Kind != journal.ToFull {
		return m.MaxHP - m.HP
	}
	return m.outlook(date, target).hp
}

// lookAhead plays to a date. With `casting`, a healer gives up every day that an order could take.
func (m *member) lookAhead(date calendar.Day, target journal.Target, casting bool) (hp int, kept bool) {
	c := m.Cursor
	for casting && len(m.orders) > 0 && c.Day < date && (c.HP < c.MaxHP || len(c.Ahead) > 0) {
		if m.canCast(&c.State) && slices.ContainsFunc(m.orders, func(o *order) bool { return o.Day <= c.Day && c.Day < o.end && !o.holdsBack(c.Day) }) {
			c.Cast()
		}
		advance(&c, c.Day+1)
	}
	advance(&c, date)
	hp, kept = Shortfall(&c.State, target)
	if c.Condition == journal.Dead { // cures may yet turn a blow that is to come
		hp, _ = Shortfall(&m.State, target)
	}
	return hp, kept
}

// Shortfall is the HP by which a state misses a target, and whether anything else keeps it from there.
func Shortfall(s *replay.State, target journal.Target) (hp int, kept bool) {
	switch {
	case !s.Condition.Living():
		return 0, true
	case target.Kind == journal.ToFull:
		return s.MaxHP - s.HP, !s.IsUp() || s.Ill.Unfit
	case target.Kind == journal.ToPlay:
		return 0, !s.CanPlay()
	}
	return max(0, min(target.HP, s.MaxHP)-s.HP), !s.IsUp()
}

// Reached reports whether a state is as a target asks.
func Reached(s *replay.State, target journal.Target) bool {
	hp, kept := Shortfall(s, target)
	return hp == 0 && !kept
}
