package sheets_test

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"bedrest/persistence/rosters"
	"bedrest/persistence/sheets"
	"bedrest/rules"
	"bedrest/rules/scenario"
)

func readWorkbook(t *testing.T, book *excelize.File) (*rules.Campaign, error) {
	t.Helper()
	return readWorkbookInto(t, inCalendar(t, "gregorian", "2027-03-01"), book)
}

func readWorkbookInto(t *testing.T, c *rules.Campaign, book *excelize.File) (*rules.Campaign, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "party.xlsx")
	scenario.Must(t, book.SaveAs(path))
	table, err := openSheet(path, "")
	scenario.Must(t, err)
	result, err := sheets.Read(c, table, sheets.Detect(table), sheets.Answers{})
	if err != nil {
		return nil, err
	}
	return c.With(result.Change)
}

func TestAWorkbookWithACoverSheetAndDates(t *testing.T) {
	for _, from1904 := range []bool{false, true} {
		book := excelize.NewFile()
		scenario.Must(t, book.SetWorkbookProps(&excelize.WorkbookPropsOptions{Date1904: &from1904}))
		scenario.Must(t, book.SetCellValue("Sheet1", "A1", "Read me first"))
		_, err := book.NewSheet("Party")
		scenario.Must(t, err)
		scenario.Must(t, book.SetSheetRow("Party", "B3", &[]string{"Name", "Max HP", "HP", "Joined"}))
		scenario.Must(t, book.SetSheetRow("Party", "B4", &[]any{"A", 30.0, "12", time.Date(2027, 3, 4, 23, 30, 0, 0, time.UTC)}))
		c, err := readWorkbook(t, book)
		scenario.Must(t, err)
		if a := c.Named("A"); a.StartHP != 12 || c.Calendar.Text(a.Joined) != "4 March 2027" {
			t.Errorf("from 1904 %v: got %d HP on %s", from1904, a.StartHP, c.Calendar.Text(a.Joined))
		}
	}
}

func TestCellsThatOnlyLookBlankInASheetOfAnyLength(t *testing.T) {
	for _, last := range []int{3, 3000} {
		book, cell := excelize.NewFile(), func(column string, row int) string { return fmt.Sprint(column, row) }
		scenario.Must(t, book.SetSheetRow("Sheet1", "A1", &[]string{"Name", "Max HP", "Level", "Party", "Player", "Scribbles"}))
		for row := 2; row <= last; row++ {
			scenario.Must(t, book.SetSheetRow("Sheet1", cell("A", row), &[]any{cell("N", row), 9}))
		}
		scenario.Must(t, book.SetCellValue("Sheet1", "D2", "Grey"))
		scenario.Must(t, book.MergeCell("Sheet1", "D2", cell("E", last)))
		scenario.Must(t, book.SetCellFormula("Sheet1", "F2", "1+1"))
		c, err := readWorkbook(t, book)
		scenario.Must(t, err)
		if who := c.Named(cell("N", last)); who.Party != "Grey" || who.Player != "" {
			t.Errorf("a merged cell fills down, not across: got %+v", who.Character)
		}
		scenario.Must(t, book.SetCellFormula("Sheet1", cell("C", last), "B2-2"))
		if _, err := readWorkbook(t, book); err == nil || !strings.Contains(err.Error(), fmt.Sprintf("row %d: the formula in C%[1]d has no saved result", last)) {
			t.Errorf("got %v", err)
		}
	}
}

func TestADateCellIsReadAsTheDateThatItShows(t *testing.T) {
	for _, cell := range []struct {
		value  int
		format string
		want   string
	}{
		{-3587, "d/m/yy", "5 March 1890"}, {-400, `[$-809]dddd\, yyyy`, "25 November 1898"}, {1000, "DD.MM.YYYY", "26 September 1902"},
		{46450, "0", "4 March 2027"}, {-148944, "d/m/yy", "disagree on dates before 1583"}, {1000, `0" days"`, "not a date"},
		{46450, "mmm-yy", "a date with no day"},
	} {
		book := excelize.NewFile()
		style, err := book.NewStyle(&excelize.Style{CustomNumFmt: &cell.format})
		scenario.Must(t, err)
		scenario.Must(t, book.SetSheetRow("Sheet1", "A1", &[]string{"Name", "Max HP", "Joined"}))
		scenario.Must(t, book.SetSheetRow("Sheet1", "A2", &[]any{"A", 30, cell.value}))
		scenario.Must(t, book.SetCellStyle("Sheet1", "B2", "C2", style))
		c, err := readWorkbook(t, book)
		got := fmt.Sprint(err)
		if err == nil {
			got = c.Calendar.Text(c.Named("A").Joined)
		}
		if !strings.Contains(got, cell.want) {
			t.Errorf("%d as %s: got %s, want %s", cell.value, cell.format, got, cell.want)
		}
	}
}

