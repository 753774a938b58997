package rules

import (
	"fmt"
	"slices"

	"bedrest/rules/calendar"
)

// MoveToday returns the change that makes another day today.
func (c *Campaign) MoveToday(day Day) (Change, error) {
	days, verb := int(day-c.Today), "Advance"
	if days < 0 {
		days, verb = -days, "Go back"
	}
	switch {
	case days == 0:
		return Change{}, fmt.Errorf("it is already %s", c.Calendar.Text(day))
	case days > MaxDays:
		return Change{}, fmt.Errorf("time moves at most %d days at once", MaxDays)
	case days == 1:
		return Change{Name: verb + " 1 day", Today: &day}, nil
	}
	return Change{Name: fmt.Sprintf("%s %d days", verb, days), Today: &day}, nil
}

// Bleeding is someone left dying as a day ends.
type Bleeding struct {
	Who   *History
	State State
}

// Unaided lists those whom a change would let bleed to death on a day before today, who had not already.
func Unaided(before, after *Campaign) []Bleeding {
	var found []Bleeding
	for _, h := range after.Roster {
		old := before.History(h.ID)
		if old == h && before.Today >= after.Today {
			continue
		}
		for _, p := range h.Problems {
			day := p.Entry.Day
			if p.Fault != BledOvernight || day >= after.Today {
				continue
			}
			if old == nil || day >= before.Today || old.On(day).Condition != Dying {
				found = append(found, Bleeding{h, h.On(day)})
				break
			}
		}
	}
	return found
}

// AidEntries returns the entries for aid that came once so many more rounds had begun.
func (b Bleeding) AidEntries(rounds, roll int) ([]Entry, error) {
	if last := b.State.RoundsLeft() - 1; rounds < 0 || rounds > last {
		return nil, fmt.Errorf("aid must reach %s in round 0 to %d", b.Who.Name, last)
	}
	aid := NewEntry(b.State.Day, b.Who.ID, Aid)
	aid.Roll = roll
	if rounds == 0 {
		return []Entry{aid}, nil
	}
	return []Entry{NewEntry(b.State.Day, b.Who.ID, Rounds).WithAmount(rounds), aid}, nil
}

// Include folds a later change into this one. It may edit entries that this one adds, once they are placed.
func (ch *Change) Include(later Change) {
	ch.Add, ch.Remove = slices.Clone(ch.Add), slices.Clone(ch.Remove)
	for _, at := range later.Remove {
		if i := slices.IndexFunc(ch.Add, func(e Entry) bool { return e.Moment == at }); i >= 0 {
			ch.Add = slices.Delete(ch.Add, i, i+1)
		} else {
			ch.Remove = append(ch.Remove, at)
		}
	}
	ch.Add = append(ch.Add, later.Add...)
	if later.Settings != nil {
		ch.Settings = later.Settings
	}
}

// ChangeCalendar gives the campaign a calendar in which `today` names the present day.
// Day numbers stay as they are, and so does every interval and every HP. `notes` are dated in the new calendar.
func (c *Campaign) ChangeCalendar(cal *calendar.Calendar, today Day, notes []Entry) Change {
	ch := Change{Name: "Change the calendar", Calendar: new(cal.Moved(today, c.Today).Spec())}
	for _, note := range notes {
		note = note.WithDay(note.Day + c.Today - today)
		if !slices.ContainsFunc(c.DayNotes(note.Day), func(e *Entry) bool { return e.Note == note.Note }) {
			ch.Add = append(ch.Add, note)
		}
	}
	return ch
}
