package calendars

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"math"
	"strconv"
	"strings"
)

// These tools store what a form gave them, so a number may be a string, and anything may be null.

func decode[T any](data []byte, into *T) error {
	var (
		syntax *json.SyntaxError
		shape  *json.UnmarshalTypeError
	)
	switch err := json.Unmarshal(data, into); {
	case errors.As(err, &syntax) && syntax.Offset >= int64(len(data)):
		return errors.New("the calendar is cut off before its end")
	case errors.As(err, &syntax):
		return fmt.Errorf("line %d is not valid JSON: %w", 1+bytes.Count(data[:syntax.Offset], []byte("\n")), err)
	case errors.As(err, &shape):
		return fmt.Errorf("%q holds %s where the format has something else", shape.Field, shape.Value)
	default:
		return err
	}
}

// decimal is a number that may be quoted.
type decimal float64

func (d *decimal) UnmarshalJSON(data []byte) error {
	text := strings.TrimSpace(strings.Trim(string(data), `"`))
	if text == "" || text == "null" {
		return nil
	}
	value, err := strconv.ParseFloat(text, 64)
	if err != nil || !(math.Abs(value) <= math.MaxInt32) {
		return fmt.Errorf("%.30s is not a usable number", data)
	}
	*d = decimal(value)
	return nil
}

// whole is a whole number that may be quoted.
type whole int

func (w *whole) UnmarshalJSON(data []byte) error {
	var value decimal
	if err := value.UnmarshalJSON(data); err != nil {
		return err
	}
	*w = whole(value)
	if decimal(*w) != value {
		return fmt.Errorf("%s is not a whole number", data)
	}
	return nil
}

// or returns the number, or `missing` if the file has none.
func (w *whole) or(missing int) int {
	if w == nil {
		return missing
	}
	return int(*w)
}

// flag is true unless it is false, 0, empty or null.
type flag bool

func (f *flag) UnmarshalJSON(data []byte) error {
	text := strings.Trim(string(data), `"`)
	*f = text != "" && text != "false" && text != "0" && text != "null"
	return nil
}

// label is a name on one line, with its HTML entities undone.
type label string

func (l *label) UnmarshalJSON(data []byte) error {
	var text string
	if json.Unmarshal(data, &text) != nil {
		if len(data) == 0 || data[0] == '{' || data[0] == '[' {
			return fmt.Errorf("%.30s is not a name", data)
		}
		text = string(data)
	}
	*l = clean(text)
	return nil
}

func clean(text string) label {
	text = strings.ReplaceAll(html.UnescapeString(html.UnescapeString(text)), "\x00", "")
	return label(strings.Join(strings.Fields(text), " "))
}

func labels(list []label) []string {
	names := make([]string, len(list))
	for i, name := range list {
		names[i] = string(name)
	}
	return names
}