// withSheet returns a workbook whose one sheet is the given XML, stored with no compression.
func withSheet(t scenario.T, sheet string) []byte {
	blank, err := excelize.NewFile().WriteToBuffer()
	scenario.Must(t, err)
	original, err := zip.NewReader(bytes.NewReader(blank.Bytes()), int64(blank.Len()))
	scenario.Must(t, err)
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, file := range original.File {
		if file.Name != "xl/worksheets/sheet1.xml" {
			scenario.Must(t, archive.Copy(file))
			continue
		}
		part, err := archive.CreateHeader(&zip.FileHeader{Name: file.Name})
		scenario.Must(t, err)
		_, err = part.Write([]byte(sheet))
		scenario.Must(t, err)
	}
	scenario.Must(t, archive.Close())
	return packed.Bytes()
}

func withRows(t scenario.T, rows string) []byte {
	return withSheet(t, `<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData>`+rows+`</sheetData></worksheet>`)
}

func importBytes(t *testing.T, data []byte) (sheets.Import, error) {
	path := filepath.Join(t.TempDir(), "party.xlsx")
	scenario.Must(t, os.WriteFile(path, data, 0o600))
	table, err := openSheet(path, "")
	if err != nil {
		return sheets.Import{}, err
	}
	return sheets.Read(scenario.New(t, ""), table, sheets.Detect(table), sheets.Answers{})
}

const headerAndName = `<row><c t="str"><v>name</v></c><c t="str"><v>max_hp</v></c><c t="str"><v>hp</v></c></row><row><c t="str"><v>A</v></c><c><v>30</v></c>`

func TestAFormulaGivesItsSavedResult(t *testing.T) {
	for cell, want := range map[string]string{
		`<c><f>1+1</f><v>7</v></c>`:                "7 HP",
		`<c t="str"><f>IF(1,"",2)</f><v></v></c>`:  "30 HP",
		`<c t="str"><f>UNHEARDOF()</f><v></v></c>`: "30 HP",
		`<c><f>2+2</f><v/></c>`:                    "the formula in C2 has no saved result",
	} {
		read, err := importBytes(t, withRows(t, headerAndName+cell+"</row>"))
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(read.Change.Put[0].StartHP, " HP")
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", cell, got, want)
		}
	}
}

func TestADamagedWorkbookIsNeverReadInPart(t *testing.T) {
	good := withRows(t, headerAndName+"</row>")
	for want, data := range map[string][]byte{
		"checksum":      bytes.Replace(good, []byte("<v>30"), []byte("<v>70"), 1),
		"XML syntax":    withRows(t, headerAndName+`</row><row><c><v>1</c></row>`),
		"EOF":           withSheet(t, `<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData>`+headerAndName+"</row>"),
		"limit of 1 MB": withRows(t, `<row><c t="str"><v>`+strings.Repeat("a", 3<<20)+"</v></c></row>"),
	} {
		if _, err := importBytes(t, data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestChartsAndHiddenSheetsArePassedOver(t *testing.T) {
	book := excelize.NewFile()
	_, err := book.NewSheet("Old")
	scenario.Must(t, err)
	for _, sheet := range []string{"Sheet1", "Old"} {
		scenario.Must(t, book.SetSheetRow(sheet, "A1", &[]string{"Name", "HP"}))
		scenario.Must(t, book.SetSheetRow(sheet, "A2", &[]any{sheet, 9}))
	}
	scenario.Must(t, book.SetSheetVisible("Old", false))
	scenario.Must(t, book.AddChartSheet("Chart", &excelize.Chart{Type: excelize.Col, Series: []excelize.ChartSeries{{Values: "Sheet1!B2:B2"}}}))
	if c, err := readWorkbook(t, book); err != nil || len(c.Roster) != 1 || c.Named("Sheet1") == nil {
		t.Errorf("got %v, %v", c, err)
	}
}

func openSheet(path, sheet string) (*sheets.Table, error) {
	tables, err := rosters.Open(context.Background(), path)
	if err != nil {
		return nil, err
	}
	return sheets.Pick(tables, sheet)
}
