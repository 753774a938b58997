package persistence

import (
	"encoding/json"

	"bedrest/persistence/stored"
)

// document lists what the file keeps as JSON.
type document interface {
	stored.Details | stored.Character | stored.Change | stored.Rulebook | stored.Settings | stored.Calendar |
		stored.Format1Settings | stored.Format1Change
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
	detailsDecoder map[string]*stored.Details
)

func (known detailsEncoder) encode(details stored.Details) (string, error) {
	if text, ok := known[details]; ok {
		return text, nil
	}
	text, err := encode(details)
	known[details] = text
	return text, err
}

func (known detailsDecoder) decode(text string) (*stored.Details, error) {
	if details, ok := known[text]; ok {
		return details, nil
	}
	details := new(stored.Details)
	known[text] = details
	return details, decode(text, details)
}
