package sheets

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/xuri/excelize/v2"
)

// mostFormulasTried bounds how many blank formulas of one column are worked out, since a filled-down column has thousands.
const mostFormulasTried = 50

// readSheet fills a table from the sheet that it names.
func (b *workbook) readSheet(ctx context.Context, t *Table) error {
	var (
		merges  []excelize.MergeCell
		loadErr error
		loading sync.WaitGroup
	)
	loading.Go(func() { merges, loadErr = b.load(t.Sheet) })
	rows, err := b.streamRows(ctx, t)
	loading.Wait()
	switch {
	case err != nil:
		return err
	case loadErr != nil && len(rows) == 0:
		return nil // a chart on a tab of its own
	case loadErr != nil:
		return unreadableWorkbook(t.Source, loadErr)
	}

	inspector := cellInspector{workbook: b, table: t, formulasTried: map[int]int{}}
	for _, row := range rows {
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := inspector.inspect(&row); err != nil {
			return unreadableWorkbook(t.Source, err)
		}
		if err := t.add(row); err != nil {
			return err
		}
	}
	return t.fillDown(merges, Detect(t))
}

// load reads a sheet whole, and takes its merged cells apart, so that each cell answers for itself.
func (b *workbook) load(sheet string) ([]excelize.MergeCell, error) {
	const withoutValues, lastCell = true, "XFD1048576"
	merges, err := b.details.GetMergeCells(sheet, withoutValues)
	if err != nil {
		return nil, err
	}
	return merges, b.details.UnmergeCell(sheet, "A1", lastCell)
}

// streamRows returns each row that has a value or a formula, with its numbers unformatted.
func (b *workbook) streamRows(ctx context.Context, t *Table) ([]Row, error) {
	stream, err := b.values.Rows(t.Sheet)
	if err != nil {
		return nil, unreadableWorkbook(t.Source, err)
	}
	var rows []Row
	cells := t.cells
	for number := 1; stream.Next() && ctx.Err() == nil; number++ {
		row := Row{Number: number, Hidden: stream.GetRowOpts().Hidden}
		row.Cells, err = stream.Columns()
		if err != nil {
			return nil, unreadableWorkbook(t.Source, err)
		}
		cells += len(row.Cells)
		if cells > maxCells {
			return nil, tooManyCells(t.Source)
		}
		if len(row.Cells) > 0 {
			rows = append(rows, row)
		}
	}
	if err := stream.Close(); err != nil {
		return nil, unreadableWorkbook(t.Source, err)
	}
	return rows, ctx.Err()
}

// cellInspector looks behind the values that do not speak for themselves: numbers, and blanks.
type cellInspector struct {
	*workbook
	table         *Table
	formulasTried map[int]int // by column
}

func (in *cellInspector) inspect(row *Row) error {
	for column, value := range row.Cells {
		if value != "" && !strings.ContainsAny(value[:1], "-0123456789") {
			continue
		}
		cell, err := excelize.CoordinatesToCellName(column+1, row.Number)
		if err != nil {
			return err
		}
		if value == "" {
			err = in.noteUnsolved(cell, column, row)
		} else {
			row.Cells[column], err = in.asShown(cell, value)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// noteUnsolved notes a blank cell whose formula has no saved result.
func (in *cellInspector) noteUnsolved(cell string, column int, row *Row) error {
	sheet := in.table.Sheet
	formula, err := in.details.GetCellFormula(sheet, cell)
	if err != nil || formula == "" {
		return err
	}
	kind, err := in.details.GetCellType(sheet, cell)
	if err != nil {
		return err
	}
	// A formula of text reads the same whether it gave "" or was never worked out, so work it out to tell.
	if kind == excelize.CellTypeFormula {
		in.formulasTried[column]++
		if in.formulasTried[column] > mostFormulasTried {
			return nil
		}
		if result, err := in.details.CalcCellValue(sheet, cell); err != nil || result == "" {
			return nil
		}
	}
	row.unsolved = append(row.unsolved, column)
	return nil
}

// fillDown repeats a merged cell in the rows that it covers below the header, as for one party name beside its members.
func (t *Table) fillDown(merges []excelize.MergeCell, layout Layout) error {
	for _, merge := range merges {
		column, first, firstErr := excelize.CellNameToCoordinates(merge.GetStartAxis())
		_, last, lastErr := excelize.CellNameToCoordinates(merge.GetEndAxis())
		if err := cmp.Or(firstErr, lastErr); err != nil {
			return unreadableWorkbook(t.Source, err)
		}
		column--
		top, found := slices.BinarySearchFunc(t.Rows, first, func(row Row, number int) int { return row.Number - number })
		if !found || column >= min(len(t.Rows[top].Cells), len(layout.Fields)) {
			continue
		}
		for i := max(top, layout.Header) + 1; i < len(t.Rows) && t.Rows[i].Number <= last; i++ {
			row := &t.Rows[i]
			lacking := max(0, column+1-len(row.Cells))
			if err := t.count(1 + lacking); err != nil {
				return err
			}
			row.Cells = append(row.Cells, make([]string, lacking)...)
			row.Cells[column] = cmp.Or(row.Cells[column], t.Rows[top].Cells[column])
		}
	}
	return nil
}

// checkFormulas refuses a formula that was never worked out, since it reads as blank.
func (r *record) checkFormulas() error {
	for _, column := range r.row.unsolved {
		if column < len(r.fields) && r.fields[column] != Ignored {
			cell, _ := excelize.CoordinatesToCellName(column+1, r.row.Number) // the cell was read, so it has a name
			return errors.New("the formula in " + cell + " has no saved result; open the file in a spreadsheet and save it again")
		}
	}
	return nil
}
