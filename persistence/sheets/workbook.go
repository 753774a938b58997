package sheets

import (
	"errors"
	"fmt"
	"sort"

	"bedrest/persistence/xlsx"
)

func parseWorkbook(source string, data []byte) ([]*Table, error) {
	book, err := xlsx.Open(data)
	if err != nil {
		return nil, unreadableWorkbook(source, err)
	}
	var tables, recognised []*Table
	cells := 0 // the limit is on the whole workbook
	for _, sheet := range book.Sheets {
		t := &Table{Source: source, Sheet: sheet.Name, book: book, cells: cells}
		if len(book.Sheets) > 1 {
			t.Source += ", sheet " + sheet.Name
		}
		if err := t.readSheet(sheet); err != nil {
			return nil, err
		}
		if cells = t.cells; len(t.Rows) > 0 {
			tables = append(tables, t)
		}
		if Detect(t).missing() == nil {
			recognised = append(recognised, t)
		}
	}
	switch {
	case len(tables) == 0:
		return nil, fmt.Errorf("%s is empty", source)
	case len(recognised) > 0:
		return recognised, nil
	}
	return tables, nil
}

func unreadableWorkbook(source string, err error) error {
	return fmt.Errorf("%s is not a readable XLSX workbook: %w", source, err)
}

func (t *Table) readSheet(sheet xlsx.Sheet) error {
	var refusal error
	blanks, err := t.book.Read(sheet, func(row int, cells []string) error {
		refusal = t.add(row, cells)
		return refusal
	})
	switch {
	case refusal != nil:
		return refusal
	case err != nil:
		return unreadableWorkbook(t.Source, err)
	}
	t.unsolved = blanks.Unsolved
	return t.fillDown(blanks.Merges, Detect(t))
}

// fillDown repeats a merged cell in the rows that it covers below the header, as for one party name beside its members.
func (t *Table) fillDown(merges []xlsx.Merge, layout Layout) error {
	for _, merge := range merges {
		column, top := merge.First.Column, sort.Search(len(t.Rows), func(i int) bool { return t.Rows[i].Number >= merge.First.Row })
		if top == len(t.Rows) || t.Rows[top].Number != merge.First.Row || column >= min(len(t.Rows[top].Cells), len(layout.Fields)) {
			continue
		}
		for i := max(top, layout.Header) + 1; i < len(t.Rows) && t.Rows[i].Number <= merge.Last.Row; i++ {
			row := &t.Rows[i]
			lacking := max(0, column+1-len(row.Cells))
			if err := t.count(1 + lacking); err != nil {
				return err
			}
			if row.Cells = append(row.Cells, make([]string, lacking)...); row.Cells[column] == "" {
				row.Cells[column] = t.Rows[top].Cells[column]
			}
		}
	}
	return nil
}

// checkFormulas refuses a formula that was never worked out, since it reads as blank.
func (t *Table) checkFormulas(layout Layout) error {
	for column, field := range layout.Fields {
		if at := (xlsx.Place{Column: column, Row: t.unsolved[column]}); field != Ignored && at.Row > t.Rows[layout.Header].Number {
			return t.errorAt(at.Row, errors.New("the formula in "+at.String()+" has no saved result; open the file in a spreadsheet and save it again"))
		}
	}
	return nil
}

// dateText reads a workbook's day number that has lost its format, and leaves any other text alone.
func (t *Table) dateText(text string) string {
	const earliestSerial = 3000 // in 1908; a smaller number is more likely a day or a year
	if t.book == nil {
		return text
	}
	return t.book.Date(text, earliestSerial)
}
