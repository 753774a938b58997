package calendars

import (
	"cmp"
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

// Parse recognises a format, and reads every calendar in it.
func Parse(data []byte) ([]Found, error) {
	read, parts, err := recognize(data)
	switch {
	case err != nil:
		return nil, err
	case len(parts) == 0:
		return nil, errors.New("the file holds no calendars; make one in its tool first")
	case len(parts) > maxCalendarsInFile:
		return nil, fmt.Errorf("the file holds %d calendars; the limit is %d", len(parts), maxCalendarsInFile)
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

// IsFile reports whether a file looks like a calendar from one of the Tools. It may still be one that is refused.
func IsFile(path string) bool {
	data, err := safefile.ReadInput(path, maxCalendarMegabytes)
	return err == nil && Recognizes(data)
}
