package persistence

import (
	"encoding/json"

	"bedrest/rules"
	"bedrest/rules/calendar"
)

// An entry's row has columns for what is its own, and JSON `details` for the rest. A journal holds
// few distinct details ("7 damage, roll 3"), so each is encoded or decoded once however long it is.

// detailsOf strips an entry of what its row's other columns hold.
func detailsOf(e rules.Entry) rules.Entry {
	e.Moment, e.ID, e.Who, e.By, e.Note = rules.Moment{}, 0, 0, 0, ""
	return e
}

type detailsEncoder map[rules.Entry]string

func (known detailsEncoder) encode(e *rules.Entry) (string, error) {
	details := detailsOf(*e)
	if text, ok := known[details]; ok {
		return text, nil
	}
	text, err := encode(details)
	known[details] = text
	return text, err
}

type detailsDecoder map[string]*rules.Entry

func (known detailsDecoder) decode(text string) (*rules.Entry, error) {
	if details, ok := known[text]; ok {
		return details, nil
	}
	details := new(rules.Entry)
	known[text] = details
	return details, decode(text, details)
}

// stored lists what the file keeps as JSON.
type stored interface {
	rules.Entry | rules.Character | rules.Change | rules.Rulebook | rules.Settings | calendar.Spec
}

func encode[T stored](value T) (string, error) {
	text, err := json.Marshal(value)
	return string(text), err
}

func decode[T stored](text string, into *T) error {
	if err := json.Unmarshal([]byte(text), into); err != nil {
		return damaged(err)
	}
	return nil
}
