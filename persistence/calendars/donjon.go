package calendars

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"bedrest/rules/calendar"
)

type donjonFile struct {
	YearLength whole          `json:"year_len"`
	MonthCount *whole         `json:"n_months"`
	Lengths    keyed[whole]   `json:"month_len"`
	WeekLength *whole         `json:"week_len"`
	MoonCount  *whole         `json:"n_moons"`
	Cycles     keyed[decimal] `json:"lunar_cyc"`
	Shifts     keyed[decimal] `json:"lunar_shf"`
	FirstDay   whole          `json:"first_day"`
	Year       *whole
	Notes      keyed[json.RawMessage]

	Months, Weekdays, Moons []label
}

// keyed holds values by name, or by index for something unnamed. Some files have a plain list.
type keyed[T whole | decimal | json.RawMessage] map[label]T

func (k *keyed[T]) UnmarshalJSON(data []byte) error {
	var (
		list   []T
		byName map[string]T
	)
	*k = keyed[T]{}
	if data[0] == '[' {
		err := json.Unmarshal(data, &list)
		for i, value := range list {
			(*k)[label(strconv.Itoa(i))] = value
		}
		return err
	}
	err := json.Unmarshal(data, &byName)
	for name, value := range byName {
		(*k)[clean(name)] = value
	}
	return err
}

func (k keyed[T]) of(name label, index int) (value T, found bool) {
	value, found = k[name]
	if !found || name == "" {
		value, found = k[label(strconv.Itoa(index))]
	}
	return value, found
}

// counted cuts or pads a list of names to the count that the file states.
func counted(names []label, count *whole) ([]label, error) {
	const most = 400
	n := count.or(len(names))
	if n < 0 || n > most {
		return nil, fmt.Errorf("the calendar lists %d of something; the limit is %d", n, most)
	}
	return append(slices.Clone(names[:min(n, len(names))]), make([]label, max(0, n-len(names)))...), nil
}

func readDonjon(data []byte) (*draft, error) {
	d := &draft{format: "donjon"}
	var file donjonFile
	if err := decode(data, &file); err != nil {
		return d, err
	}
	months, monthsErr := counted(file.Months, file.MonthCount)
	weekdays, weekErr := counted(file.Weekdays, file.WeekLength)
	moons, moonsErr := counted(file.Moons, file.MoonCount)
	if err := errors.Join(monthsErr, weekErr, moonsErr); err != nil {
		return d, err
	}
	year, days := file.Year.or(1), 0
	d.spec = calendar.Spec{Weekdays: labels(weekdays), YearZero: true, AnchorYear: year, AnchorWeekday: int(file.FirstDay)}
	d.today = place{year, 0, 1}
	for i, name := range months {
		length, found := file.Lengths.of(name, i)
		if !found {
			return d, fmt.Errorf("month %d, %q, has no length in month_len", i+1, name)
		}
		d.spec.Months, days = append(d.spec.Months, calendar.Month{Name: string(name), Days: int(length)}), days+int(length)
	}
	if days != int(file.YearLength) {
		d.remarks = append(d.remarks, fmt.Sprintf("The file says that a year has %d days, but its months add up to %d. The months are used.", file.YearLength, days))
	}
	for i, name := range moons {
		cycle, _ := file.Cycles.of(name, i)
		shift, _ := file.Shifts.of(name, i)
		d.moons = append(d.moons, moon{name: string(name), cycle: float64(cycle), age: -float64(shift), at: place{0, 0, 1}})
	}
	for _, date := range slices.Sorted(maps.Keys(file.Notes)) {
		var (
			e    event
			text label
		)
		if _, err := fmt.Sscanf(string(date), "%d-%d-%d", &e.at.year, &e.at.month, &e.at.day); err != nil || decode(file.Notes[date], &text) != nil {
			d.skipped++
		} else if text != "" {
			e.name = string(text)
			e.at.month--
			d.events = append(d.events, e)
		}
	}
	return d, nil
}
