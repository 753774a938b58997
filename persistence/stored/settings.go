package stored

import (
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/ruleset"
)

// Settings is a rules.Settings.
type Settings struct {
	Name       string      `json:"name"`
	Games      []game      `json:"next_games,omitempty"`
	DailyCures []dailyCure `json:"daily_cures,omitempty"`
	Temples    []temple    `json:"temples,omitempty"`
	Clock      clock       `json:"real_time,omitzero"`
}

type game struct {
	Party string            `json:"party,omitempty"`
	Day   calendar.Day      `json:"day"`
	Real  calendar.RealDate `json:"real_date,omitempty"`
}

type clock struct {
	GameDays int               `json:"game_days"`
	RealDays int               `json:"real_days"`
	Paused   bool              `json:"paused,omitempty"`
	Since    calendar.RealDate `json:"since"`
	Settled  int               `json:"settled"`
}

type temple struct {
	Place string `json:"place"`
	Level int    `json:"level"`
}

type dailyCure struct {
	Who journal.CharacterID `json:"who"`
	remedy
	PerDay int `json:"per_day"`
}

// FromSettings returns settings as they are stored.
func FromSettings(s rules.Settings) Settings {
	return Settings{
		Name: s.Name, Clock: clock(s.Clock), Games: each(s.Games, func(g rules.Game) game { return game(g) }),
		Temples:    each(s.Local.Temples, func(t ruleset.Temple) temple { return temple(t) }),
		DailyCures: each(s.Local.DailyCures, func(c ruleset.DailyCure) dailyCure { return dailyCure{c.Who, remedy(c.Remedy), c.PerDay} }),
	}
}

// Value returns the settings that are stored.
func (s Settings) Value() rules.Settings {
	return rules.Settings{
		Name: s.Name, Clock: rules.Clock(s.Clock), Games: each(s.Games, func(g game) rules.Game { return rules.Game(g) }),
		Local: ruleset.Local{
			Temples: each(s.Temples, func(t temple) ruleset.Temple { return ruleset.Temple(t) }),
			DailyCures: each(s.DailyCures, func(c dailyCure) ruleset.DailyCure {
				return ruleset.DailyCure{Who: c.Who, Remedy: c.value(), PerDay: c.PerDay}
			}),
		},
	}
}
