package calendars

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"bedrest/assets"
	"bedrest/persistence/stored"
	"bedrest/rules/calendar"
)

// Builtins names the built-in calendars; the first is the default.
func Builtins() []string { return []string{"gregorian", "greyhawk", "harptos", "days"} }

// Builtin returns a built-in calendar. The Gregorian one's today is the real date.
func Builtin(name string) (Choice, error) {
	data, err := assets.Calendars.ReadFile("calendars/" + strings.ToLower(name) + ".json")
	if err != nil {
		return Choice{}, fmt.Errorf("%q is not a built-in calendar; use a file, or one of: %s", name, strings.Join(Builtins(), ", "))
	}
	var file struct {
		Start    string          `json:"start"`
		Calendar stored.Calendar `json:"calendar"`
	}
	if err := json.Unmarshal(data, &file); err != nil {
		return Choice{}, err
	}
	cal, err := calendar.New(file.Calendar.Value())
	if err != nil {
		return Choice{}, err
	}
	today, err := cal.Parse(cmp.Or(file.Start, time.Now().Format(time.DateOnly)), 0)
	return Choice{Calendar: cal, Today: today}, err
}
