package sheets

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bedrest/rules/prose"
)

// clutter passes over what people keep around a table, and notes what it passed over that was not empty.
type clutter struct {
	table  *Table
	layout Layout
	// lastNamed is the number of the last row with a name or an event.
	lastNamed                int
	totals, beside, nameless []string
}

func newClutter(t *Table, layout Layout) *clutter {
	c := &clutter{table: t, layout: layout}
	for _, row := range slices.Backward(t.Rows) {
		if c.isNamed(row) {
			c.lastNamed = row.Number
			break
		}
	}
	return c
}

func (c *clutter) cell(row Row, field Field) string {
	if column := slices.Index(c.layout.Fields, field); column >= 0 {
		return row.Cell(column)
	}
	return ""
}

func (c *clutter) isNamed(row Row) bool {
	if c.layout.Kind == Roster {
		return c.cell(row, fieldName) != ""
	}
	return c.cell(row, fieldEvent) != "" || c.cell(row, fieldCharacter) != ""
}

// skips reports whether a row is no part of the table.
func (c *clutter) skips(row Row) (bool, error) {
	header, width := c.table.Rows[c.layout.Header], len(c.layout.Fields)
	if slices.Equal(row.Cells, header.Cells) {
		return true, nil // repeated at the top of a page, or where two files were joined
	}
	if len(row.Cells) == 1 && strings.HasPrefix(row.Cells[0], "```") || isRule(row) {
		return true, nil
	}
	if len(row.Cells) > width {
		if c.table.epoch.IsZero() && len(row.Cells) > header.width && row.Cells[width] != "" && c.isNamed(row) {
			return false, fmt.Errorf("%.40q is in a column with no header; if it belongs to the cell before it, put that cell in quotes", row.Cells[len(row.Cells)-1])
		}
		c.beside = append(c.beside, strconv.Itoa(row.Number))
	}
	switch {
	case c.isTotal(row):
		c.totals = append(c.totals, strconv.Itoa(row.Number))
		return true, nil
	case c.isNamed(row) || c.holds(row, fieldHP, fieldMaxHP, fieldAmount, fieldNote) || c.lacksName(row):
		return false, nil
	case !c.holds(row, c.layout.Fields...):
		return true, nil
	case row.Number > c.lastNamed:
		c.nameless = append(c.nameless, strconv.Itoa(row.Number))
		return true, nil
	}
	return false, nil
}

// lacksName holds if the row's name is a formula that was never worked out.
func (c *clutter) lacksName(row Row) bool {
	return slices.ContainsFunc(row.unsolved, func(column int) bool {
		return column < len(c.layout.Fields) && slices.Contains([]Field{fieldName, fieldCharacter, fieldEvent}, c.layout.Fields[column])
	})
}

// holds reports whether any of some fields has more than an unticked box does, or a formula with nothing to work on.
func (c *clutter) holds(row Row, fields ...Field) bool {
	return slices.ContainsFunc(fields, func(field Field) bool {
		text := unlessNothing(c.cell(row, field))
		ticked, err := parseFlag(text)
		return field != Ignored && (ticked || err != nil) && !isErrorValue(text) && strings.Trim(text, "0/ .,%") != ""
	})
}

func (c *clutter) isTotal(row Row) bool {
	first := slices.IndexFunc(row.Cells, func(cell string) bool { return cell != "" })
	if first < 0 || len(row.Cells[first]) > len("grand total: ") || !slices.Contains([]string{"total", "totals", "subtotal", "sum", "grandtotal", "average"}, Key(row.Cells[first])) {
		return false
	}
	if c.layout.Kind == Journal {
		return c.cell(row, fieldEvent) == "" || Key(c.cell(row, fieldEvent)) == Key(row.Cells[first])
	}
	return row.Number >= c.lastNamed && c.cell(row, fieldJoined) == "" && len(c.table.Rows) > c.layout.Header+2 && !c.table.FromTool
}

func (c *clutter) warnings() (warnings []string) {
	const mostListed = 8
	if len(c.totals) > 0 {
		warnings = append(warnings, "Row "+prose.List(c.totals, mostListed)+" looks like a total, and was left out.")
	}
	if len(c.nameless) > 0 {
		warnings = append(warnings, "Below the table, with no name, and left out: row "+prose.List(c.nameless, mostListed)+".")
	}
	if len(c.beside) > 0 {
		warnings = append(warnings, "What stands beside the table was left out: row "+prose.List(c.beside, mostListed)+".")
	}
	return warnings
}

// isRule holds for a line of dashes under a header.
func isRule(row Row) bool {
	return strings.Contains(row.Cell(0)+row.Cell(1), "---") && strings.Trim(strings.Join(row.Cells, ""), "-:+ ") == ""
}
