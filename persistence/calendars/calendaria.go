package calendars

import (
	"encoding/json"
	"math"
	"slices"
	"strings"

	"bedrest/rules/calendar"
)

// calendariaFields are what Calendaria adds to Foundry's calendar.
type calendariaFields struct {
	LeapYearConfig calendariaLeapYears
	CurrentDate    *calendariaDate
	Moons          collection[calendariaMoon]
	Eras           collection[struct {
		Abbreviation       translated
		StartYear, EndYear *whole
	}]
}

type calendariaLeapYears struct {
	Rule, Pattern   label
	Interval, Start whole
}

// calendariaDate counts its month and DayOfMonth from 0. Older files have only Day, which counts from 1.
type calendariaDate struct {
	Month                 whole
	Year, DayOfMonth, Day *whole
}

func (c *calendariaDate) place() place {
	return place{c.Year.or(1), int(c.Month), c.DayOfMonth.or(c.Day.or(1)-1) + 1}
}

type calendariaMoon struct {
	Name                        translated
	CycleLength, CycleDayAdjust decimal
	ReferenceDate               calendariaDate
	ReferencePhase              whole
	PhaseMode                   label
	AnchorPhases                collection[json.RawMessage]
	Phases                      collection[struct {
		Name, Icon label
		Start      decimal
	}]
}

func (f *foundryFile) isCalendaria() bool {
	return f.Months.Values.keyed || f.Days.Values.keyed || f.Metadata != nil || f.LeapYearConfig != nil || f.CurrentDate != nil
}

func (c *calendariaLeapYears) leapRule() (calendar.LeapRule, error) {
	switch c.Rule {
	case "simple":
		if c.Interval < 1 {
			return nil, nil
		}
		return calendar.LeapRule{{Every: int(c.Interval), Offset: int(c.Start)}}, nil
	case "gregorian":
		return fantasyRule("400,!100,4", c.Start)
	case "custom":
		if c.Pattern == "" {
			return nil, nil
		}
		// Calendaria lets the intervals vote, in any order. That comes to the largest deciding.
		rule, err := fantasyRule(c.Pattern, c.Start)
		slices.SortStableFunc(rule, func(a, b calendar.LeapTerm) int { return b.Every - a.Every })
		return rule, err
	}
	return nil, unsupported("the leap rule", c.Rule)
}

func (d *draft) addCalendariaFields(fields *calendariaFields) {
	if fields.CurrentDate != nil {
		d.today = fields.CurrentDate.place()
	}
	for _, era := range fields.Eras.items {
		start := era.StartYear.or(1)
		if start > d.today.year || era.EndYear.or(d.today.year) < d.today.year {
			continue
		}
		// An era that starts later numbers its years anew, so its name would be wrong beside these.
		if start == 0 || start == 1 {
			d.spec.Era = string(era.Abbreviation)
		} else {
			d.remarks = append(d.remarks, "Years are counted straight through, and do not restart with the era "+string(era.Abbreviation)+".")
		}
	}
	for _, m := range fields.Moons.items {
		d.moons = append(d.moons, m.moon())
	}
}

func (c *calendariaMoon) moon() moon {
	if c.PhaseMode == "randomized" || len(c.AnchorPhases.items) > 0 {
		return moon{name: string(c.Name)}
	}
	cycle, age, full := float64(c.CycleLength), float64(c.CycleDayAdjust), 0.5
	for i, phase := range c.Phases.items {
		if i == int(c.ReferencePhase) {
			age += float64(phase.Start) * cycle
		}
		if phase.Start > 0 && strings.Contains(strings.ToLower(string(phase.Name+phase.Icon)), "full") {
			full = float64(phase.Start)
		}
	}
	// A phase begins on the first whole day of the cycle whose noon lies in it.
	age += fullFrom(math.Ceil(full*cycle-0.5), cycle)
	return moon{name: string(c.Name), cycle: cycle, age: age, at: c.ReferenceDate.place()}
}
