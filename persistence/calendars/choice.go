// Package calendars supplies a campaign's calendar: a built-in one, or one from another tool's file.
package calendars

import (
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/dice"
	"bedrest/rules/journal"
	"bedrest/rules/ruleset"
)

// Choice is a calendar that a campaign could use, with the day that it calls today.
type Choice struct {
	Calendar *calendar.Calendar
	Today    calendar.Day
	// Format names the tool that an imported calendar came from.
	Format string
	// Notes holds its events that happen once.
	Notes []journal.Entry
	// Remarks say what was not carried over as it was.
	Remarks []string
}

// NewCampaign starts a campaign on a day of the calendar.
func (choice Choice) NewCampaign(name string, today calendar.Day, set ruleset.RuleSet) (*rules.Campaign, error) {
	c, err := rules.NewCampaign(name, choice.Calendar, today, set)
	if err != nil {
		return nil, err
	}
	return c.With(c.Complete(rules.Change{Add: choice.Notes}, dice.Random))
}
