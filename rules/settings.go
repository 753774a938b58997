package rules

import (
	"cmp"
	"errors"
	"strings"

	"bedrest/rules/calendar"
	"bedrest/rules/ruleset"
	"bedrest/rules/values"
)

// Settings holds what belongs to a campaign and has no date.
type Settings struct {
	Name  string
	Games []Game
	Local ruleset.Local
	Clock Clock
}

func (s *Settings) validate() error {
	if strings.TrimSpace(s.Name) == "" {
		return errors.New("a campaign needs a name")
	}
	err := cmp.Or(values.CheckName("the campaign's name", s.Name), s.Clock.validate(), s.Local.Validate())
	for _, game := range s.Games {
		err = cmp.Or(err, game.validate())
	}
	return err
}

// SourcesOn returns the sources of healing on a day.
func (c *Campaign) SourcesOn(day calendar.Day) ruleset.Sources {
	return ruleset.Sources{Healing: &c.Rules.On(day).Healing, Local: &c.Settings.Local}
}

// RulesToday returns the rules in force.
func (c *Campaign) RulesToday() *ruleset.RuleSet { return c.Rules.On(c.Today) }
