package persistence

import (
	"encoding/json"

	"bedrest/persistence/stored"
	"bedrest/rules/journal"
)

// document lists what the file keeps as JSON.
type document interface {
	stored.Details | stored.Character | stored.Change | stored.Rulebook | stored.Settings | stored.Calendar |
		stored.Format1Settings | stored.Format1Rulebook | stored.Format1Change
}

func encode[T document](value T) (string, error) {
	text, err := json.Marshal(value)
	return string(text), err
}

func decode[T document](text string, into *T) error {
	if err := json.Unmarshal([]byte(text), into); err != nil {
		return damaged(err)
	}
	return nil
}

// A journal holds few distinct details, so each is encoded or decoded once however long the journal is.
type (
	detailsEncoder map[stored.Details]string
	detailsDecoder map[string]*journal.Entry
)

func (known detailsEncoder) encode(details stored.Details) (string, error) {
	if text, ok := known[details]; ok {
		return text, nil
	}
	text, err := encode(details)
	known[details] = text
	return text, err
}

// decode returns an entry that has only its details, and must not be modified.
func (known detailsDecoder) decode(text string) (*journal.Entry, error) {
	if e, ok := known[text]; ok {
		return e, nil
	}
	var details stored.Details
	err := decode(text, &details)
	known[text] = new(stored.Entry{Details: details}.Value())
	return known[text], err
}
