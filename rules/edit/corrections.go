package edit

import (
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

// UpdateEntry returns the change that makes an edit to an entry as it now is. The other half of a transfer follows.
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
	edited = afterPlanning(c, current, values.Merge(*was, edited, *current))
	ch.Replace(current, edited)
	if other := otherHalf(c, current); other != nil && edited.Event == current.Event {
		mirrored := other.WithDay(edited.Day).WithAmount(-edited.Amount.Value)
		mirrored.Label = edited.Label
		ch.Replace(other, mirrored)
		if mirrored.Amount.Value < 0 { // on another day, the loss must still come first
			slices.Reverse(ch.Add)
		}
	}
	return keepCharging(c, ch), nil
}

// DeleteEntries removes entries.
func DeleteEntries(c *rules.Campaign, name string, entries []*journal.Entry) rules.Change {
	ch := rules.Change{Name: name}
	for _, e := range entries {
		ch.Remove = append(ch.Remove, e.Moment)
	}
	return keepCharging(c, ch)
}

// WithLinked returns entries in journal order, with all that any game among them made, and both halves of any transfer.
func WithLinked(c *rules.Campaign, entries []*journal.Entry) []*journal.Entry {
	picked, games := map[*journal.Entry]bool{}, map[int]bool{}
	for _, e := range entries {
		picked[e], picked[otherHalf(c, e)] = true, true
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
