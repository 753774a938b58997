// Package sheets reads rosters and journals from tables as people keep them, and writes them as CSV.
package sheets

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"bedrest/persistence/safefile"
	"bedrest/rules/journal"
)

const (
	maxRows    = journal.MaxEntries + headerSearchRows
	maxColumns = 1000
	maxCells   = 40_000_000
	maxLine    = 1 << 20
	sampleSize = 1 << 16
)

// Table is a grid of cells without its blank rows.
type Table struct {
	// Source names the table in messages.
	Source string
	// Sheet is its name in a workbook.
	Sheet string
	Rows  []Row

	cells int
	// epoch is day 0 of a workbook's dates, and zero for separated text.
	epoch time.Time
	// FromTool marks characters that were gathered from another tool's files. One who cannot be read is left out, not refused.
	FromTool bool
	// Remarks say what that gathering left out.
	Remarks []string
}

// Row is one row, numbered as a spreadsheet or an editor shows it.
type Row struct {
	Number int
	Cells  []string
	// Hidden marks a row that a workbook does not show.
	Hidden bool

	// width counts the blank cells at the row's end too.
	width int
	// unsolved holds the columns whose formulas have no result.
	unsolved []int
}

// Cell returns a column's text, which is blank past the end of the row.
func (r Row) Cell(column int) string {
	if column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

func (t *Table) count(cells int) error {
	t.cells += cells
	if t.cells > maxCells {
		return tooManyCells(t.Source)
	}
	return nil
}

func tooManyCells(source string) error {
	return fmt.Errorf("%s has more than the limit of %d cells", source, maxCells)
}

// plainLineBreaks also takes the escape for a carriage return, which some programs carry from a workbook into CSV.
var plainLineBreaks = strings.NewReplacer("_x000D_\n", "\n", "_x000D_", "\n", "\r\n", "\n", "\r", "\n")

func (t *Table) add(row Row) error {
	if err := t.count(len(row.Cells)); err != nil {
		return err
	}
	for i, cell := range row.Cells {
		if len(cell) > maxLine {
			return t.errorAt(row.Number, errors.New("a cell is longer than the limit of 1 MB"))
		}
		if strings.ContainsAny(cell, "\r_") {
			cell = plainLineBreaks.Replace(cell)
		}
		row.Cells[i] = strings.TrimSpace(cell)
	}
	row.width = len(row.Cells)
	for len(row.Cells) > 0 && row.Cells[len(row.Cells)-1] == "" {
		row.Cells = row.Cells[:len(row.Cells)-1]
	}
	switch {
	case len(row.Cells) == 0 && len(row.unsolved) == 0:
		return nil
	case len(row.Cells) > maxColumns:
		return t.errorAt(row.Number, fmt.Errorf("%w: %d, where the limit is %d", errTooWide, len(row.Cells), maxColumns))
	case len(t.Rows) == maxRows:
		return tooManyRows(t.Source)
	}
	t.Rows = append(t.Rows, row)
	return nil
}

var errTooWide = errors.New("too many columns")

func tooManyRows(source string) error {
	return fmt.Errorf("%s has more than the limit of %d rows", source, journal.MaxEntries)
}

func (t *Table) errorAt(row int, err error) error {
	if row == 0 {
		return fmt.Errorf("%s: %w", t.Source, err)
	}
	return fmt.Errorf("%s, row %d: %w", t.Source, row, err)
}

// ParseText reads separated text in UTF-8, or in UTF-16 with a byte-order mark.
func ParseText(source string, data []byte) (*Table, error) {
	data, err := safefile.DecodeText(data)
	if err != nil {
		return nil, fmt.Errorf(`%s: %w; save it as "CSV UTF-8" or as XLSX`, source, err)
	}
	if !bytes.Contains(data, []byte("\n")) {
		data = bytes.ReplaceAll(data, []byte("\r"), []byte("\n"))
	}
	lines := 0
	for line := range bytes.Lines(data) {
		lines++
		if len(line) > maxLine {
			return nil, fmt.Errorf("%s: line %d is longer than the limit of 1 MB", source, lines)
		} else if lines > maxRows {
			return nil, tooManyRows(source)
		}
	}
	separator := findSeparator(data)
	table, err := split(source, data, separator, false)
	if errors.Is(err, csv.ErrBareQuote) {
		return split(source, data, separator, true) // typed by hand: Aldric "the Bold"
	}
	return table, err
}

// findSeparator picks the one under which the top of the file has the best header.
func findSeparator(data []byte) rune {

	data = data[:min(len(data), sampleSize)]
	best, bestScore := ',', 0
	for _, separator := range ",\t;|" {
		sample, err := split("", data, separator, true) // the sample may be cut in a cell; its first rows still tell
		if errors.Is(err, errTooWide) && bestScore < maxColumns {
			return separator
		}
		layout := Detect(sample)
		if score := layout.known()*maxColumns + len(layout.Fields); score > bestScore {
			best, bestScore = separator, score
		}
	}
	return best
}

// split returns the rows that it could read, even with an error.
func split(source string, data []byte, separator rune, bareQuotes bool) (*Table, error) {
	reader := csv.NewReader(bytes.NewReader(data))
	reader.Comma, reader.FieldsPerRecord = separator, -1
	reader.LazyQuotes, reader.TrimLeadingSpace = bareQuotes, separator != '\t'
	table, folded := &Table{Source: source}, 0 // a cell of several lines is still one row
	for {
		cells, err := reader.Read()
		var malformed *csv.ParseError
		if errors.Is(err, io.EOF) {
			return table, nil
		} else if errors.As(err, &malformed) {
			return table, table.errorAt(malformed.StartLine-folded, malformed.Err)
		}
		line, _ := reader.FieldPos(0)
		number := line - folded
		for _, cell := range cells {
			folded += strings.Count(cell, "\n")
		}
		if bareQuotes && line-folded != number && source != "" {
			return table, table.errorAt(number, csv.ErrQuote) // it may have swallowed the rows below
		}
		if err := table.add(Row{Number: number, Cells: cells}); err != nil {
			return table, err
		}
	}
}

// Headed returns the table, under a made-up header if it has none, as cells pasted from a spreadsheet may not.
func (t *Table) Headed() *Table {
	if Detect(t).known() > 0 || len(t.Rows) == 0 {
		return t
	}
	headed, header := *t, Row{}
	for _, row := range t.Rows {
		for len(header.Cells) < len(row.Cells) {
			header.Cells = append(header.Cells, fmt.Sprint("Column ", len(header.Cells)+1))
		}
	}
	headed.Rows = append([]Row{header}, t.Rows...)
	return &headed
}
