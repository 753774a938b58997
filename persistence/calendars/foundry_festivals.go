package calendars

import (
	"cmp"
	"slices"

	"bedrest/rules/calendar"
)

// foundryFestival is a festival of Calendaria or of Foundry's dnd5e system.
type foundryFestival struct {
	Name translated
	// With DayOfMonth, the month and the day count from 0. With Day, as in dnd5e and older Calendaria, from 1.
	Month, DayOfMonth, Day, DayOfYear *whole
	Duration                          *whole
	LeapYearOnly                      flag
	CountsForWeekday                  *flag
}

// place returns the festival's first day. Its month is -1 if it has no fixed date.
func (f *foundryFestival) place(months []calendar.Month) place {
	switch {
	case f.Month != nil && f.DayOfMonth != nil:
		return place{month: int(*f.Month), day: int(*f.DayOfMonth) + 1}
	case f.Month != nil && f.Day != nil:
		return place{month: int(*f.Month) - 1, day: int(*f.Day)}
	case f.DayOfYear != nil:
		day := int(*f.DayOfYear) + 1
		for i, month := range months {
			if day <= month.Days {
				return place{month: i, day: day}
			}
			day -= month.Days
		}
	}
	return place{month: -1}
}

// addFestivals makes named days of the festivals that stand outside the week, and holidays of the others.
// Foundry's own festivals always do, since it writes their names in place of a date.
func (d *draft) addFestivals(festivals []foundryFestival, leapYears calendar.LeapRule, inWeekByDefault bool) error {
	asInFile := slices.Clone(d.spec.Months)
	slices.SortStableFunc(festivals, func(a, b foundryFestival) int { return cmp.Compare(a.place(asInFile).day, b.place(asInFile).day) })
	for _, f := range festivals {
		at, name := f.place(asInFile), string(f.Name)
		if at.month < 0 || at.month >= len(asInFile) || at.day < 1 || name == "" {
			d.skipped++
			continue
		}
		inWeek := inWeekByDefault
		if f.CountsForWeekday != nil {
			inWeek = bool(*f.CountsForWeekday)
		}
		month := asInFile[at.month]
		switch leapOnly := bool(f.LeapYearOnly) || at.day > month.Days; {
		case name == month.Name && at.day == 1: // the month says it already
		case leapOnly && (month.OutsideWeek || !inWeek) && d.nameExtraDay(name, at, leapYears):
		case bool(f.LeapYearOnly) && at.day <= month.Days:
			d.skipped++
		case inWeek || month.OutsideWeek || leapOnly:
			d.events = append(d.events, event{name: name, at: at, yearly: true})
		default:
			d.nameYearlyDays(name, at, min(max(1, f.Duration.or(1)), month.Days-at.day+1, mostLeapDays+1))
		}
		if err := atMost("leap days and festival days outside the week", len(d.spec.LeapDays), mostLeapDays); err != nil {
			return err
		}
	}
	if !inWeekByDefault && slices.ContainsFunc(d.spec.LeapDays, func(leap calendar.LeapDay) bool { return leap.OutsideWeek }) {
		d.remarks = append(d.remarks, "Festivals stand outside the week here; Foundry counts its weekdays straight through them.")
	}
	return nil
}

// nameExtraDay makes a named day of one that a month gains in leap years. It reports false if the month gains none.
func (d *draft) nameExtraDay(name string, at place, leapYears calendar.LeapRule) bool {
	i := slices.IndexFunc(d.spec.LeapDays, func(leap calendar.LeapDay) bool { return leap.Month == at.month && !leap.OutsideWeek && leap.Days > 0 })
	if i < 0 {
		return false
	}
	d.spec.LeapDays[i].Days--
	if d.spec.LeapDays[i].Days == 0 {
		d.spec.LeapDays = slices.Delete(d.spec.LeapDays, i, i+1)
	}
	d.addNamedDay(name, at, leapYears)
	return true
}

// nameYearlyDays takes a run of days out of its month's week, in every year.
func (d *draft) nameYearlyDays(name string, at place, days int) {
	for range days {
		d.spec.Months[at.month].Days--
		d.addNamedDay(name, at, calendar.LeapRule{{Every: 1}})
		at.day++
	}
}

// addNamedDay adds a day outside the week. Those before it in its month must be there already.
func (d *draft) addNamedDay(name string, at place, years calendar.LeapRule) {
	after := at.day - 1
	for _, leap := range d.spec.LeapDays {
		if leap.Month == at.month && leap.OutsideWeek {
			after--
		}
	}
	d.spec.LeapDays = append(d.spec.LeapDays, calendar.LeapDay{
		Name: name, Month: at.month, Years: years, Days: 1, OutsideWeek: true, After: max(0, after), TakesNumber: true,
	})
}
