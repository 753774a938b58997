package report

import (
	"slices"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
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
	return slices.DeleteFunc(c.Problems(), func(p replay.Problem) bool {
		return party.Only && !party.Has(new(c.History(p.Who).On(day)))
	})
}
