package sheets

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/xuri/excelize/v2"
)

// maxUnpackedMegabytes is low because excelize holds a sheet in some thirty times its unpacked size.
const maxUnpackedMegabytes = 128

func parseWorkbook(ctx context.Context, source string, data []byte) ([]*Table, error) {
	book, err := openWorkbook(data)
	if err != nil {
		return nil, unreadableWorkbook(source, err)
	}
	defer book.close()
	var tables []*Table
	cells := 0 // the limit is on the whole workbook
	names := book.visibleSheets()
	for _, name := range names {
		t := &Table{Source: source, Sheet: name, epoch: book.epoch, cells: cells}
		if len(names) > 1 {
			t.Source += ", sheet " + name
		}
		if err := book.readSheet(ctx, t); err != nil {
			return nil, err
		}
		cells = t.cells
		if len(t.Rows) > 0 {
			tables = append(tables, t)
		}
	}
	return tables, nil
}

func unreadableWorkbook(source string, err error) error {
	return fmt.Errorf("%s is not a readable XLSX workbook: %w", source, err)
}

// workbook is one file, opened twice. excelize streams the values from one copy while it loads the other,
// which alone can tell of formats, formulas, merged cells and broken XML.
type workbook struct {
	values, details *excelize.File
	epoch           time.Time
	formats         map[int]numberFormat // by style
}

func openWorkbook(data []byte) (*workbook, error) {
	if err := checkArchive(data); err != nil {
		return nil, err
	}
	// With both limits equal, no part of the DM's file is left in the system's temporary folder.
	options := excelize.Options{RawCellValue: true, UnzipSizeLimit: maxUnpackedMegabytes << 20, UnzipXMLSizeLimit: maxUnpackedMegabytes << 20}
	values, err := excelize.OpenReader(bytes.NewReader(data), options)
	if err != nil {
		return nil, err
	}
	details, err := excelize.OpenReader(bytes.NewReader(data), options)
	if err != nil {
		return nil, err
	}
	properties, err := details.GetWorkbookProps()
	if err != nil {
		return nil, err
	}
	if len(details.GetSheetList()) == 0 {
		return nil, errors.New("it holds no sheets")
	}
	book := &workbook{values: values, details: details, epoch: epoch1900, formats: map[int]numberFormat{}}
	if properties.Date1904 != nil && *properties.Date1904 {
		book.epoch = epoch1904
	}
	return book, nil
}

// checkArchive refuses a workbook that is too large, or that fails its checksums, which excelize does not look at.
func checkArchive(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return err
	}
	room := uint64(maxUnpackedMegabytes << 20)
	for _, file := range archive.File {
		if file.UncompressedSize64 > room {
			return fmt.Errorf("the limit is %d MB unpacked; save it as CSV", maxUnpackedMegabytes)
		}
		room -= file.UncompressedSize64
	}
	for _, file := range archive.File {
		part, err := file.Open()
		if err != nil {
			return err
		}
		_, err = io.Copy(io.Discard, part)
		if err := errors.Join(err, part.Close()); err != nil {
			return err
		}
	}
	return nil
}

// close has only temporary files to remove, and there are none.
func (b *workbook) close() {
	_ = b.values.Close()
	_ = b.details.Close()
}

func (b *workbook) visibleSheets() []string {
	return slices.DeleteFunc(b.details.GetSheetList(), func(name string) bool {
		visible, err := b.details.GetSheetVisible(name)
		return err == nil && !visible
	})
}
