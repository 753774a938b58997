package calendars

import (
	"bytes"
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
)

const mostInCollection = 2000

// collection is a list, or an object whose keys are only IDs, in the file's order.
type collection[T any] struct {
	items []T
	keyed bool
}

func (c *collection[T]) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		return nil
	}
	c.keyed = isObject(data)
	if !c.keyed && !isList(data) {
		return fmt.Errorf("%.30s is not a list", data)
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	if _, err := decoder.Token(); err != nil {
		return err
	}
	for decoder.More() {
		if len(c.items) == mostInCollection {
			return fmt.Errorf("a list in the calendar is too long; the limit is %d items", mostInCollection)
		}
		if c.keyed {
			if _, err := decoder.Token(); err != nil {
				return err
			}
		}
		var item T
		if err := decoder.Decode(&item); err != nil {
			return err
		}
		c.items = append(c.items, item)
	}
	return nil
}

var (
	translationKey = regexp.MustCompile(`^[A-Z][A-Z0-9_-]+(?:\.\w+)*?\.(\w+?)(?:\.[Nn]ame)?$`)
	wordBoundary   = regexp.MustCompile(`([a-z])([A-Z])`)
	smallWords     = strings.NewReplacer(" Of The ", " of the ", " Of ", " of ", " The ", " the ")
)

// translated is a name that may be a translation key, such as CALENDAR.Month.FeastOfTheMoon. Its last part stands in for it.
type translated string

func (t *translated) UnmarshalJSON(data []byte) error {
	var name label
	if err := name.UnmarshalJSON(data); err != nil {
		return err
	}
	*t = translated(name)
	if m := translationKey.FindStringSubmatch(string(name)); m != nil {
		*t = translated(smallWords.Replace(wordBoundary.ReplaceAllString(m[1], "$1 $2")))
	}
	return nil
}
