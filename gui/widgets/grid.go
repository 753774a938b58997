package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
)

// GridColumn is a column of a Grid: text, or a list of Options.
type GridColumn struct {
	Title   string
	Weight  float32
	Hint    string
	Options []string
}

// GridRow is a row of a Grid. Key says which of the first rows it began as, and is -1 for an added one.
type GridRow struct {
	Key      int
	controls []fyne.CanvasObject
	object   *fyne.Container
}

// Text is the value of a text cell.
func (r *GridRow) Text(column int) string { return r.Entry(column).Value() }

// Entry is the field of a text cell.
func (r *GridRow) Entry(column int) *Entry { return r.controls[column].(*Entry) }

// Index is the option picked in a cell.
func (r *GridRow) Index(column int) int { return r.controls[column].(*Select).Index }

// Cell is a cell's first value: its text, or the index of its option.
type Cell struct {
	Text  string
	Index int
}

// Grid is a table of controls in a form, whose rows can be added, removed and moved up.
type Grid struct {
	Rows    []*GridRow
	form    *Form
	columns []GridColumn
	weights []float32
	body    *fyne.Container
}

// AddGrid appends a table, with a button below it that adds a row.
func (f *Form) AddGrid(columns []GridColumn, rows [][]Cell, addLabel string) *Grid {
	g := &Grid{form: f, columns: columns, body: Column(4)}
	var titles []fyne.CanvasObject
	for _, column := range columns {
		g.weights = append(g.weights, column.Weight)
		titles = append(titles, NewSketch(0, 16, func(p *Pen) { p.TextWithin(1, p.W, 8, column.Title, Small()) }))
	}
	g.weights = append(g.weights, 0)
	g.body.Add(Row(g.weights, append(titles, NewSketch(MinBox(g.tools(nil)).W, 0, func(*Pen) {}))...))
	for key, cells := range rows {
		g.add(key, cells)
	}
	g.arrange()
	f.Add(Captioned("", g.body))
	f.Add(Field{Control: NewButton(addLabel, func() {
		row := g.add(-1, make([]Cell, len(columns)))
		f.Watch(row.object)
		g.changed()
		canvasOf(g.body).Focus(row.controls[0].(fyne.Focusable))
	})})
	return g
}

func (g *Grid) add(key int, cells []Cell) *GridRow {
	row := &GridRow{Key: key}
	for i, column := range g.columns {
		if column.Options == nil {
			row.controls = append(row.controls, NewEntry(cells[i].Text, column.Hint))
		} else {
			row.controls = append(row.controls, NewSelect(cells[i].Index, column.Options...))
		}
	}
	row.object = Row(g.weights, append(slices.Clone(row.controls), g.tools(row))...)
	g.Rows = append(g.Rows, row)
	return row
}

func (g *Grid) tools(row *GridRow) fyne.CanvasObject {
	up := NewButton("Up", func() {
		if at := slices.Index(g.Rows, row); at > 0 {
			g.Rows[at-1], g.Rows[at] = row, g.Rows[at-1]
			g.changed()
		}
	})
	return PackedRow(up.Narrow(), NewButton("×", func() {
		g.Rows = slices.DeleteFunc(g.Rows, func(other *GridRow) bool { return other == row })
		canvasOf(g.body).FocusNext()
		g.changed()
	}))
}

func (g *Grid) arrange() {
	g.body.Objects = g.body.Objects[:1]
	for _, row := range g.Rows {
		g.body.Objects = append(g.body.Objects, row.object)
	}
}

func (g *Grid) changed() {
	g.arrange()
	g.form.Rearrange()
	Rearrange(g.body)
	if g.form.OnChange != nil {
		g.form.OnChange()
	}
}
