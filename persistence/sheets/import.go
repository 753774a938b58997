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
	// LackMaxHP names those from another tool who were left out for want of a maximum. It too is set either way.
	LackMaxHP []string
	// Known counts the rows of a roster whose names are already in the campaign.
	Known int
}

// Answers is what the DM has decided about a table. The zero value refuses whatever is in doubt.
type Answers struct {
	Clash Clash
	// Years gives the day that each date with no year means, by its text.
	Years map[string]calendar.Day
	// MaxHP gives the maximum that a character's row lacks, by their name.
	MaxHP map[string]int
}

// Clash says what to do with a character whose name is already in the campaign, with other details.
type Clash uint8

// The answers to a clash of names.
const (
	RefuseClash Clash = iota
	SkipClash
	RenameClash
	// UpdateClash turns what differs into today's entries.
	UpdateClash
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
		result() (Import, error)
	}
	header, rows := t.Rows[layout.Header], t.Rows[layout.Header+1:]
	if layout.Kind == Roster {
		if column := slices.Index(layout.Fields, fieldHP); answers.Clash == UpdateClash && Key(header.Cell(max(0, column))) == Key(string(fieldHP)) {
			return Import{}, t.errorAt(header.Number, errors.New("start_hp is HP on joining, so this roster cannot update anyone; head today's figures HP"))
		}
		reader = newRosterReader(c, t, answers, layout)
	} else {
		reader = newJournalReader(c, layout, rows)
	}
	r := newRecord(c, layout, t.Rows[layout.Header], newDateReader(c, t, answers.Years))
	r.dates.settleOrder(rows, max(slices.Index(layout.Fields, fieldDate), slices.Index(layout.Fields, fieldJoined)))
	around := newClutter(t, layout)
	var hidden []string
	for _, row := range rows {
		skip, err := around.skips(row)
		if skip {
			continue
		}
		if err == nil {
			err = r.moveTo(row)
		}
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
	result, err := reader.result()
	if err != nil {
		return result, t.errorAt(0, err)
	}
	result.Warnings = append(result.Warnings, around.warnings()...)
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
