// Package sample builds the campaign that a first launch offers.
package sample

import (
	"bedrest/assets"
	"bedrest/persistence/calendars"
	"bedrest/persistence/sheets"
	"bedrest/rules"
	"bedrest/rules/dice"
	"bedrest/rules/ruleset"
)

// Name is the sample campaign's name.
const Name = "Sample campaign"

// Campaign returns one party three days after a game, with its next in a fortnight, and another that is fresh from a fight.
func Campaign() (*rules.Campaign, error) {
	choice, err := calendars.Builtin("greyhawk")
	if err != nil {
		return nil, err
	}
	today, err := choice.Calendar.Parse("11 Planting", choice.Today)
	if err != nil {
		return nil, err
	}
	c, err := choice.NewCampaign(Name, today, ruleset.DungeonHours())
	if err != nil {
		return nil, err
	}
	if c, err = withTable(c, assets.SampleRoster); err != nil {
		return nil, err
	}
	if c, err = withTable(c, assets.SampleJournal); err != nil {
		return nil, err
	}
	return c.With(rules.Change{Settings: c.Settings.WithGame(rules.Game{Party: "Grey Company", Day: today + 2*ruleset.WeekDays})})
}

func withTable(c *rules.Campaign, csv []byte) (*rules.Campaign, error) {
	table, err := sheets.ParseText(Name, csv)
	if err != nil {
		return nil, err
	}
	read, err := sheets.Read(c, table, sheets.Detect(table), sheets.Answers{})
	if err != nil {
		return nil, err
	}
	return c.With(c.Complete(read.Change, dice.Random))
}
