package edit

import (
	"errors"
	"maps"
	"slices"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
)

// makeRoom returns a change whose entries each have a place of their own. One whose place is taken goes just after it,
// and the later entries of that day move along as far as they must.
func makeRoom(c *rules.Campaign, ch rules.Change) rules.Change {
	removed, added := map[journal.Moment]bool{}, map[calendar.Day][]journal.Entry{}
	for _, at := range ch.Remove {
		removed[at] = true
	}
	for _, e := range ch.Add {
		added[e.Day] = append(added[e.Day], e)
	}
	roomy := rules.Change{Name: ch.Name, Remove: slices.Clone(ch.Remove)}
	for _, day := range slices.Sorted(maps.Keys(added)) {
		staying := slices.DeleteFunc(slices.Clone(c.EntriesBetween(day, day)), func(e *journal.Entry) bool { return removed[e.Moment] })
		coming := added[day]
		slices.SortStableFunc(coming, func(a, b journal.Entry) int { return a.Compare(b.Moment) })
		for last := int64(0); len(coming)+len(staying) > 0; {
			if len(staying) == 0 || len(coming) > 0 && coming[0].Seq < staying[0].Seq {
				last = max(last+1, coming[0].Seq)
				coming[0].Seq = last
				roomy.Add, coming = append(roomy.Add, coming[0]), coming[1:]
				continue
			}
			last = max(last+1, staying[0].Seq)
			if moved := *staying[0]; moved.Seq != last {
				moved.Seq = last
				roomy.Replace(staying[0], moved)
			}
			staying = staying[1:]
		}
	}
	return roomy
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
	return keepCharging(c, ch), nil
}

// MoveEntries moves entries by some days. They keep their order, and among the entries of a day they stand as they were recorded.
func MoveEntries(c *rules.Campaign, name string, entries []*journal.Entry, days calendar.Day) rules.Change {
	ch := rules.Change{Name: name}
	for _, e := range entries {
		moved := *e
		moved.Day += days
		ch.Replace(e, afterPlanning(c, e, moved))
	}
	return keepCharging(c, makeRoom(c, ch))
}
