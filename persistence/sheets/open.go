package sheets

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"bedrest/persistence/safefile"
	"bedrest/rules/values"
)

// MaxMegabytes is the limit on a table's file.
const MaxMegabytes = 128

// Parse reads separated text, Markdown or an XLSX workbook. Of several tables, it gives those that hold a roster or a journal,
// or if none does all that have anything in them.
func Parse(ctx context.Context, source string, data []byte) ([]*Table, error) {
	var (
		tables []*Table
		err    error
	)
	switch head := data[:min(len(data), 200)]; {
	case bytes.HasPrefix(head, []byte("PK\x03\x04")) && isOpenDocument(data):
		return nil, fmt.Errorf("%s is an OpenDocument file; save it as XLSX, or as CSV", source)
	case bytes.HasPrefix(head, []byte("PK\x03\x04")):
		tables, err = parseWorkbook(ctx, source, data)
	case bytes.HasPrefix(head, []byte("\xd0\xcf\x11\xe0")):
		return nil, fmt.Errorf("%s is an old or password-protected Excel file; save it as plain XLSX, or as CSV", source)
	default:
		tables, err = parseAnyText(source, data)
	}
	if err != nil {
		return nil, err
	}
	if len(tables) == 0 {
		return nil, fmt.Errorf("%s is empty", source)
	}
	if recognised := values.Without(tables, func(t *Table) bool { return !t.Recognised() }); len(recognised) > 0 {
		return recognised, nil
	}
	return tables, nil
}

// Recognised reports whether the table has the columns that a roster or a journal needs.
func (t *Table) Recognised() bool { return Detect(t).missing() == nil }

func isOpenDocument(data []byte) bool {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	return err == nil && slices.ContainsFunc(archive.File, func(file *zip.File) bool { return file.Name == "content.xml" || file.Name == "mimetype" })
}

func parseAnyText(source string, data []byte) ([]*Table, error) {
	if text, err := safefile.DecodeText(data); err == nil && isMarkdown(source, text) {
		if tables, err := parseMarkdown(source, text); err != nil || len(tables) > 0 {
			return tables, err
		}
	}
	table, err := ParseText(source, data)
	return []*Table{table}, err
}

// isMarkdown does not hold for separated text that merely has a Markdown table in one of its cells.
func isMarkdown(source string, text []byte) bool {
	if strings.EqualFold(filepath.Ext(source), ".md") {
		return true
	}
	if !bytes.Contains(text, []byte("-|")) && !bytes.Contains(text, []byte("- |")) && !bytes.Contains(text, []byte(":|")) && !bytes.Contains(text, []byte(": |")) {
		return false
	}
	separator := findSeparator(text)
	sample, _ := split("", text[:min(len(text), sampleSize)], separator, true)
	return (separator == '|' || !sample.Recognised()) && tableRule.Match(text)
}

// Pick returns the one table, or of several the one that `sheet` names.
func Pick(tables []*Table, sheet string) (*Table, error) {
	var names []string
	for _, t := range tables {
		if sheet == "" && (len(tables) == 1 || !t.Recognised()) || strings.EqualFold(sheet, t.Sheet) {
			return t, nil
		}
		names = append(names, fmt.Sprintf("%q", t.Sheet))
	}
	source, _, _ := strings.Cut(tables[0].Source, ", sheet ")
	return nil, fmt.Errorf("%s: say which sheet with --sheet: %s", source, strings.Join(names, ", "))
}
