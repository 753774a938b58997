package sheets

import (
	"errors"
	"fmt"
	"slices"

	"bedrest/rules"
	"bedrest/rules/dice"
	"bedrest/rules/prose"
)

// Import is a table read against a campaign, ready to commit.
type Import struct {
	Change rules.Change
	// Summary says what would be added.
	Summary string
	// Warnings say what was left out or assumed.
	Warnings []string
}

// Clash says what to do with a character whose name is already in the campaign, with other details.
type Clash uint8

// The answers to a clash of names.
const (
	RefuseClash Clash = iota
	SkipClash
	RenameClash
)

// ErrClash marks the error that RefuseClash gives.
var ErrClash = errors.New("is already in the campaign")

// Read turns a table into one change, or names the first row that is wrong.
func Read(c *rules.Campaign, t *Table, layout Layout, clash Clash) (Import, error) {
	if err := layout.check(t); err != nil {
		return Import{}, err
	}
	var reader interface {
		read(*record) error
		result() Import
	}
	rows := t.Rows[layout.Header+1:]
	if layout.Kind == Roster {
		reader = newRosterReader(c, clash, rows)
	} else {
		reader = newJournalReader(c, len(rows))
	}
	r := record{campaign: c, table: t, index: map[Field]int{}, dates: map[string]rules.Day{}, amounts: map[string]dice.Dice{}}
	for i, field := range layout.Fields {
		r.index[field] = i
	}
	header := t.Rows[layout.Header].Cells
	for _, row := range rows {
		r.row, r.err = row, nil
		if slices.Equal(row.Cells, header) {
			continue // repeated at the top of a page, or where two files were joined
		}
		if len(row.Cells) > len(header) {
			return Import{}, t.errorAt(row.Number, fmt.Errorf("%.40q is in a column with no header; if it belongs to the cell before it, put that cell in quotes", row.Cells[len(row.Cells)-1]))
		}
		if err := reader.read(&r); err != nil {
			return Import{}, t.errorAt(row.Number, err)
		}
	}
	result := reader.result()
	result.Change.Name = "Import " + t.Source
	if ignored := layout.IgnoredHeaders(t); len(ignored) > 0 {
		result.Summary += " Columns left out: " + prose.List(ignored, 8) + "."
	}
	return result, nil
}
