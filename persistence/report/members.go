package report

import (
	"slices"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/ledger"
	"bedrest/rules/replay"
)

// member is a character as a report shows them.
type member struct {
	who *replay.History
	replay.Forecast
}

// members lists a party's characters who have joined by a day, in roster order.
func members(c *rules.Campaign, party rules.Party, day calendar.Day) []member {
	var found []member
	for _, h := range c.Roster {
		if f := h.Forecast(day); f.Condition != journal.Absent && party.Has(&f.State) {
			found = append(found, member{h, f})
		}
	}
	return found
}

func problems(c *rules.Campaign, party rules.Party, day calendar.Day) []replay.Problem {
	return slices.DeleteFunc(c.ProblemsOn(day), func(p replay.Problem) bool {
		if p.Who == 0 {
			return party.Only && !c.Concerns(party, p.Entry.Account, day)
		}
		return party.Only && !party.Has(new(c.History(p.Who).On(day)))
	})
}

// books lists the accounts that concern a party, and are tracked by a day.
func books(c *rules.Campaign, party rules.Party, day calendar.Day) []*ledger.Book {
	return slices.DeleteFunc(c.LedgerThrough(day).Tracked(), func(book *ledger.Book) bool {
		return book.Opened > day || !c.Concerns(party, book.Account, day)
	})
}
