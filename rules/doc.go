// Package rules holds a campaign's characters and journal, and the one replay that turns them
// into states, forecasts and problems. Nothing computed here is ever stored.
package rules

import "bedrest/rules/calendar"

// Day is a day number in the campaign's calendar.
type Day = calendar.Day

// Never is the date of something that does not happen. It is later than every real day.
const Never Day = 4 * calendar.MaxDay

// WeekDays is the length of the rules' week, whatever the calendar's.
const WeekDays = 7

// Limits on a campaign, far above real use.
const (
	MaxCharacters = 10_000
	MaxEntries    = 2_000_000
	MaxHP         = 9999
	MaxLevel      = 99
	MaxAbility    = 25
	MaxDays       = 99_999
	MaxGold       = 1_000_000_000
	maxNameLength = 200
	maxNoteLength = 20_000
)
