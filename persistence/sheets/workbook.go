package sheets

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/xuri/excelize/v2"
)

const (
	maxUnpackedMegabytes = 256
	// A sheet of up to this many rows is kept by hand, and is worth a closer and slower look.
	handKeptRows = 2000
)

func parseWorkbook(source string, data []byte) ([]*Table, error) {
	const most = maxUnpackedMegabytes << 20
	// Raw values, so that a cell's format can neither round a number nor make a date ambiguous.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{RawCellValue: true, UnzipSizeLimit: most, UnzipXMLSizeLimit: most})
	if err != nil {
		return nil, fmt.Errorf("%s is not a readable XLSX workbook of at most %d MB unpacked: %w", source, maxUnpackedMegabytes, err)
	}
	defer func() { _ = book.Close() }() // nothing was unpacked to the disk
	var tables, recognised []*Table
	for _, sheet := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(sheet); !visible {
			continue
		}
		t, err := readSheet(book, source, sheet)
		if err != nil {
			return nil, err
		}
		if len(t.Rows) > 0 {
			tables = append(tables, t)
		}
		if Detect(t).missing() == nil {
			recognised = append(recognised, t)
		}
	}
	switch {
	case len(tables) == 0:
		return nil, fmt.Errorf("%s is empty, or is not an XLSX workbook", source)
	case len(recognised) > 0:
		return recognised, nil
	}
	return tables, nil
}

func readSheet(book *excelize.File, source, sheet string) (*Table, error) {
	t := &Table{Source: source, Sheet: sheet, serialDates: true}
	if book.SheetCount > 1 {
		t.Source += ", sheet " + sheet
	}
	if properties, err := book.GetWorkbookProps(); err == nil && properties.Date1904 != nil {
		t.from1904 = *properties.Date1904
	}
	rows, err := book.Rows(sheet)
	if err != nil {
		return t, nil // a chart, with no cells
	}
	for number := 1; rows.Next(); number++ {
		cells, err := rows.Columns(excelize.Options{RawCellValue: true})
		if err != nil {
			return nil, t.errorAt(number, err)
		}
		if err := t.add(number, cells); err != nil {
			return nil, err
		}
	}
	if err := cmp.Or(rows.Error(), rows.Close()); err != nil {
		return nil, fmt.Errorf("%s: %w", t.Source, err)
	}
	if layout := Detect(t); layout.missing() == nil && len(t.Rows) <= handKeptRows {
		return t, fillBlanks(book, t, layout)
	}
	return t, nil
}

// fillBlanks looks behind cells that read as blank: they may be part of a merged cell, or a formula that was never worked out.
func fillBlanks(book *excelize.File, t *Table, layout Layout) error {
	for i := layout.Header + 1; i < len(t.Rows); i++ {
		row := &t.Rows[i]
		for column, field := range layout.Fields {
			if field == Ignored || column < len(row.Cells) && row.Cells[column] != "" {
				continue
			}
			name, _ := excelize.CoordinatesToCellName(column+1, row.Number)
			value, err := book.GetCellValue(t.Sheet, name, excelize.Options{RawCellValue: true})
			if formula, _ := book.GetCellFormula(t.Sheet, name); err == nil && value == "" && formula != "" {
				if kind, _ := book.GetCellType(t.Sheet, name); kind != excelize.CellTypeFormula || field == fieldHP {
					err = errors.New("the formula in " + name + " has no saved result; open the file in a spreadsheet and save it again")
				}
			}
			if err != nil {
				return t.errorAt(row.Number, err)
			}
			if value != "" && (column == 0 || column > len(row.Cells) || value != row.Cells[column-1]) { // merged down, not across
				row.Cells = append(row.Cells, make([]string, max(0, column+1-len(row.Cells)))...)
				row.Cells = slices.Replace(row.Cells, column, column+1, value)
			}
		}
	}
	return nil
}

// dateText turns a workbook's serial date into year-month-day, and leaves any other text alone.
func (t *Table) dateText(text string) string {
	const earliestSerial = 3000 // in 1908; a smaller number is more likely a day or a year
	if serial, err := strconv.ParseFloat(text, 64); t.serialDates && err == nil && serial >= earliestSerial {
		if date, err := excelize.ExcelDateToTime(serial, t.from1904); err == nil {
			return date.Format(time.DateOnly)
		}
	}
	return text
}
