package journal

import "slices"

// Each list here is in journal order.

// Fits reports whether additions and removals leave no two entries in one place.
func Fits(list, added, removed []*Entry) bool {
	for _, entries := range [][]*Entry{added, removed} {
		for i := 1; i < len(entries); i++ {
			if entries[i-1].Moment == entries[i].Moment {
				return false
			}
		}
	}
	for _, e := range added {
		if _, taken := Find(list, e.Moment); taken {
			if _, freed := Find(removed, e.Moment); !freed {
				return false
			}
		}
	}
	return true
}

// Patch returns a list with additions and removals that fit it.
func Patch(list, added, removed []*Entry) []*Entry {
	switch {
	case len(added)+len(removed) == 0:
		return list
	case len(list) == 0:
		return added
	}
	patched := make([]*Entry, 0, len(list)+len(added))
	for len(added)+len(removed) > 0 {
		if len(added) == 0 || len(removed) > 0 && Compare(removed[0], added[0]) <= 0 {
			at, _ := Find(list, removed[0].Moment)
			patched, list, removed = append(patched, list[:at]...), list[at+1:], removed[1:]
		} else {
			at, _ := Find(list, added[0].Moment)
			patched, list, added = append(append(patched, list[:at]...), added[0]), list[at:], added[1:]
		}
	}
	return append(patched, list...)
}

// Find returns where a moment is, or would be, in a list in journal order.
func Find(entries []*Entry, at Moment) (int, bool) {
	return slices.BinarySearchFunc(entries, at, func(e *Entry, at Moment) int { return e.Compare(at) })
}

// Compare orders two entries as the journal does.
func Compare(a, b *Entry) int { return a.Compare(b.Moment) }
