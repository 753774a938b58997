package edit

import (
	"errors"
	"slices"

	"bedrest/rules"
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
	ch.Replace(current, values.Merge(*was, edited, *current))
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
