package sheets

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/prose"
)

// Import is a table read against a campaign, ready to commit.
type Import struct {
	Change rules.Change
	// Summary says what would be added.
	Summary string
	// Warnings say what was left out or assumed.
	Warnings []string
	// Questions lists the dates whose year only the DM can tell, answered or not. It is set even if the import is refused.
	Questions []YearQuestion
}

// Answers is what the DM has decided about a table. The zero value refuses whatever is in doubt.
type Answers struct {
	Clash Clash
	// Years gives the day that each date with no year means, by its text.
	Years map[string]calendar.Day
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
func Read(c *rules.Campaign, t *Table, layout Layout, answers Answers) (Import, error) {
	if err := layout.check(t); err != nil {
		return Import{}, err
	}
	var reader interface {
		read(*record) error
		result() Import
	}
	header, rows := t.Rows[layout.Header], t.Rows[layout.Header+1:]
	if layout.Kind == Roster {
		reader = newRosterReader(c, answers.Clash, layout, rows)
	} else {
		reader = newJournalReader(c, layout, rows)
	}
	r := newRecord(c, layout, newDateReader(c, t, answers.Years))
	var hidden []string
	for _, row := range rows {
		if slices.Equal(row.Cells, header.Cells) {
			continue // repeated at the top of a page, or where two files were joined
		}
		err := r.moveTo(row)
		if err == nil {
			err = reader.read(r)
		}
		if err != nil {
			return Import{Questions: r.dates.questions}, t.errorAt(row.Number, err)
		}
		if row.Hidden {
			hidden = append(hidden, strconv.Itoa(row.Number))
		}
	}
	if r.dates.unanswered != nil {
		return Import{Questions: r.dates.questions}, r.dates.unanswered
	}
	result := reader.result()
	result.Change.Name = "Import " + t.Source
	result.Questions = r.dates.questions
	if len(hidden) > 0 {
		result.Warnings = append(result.Warnings, "Hidden in the workbook, and so kept secret from the players: row "+prose.List(hidden, 8)+".")
	}
	if ignored := layout.IgnoredHeaders(t); len(ignored) > 0 {
		result.Summary += " Columns left out: " + prose.List(ignored, 8) + "."
	}
	return result, nil
}

// summary counts what is new, and what was there and becomes secret.
func summary(noun string, added, secret, madeSecret int) string {
	text := prose.Count(added, "new "+noun)
	if secret > 0 {
		text += fmt.Sprintf(", %d of them secret", secret)
	}
	if madeSecret > 0 {
		text += ". Made secret: " + prose.Count(madeSecret, noun)
	}
	return text + "."
}
