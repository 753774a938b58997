// Package xlsxtest writes workbooks for benchmarks. It is not in the binary.
package xlsxtest

import (
	"bytes"
	"encoding/csv"
	"os"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"bedrest/rules/scenario"
)

// Convert saves a CSV file as a workbook beside it, with its whole numbers as numbers, and returns the new path.
func Convert(t scenario.T, from string) string {
	data, err := os.ReadFile(from)
	scenario.Must(t, err)
	rows, err := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(data, []byte("\ufeff")))).ReadAll()
	scenario.Must(t, err)
	book := excelize.NewFile()
	sheet, err := book.NewStreamWriter("Sheet1")
	scenario.Must(t, err)
	for y, row := range rows {
		values := make([]any, len(row))
		for x, cell := range row {
			if n, err := strconv.Atoi(cell); err == nil {
				values[x] = n
			} else if cell != "" {
				values[x] = cell
			}
		}
		scenario.Must(t, sheet.SetRow("A"+strconv.Itoa(y+1), values))
	}
	to := strings.TrimSuffix(from, ".csv") + ".xlsx"
	scenario.Must(t, sheet.Flush())
	scenario.Must(t, book.SaveAs(to))
	scenario.Must(t, book.Close())
	return to
}
