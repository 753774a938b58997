package edit

import (
	"slices"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/dice"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
	"bedrest/rules/values"
)

// rollThePast follows a change that has not moved today. A new roll takes the place of any other for its day, and days that now need one get it.
func (p *Passage) rollThePast(before, now *rules.Campaign) (*rules.Campaign, error) {
	var replaced rules.Change
	for i := range p.Change.Add {
		e := &p.Change.Add[i]
		if e.Event != journal.RestRoll || before.History(e.Who) == nil {
			continue
		}
		for _, step := range before.History(e.Who).StepsBetween(e.Day, e.Day) {
			if old := step.Entry; step.Own() && old.Event == journal.RestRoll && now.Entry(old.Moment) == old {
				replaced.Remove = append(replaced.Remove, old.Moment)
			}
		}
	}
	if !replaced.Empty() {
		slices.SortFunc(replaced.Remove, journal.Moment.Compare)
		replaced.Remove = slices.Compact(replaced.Remove)
		var err error
		if now, err = now.With(replaced); err != nil {
			return nil, err
		}
		p.Change.Remove = slices.Concat(p.Change.Remove, replaced.Remove)
	}
	changed := values.Without(now.Roster, func(h *replay.History) bool { return h == before.History(h.ID) })
	return p.rollRest(now, changed, -calendar.Never, false)
}

// rollRest rolls some characters' days from one on, and returns the campaign after that. Only days that are passing now are `shown`.
func (p *Passage) rollRest(c *rules.Campaign, who []*replay.History, from calendar.Day, shown bool) (*rules.Campaign, error) {
	var (
		ch    rules.Change
		given []Given
	)
	for _, h := range who {
		h.RollRest(from, c.Today, p.roll, func(e journal.Entry) { ch.Add, given = append(ch.Add, e), append(given, p.withRoll(e)) })
	}
	if ch.Empty() {
		return c, nil
	}
	ch = c.AssignSeq(ch)
	for i := 0; i < len(given) && shown; i++ {
		given[i].Entry = ch.Add[i]
		p.Given = append(p.Given, given[i])
	}
	p.Change.Include(ch)
	return c.With(ch)
}

// WithPastRolls completes a change that passes no time with the rolls for rest that it calls for, and gives no cure.
func WithPastRolls(c *rules.Campaign, ch rules.Change, seed uint64) (rules.Change, error) {
	if !c.Rules.RollsRest() || ch.Empty() {
		return ch, nil
	}
	p := &Passage{Change: c.AssignSeq(ch), rolls: Rolls{Seed: seed}, counts: map[RollKey]int{}}
	now, err := c.With(p.Change)
	if err == nil {
		_, err = p.rollThePast(c, now)
	}
	return p.Change, err
}

// RestRoll is a day's roll, with the dice that it stands for.
type RestRoll struct {
	*journal.Entry
	Dice dice.Dice
}

// RestRolls lists the rolls that have counted for a character from the first day through the last.
func RestRolls(h *replay.History, first, last calendar.Day) (rolls []RestRoll) {
	for _, step := range h.StepsBetween(first, last) {
		if !step.Own() || step.Entry.Event != journal.RestRoll {
			continue
		}
		evening := h.On(step.Day)
		if d := replay.RolledDice(&evening); d.Count > 0 {
			rolls = append(rolls, RestRoll{step.Entry, d})
		}
	}
	return rolls
}
