package rules

import (
	"errors"
	"fmt"
)

// Fall is how far someone went down on an expedition.
type Fall uint8

// The falls.
const (
	NoFall Fall = iota
	KnockedOut
	FellDying
	Slain
)

// Homecoming is where an expedition left one character.
type Homecoming struct {
	Who CharacterID
	// HP is blank if it did not change.
	HP     Optional
	Fall   Fall
	FellOn Day
	// Lowest is the figure that the dying reached.
	Lowest Optional
	// LevelHP is set if a level was gained, to the HP that it brought.
	LevelHP Optional
}

// Expedition is a game session's worth of days.
type Expedition struct {
	First, Last Day
	Members     []Homecoming
	// KeepToday leaves today where it is, for other parties that have yet to play those days.
	KeepToday bool
}

// RecordExpedition turns the end-of-session sheet into one change.
func (c *Campaign) RecordExpedition(x Expedition) (Change, error) {
	switch {
	case x.Last < x.First:
		return Change{}, errors.New("the expedition ends before it starts")
	case x.Last-x.First >= MaxDays || x.Last-c.Today > MaxDays:
		return Change{}, fmt.Errorf("time moves at most %d days at once", MaxDays)
	case len(x.Members) == 0:
		return Change{}, errors.New("tick those who went, or type their HP")
	}
	ch := Change{Name: "End of game session"}
	if !x.KeepToday && x.Last > c.Today {
		ch.Today = &x.Last
	}
	for _, m := range x.Members {
		entries, err := c.homecoming(&x, m)
		if err != nil {
			return Change{}, fmt.Errorf("%s: %w", c.NameOf(m.Who), err)
		}
		ch.cutRestShort(c.History(m.Who), x.First)
		ch.bringHome(c.History(m.Who), x.Last)
		ch.Add = append(ch.Add, entries...)
	}
	return ch, nil
}

func (c *Campaign) homecoming(x *Expedition, m Homecoming) ([]Entry, error) {
	h := c.History(m.Who)
	if h == nil {
		return nil, errCharacterGone
	}
	first := min(x.Last, max(x.First, h.Joined))
	away := NewEntry(first, m.Who, Activity).WithAmount(int(x.Last-first) + 1)
	away.Activity = Adventuring
	entries := []Entry{away}
	if m.Fall != NoFall {
		fall, err := c.fall(x, m, away)
		if err != nil {
			return nil, err
		}
		entries = append(entries, fall)
	}
	after, err := c.With(Record("", entries...))
	if err != nil {
		return nil, err
	}
	state := after.History(m.Who).On(x.Last)
	switch hp := m.HP.Value; {
	case hp > state.MaxHP:
		return nil, fmt.Errorf("%d HP is above the maximum of %d; type HP as it was before any new level", hp, state.MaxHP)
	case state.Condition == Dead && (hp > 0 || m.LevelHP.Set):
		return nil, errors.New("the dead have no HP, and gain no level")
	case m.HP.Set && hp <= 0 && m.Fall != NoFall && hp != state.HP:
		return nil, fmt.Errorf("that fall leaves %d HP on the last day, not %d; leave HP blank, or mend the fall", state.HP, hp)
	case !m.HP.Set || hp == state.HP && !state.Estimate || state.Condition == Dead:
	case state.Condition == Bedridden && hp > state.HP:
		entries = append(entries, NewEntry(x.Last, m.Who, Correct).WithAmount(hp)) // no wound, so the day in bed still counts
	default:
		entries = append(entries, NewEntry(x.Last, m.Who, SetHP).WithAmount(hp))
	}
	if m.LevelHP.Set {
		entries = append(entries, NewEntry(x.Last, m.Who, SetLevel).WithAmount(state.Level+1), NewEntry(x.Last, m.Who, SetMaxHP).WithAmount(state.MaxHP+m.LevelHP.Value))
	}
	return entries, inRange("the HP from a level", m.LevelHP.Value, 0, MaxHP)
}

// fall is the entry that stands for a fall during the activity `away`.
func (c *Campaign) fall(x *Expedition, m Homecoming, away Entry) (Entry, error) {
	if m.FellOn < x.First || m.FellOn > x.Last {
		return Entry{}, errors.New("the day of the fall is outside the expedition")
	}
	r, figure := c.Rules.On(m.FellOn), NewEntry(m.FellOn, m.Who, SetHP)
	switch {
	case m.Fall == KnockedOut:
		return figure.WithAmount(0), nil
	case m.Fall == FellDying:
		lowest := m.Lowest.Or(min(-1, m.HP.Value))
		lowest = min(lowest, -lowest) // "6" can only mean -6
		return figure.WithAmount(lowest), inRange("the lowest HP of someone dying", lowest, r.DyingDieAt+1, -1)
	case !m.HP.Set || m.HP.Value > 0:
		return figure.WithAmount(r.DyingDieAt), nil
	case m.HP.Value <= r.DyingDieAt || !c.History(m.Who).DyingRules:
		return figure.WithAmount(m.HP.Value), nil
	case m.HP.Value > r.BlowKillsAt:
		return Entry{}, fmt.Errorf("one blow kills only at %d or lower; leave HP blank, or type the figure that killed", r.BlowKillsAt)
	}
	// As an hp entry this figure would be a coma, so it is the one blow that reaches it.
	left, err := c.With(Record("", away))
	if err != nil {
		return Entry{}, err
	}
	return NewEntry(m.FellOn, m.Who, Damage).WithAmount(max(1, left.History(m.Who).On(m.FellOn).HP-m.HP.Value)), nil
}

// cutRestShort ends a scheduled rest on the day that the character left after all.
func (ch *Change) cutRestShort(h *History, day Day) {
	for _, span := range h.Spans {
		switch {
		case !span.Resting || !span.Covers(day):
		case span.First < day:
			ch.Replace(span.Entry, span.Rescheduled(span.First, day))
		default:
			plain := *span.Entry
			plain.Amount, plain.Goal = Optional{}, NoGoal
			ch.Replace(span.Entry, plain)
		}
	}
}

// bringHome ends an adventure that was left open, on the expedition's last day.
func (ch *Change) bringHome(h *History, last Day) {
	for _, span := range h.Spans {
		if span.Activity == Adventuring && span.First <= last && span.End == Never {
			ch.Replace(span.Entry, span.Rescheduled(span.First, last+1))
		}
	}
}
