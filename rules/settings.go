package rules

import (
	"cmp"
	"errors"
	"strings"

	"bedrest/rules/ruleset"
	"bedrest/rules/values"
)

// Settings holds what belongs to a campaign and has no date.
type Settings struct {
	Name    string
	Games   []Game
	Healing ruleset.Healing

	Clock Clock
}

func (s *Settings) validate() error {
	if strings.TrimSpace(s.Name) == "" {
		return errors.New("a campaign needs a name")
	}
	err := cmp.Or(values.CheckName("the campaign's name", s.Name), s.Clock.validate(), s.Healing.Validate())

	for _, game := range s.Games {
		err = cmp.Or(err, game.validate())
	}
	return err
}
