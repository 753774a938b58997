package sheets

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"
)

// These stand in for date cells whose saved number does not tell what was typed.
const (
	// LibreOffice counts days before 1583 by the Julian calendar, and other spreadsheets by the Gregorian.
	earlyDate = "(a date before 1583)"
	// "Mar 14" is saved as 1 March 2014.
	daylessDate = "(a date with no day)"
)

// yearlessLayout is ISO 8601's date with no year.
const yearlessLayout = "--01-02"

// A workbook counts its days from one of these.
var (
	epoch1900 = time.Date(1899, time.December, 30, 0, 0, 0, 0, time.UTC)
	epoch1904 = time.Date(1904, time.January, 1, 0, 0, 0, 0, time.UTC)
)

// numberFormat says what a cell's format shows that its bare number does not.
type numberFormat struct{ day, year, plusSign bool }

var (
	// literals are the parts of a format that are shown as they are, or that give a colour or a language.
	literals     = regexp.MustCompile(`"[^"]*"|[\\_*].|\[[^\]]*\]`)
	startsInPlus = regexp.MustCompile(`^(?:\[[^\]]*\])*["\\]?\+`)
)

func formatOf(style *excelize.Style) numberFormat {
	if style.CustomNumFmt != nil {
		code := strings.ToLower(literals.ReplaceAllString(*style.CustomNumFmt, ""))
		return numberFormat{day: strings.Contains(code, "d"), year: strings.Contains(code, "y"), plusSign: startsInPlus.MatchString(*style.CustomNumFmt)}
	}
	// The built-in formats of ECMA-376, 18.8.30. Those from 27 up are East Asian.
	switch style.NumFmt {
	case 14, 15, 22, 27, 28, 29, 30, 31, 36, 50, 51, 54, 57, 58:
		return numberFormat{day: true, year: true}
	case 16, 53, 56:
		return numberFormat{day: true}
	case 17, 52, 55:
		return numberFormat{year: true}
	}
	return numberFormat{}
}

// asShown gives a number cell the date or the plus sign that its format shows.
func (in *cellInspector) asShown(cell, value string) (string, error) {
	index, err := in.details.GetCellStyle(in.table.Sheet, cell)
	if err != nil {
		return "", err
	}
	format, known := in.formats[index]
	if !known {
		if style, err := in.details.GetStyle(index); err == nil { // a workbook need not have styles
			format = formatOf(style)
		}
		in.formats[index] = format
	}
	if format == (numberFormat{}) {
		return value, nil
	}
	kind, err := in.details.GetCellType(in.table.Sheet, cell)
	if err != nil || kind != excelize.CellTypeUnset && kind != excelize.CellTypeNumber {
		return value, err
	}
	return format.show(value, in.epoch), nil
}

func (f numberFormat) show(value string, epoch time.Time) string {
	if f.plusSign && value[0] != '-' {
		return "+" + value
	}
	const firstSureDay = 61 // spreadsheets disagree about February 1900, and so small a number is seldom meant as a date
	date, isDate := serialDate(value, epoch, firstSureDay)
	switch {
	case !isDate || !f.day && !f.year:
		return value
	case date.Year() < 1583:
		return earlyDate
	case !f.day:
		return daylessDate
	case !f.year:
		return date.Format(yearlessLayout)
	}
	return date.Format(time.DateOnly)
}

// serialDate reads a workbook's day number, unless it is within `least` of zero.
func serialDate(text string, epoch time.Time, least float64) (time.Time, bool) {
	const latestSerial, halfSecond = 3_000_000, 0.5 / (24 * 60 * 60)
	serial, err := strconv.ParseFloat(text, 64)
	size := math.Abs(serial)
	if err != nil || math.IsNaN(size) || size < least || size >= latestSerial {
		return time.Time{}, false
	}
	return epoch.AddDate(0, 0, int(math.Floor(serial+halfSecond))), true
}

// dateText reads a workbook's day number that has lost its format, and leaves any other text alone.
func (t *Table) dateText(text string) string {
	const earliestSerial = 3000 // in 1908; a smaller number is more likely a day or a year
	if _, isDate := serialDate(text, t.epoch, earliestSerial); t.epoch.IsZero() || !isDate {
		return text
	}
	return numberFormat{day: true, year: true}.show(text, t.epoch)
}

// isDateCell reports whether a workbook gave a text as a date.
func isDateCell(text string) bool {
	_, fullErr := time.Parse(time.DateOnly, text)
	_, yearlessErr := time.Parse(yearlessLayout, text)
	return fullErr == nil || yearlessErr == nil || text == earlyDate || text == daylessDate
}
