package rules

import (
	"cmp"
	"slices"

	"bedrest/rules/calendar"
	"bedrest/rules/journal"
)

// Happening is a kind of thing that comes due.
type Happening uint8

// What can come due.
const (
	DayNoted Happening = iota
	FellIll
	Recovered
	Succumbed
	Trained
	UpkeepUnpaid
)

// Reminder is something that came due on a day, because of an entry.
type Reminder struct {
	Day   calendar.Day
	What  Happening
	Entry *journal.Entry
}

// CameDue lists what happened with no new entry, after one day and through another.
func (c *Campaign) CameDue(after, through calendar.Day) (due []Reminder) {
	add := func(day calendar.Day, what Happening, e *journal.Entry) {
		if day > after && day <= through {
			due = append(due, Reminder{day, what, e})
		}
	}
	for _, e := range c.EntriesBetween(after+1, through) {
		if e.Who == 0 && e.Event == journal.Note {
			add(e.Day, DayNoted, e)
		}
	}
	for _, h := range c.Roster {
		for _, a := range h.Afflictions {
			if a.First < a.End && (a.Game == 0 || a.Onset > 0) { // a game's own was just typed
				add(a.First, FellIll, a.Entry)
			}
			if a.Deadline != calendar.Never {
				add(a.Deadline, Succumbed, a.Entry)
			} else if a.Amount.Set && a.End == a.First+calendar.Day(a.Amount.Value) {
				add(a.End, Recovered, a.Entry)
			}
		}
		for _, span := range h.Spans {
			if span.Activity == journal.Training && span.End > after && span.End <= through && h.Morning(span.End).Condition.Living() {
				add(span.End, Trained, span.Entry)
			}
		}
	}
	for _, debt := range c.Debts {
		if debt.Entry.Event == journal.Upkeep {
			add(debt.Day, UpkeepUnpaid, debt.Entry)
		}
	}
	slices.SortStableFunc(due, func(a, b Reminder) int { return cmp.Compare(a.Day, b.Day) })
	return due
}
