package safefile

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ReadInput reads a file that the DM brings, refusing one past a limit without reading it all.
func ReadInput(path string, mostMegabytes int64) ([]byte, error) {
	most := mostMegabytes << 20
	tooLarge := &Error{path, fmt.Errorf("is larger than the limit of %d MB", mostMegabytes)}
	file, err := os.Open(path)
	if err != nil {
		return nil, Explain(path, err)
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() > most {
		return nil, tooLarge
	}
	data, err := io.ReadAll(io.LimitReader(file, most+1)) // a pipe has no size
	if int64(len(data)) > most {
		return nil, tooLarge
	}
	return data, Explain(path, err)
}

// DecodeText reads UTF-8, or UTF-16 with a byte-order mark. Any other encoding is refused, not guessed.
func DecodeText(data []byte) ([]byte, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	number := 0
	for line := range bytes.Lines(data) {
		number++
		if !utf8.Valid(line) || bytes.IndexByte(line, 0) >= 0 {
			return nil, fmt.Errorf("line %d is not UTF-8 text", number)
		}
	}
	return data, err
}
