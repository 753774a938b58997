package rules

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
	if *o = (Optional{Set: len(text) > 0}); o.Set {
		o.Value, err = strconv.Atoi(string(text))
	}
	return err
}

// nameOf spells a value of an enumeration.
func nameOf[E ~uint8](names []string, value E) string {
	if int(value) >= len(names) {
		return "unknown"
	}
	return names[value]
}

// parseName reads a value of an enumeration.
func parseName[E ~uint8](what string, names []string, text []byte, value *E) error {
	for i, name := range names {
		if name == string(text) {
			*value = E(i)
			return nil
		}
	}
	choices := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name == "" })
	return fmt.Errorf("%.40q is not %s; use one of: %s", text, what, strings.Join(choices, ", "))
}

func inRange(what string, value, least, most int) error {
	if value < least || value > most {
		return fmt.Errorf("%s must be %d to %d, not %d", what, least, most, value)
	}
	return nil
}

func checkText(what, text string, most int) error {
	if len(text) > most && utf8.RuneCountInString(text) > most {
		return fmt.Errorf("%s is longer than %d letters", what, most)
	}
	if !utf8.ValidString(text) || strings.IndexByte(text, 0) >= 0 {
		return fmt.Errorf("%s holds bytes that are not text", what)
	}
	return nil
}

// checkName is checkText for something shown on one line.
func checkName(what, text string) error {
	if strings.ContainsFunc(text, unicode.IsControl) {
		return fmt.Errorf("%s must be one line of text", what)
	}
	return checkText(what, text, maxNameLength)
}

// NameKey is equal for names that differ only in case or spacing.
func NameKey(name string) string {
	return strings.ToLower(strings.ToUpper(strings.Join(strings.Fields(name), " ")))
}

// SameName reports whether two names differ only in case.
func SameName(a, b string) bool { return strings.EqualFold(a, b) }
