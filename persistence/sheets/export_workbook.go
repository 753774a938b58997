package sheets

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"bedrest/rules"
)

// numberColumns holds the headers under which a workbook has numbers. All else is text, so that a name such as 007 stays as it is.
var numberColumns = strings.Fields("level max_hp start_hp con wis con_adj rest_days bed_rest_days amount roll cost gain game onset fatal gold balance potions stock")

// WriteWorkbook exports the roster, the journal and the ledger as the sheets of one XLSX file.
func WriteWorkbook(w io.Writer, c *rules.Campaign) error {
	book := excelize.NewFile()
	err := book.SetSheetName(book.GetSheetName(0), string(Roster))
	for _, kind := range []Kind{Roster, Journal, Ledger} {
		if err == nil {
			err = writeSheet(book, c, kind)
		}
	}
	if err == nil {
		err = book.Write(w)
	}
	return errors.Join(err, book.Close())
}

func writeSheet(book *excelize.File, c *rules.Campaign, kind Kind) error {
	if _, err := book.NewSheet(string(kind)); err != nil {
		return err
	}
	sheet, err := book.NewStreamWriter(string(kind))
	if err != nil {
		return err
	}
	const columns, width = 24, 18
	err = cmp.Or(sheet.SetColWidth(1, columns, width), sheet.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}))
	var header []string
	rows := 0
	eachExportedRow(c, kind, func(cells []string) {
		if header == nil {
			header = slices.Clone(cells)
		}
		rows++
		if err == nil {
			err = sheet.SetRow("A"+strconv.Itoa(rows), workbookCells(header, cells))
		}
	})
	if rows > excelize.TotalRows {
		return fmt.Errorf("the %s has more than a workbook's %d rows; export it as CSV", kind, excelize.TotalRows)
	}
	return cmp.Or(err, sheet.Flush())
}

func workbookCells(header, cells []string) []any {
	row := make([]any, len(cells))
	for i, text := range cells {
		if text == "" {
			continue
		}
		row[i] = text
		if n, err := strconv.Atoi(text); err == nil && slices.Contains(numberColumns, header[i]) {
			row[i] = n
		}
	}
	return row
}
