package persistence

import (
	"fmt"
	"io"
	"os"
)

// ReadInput reads a file that the DM brings, refusing one past a limit without reading it all.
func ReadInput(path string, mostMegabytes int64) ([]byte, error) {
	most := mostMegabytes << 20
	tooLarge := &FileError{path, fmt.Errorf("is larger than the limit of %d MB", mostMegabytes)}
	file, err := os.Open(path)
	if err != nil {
		return nil, explain(path, err)
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() > most {
		return nil, tooLarge
	}
	data, err := io.ReadAll(io.LimitReader(file, most+1)) // a pipe has no size
	if int64(len(data)) > most {
		return nil, tooLarge
	}
	return data, explain(path, err)
}
