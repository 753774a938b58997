package edit

import (
	"errors"
	"slices"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/values"
)

// WouldHealOvernight reports whether a new correction lowers HP after so long a rest that the next morning undoes it.
func WouldHealOvernight(c *rules.Campaign, correction *journal.Entry) bool {
	h := c.History(correction.Who)
	if h == nil || correction.Validate() != nil {
		return false
	}
	state := h.On(correction.Day)
	before := state.HP
	state.Apply(correction)
	return state.HP < before && state.RestoredOvernight()
}

// UpdateEntry returns the change that makes an edit to an entry as it now is.
func UpdateEntry(c *rules.Campaign, name string, was *journal.Entry, edited journal.Entry) (rules.Change, error) {
	current := c.Entry(was.Moment)
	if current == nil || current.ID != was.ID {
		at := slices.IndexFunc(c.Journal(), func(e *journal.Entry) bool { return e.ID == was.ID })
		if at < 0 {
			return rules.Change{}, rules.ErrEntryGone
		}
		current = c.Journal()[at]
	}
	if current.Event != was.Event {
		return rules.Change{}, rules.ErrEntryChanged
	}
	ch := rules.Change{Name: name}
	ch.Replace(current, afterPlanning(c, current, values.Merge(*was, edited, *current)))
	return ch, nil
}

// Reorder moves an entry to the other side of another on the same day. The change adds the moved entry first.
func Reorder(c *rules.Campaign, e, past *journal.Entry) (rules.Change, error) {
	if past == nil || past.Day != e.Day {
		return rules.Change{}, errors.New("there is no other entry on that side of it that day; to move it to another day, edit its date")
	}
	from, _ := journal.Find(c.Journal(), e.Moment)
	to, _ := journal.Find(c.Journal(), past.Moment)
	between := slices.Clone(c.Journal()[min(from, to) : max(from, to)+1])
	if to < from {
		slices.Reverse(between)
	}
	ch, place := rules.Change{Name: "Reorder entries"}, past.Moment
	for _, old := range between {
		moved := *old
		moved.Moment, place = place, old.Moment
		ch.Replace(old, moved)
	}
	return ch, nil
}

// MoveEntries moves entries by some days. They keep their order, and their place among the other entries of a day.
func MoveEntries(c *rules.Campaign, name string, entries []*journal.Entry, days calendar.Day) rules.Change {
	ch, moving := rules.Change{Name: name}, map[*journal.Entry]bool{nil: true}
	for _, e := range entries {
		moving[e] = true
	}
	for _, e := range entries {
		moved := *e
		moved.Day += days
		if !moving[c.Entry(moved.Moment)] {
			moved.Seq = 0
		}
		ch.Replace(e, afterPlanning(c, e, moved))
	}
	return ch
}

// DeleteEntries removes entries.
func DeleteEntries(name string, entries []*journal.Entry) rules.Change {
	ch := rules.Change{Name: name}
	for _, e := range entries {
		ch.Remove = append(ch.Remove, e.Moment)
	}
	return ch
}

// WithWholeGames returns entries in journal order, with all that any game among them made.
func WithWholeGames(c *rules.Campaign, entries []*journal.Entry) []*journal.Entry {
	picked, games := map[*journal.Entry]bool{}, map[int]bool{}
	for _, e := range entries {
		picked[e] = true
		if e.Event == journal.Game {
			games[e.Game] = true
		}
	}
	var whole []*journal.Entry
	for _, e := range c.Journal() {
		if picked[e] || games[e.Game] {
			whole = append(whole, e)
		}
	}
	return whole
}
