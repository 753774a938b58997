// Package values holds the checks and small types that every kind of recorded value shares.
package values

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Optional is a whole number that may be left blank.
type Optional struct {
	Value int
	Set   bool
}

// Some returns an Optional that is set.
func Some(value int) Optional { return Optional{value, true} }

// Or returns the value, or `blank` if there is none.
func (o Optional) Or(blank int) int {
	if o.Set {
		return o.Value
	}
	return blank
}

func (o Optional) String() string {
	if !o.Set {
		return ""
	}
	return strconv.Itoa(o.Value)
}

// MarshalText writes the number, or nothing.
func (o Optional) MarshalText() ([]byte, error) { return []byte(o.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (o *Optional) UnmarshalText(text []byte) (err error) {
	*o = (Optional{Set: len(text) > 0})
	if o.Set {
		o.Value, err = strconv.Atoi(string(text))
	}
	return err
}

// NameOf spells a value of an enumeration.
func NameOf[E ~uint8](names []string, value E) string {
	if int(value) >= len(names) {
		return "unknown"
	}
	return names[value]
}

// ParseName reads a value of an enumeration.
func ParseName[E ~uint8](what string, names []string, text []byte, value *E) error {
	for i, name := range names {
		if name == string(text) {
			*value = E(i)
			return nil
		}
	}
	choices := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name == "" })
	return fmt.Errorf("%.40q is not %s; use one of: %s", text, what, strings.Join(choices, ", "))
}

// InRange refuses a number that is not from `least` to `most`.
func InRange(what string, value, least, most int) error {
	if value < least || value > most {
		return fmt.Errorf("%s must be %d to %d, not %d", what, least, most, value)
	}
	return nil
}

const maxNameLength, maxNoteLength = 200, 20_000

// CheckNote refuses what is too long for a note, or is not text.
func CheckNote(what, text string) error { return checkText(what, text, maxNoteLength) }

func checkText(what, text string, most int) error {
	if len(text) > most && utf8.RuneCountInString(text) > most {
		return fmt.Errorf("%s is longer than %d letters", what, most)
	}
	if !utf8.ValidString(text) || strings.IndexByte(text, 0) >= 0 {
		return fmt.Errorf("%s holds bytes that are not text", what)
	}
	return nil
}

// CheckName refuses what is too long for a name, or is not one line of text.
func CheckName(what, text string) error {
	if strings.ContainsFunc(text, unicode.IsControl) {
		return fmt.Errorf("%s must be one line of text", what)
	}
	return checkText(what, text, maxNameLength)
}

// Without returns a copy of a list with some items left out, which is nil if none is left.
func Without[T any](list []T, unwanted func(T) bool) (kept []T) {
	for _, item := range list {
		if !unwanted(item) {
			kept = append(kept, item)
		}
	}
	return kept
}
