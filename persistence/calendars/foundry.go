package calendars

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"bedrest/rules/calendar"
)

// A Foundry module's calendar has no journal in it, so the largest are far below this.
const maxModuleMegabytes = 4

// foundryFile is Foundry's own calendar, which Calendaria adds to.
type foundryFile struct {
	Name  translated
	Years struct {
		YearZero, FirstWeekday whole
		LeapYear               struct{ LeapStart, LeapInterval whole }
	}
	Months struct{ Values collection[foundryMonth] }
	Days   struct {
		Values      collection[foundryWeekday]
		DaysPerYear whole
	}
	Festivals collection[foundryFestival]
	// Other modules have keys of these names too, in shapes of their own.
	Metadata, LeapYearConfig, CurrentDate, Moons json.RawMessage
}

type foundryMonth struct {
	Name                      translated
	Ordinal, Days, DayOffset  whole
	LeapDays, StartingWeekday *whole
	Intercalary               flag
	Type                      label
	Weekdays                  collection[json.RawMessage]
}

type foundryWeekday struct {
	Name    translated
	Ordinal whole
}

// decodeModule is decode for the calendar of Foundry or one of its modules.
func decodeModule[T any](data []byte, into *T) error {
	if len(data) > maxModuleMegabytes<<20 {
		return fmt.Errorf("the file is too large for a calendar of its kind; the limit is %d MB", maxModuleMegabytes)
	}
	return decode(data, into)
}

// readFoundry reads Foundry's own calendar or Calendaria's.
func readFoundry(data []byte) (*draft, error) {
	d := &draft{format: "Foundry VTT"}
	var file foundryFile
	if err := decodeModule(data, &file); err != nil {
		return d, err
	}
	var added calendariaFields
	calendaria := file.isCalendaria()
	if calendaria {
		d.format = "Calendaria"
		if err := decode(data, &added); err != nil {
			return d, err
		}
	}
	months := file.Months.Values.byOrdinal(func(m foundryMonth) whole { return m.Ordinal })
	if err := cmp.Or(atMost("months", len(months), mostMonths), atMost("moons", len(added.Moons.items), mostMoons)); err != nil {
		return d, err
	}
	yearZero := int(file.Years.YearZero)
	d.spec = calendar.Spec{Name: string(file.Name), YearZero: true, AnchorYear: yearZero, AnchorWeekday: int(file.Years.FirstWeekday)}
	d.today = place{yearZero, 0, 1}
	for _, weekday := range file.Days.Values.byOrdinal(func(w foundryWeekday) whole { return w.Ordinal }) {
		d.spec.Weekdays = append(d.spec.Weekdays, string(weekday.Name))
	}
	if len(months) == 0 && file.Days.DaysPerYear > 0 {
		months = []foundryMonth{{Name: "Day", Days: file.Days.DaysPerYear}}
	}
	years, err := file.leapRule(&added.LeapYearConfig)
	if err != nil {
		return d, err
	}
	if err := d.addFoundryMonths(months, years); err != nil {
		return d, err
	}
	if calendaria {
		d.addCalendariaFields(&added)
	} else {
		d.skipEarlyLeapYears(int(file.Years.LeapYear.LeapStart), int(file.Years.LeapYear.LeapInterval))
		if bytes.Contains(file.Moons, []byte(`"name"`)) {
			d.remarks = append(d.remarks, "The moons are left out, being a module's and not Foundry's own.")
		}
	}
	return d, d.addFestivals(file.Festivals.items, years, calendaria)
}

// leapRule is nil for a calendar with no leap years.
func (f *foundryFile) leapRule(config *calendariaLeapYears) (calendar.LeapRule, error) {
	if config.Rule != "" && config.Rule != "none" {
		return config.leapRule()
	}
	leap := f.Years.LeapYear
	if leap.LeapInterval < 1 {
		return nil, nil
	}
	// Foundry counts leapStart from yearZero, and Calendaria from the year that is written as 0.
	start := int(leap.LeapStart)
	if !f.isCalendaria() {
		start += int(f.Years.YearZero)
	}
	return calendar.LeapRule{{Every: int(leap.LeapInterval), Offset: start}}, nil
}

func (d *draft) addFoundryMonths(months []foundryMonth, years calendar.LeapRule) error {
	if len(months) == 0 {
		return errors.New("the calendar has no months")
	}
	for i, m := range months {
		// Calendaria marks a festival by its type, and pauses the week for it. Foundry's week runs on.
		outside := m.Type == "intercalary"
		if len(m.Weekdays.items) > 0 && !outside {
			return unsupported("a month with its own week", label(m.Name))
		}
		month := calendar.Month{
			Name: string(m.Name), Days: int(m.Days), Festival: outside || bool(m.Intercalary), OutsideWeek: outside,
			NumberOffset: int(m.DayOffset),
		}
		if start := m.StartingWeekday.or(-1); start >= 0 && len(d.spec.Weekdays) > 0 {
			month.StartsOn = start%len(d.spec.Weekdays) + 1
		}
		d.spec.Months = append(d.spec.Months, month)
		if extra := m.LeapDays.or(month.Days) - month.Days; extra != 0 && years != nil {
			d.spec.LeapDays = append(d.spec.LeapDays, calendar.LeapDay{Name: month.Name, Month: i, Years: years, Days: extra})
		}
	}
	return nil
}

// skipEarlyLeapYears keeps the weekdays right from leapStart on. Foundry has no leap year before it, and Bedrest has.
func (d *draft) skipEarlyLeapYears(leapStart, interval int) {
	if interval < 1 || leapStart < interval || len(d.spec.LeapDays) == 0 {
		return
	}
	for _, leap := range d.spec.LeapDays {
		if !d.spec.Months[leap.Month].OutsideWeek {
			d.spec.AnchorWeekday -= leapStart / interval * leap.Days
		}
	}
	d.remarks = append(d.remarks, fmt.Sprintf("Foundry has no leap years before %d. Here it has, so weekdays agree only from then on.", d.spec.AnchorYear+leapStart))
}

// byOrdinal returns a list as it is, and an object's values in the order of their ordinals if each has its own.
func (c collection[T]) byOrdinal(ordinal func(T) whole) []T {
	sorted := slices.SortedStableFunc(slices.Values(c.items), func(a, b T) int { return cmp.Compare(ordinal(a), ordinal(b)) })
	sorted = slices.CompactFunc(sorted, func(a, b T) bool { return ordinal(a) == ordinal(b) })
	if c.keyed && len(sorted) == len(c.items) && (len(sorted) == 0 || ordinal(sorted[0]) >= 0) {
		return sorted
	}
	return c.items
}
