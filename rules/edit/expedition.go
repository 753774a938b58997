package edit

import (
	"errors"
	"fmt"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
	"bedrest/rules/values"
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
	Who journal.CharacterID
	// HP is blank if it did not change.
	HP     values.Optional
	Fall   Fall
	FellOn calendar.Day
	// Lowest is the figure that the dying reached.
	Lowest values.Optional
	// LevelHP is set if a level was gained, to the HP that it brought.
	LevelHP values.Optional
}

// Expedition is a game session's worth of days.
type Expedition struct {
	First, Last calendar.Day
	Members     []Homecoming
	// KeepToday leaves today where it is, for other parties that have yet to play those days.
	KeepToday bool
}

// RecordExpedition turns the end-of-session sheet into one change.
func RecordExpedition(c *rules.Campaign, x Expedition) (rules.Change, error) {
	switch {
	case x.Last < x.First:
		return rules.Change{}, errors.New("the expedition ends before it starts")
	case x.Last-x.First >= journal.MaxDays || x.Last-c.Today > journal.MaxDays:
		return rules.Change{}, fmt.Errorf("time moves at most %d days at once", journal.MaxDays)
	case len(x.Members) == 0:
		return rules.Change{}, errors.New("tick those who went, or type their HP")
	}
	ch := rules.Change{Name: "End of game session"}
	if !x.KeepToday && x.Last > c.Today {
		ch.Today = &x.Last
	}
	for _, m := range x.Members {
		entries, err := homecoming(c, &x, m)
		if err != nil {
			return rules.Change{}, fmt.Errorf("%s: %w", c.NameOf(m.Who), err)
		}
		cutRestShort(&ch, c.History(m.Who), x.First)
		bringHome(&ch, c.History(m.Who), x.Last)
		ch.Add = append(ch.Add, entries...)
	}
	return ch, nil
}

func homecoming(c *rules.Campaign, x *Expedition, m Homecoming) ([]journal.Entry, error) {
	h := c.History(m.Who)
	if h == nil {
		return nil, rules.ErrCharacterGone
	}
	first := min(x.Last, max(x.First, h.Joined))
	away := journal.NewEntry(first, m.Who, journal.Activity).WithAmount(int(x.Last-first) + 1)
	away.Activity = journal.Adventuring
	entries := []journal.Entry{away}
	if m.Fall != NoFall {
		fall, err := fall(c, x, m, away)
		if err != nil {
			return nil, err
		}
		entries = append(entries, fall)
	}
	after, err := c.With(rules.Record("", entries...))
	if err != nil {
		return nil, err
	}
	state := after.History(m.Who).On(x.Last)
	switch hp := m.HP.Value; {
	case hp > state.MaxHP:
		return nil, fmt.Errorf("%d HP is above the maximum of %d; type HP as it was before any new level", hp, state.MaxHP)
	case state.Condition == journal.Dead && (hp > 0 || m.LevelHP.Set):
		return nil, errors.New("the dead have no HP, and gain no level")
	case m.HP.Set && hp <= 0 && m.Fall != NoFall && hp != state.HP:
		return nil, fmt.Errorf("that fall leaves %d HP on the last day, not %d; leave HP blank, or mend the fall", state.HP, hp)
	case !m.HP.Set || hp == state.HP && !state.Estimate || state.Condition == journal.Dead:
	case state.Condition == journal.Bedridden && hp > state.HP:
		entries = append(entries, journal.NewEntry(x.Last, m.Who, journal.Correct).WithAmount(hp)) // no wound, so the day in bed still counts
	default:
		entries = append(entries, journal.NewEntry(x.Last, m.Who, journal.SetHP).WithAmount(hp))
	}
	if m.LevelHP.Set {
		entries = append(entries, journal.NewEntry(x.Last, m.Who, journal.SetLevel).WithAmount(state.Level+1), journal.NewEntry(x.Last, m.Who, journal.SetMaxHP).WithAmount(state.MaxHP+m.LevelHP.Value))
	}
	return entries, values.InRange("the HP from a level", m.LevelHP.Value, 0, journal.MaxHP)
}

// fall is the entry that stands for a fall during the activity `away`.
func fall(c *rules.Campaign, x *Expedition, m Homecoming, away journal.Entry) (journal.Entry, error) {
	if m.FellOn < x.First || m.FellOn > x.Last {
		return journal.Entry{}, errors.New("the day of the fall is outside the expedition")
	}
	r, figure := c.Rules.On(m.FellOn), journal.NewEntry(m.FellOn, m.Who, journal.SetHP)
	switch {
	case m.Fall == KnockedOut:
		return figure.WithAmount(0), nil
	case m.Fall == FellDying:
		lowest := m.Lowest.Or(min(-1, m.HP.Value))
		lowest = min(lowest, -lowest) // "6" can only mean -6
		return figure.WithAmount(lowest), values.InRange("the lowest HP of someone dying", lowest, r.DyingDieAt+1, -1)
	case !m.HP.Set || m.HP.Value > 0:
		return figure.WithAmount(r.DyingDieAt), nil
	case m.HP.Value <= r.DyingDieAt || !c.History(m.Who).DyingRules:
		return figure.WithAmount(m.HP.Value), nil
	case m.HP.Value > r.BlowKillsAt:
		return journal.Entry{}, fmt.Errorf("one blow kills only at %d or lower; leave HP blank, or type the figure that killed", r.BlowKillsAt)
	}
	// As an hp entry this figure would be a coma, so it is the one blow that reaches it.
	left, err := c.With(rules.Record("", away))
	if err != nil {
		return journal.Entry{}, err
	}
	return journal.NewEntry(m.FellOn, m.Who, journal.Damage).WithAmount(max(1, left.History(m.Who).On(m.FellOn).HP-m.HP.Value)), nil
}

// cutRestShort ends a scheduled rest on the day that the character left after all.
func cutRestShort(ch *rules.Change, h *replay.History, day calendar.Day) {
	for _, span := range h.Spans {
		switch {
		case !span.Resting || !span.Covers(day):
		case span.First < day:
			ch.Replace(span.Entry, span.Rescheduled(span.First, day))
		default:
			plain := *span.Entry
			plain.Amount, plain.Goal = values.Optional{}, journal.NoGoal
			ch.Replace(span.Entry, plain)
		}
	}
}

// bringHome ends an adventure that was left open, on the expedition's last day.
func bringHome(ch *rules.Change, h *replay.History, last calendar.Day) {
	for _, span := range h.Spans {
		if span.Activity == journal.Adventuring && span.First <= last && span.End == calendar.Never {
			ch.Replace(span.Entry, span.Rescheduled(span.First, last+1))
		}
	}
}
