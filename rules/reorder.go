package rules

import (
	"errors"
	"slices"
)

// Reorder moves an entry to the other side of another on the same day. The change adds the moved entry first.
func (c *Campaign) Reorder(e, past *Entry) (Change, error) {
	if past == nil || past.Day != e.Day {
		return Change{}, errors.New("there is no other entry on that side of it that day; to move it to another day, edit its date")
	}
	from, _ := findMoment(c.Journal(), e.Moment)
	to, _ := findMoment(c.Journal(), past.Moment)
	between := slices.Clone(c.Journal()[min(from, to) : max(from, to)+1])
	if to < from {
		slices.Reverse(between)
	}
	ch, place := Change{Name: "Reorder entries"}, past.Moment
	for _, old := range between {
		moved := *old
		moved.Moment, place = place, old.Moment
		ch.Replace(old, moved)
	}
	return ch, nil
}

// FaultOf returns what is wrong with an entry, for its character or its caster.
func (c *Campaign) FaultOf(e *Entry) Fault {
	for _, id := range [...]CharacterID{e.Who, e.By} {
		if h := c.History(id); h != nil {
			if at, found := slices.BinarySearchFunc(h.Problems, e, func(p Problem, e *Entry) int { return compareEntries(p.Entry, e) }); found {
				return h.Problems[at].Fault
			}
		}
	}
	return NoFault
}
