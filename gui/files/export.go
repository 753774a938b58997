package files

import (
	"io"

	"bedrest/gui/ui"
	"bedrest/persistence/sheets"
)

// Export asks where to write the roster or the journal.
func Export(u *ui.UI, kind sheets.Kind) {
	c := u.Campaign()
	u.ShowSaveFile("Export the "+string(kind), c.Settings.Name+" "+string(kind), ".csv", func(file io.Writer) ([]string, error) {
		// Without the byte-order mark, Excel misreads accents in a file opened by a double click.
		if _, err := io.WriteString(file, "\ufeff"); err != nil {
			return nil, err
		}
		return nil, sheets.Write(file, c, kind)
	})
}

// ExportWorkbook asks where to write the roster, the journal and the ledger as one file.
func ExportWorkbook(u *ui.UI) {
	c := u.Campaign()
	u.ShowSaveFile("Export a workbook", c.Settings.Name, ".xlsx", func(file io.Writer) ([]string, error) {
		return nil, sheets.WriteWorkbook(file, c)
	})
}
