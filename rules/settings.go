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
	Name        string
	Games       []Game
	Healing     ruleset.Healing
	Afflictions []ruleset.Affliction

	Clock Clock
}

func (s *Settings) validate() error {
	if strings.TrimSpace(s.Name) == "" {
		return errors.New("a campaign needs a name")
	}
	err := cmp.Or(values.CheckName("the campaign's name", s.Name), s.Clock.validate(), s.Healing.Validate(), ruleset.ValidateAfflictions(s.Afflictions))

	for _, game := range s.Games {
		err = cmp.Or(err, game.validate())
	}
	return err
}

// WithAfflictions returns the settings with a rules file's list of afflictions, or as they are if it has none.
func (s Settings) WithAfflictions(list []ruleset.Affliction) *Settings {
	if list != nil {
		s.Afflictions = list
	}
	return &s
}
