package files

import (
	"io"

	"bedrest/gui/ui"
	"bedrest/persistence/sheets"
)

func Export(w *ui.UI, kind sheets.Kind) {
	c := w.Campaign()
	w.ShowSaveFile("Export the "+string(kind), c.Settings.Name+" "+string(kind), ".csv", func(file io.Writer) ([]string, error) {
		// Without the byte-order mark, Excel misreads accents in a file opened by a double click.
		if _, err := io.WriteString(file, "\ufeff"); err != nil {
			return nil, err
		}
		return nil, sheets.Write(file, c, kind)
	})
}
