package persistence

import (
	"encoding/json"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/ruleset"
)

// An entry's row has columns for what is its own, and JSON `details` for the rest. A journal holds
// few distinct details ("7 damage, roll 3"), so each is encoded or decoded once however long it is.

// detailsOf strips an entry of what its row's other columns hold.
func detailsOf(e journal.Entry) journal.Entry {
	e.Moment, e.ID, e.Who, e.By, e.Note = journal.Moment{}, 0, 0, 0, ""
	return e
}

type detailsEncoder map[journal.Entry]string

func (known detailsEncoder) encode(e *journal.Entry) (string, error) {
	details := detailsOf(*e)
	if text, ok := known[details]; ok {
		return text, nil
	}
	text, err := encode(details)
	known[details] = text
	return text, err
}

type detailsDecoder map[string]*journal.Entry

func (known detailsDecoder) decode(text string) (*journal.Entry, error) {
	if details, ok := known[text]; ok {
		return details, nil
	}
	details := new(journal.Entry)
	known[text] = details
	return details, decode(text, details)
}

// stored lists what the file keeps as JSON.
type stored interface {
	journal.Entry | journal.Character | rules.Change | ruleset.Rulebook | rules.Settings | calendar.Spec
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
