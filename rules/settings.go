package rules

import (
	"errors"
	"strings"
)

// Settings holds what belongs to a campaign and has no date.
type Settings struct {
	Name string `json:"name"`
}

func (s *Settings) validate() error {
	if strings.TrimSpace(s.Name) == "" {
		return errors.New("a campaign needs a name")
	}
	return checkName("the campaign's name", s.Name)
}
