package sheets_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"bedrest/persistence/calendars"
	"bedrest/persistence/sheets"
	"bedrest/rules"
	"bedrest/rules/scenario"
)

func readWorkbook(t *testing.T, book *excelize.File) (*rules.Campaign, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "party.xlsx")
	scenario.Must(t, book.SaveAs(path))
	table, err := sheets.OpenOne(path, "")
	scenario.Must(t, err)
	choice, err := calendars.Builtin("gregorian")
	scenario.Must(t, err)
	c, err := choice.NewCampaign("Test", choice.Today, rules.DungeonHours())
	scenario.Must(t, err)
	result, err := sheets.Read(c, table, sheets.Detect(table), sheets.RefuseClash)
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
