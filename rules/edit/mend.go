package edit

import (
	"fmt"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
)

// Mending is a way to mend a problem.
type Mending uint8

// The ways of mending.
const (
	// DeleteIt suits any problem.
	DeleteIt Mending = iota
	// PutItOff moves an entry to the first day on which it can apply.
	PutItOff
	// DropCaster keeps a cure as a stranger's.
	DropCaster
	// BindWounds adds aid at once.
	BindWounds
)

// Mendings lists the ways to mend a fault, the likeliest first.
func Mendings(fault replay.Fault) []Mending {
	switch fault {
	case replay.NotJoined, replay.CureInBed, replay.CureInComa, replay.ActivityInBed, replay.ActivityInRest, replay.NotConscious:
		return []Mending{PutItOff, DeleteIt}
	case replay.CasterNotUp:
		return []Mending{DropCaster, PutItOff, DeleteIt}
	case replay.BledOvernight:
		return []Mending{BindWounds, DeleteIt}
	default:
		return []Mending{DeleteIt}
	}
}

// LikeProblems lists every entry that has a fault.
func LikeProblems(c *rules.Campaign, fault replay.Fault) (found []replay.Problem) {
	for _, p := range c.Problems() {
		if p.Fault == fault && (len(found) == 0 || found[len(found)-1].Entry != p.Entry) {
			found = append(found, p)
		}
	}
	return found
}

// Mend mends some problems in one way, as one change.
func Mend(c *rules.Campaign, problems []replay.Problem, how Mending) (rules.Change, error) {
	ch := rules.Change{Name: "Mend problems"}
	for _, p := range problems {
		mended := *p.Entry
		switch how {
		case DeleteIt:
			ch.Remove = append(ch.Remove, mended.Moment)
		case BindWounds:
			ch.Add = append(ch.Add, journal.NewEntry(mended.Day, p.Who, journal.Aid))
		case DropCaster:
			mended.By = 0
			ch.Replace(p.Entry, mended)
		case PutItOff:
			day := firstDayFor(c, p)
			if day == calendar.Never {
				return ch, fmt.Errorf("no later day suits the %s entry for %s", mended.Event, c.NameOf(p.Who))
			}
			ch.Replace(p.Entry, mended.WithDay(day))
		}
	}
	return ch, nil
}

func firstDayFor(c *rules.Campaign, p replay.Problem) calendar.Day {
	h, day := c.History(p.Who), p.Entry.Day
	switch p.Fault {
	case replay.NotJoined:
		return h.Joined
	case replay.ActivityInRest:
		rest, _ := h.SpanOn(day, true)
		return rest.End
	case replay.CasterNotUp:
		return c.History(p.Entry.By).Forecast(day + 1).UpOn
	default:
		return h.Forecast(day + 1).UpOn
	}
}
