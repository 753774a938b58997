package xlsx

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
)

// Merge is a block of cells shown as one, which has the value of the first.
type Merge struct{ First, Last Place }

// Blanks explains the cells of a sheet that read as blank, but are not.
type Blanks struct {
	Merges []Merge
	// Unsolved holds, by column, the last row with a formula whose result was never saved.
	Unsolved map[int]int
}

// Read passes on each row of a sheet, and stops at the first error that `add` returns.
func (b *Book) Read(sheet Sheet, add func(row int, cells []string) error) (Blanks, error) {
	r := sheetReader{book: b, Blanks: Blanks{Unsolved: map[int]int{}}}
	err := b.scan(sheet.part, func(s *scanner) {
		for r.scanner = s; s.nextWithin(0); {
			if s.is("row") && s.depth == 3 { // deeper ones anchor drawings
				if r.readRow(); s.err == nil {
					s.fail(add(r.at.Row, slices.Clone(r.cells)))
				}
			} else if s.is("mergeCell") {
				r.readMerge()
			}
		}
	})
	return r.Blanks, err
}

type sheetReader struct {
	*scanner
	Blanks
	book  *Book
	at    Place
	cells []string
}

// A row or a cell need not say where it is, if it follows the last.
func (r *sheetReader) readRow() {
	r.at, r.cells = Place{-1, r.at.Row + 1}, r.cells[:0]
	if name := r.attribute("r"); name != nil {
		var ok bool
		if r.at.Row, ok = number(name, lastRow); !ok {
			r.fail(fmt.Errorf("%.20q is not a row", name))
		}
	}
	for outside := r.depth - 1; r.nextWithin(outside); {
		if !r.is("c") {
			continue
		}
		r.at.Column++
		if name := r.attribute("r"); name != nil {
			at, ok := parsePlace(name)
			if r.at.Column = at.Column; !ok {
				r.fail(fmt.Errorf("%.20q is not a cell", name))
			}
		}
		switch value := r.readCell(); {
		case value == "" || r.err != nil:
		case r.at.Column > lastColumn:
			r.fail(fmt.Errorf("the cell %s is past the last column", r.at))
		default:
			r.cells = append(r.cells, make([]string, max(0, r.at.Column+1-len(r.cells)))...)
			r.cells[r.at.Column] = value
		}
	}
}

func (r *sheetReader) readCell() (value string) {
	kind, saved, formula := string(r.attribute("t")), false, false
	dated := (kind == "" || kind == "n") && r.dated()
	for outside := r.depth - 1; r.nextWithin(outside); {
		switch {
		case r.is("f"):
			formula = true
		case r.is("is"):
			value, saved = r.richText(), true
		case r.is("v"):
			r.characters = r.characters[:0]
			r.appendText()
			if saved = len(r.characters) > 0 || kind == "str"; saved {
				value = r.value(kind)
			}
		}
	}
	if formula && !saved {
		r.Unsolved[r.at.Column] = r.at.Row
	}
	if dated {
		const firstSureDay = 61 // spreadsheets disagree about February 1900, and so small a number is seldom meant as a date
		return r.book.Date(value, firstSureDay)
	}
	return value
}

func (r *sheetReader) dated() bool {
	name := r.attribute("s")
	if name == nil {
		return false
	}
	style, ok := number(name, len(r.book.datedStyles)-1)
	return ok && r.book.datedStyles[style]
}

func (r *sheetReader) value(kind string) string {
	switch kind {
	case "s":
		if i, ok := number(r.characters, len(r.book.texts)-1); ok {
			return r.book.texts[i]
		}
		r.fail(fmt.Errorf("the text of %s is missing", r.at))
		return ""
	case "d":
		date, _, _ := strings.Cut(r.text(), "T")
		return date
	}
	return r.text()
}

func (r *sheetReader) readMerge() {
	from, to, _ := bytes.Cut(r.attribute("ref"), []byte(":"))
	first, hasFirst := parsePlace(from)
	if last, hasLast := parsePlace(to); hasFirst && hasLast { // whole columns are merged only for looks
		r.Merges = append(r.Merges, Merge{first, last})
	}
	if len(r.Merges) > maxListed {
		r.fail(fmt.Errorf("the limit is %d merged cells", maxListed))
	}
}
