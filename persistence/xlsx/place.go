package xlsx

import (
	"bytes"
	"strconv"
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

func parsePlace(name []byte) (at Place, ok bool) {
	column := 0
	for ; len(name) > 0 && column <= lastColumn; name = name[1:] {
		if letter := name[0] &^ ' '; letter >= 'A' && letter <= 'Z' { // in either case
			column = column*26 + int(letter-'A') + 1
		} else if name[0] != '$' {
			break
		}
	}
	row, ok := number(name, lastRow)
	return Place{column - 1, row}, ok && column > 0
}

func number(digits []byte, most int) (n int, ok bool) {
	n, err := strconv.Atoi(string(bytes.TrimSpace(digits)))
	return n, err == nil && n >= 0 && n <= most
}
