package sheets

import (
	"bytes"
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"bedrest/persistence/safefile"
)

const maxSheetMegabytes = 128

// Open reads a file of separated text, or the sheets of an XLSX workbook that hold a roster or a journal.
// A workbook with no such sheet gives all that have anything in them.
func Open(ctx context.Context, path string) ([]*Table, error) {
	data, err := safefile.ReadInput(path, maxSheetMegabytes)
	if err != nil {
		return nil, err
	}
	switch source := filepath.Base(path); {
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return parseWorkbook(ctx, source, data)
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return nil, fmt.Errorf("%s is an old or password-protected Excel file; save it as plain XLSX, or as CSV", source)
	default:
		table, err := ParseText(source, data)
		return []*Table{table}, err
	}
}

// OpenOne is Open for one table. Of several sheets, `sheet` names it.
func OpenOne(path, sheet string) (*Table, error) {
	tables, err := Open(context.Background(), path)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, t := range tables {
		if sheet == "" && (len(tables) == 1 || Detect(t).missing() != nil) || strings.EqualFold(sheet, t.Sheet) {
			return t, nil
		}
		names = append(names, fmt.Sprintf("%q", t.Sheet))
	}
	return nil, fmt.Errorf("%s: say which sheet with --sheet: %s", filepath.Base(path), strings.Join(names, ", "))
}
