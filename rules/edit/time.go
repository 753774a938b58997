// Package edit builds the changes that a DM makes to a campaign. It saves nothing.
package edit

import (
	"errors"
	"fmt"
	"slices"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
)

// MoveToday returns the change that makes another day today.
func MoveToday(c *rules.Campaign, day calendar.Day) (rules.Change, error) {
	days, verb := int(day-c.Today), "Advance"
	if days < 0 {
		days, verb = -days, "Go back"
	}
	switch {
	case days == 0:
		return rules.Change{}, fmt.Errorf("it is already %s", c.Calendar.Text(day))
	case days > journal.MaxDays:
		return rules.Change{}, fmt.Errorf("time moves at most %d days at once", journal.MaxDays)
	case days == 1:
		return rules.Change{Name: verb + " 1 day", Today: &day}, nil
	}
	return rules.Change{Name: fmt.Sprintf("%s %d days", verb, days), Today: &day}, nil
}

// Bleeding is someone left dying as a day ends.
type Bleeding struct {
	Who   *replay.History
	State replay.State
}

// Unaided lists those whom a change would let bleed to death on a day before today, who had not already.
func Unaided(before, after *rules.Campaign) []Bleeding {
	var found []Bleeding
	for _, h := range after.Roster {
		old := before.History(h.ID)
		if old == h && before.Today >= after.Today {
			continue
		}
		for _, p := range h.Problems {
			day := p.Entry.Day
			if p.Fault != replay.BledOvernight || day >= after.Today {
				continue
			}
			if old == nil || day >= before.Today || old.On(day).Condition != journal.Dying {
				found = append(found, Bleeding{h, h.On(day)})
				break
			}
		}
	}
	return found
}

// AidEntries returns the entries for aid that came once so many more rounds had begun.
func (b Bleeding) AidEntries(rounds, roll int) ([]journal.Entry, error) {
	if last := b.State.RoundsLeft() - 1; rounds < 0 || rounds > last {
		return nil, fmt.Errorf("aid must reach %s in round 0 to %d", b.Who.Name, last)
	}
	aid := journal.NewEntry(b.State.Day, b.Who.ID, journal.Aid)
	aid.Roll = roll
	if rounds == 0 {
		return []journal.Entry{aid}, nil
	}
	return []journal.Entry{journal.NewEntry(b.State.Day, b.Who.ID, journal.Rounds).WithAmount(rounds), aid}, nil
}

// ChangeCalendar gives the campaign a calendar in which `today` names the present day.
// Day numbers stay as they are, and so does every interval and every HP. `notes` are dated in the new calendar.
func ChangeCalendar(c *rules.Campaign, cal *calendar.Calendar, today calendar.Day, notes []journal.Entry) rules.Change {
	ch := rules.Change{Name: "Change the calendar", Calendar: new(cal.Moved(today, c.Today).Spec())}
	for _, note := range notes {
		note = note.WithDay(note.Day + c.Today - today)
		if !slices.ContainsFunc(c.DayNotes(note.Day), func(e *journal.Entry) bool { return e.Note == note.Note }) {
			ch.Add = append(ch.Add, note)
		}
	}
	return ch
}

// DateGame gives a game that has only a real date the day that real time makes of it.
func DateGame(c *rules.Campaign, game rules.Game) (rules.Game, error) {
	if game.Day == calendar.Never && game.Real != 0 {
		days, running := c.Settings.Clock.DaysUntil(game.Real)
		if !running {
			return game, errors.New("give the date in the campaign too, or clear both; only running real time can tell one from the other")
		}
		game.Day = c.Today + calendar.Day(days)
	}
	if game.Day < c.Today {
		return game, errors.New("the next game cannot be before today")
	}
	return game, nil
}

// AdvanceUnasked passes time as the window does with every roll left blank. It refuses where the window would ask about a death.
func AdvanceUnasked(c *rules.Campaign, day calendar.Day, seed uint64) (*Passage, error) {
	ch, err := MoveToday(c, day)
	if err != nil {
		return nil, err
	}
	p, err := PassTime(c, ch, Rolls{Seed: seed})
	if err != nil {
		return nil, err
	}
	p.Change = c.Complete(p.Change, RollKey{}.roller(seed))
	after, err := c.With(p.Change)
	if err != nil {
		return nil, err
	}
	if bleeding := Unaided(c, after); len(bleeding) > 0 {
		return nil, fmt.Errorf("%s would bleed to death on %s; record aid first, or advance in the window", bleeding[0].Who.Name, c.Calendar.Text(bleeding[0].State.Day))
	}
	if dying := Succumbing(c, after); len(dying) > 0 {
		a := dying[0]
		return nil, fmt.Errorf("%s would die of %s on %s; stop before that, or advance in the window", c.NameOf(a.Who), a.Label, c.Calendar.Text(a.Deadline))
	}
	if killed := p.Killed(c, ch, after); len(killed) > 0 {
		return nil, fmt.Errorf("with these rolls a recorded blow would kill %s; advance in the window", killed[0].Name)
	}
	return p, nil
}
