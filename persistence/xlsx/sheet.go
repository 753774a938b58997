package xlsx

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const lastColumn, lastRow = 16383, 1 << 24

// Place is a cell's column, from 0, and its row, from 1.
type Place struct{ Column, Row int }

// String names the place as a spreadsheet does.
func (p Place) String() string {
	name := strconv.Itoa(p.Row)
	for n := p.Column + 1; n > 0; n = (n - 1) / 26 {
		name = string(rune('A'+(n-1)%26)) + name
	}
	return name
}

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
	r := sheetReader{texts: b.texts, Blanks: Blanks{Unsolved: map[int]int{}}}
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
	texts []string
	at    Place
	cells []string
}

// A row or a cell need not say where it is, if it follows the last.
func (r *sheetReader) readRow() {
	r.at, r.cells = Place{-1, r.at.Row + 1}, r.cells[:0]
	if number := r.attribute("r"); number != nil {
		r.at.Row = r.number(number, lastRow)
	}
	for outside := r.depth - 1; r.nextWithin(outside); {
		if !r.is("c") {
			continue
		}
		r.at.Column++
		if name := r.attribute("r"); name != nil {
			r.at.Column = r.place(name).Column
		}
		switch value := r.readCell(); {
		case r.at.Column < len(r.cells) || r.at.Column > lastColumn:
			r.fail(fmt.Errorf("the cell %s is out of place", r.at))
		case value != "":
			r.cells = append(append(r.cells, make([]string, r.at.Column-len(r.cells))...), value)
		}
	}
}

func (r *sheetReader) readCell() (value string) {
	kind, saved, formula := string(r.attribute("t")), false, false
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
	return value
}

func (r *sheetReader) value(kind string) string {
	switch kind {
	case "s":
		if i := r.number(r.characters, len(r.texts)-1); r.err == nil {
			return r.texts[i]
		}
		return ""
	case "d":
		date, _, _ := strings.Cut(r.text(), "T")
		return date
	}
	return r.text()
}

func (r *sheetReader) readMerge() {
	if first, last, ok := bytes.Cut(r.attribute("ref"), []byte(":")); ok {
		r.Merges = append(r.Merges, Merge{r.place(first), r.place(last)})
	}
	if len(r.Merges) > maxListed {
		r.fail(fmt.Errorf("the limit is %d merged cells", maxListed))
	}
}

func (r *sheetReader) number(digits []byte, most int) int {
	n, err := strconv.Atoi(string(bytes.TrimSpace(digits)))
	if err != nil || n < 0 || n > most {
		r.fail(fmt.Errorf("near row %d, it refers to a row or a text %.20q that it does not have", r.at.Row, string(digits)))
	}
	return n
}

func (r *sheetReader) place(name []byte) Place {
	column := 0
	for ; len(name) > 0 && column <= lastColumn; name = name[1:] {
		if letter := name[0] &^ ' '; letter >= 'A' && letter <= 'Z' {
			column = column*26 + int(letter-'A') + 1
		} else if name[0] != '$' {
			break
		}
	}
	if column == 0 {
		r.fail(errors.New("a cell is in no column"))
	}
	return Place{column - 1, r.number(name, lastRow)}
}
