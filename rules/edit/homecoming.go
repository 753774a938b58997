package edit

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
	"bedrest/rules/values"
)

func homecoming(c *rules.Campaign, x *Expedition, m Homecoming) ([]journal.Entry, error) {
	h := c.History(m.Who)
	if h == nil {
		return nil, rules.ErrCharacterGone
	}
	err := cmp.Or(inCell(h, LevelCell, values.InRange("the HP from a level", m.LevelHP.Value, 0, journal.MaxHP)),
		inCell(h, DrainCell, values.InRange("the HP that a drain takes", m.DrainedHP.Value, 0, journal.MaxHP)))
	if err != nil {
		return nil, err
	}
	first := min(x.Last, max(x.First, h.Joined))
	away := journal.NewEntry(first, m.Who, journal.Activity).WithAmount(int(x.Last-first) + 1)
	away.Activity, away.Label = journal.Adventuring, x.Place
	entries := []journal.Entry{away}
	if m.Fall != NoFall {
		fall, err := fall(c, x, m, away)
		if err != nil {
			return nil, err
		}
		entries = append(entries, fall)
	}
	if m.DrainedHP.Set { // before any fall, which may be a death
		entries = slices.Insert(entries, 1, journal.NewEntry(min(x.Last, max(first, m.fallDay(x))), m.Who, journal.Drain).WithAmount(m.DrainedHP.Value))
	}
	state := c.Supposing(h, entries).On(x.Last)
	if err := m.checkAgainst(h, &state); err != nil {
		return nil, err
	}
	return append(entries, m.lastDay(x, &state)...), nil
}

func (m *Homecoming) fallDay(x *Expedition) calendar.Day {
	if m.Fall == NoFall {
		return x.Last
	}
	return m.FellOn
}

// checkAgainst takes the state that the drain and the fall leave on the last day.
func (m *Homecoming) checkAgainst(h *replay.History, s *replay.State) error {
	switch hp := m.HP.Value; {
	case hp > s.MaxHP:
		return inCell(h, HPCell, fmt.Errorf("%d HP is above the maximum of %d; type HP as it was before any new level", hp, s.MaxHP))
	case s.Condition == journal.Dead && hp > 0:
		return inCell(h, HPCell, errors.New("the dead have no HP"))
	case s.Condition == journal.Dead && m.LevelHP.Set:
		return inCell(h, LevelCell, errors.New("the dead gain no level"))
	case m.HP.Set && hp <= 0 && m.Fall != NoFall && hp != s.HP:
		return inCell(h, HPCell, fmt.Errorf("that fall leaves %d HP on the last day, not %d; leave HP blank, or mend the fall", s.HP, hp))
	}
	return nil
}

// lastDay returns the entries for the final HP, a new level and a new place.
func (m *Homecoming) lastDay(x *Expedition, s *replay.State) (entries []journal.Entry) {
	entry := func(event journal.Event) journal.Entry { return journal.NewEntry(x.Last, m.Who, event) }
	switch hp := m.HP.Value; {
	case !m.HP.Set || hp == s.HP && !s.Estimate || s.Condition == journal.Dead:
	case s.Condition == journal.Bedridden && hp > s.HP:
		entries = append(entries, entry(journal.Correct).WithAmount(hp)) // no wound, so the day in bed still counts
	default:
		entries = append(entries, entry(journal.SetHP).WithAmount(hp))
	}
	if m.LevelHP.Set {
		level := entry(journal.SetLevel)
		level.Gain = m.LevelHP // and not the new figures, so that a change to an earlier game carries through
		entries = append(entries, level)
	}
	if x.Destination != "" {
		place := entry(journal.SetPlace)
		place.Label = x.Destination
		entries = append(entries, place)
	}
	return entries
}

// fall is the entry that stands for a fall during the activity `away`.
func fall(c *rules.Campaign, x *Expedition, m Homecoming, away journal.Entry) (journal.Entry, error) {
	h := c.History(m.Who)
	if m.FellOn < x.First || m.FellOn > x.Last {
		return journal.Entry{}, inCell(h, FellOnCell, errors.New("the day of the fall is outside the expedition"))
	}
	r, figure := c.Rules.On(m.FellOn), journal.NewEntry(m.FellOn, m.Who, journal.SetHP)
	switch {
	case m.Fall == KnockedOut:
		return figure.WithAmount(0), nil
	case m.Fall == FellDying:
		lowest := m.Lowest.Or(min(-1, m.HP.Value))
		lowest = min(lowest, -lowest) // "6" can only mean -6
		return figure.WithAmount(lowest), inCell(h, LowestCell, values.InRange("the lowest HP of someone dying", lowest, r.DyingDieAt+1, -1))
	case !m.HP.Set || m.HP.Value > 0:
		return figure.WithAmount(r.DyingDieAt), nil
	case m.HP.Value <= r.DyingDieAt || !c.History(m.Who).DyingRules:
		return figure.WithAmount(m.HP.Value), nil
	case m.HP.Value > r.BlowKillsAt:
		return journal.Entry{}, inCell(h, HPCell, fmt.Errorf("one blow kills only at %d or lower; leave HP blank, or type the figure that killed", r.BlowKillsAt))
	}
	// As an hp entry this figure would be a coma, so it is the one blow that reaches it.
	before := []journal.Entry{away}
	if m.DrainedHP.Set {
		before = append(before, journal.NewEntry(m.FellOn, m.Who, journal.Drain).WithAmount(m.DrainedHP.Value))
	}

	return journal.NewEntry(m.FellOn, m.Who, journal.Damage).WithAmount(max(1, c.Supposing(h, before).On(m.FellOn).HP-m.HP.Value)), nil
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
