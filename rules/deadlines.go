package rules

import (
	"cmp"
	"slices"

	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
)

// Remedy is what must come by a deadline.
type Remedy uint8

// The remedies that have a deadline.
const (
	Lifting Remedy = iota
	Raising
	Restoring
)

// Deadline is a day that must not be missed: the morning on which an affliction kills, or the last day for a spell.
type Deadline struct {
	Who   *replay.History
	Needs Remedy
	Day   calendar.Day
	// Caster is the best cleric of the roster, for raising and restoring.
	Caster *replay.History
}

// DeadlineOf returns what is most pressing for a character on a day, if anything is.
func (c *Campaign) DeadlineOf(h *replay.History, day calendar.Day) (Deadline, bool) {
	return (&deadlineFinder{Campaign: c, day: day}).of(h)
}

// Deadlines lists those of a party, the soonest first.
func (c *Campaign) Deadlines(party Party, day calendar.Day) (found []Deadline) {
	finder := deadlineFinder{Campaign: c, day: day}
	for _, h := range c.Roster {
		if deadline, has := finder.of(h); has && h.Kind != journal.Monster && party.HasOn(h, day) {
			found = append(found, deadline)
		}
	}
	slices.SortStableFunc(found, func(a, b Deadline) int { return cmp.Compare(a.Day, b.Day) })
	return found
}

type deadlineFinder struct {
	*Campaign
	day calendar.Day
	// The best cleric is looked for only once someone needs one.
	searched bool
	cleric   *replay.History
	level    int
}

func (f *deadlineFinder) of(h *replay.History) (Deadline, bool) {
	if a, dies := h.Succumbs(f.day); dies && a.Day <= f.day {
		return Deadline{Who: h, Needs: Lifting, Day: a.Deadline}, true
	}
	switch s := h.StandingOn(f.day); {
	case s.Retired:
	case s.Condition == journal.Dead:
		r := f.Rules.On(f.day)
		return f.within(h, Raising, s.DiedOn, r.RaiseLevel, r.Reach)
	case s.Drained != nil && f.Rules.On(f.day).RestorationLevel > 0:
		return f.within(h, Restoring, s.Drained.Day, f.Rules.On(f.day).RestorationLevel, func(level int) int { return level })
	}
	return Deadline{}, false
}

func (f *deadlineFinder) within(h *replay.History, needs Remedy, since calendar.Day, leastLevel int, reach func(level int) int) (Deadline, bool) {
	if int(f.day-since) > reach(journal.MaxLevel) {
		return Deadline{}, false
	}
	for i := 0; i < len(f.Roster) && !f.searched; i++ {
		s := f.Roster[i].StandingOn(f.day)
		if level := s.Classes.LevelAs(journal.Cleric); level > f.level && (Party{}).WaitsFor(s) {
			f.cleric, f.level = f.Roster[i], level
		}
	}
	f.searched = true
	deadline := Deadline{h, needs, since + calendar.Day(reach(f.level)), f.cleric}
	return deadline, f.level >= leastLevel && deadline.Day >= f.day
}
