package houserules

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"
)

// value is what a file has after a key, whatever its TOML type, so that an error can be in the DM's words.
type value struct {
	text   string
	isList bool
	items  []value
	table  table
}

type table map[string]value

// UnmarshalTOML implements toml.Unmarshaler.
func (v *value) UnmarshalTOML(data any) error {
	*v = valueOf(data)
	return nil
}

func valueOf(data any) value {
	switch data := data.(type) {
	case []any:
		return listOf(data)
	case []map[string]any:
		return listOf(data)
	case map[string]any:
		v := value{text: "a table", table: table{}}
		for key, item := range data {
			v.table[key] = valueOf(item)
		}
		return v
	}
	return value{text: fmt.Sprint(data)}
}

func listOf[T any](items []T) value {
	v := value{isList: true}
	var texts []string
	for _, item := range items {
		v.items = append(v.items, valueOf(item))
		texts = append(texts, v.items[len(v.items)-1].text)
	}
	v.text = strings.Join(texts, " ")
	return v
}

// readInto sets each field that the table has. `what` names a key in an error.
func (t table) readInto(fields []field, what string) error {
	for _, key := range slices.Sorted(maps.Keys(t)) {
		at := slices.IndexFunc(fields, func(f field) bool { return strings.EqualFold(f.key, key) })
		if at < 0 {
			return fmt.Errorf("%.40q is not %s", key, what)
		}
		if f := fields[at]; t[key].table != nil || f.set(t[key]) != nil {
			return fmt.Errorf("%s must be %s, not %.40q", f.key, f.allowed, t[key].text)
		}
	}
	return nil
}

// quoted writes a TOML string.
func quoted(text string) string {
	written, _ := toml.Marshal(text) // any string can be written
	return strings.TrimSpace(string(written))
}
