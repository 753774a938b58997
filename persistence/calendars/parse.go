package calendars

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"bedrest/persistence/safefile"
)

const (
	maxCalendarMegabytes = 32
	maxCalendarsInFile   = 100
)

var errUnknownFormat = errors.New("this is not a calendar from Fantasy-Calendar, Simple Calendar, Calendarium or donjon")

// Found is one of a file's calendars, or why it cannot be used.
type Found struct {
	Name string
	Choice
	Err error
}

// Open reads every calendar in another tool's file.
func Open(path string) ([]Found, error) {
	data, err := safefile.ReadInput(path, maxCalendarMegabytes)
	if err != nil {
		return nil, err
	}
	found, err := Parse(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", filepath.Base(path), err)
	}
	return found, nil
}

// Load returns a built-in calendar or a file's. Of several in a file, `pick` gives the name or number of one.
func Load(nameOrPath, pick string) (Choice, error) {
	if _, err := os.Stat(nameOrPath); slices.Contains(Builtins(), strings.ToLower(nameOrPath)) || err != nil && !strings.ContainsAny(nameOrPath, `./\`) {
		return Builtin(nameOrPath)
	}
	found, err := Open(nameOrPath)
	if err != nil {
		return Choice{}, err
	}
	var names []string
	for i, f := range found {
		if number := strconv.Itoa(i + 1); pick != number && !strings.EqualFold(pick, f.Name) && (pick != "" || len(found) > 1) {
			names = append(names, fmt.Sprintf("%s %q", number, f.Name))
		} else if f.Err != nil {
			return Choice{}, fmt.Errorf("%s: %w", filepath.Base(nameOrPath), f.Err)
		} else {
			return f.Choice, nil
		}
	}
	return Choice{}, fmt.Errorf("%s: say which calendar with --pick and its name or number: %s", filepath.Base(nameOrPath), strings.Join(names, ", "))
}

// marks holds the keys that tell the formats apart.
type marks struct {
	StaticData json.RawMessage   `json:"static_data"`
	Static     json.RawMessage   `json:"static"`
	YearLength json.RawMessage   `json:"year_len"`
	Calendar   json.RawMessage   `json:"calendar"`
	Calendars  []json.RawMessage `json:"calendars"`
	Version    json.RawMessage   `json:"exportVersion"`
	Notes      json.RawMessage   `json:"notes"`
}

// Parse recognises a format, and reads every calendar in it.
func Parse(data []byte) ([]Found, error) {
	data, err := safefile.DecodeText(data)
	if err != nil {
		return nil, err
	}
	var file marks
	data = bytes.TrimSpace(data)
	switch {
	case len(data) > maxCalendarMegabytes<<20:
		return nil, fmt.Errorf("the limit is %d MB", maxCalendarMegabytes)
	case bytes.HasPrefix(data, []byte("[")):
		err = decode(data, &file.Calendars)
	case bytes.HasPrefix(data, []byte("{")):
		err = decode(data, &file)
	default:
		err = errUnknownFormat
	}
	if err != nil {
		return nil, err
	}
	read, parts := readCalendarium, []json.RawMessage{data}
	simple := func(part []byte) (*draft, error) { return readSimpleCalendar(part, file.Notes) }
	switch {
	case file.StaticData != nil:
		read = readFantasyCalendar
	case file.YearLength != nil:
		read = readDonjon
	case file.Static != nil:
	case file.Calendar != nil:
		read, parts = simple, []json.RawMessage{file.Calendar}
	case len(file.Calendars) == 0 || len(file.Calendars) > maxCalendarsInFile:
		return nil, errUnknownFormat
	case file.Version != nil:
		read, parts = simple, file.Calendars
	default:
		parts = file.Calendars
	}
	found := make([]Found, len(parts))
	for i, part := range parts {
		d, err := read(part)
		found[i].Name, found[i].Err = cmp.Or(d.spec.Name, d.format+" calendar"), err
		if err == nil {
			found[i].Choice, found[i].Err = d.finish()
		}
	}
	return found, nil
}
