package sheets

import (
	"path/filepath"

	"bedrest/persistence"
)

const maxSheetMegabytes = 256

// Open reads a file of separated text.
func Open(path string) (*Table, error) {
	data, err := persistence.ReadInput(path, maxSheetMegabytes)
	if err != nil {
		return nil, err
	}
	return ParseText(filepath.Base(path), data)
}
