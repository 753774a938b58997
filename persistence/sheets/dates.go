package sheets

import (
	"errors"
	"fmt"
	"math"
	"regexp"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/ruleset"
)

// A date with no year may lie this far after today.
const daysAhead = 8 * ruleset.WeekDays

// YearQuestion is a date with no year that has several readings, or none, in the campaign's time.
type YearQuestion struct {
	// Text is the date as written, and Row the first row that has it.
	Text string
	Row  int
	// Choices holds the days that it could mean, the earliest first.
	Choices []calendar.Day
}

// dateReader reads a table's dates, and gathers the questions that they raise.
type dateReader struct {
	campaign *rules.Campaign
	table    *Table
	// start is the earliest day that a date with no year and no character may mean.
	start   calendar.Day
	answers map[string]calendar.Day
	// order rewrites a numeric date as year-month-day, once the column has shown which of day and month comes first.
	order     string
	parsed    map[string]parsedDate // a journal repeats its dates
	questions []YearQuestion
	// unanswered is the error for the first question that has no answer.
	unanswered error
}

type parsedDate struct {
	day      calendar.Day
	yearless *calendar.Yearless
	asked    bool
	err      error
}

func newDateReader(c *rules.Campaign, t *Table, answers map[string]calendar.Day) *dateReader {
	start := c.Today + daysAhead - calendar.Day(math.Ceil(c.Calendar.MeanYear())) + 1
	for _, h := range c.Roster {
		start = min(start, h.Joined)
	}
	return &dateReader{campaign: c, table: t, start: start, answers: answers, parsed: map[string]parsedDate{}}
}

// read returns the day that a text means. With no year, that is its one reading from `earliest` to eight weeks after today.
func (d *dateReader) read(text string, row int, earliest calendar.Day) (calendar.Day, error) {
	date, known := d.parsed[text]
	if !known {
		date = d.parse(text)
		d.parsed[text] = date
	}
	if date.yearless == nil {
		return date.day, date.err
	}
	const mostChoices = 20
	latest := d.campaign.Today + daysAhead
	choices := date.yearless.Between(earliest, latest, mostChoices)
	if len(choices) == 1 {
		return choices[0], nil
	}
	reason := "it could be in more than one"
	if len(choices) == 0 {
		reason = "it falls nowhere from " + d.campaign.Calendar.Text(earliest) + " to eight weeks after today"
		year := calendar.Day(math.Ceil(d.campaign.Calendar.MeanYear()))
		choices = date.yearless.Between(min(earliest, latest)-year, max(earliest, latest)+year, mostChoices)
	}
	if len(choices) == 0 {
		return 0, fmt.Errorf("%.40q has no year, and %s", text, reason)
	}
	if !date.asked {
		date.asked = true
		d.parsed[text] = date
		d.questions = append(d.questions, YearQuestion{text, row, choices})
	}
	if day, answered := d.answers[text]; answered {
		return day, nil
	}
	example := choices[len(choices)-1]
	if d.unanswered == nil {
		d.unanswered = d.table.errorAt(row, fmt.Errorf("%.40q has no year, and %s; give the year, as in %q",
			d.campaign.Calendar.Short(example, example), reason, d.campaign.Calendar.Text(example)))
	}
	return example, nil // only so that the later rows are read, and their questions found
}

func (d *dateReader) parse(text string) parsedDate {
	cal, today := d.campaign.Calendar, d.campaign.Today
	if d.order != "" {
		text = reordered(text, d.order)
	}
	if yearless, ok := cal.ParseYearless(text, today); ok {
		return parsedDate{yearless: &yearless}
	}
	day, err := cal.ParseStrict(text, today)
	if err != nil {
		text = d.table.dateText(text)
		day, err = cal.ParseStrict(text, today)
	}
	switch text {
	case earlyDate:
		err = errors.New("spreadsheets disagree on dates before 1583; save the sheet as CSV, or type its dates as text")
	case daylessDate:
		err = errors.New("the spreadsheet holds a date with no day, only a month and a year; type the whole date")
	}
	return parsedDate{day: day, err: err}
}

var yearLast = regexp.MustCompile(`^(\d{1,2}) ?[-/.] ?(\d{1,2}) ?[-/.] ?(\d{3,9})\b`)

const dayFirst, monthFirst = "$3-$2-$1", "$3-$1-$2"

func reordered(text, order string) string { return yearLast.ReplaceAllString(text, order) }

// settleOrder takes the order of day and month from the rows that allow only one, if they all agree.
func (d *dateReader) settleOrder(rows []Row, column int) {
	only, seen := map[string]bool{}, map[string]bool{}
	for i := 0; i < len(rows) && column >= 0; i++ {
		text := rows[i].Cell(column)
		if seen[text] {
			continue
		}
		seen[text] = true
		if !yearLast.MatchString(text) {
			continue
		}
		_, dayFirstErr := d.campaign.Calendar.ParseStrict(reordered(text, dayFirst), d.campaign.Today)
		_, monthFirstErr := d.campaign.Calendar.ParseStrict(reordered(text, monthFirst), d.campaign.Today)
		only[dayFirst] = only[dayFirst] || dayFirstErr == nil && monthFirstErr != nil
		only[monthFirst] = only[monthFirst] || monthFirstErr == nil && dayFirstErr != nil
	}
	if only[dayFirst] && !only[monthFirst] {
		d.order = dayFirst
	} else if only[monthFirst] && !only[dayFirst] {
		d.order = monthFirst
	}
}
