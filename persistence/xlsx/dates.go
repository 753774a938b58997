package xlsx

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// EarlyDate stands for a date before 1583. LibreOffice counts those by the Julian calendar and others by the Gregorian,
// so the number that is saved does not tell what was typed.
const EarlyDate = "#DATE BEFORE 1583"

type styleSheet struct {
	Formats []struct {
		ID   int    `xml:"numFmtId,attr"`
		Code string `xml:"formatCode,attr"`
	} `xml:"numFmts>numFmt"`
	Styles []struct {
		Format int `xml:"numFmtId,attr"`
	} `xml:"cellXfs>xf"`
}

// literals are the parts of a format that are shown as they are, or that give a colour or a language.
var literals = regexp.MustCompile(`"[^"]*"|[\\_*].|\[[^\]]*\]`)

// readStyles notes which styles show a number as a date.
func (b *Book) readStyles(part string) error {
	sheet, err := decode[styleSheet](b, part)
	dated := map[int]bool{}
	for _, builtin := range [][2]int{{14, 17}, {22, 22}, {27, 31}, {36, 36}, {50, 58}} {
		for id := builtin[0]; id <= builtin[1]; id++ {
			dated[id] = true
		}
	}
	for _, format := range sheet.Formats {
		dated[format.ID] = strings.ContainsAny(literals.ReplaceAllString(format.Code, ""), "dDyY")
	}
	for _, style := range sheet.Styles {
		b.datedStyles = append(b.datedStyles, dated[style.Format])
	}
	return err
}

// Date writes a workbook's day number as year-month-day. It leaves alone other text, and numbers within `least` of zero.
func (b *Book) Date(text string, least float64) string {
	const latestSerial, halfSecond = 3_000_000, 0.5 / (24 * 60 * 60)
	serial, err := strconv.ParseFloat(text, 64)
	if size := math.Abs(serial); err != nil || !(size >= least && size < latestSerial) {
		return text
	}
	epoch := time.Date(1899, time.December, 30, 0, 0, 0, 0, time.UTC)
	if b.from1904 {
		epoch = time.Date(1904, time.January, 1, 0, 0, 0, 0, time.UTC)
	}
	date := epoch.AddDate(0, 0, int(math.Floor(serial+halfSecond)))
	if date.Year() < 1583 {
		return EarlyDate
	}
	return date.Format(time.DateOnly)
}
