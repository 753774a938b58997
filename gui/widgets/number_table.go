package widgets

import (
	"cmp"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
)

// NumberTable is a table of small whole numbers. Arrows or a click pick a cell, and typing replaces it.
type NumberTable struct {
	FocusableSketch
	// Values holds a row of numbers for each row's title.
	Values [][]int
	// BlankZero leaves a cell of 0 empty.
	BlankZero bool

	corner        string
	columns, rows []string
	row, column   int
	// typed is what has been typed since the cell was picked.
	typed string
}

const numberRowHeight = 23

// NewNumberTable returns a table of zeroes.
func NewNumberTable(corner string, columns, rows []string) *NumberTable {
	t := &NumberTable{corner: corner, columns: columns, rows: rows}
	for range rows {
		t.Values = append(t.Values, make([]int, len(columns)))
	}
	t.Minimum.Height = float32(len(rows)+1) * numberRowHeight
	t.Extend(t, t.draw)
	return t
}

func (t *NumberTable) pick(row, column int) {
	t.row, t.column, t.typed = max(0, min(len(t.rows)-1, row)), max(0, min(len(t.columns)-1, column)), ""
	t.Refresh()
}

func (t *NumberTable) set(typed string) {
	t.typed = typed
	t.Values[t.row][t.column], _ = strconv.Atoi(typed) // nothing, or a lone minus, is 0
	t.Refresh()
	t.Changed()
}

// TypedKey implements fyne.Focusable.
func (t *NumberTable) TypedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeyLeft:
		t.pick(t.row, t.column-1)
	case fyne.KeyRight:
		t.pick(t.row, t.column+1)
	case fyne.KeyUp:
		t.pick(t.row-1, t.column)
	case fyne.KeyDown:
		t.pick(t.row+1, t.column)
	case fyne.KeyBackspace, fyne.KeyDelete:
		t.set("")
	default:
		t.FocusableSketch.TypedKey(key)
	}
}

// TypedRune implements fyne.Focusable.
func (t *NumberTable) TypedRune(r rune) {
	const mostDigits = 2
	switch {
	case r == '-':
		t.set("-")
	case r < '0' || r > '9':
	case len(strings.TrimPrefix(t.typed, "-")) < mostDigits:
		t.set(t.typed + string(r))
	default:
		t.set(string(r))
	}
}

func (t *NumberTable) draw(p *Pen) {
	left := Small().Width(t.corner)
	for i, title := range t.rows {
		left = max(left, p.Text(0, (float32(i)+1.5)*numberRowHeight, title, Small()))
	}
	left += Gap
	p.Text(0, numberRowHeight/2, t.corner, Small())
	body, width := Box{left, numberRowHeight, p.W - left, p.H - numberRowHeight}, (p.W-left)/float32(len(t.columns))
	p.Round(body, cornerRadius, p.Field)
	p.Outline(body, cornerRadius, 1, p.FieldEdge())
	for column, title := range t.columns {
		x := left + float32(column)*width
		p.TextCentred(x+width/2, numberRowHeight/2, title, Small())
		if column > 0 {
			p.Fill(Box{x, body.Y + 1, 1, body.H - 2}, p.Line)
		}
		for row := range t.rows {
			t.drawCell(p, Box{x, body.Y + float32(row)*numberRowHeight, width, numberRowHeight}, row, column)
		}
	}
}

func (t *NumberTable) drawCell(p *Pen, cell Box, row, column int) {
	text := strconv.Itoa(t.Values[row][column])
	if t.BlankZero && text == "0" {
		text = ""
	}
	if t.Focused && row == t.row && column == t.column {
		p.Outline(cell, 3, 2, p.Accent)
		text = cmp.Or(t.typed, text)
	}
	p.TextCentred(cell.X+cell.W/2, cell.Middle(), strings.Replace(text, "-", "–", 1), Body())
	p.Link(cell, func() {
		t.TakeFocus()
		t.pick(row, column)
	})
}
