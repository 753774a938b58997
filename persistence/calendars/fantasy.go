package calendars

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bedrest/rules/calendar"
)

type fantasyFile struct {
	Name   label `json:"name"`
	Static struct {
		Year struct {
			FirstDay  *whole           `json:"first_day"`
			Overflow  *flag            `json:"overflow"`
			Week      []label          `json:"global_week"`
			Timespans []fantasyMonth   `json:"timespans"`
			LeapDays  []fantasyLeapDay `json:"leap_days"`
		} `json:"year_data"`
		Moons []struct {
			Name         label
			Cycle, Shift decimal
			Custom       flag `json:"custom_phase"`
		}
		Eras     []fantasyEra
		Settings struct {
			YearZero flag `json:"year_zero_exists"`
		}
		Old struct{ Events []json.RawMessage } `json:"event_data"`
	} `json:"static_data"`
	Today *struct{ Year, Timespan, Day whole } `json:"dynamic_data"`

	Events []json.RawMessage
}

type fantasyMonth struct {
	Name           label
	Type           string
	Length, Offset whole
	Interval       *label
	Week           []label
}

type fantasyLeapDay struct {
	Name, Interval        label
	Timespan, Day, Offset whole
	Intercalary           flag
	AddsWeekday           flag `json:"adds_week_day"`
	RemovesDay            flag `json:"removes_day"`
	NotNumbered           flag `json:"not_numbered"`
	Cyclic                flag `json:"cyclic_interval"`
}

type fantasyEra struct {
	Name, Abbreviation label
	Date               struct{ Year whole }
	Settings           struct {
		EndsYear flag `json:"ends_year"`
		Starting flag `json:"starting_era"`
		Restart  flag
	}
}

func readFantasyCalendar(data []byte) (*draft, error) {
	d := &draft{format: "Fantasy-Calendar"}
	var file fantasyFile
	if err := decode(data, &file); err != nil {
		return d, err
	}
	year := &file.Static.Year
	d.spec = calendar.Spec{
		Name: string(file.Name), Weekdays: labels(year.Week), WeekRestarts: year.Overflow != nil && !bool(*year.Overflow),
		YearZero: bool(file.Static.Settings.YearZero), AnchorYear: 1, AnchorWeekday: year.FirstDay.or(1) - 1,
	}
	if d.spec.YearZero {
		d.spec.AnchorYear = 0
	}
	d.today = place{d.spec.AnchorYear, 0, 1}
	if t := file.Today; t != nil {
		d.today = place{int(t.Year), int(t.Timespan), int(t.Day)}
	}
	if err := cmp.Or(atMost("months", len(year.Timespans), mostMonths), atMost("leap days", len(year.LeapDays), mostLeapDays)); err != nil {
		return d, err
	}
	if err := cmp.Or(d.addFantasyMonths(year.Timespans), d.addFantasyLeapDays(year.LeapDays), d.addFantasyEras(file.Static.Eras)); err != nil {
		return d, err
	}
	for _, m := range file.Static.Moons {
		if m.Custom {
			m.Cycle = 0
		}
		d.moons = append(d.moons, moon{name: string(m.Name), cycle: float64(m.Cycle), age: -float64(m.Shift), at: place{d.spec.AnchorYear, 0, 1}})
	}
	eachEvent(d, append(file.Events, file.Static.Old.Events...), (*fantasyEvent).read)
	return d, nil
}

func (d *draft) addFantasyMonths(timespans []fantasyMonth) error {
	for i, t := range timespans {
		outside := t.Type == "intercalary"
		month := calendar.Month{Name: string(t.Name), Days: int(t.Length), Festival: outside, OutsideWeek: outside}
		if len(t.Week) > 0 && !outside {
			return unsupported("a month with its own week", t.Name)
		}
		if t.Interval != nil && *t.Interval != "1" && *t.Interval != "" {
			years, err := fantasyRule(*t.Interval, t.Offset)
			if err != nil {
				return fmt.Errorf("month %q: %w", t.Name, err)
			}
			d.spec.LeapDays = append(d.spec.LeapDays, calendar.LeapDay{Name: month.Name, Month: i, Years: years, Days: month.Days})
			month.Days = 0
		}
		d.spec.Months = append(d.spec.Months, month)
	}
	return nil
}

func (d *draft) addFantasyLeapDays(leapDays []fantasyLeapDay) error {
	leapMonths := slices.Clone(d.spec.LeapDays)
	for _, l := range leapDays {
		month := int(l.Timespan)
		years, err := fantasyRule(l.Interval, l.Offset)
		if at := slices.IndexFunc(leapMonths, func(m calendar.LeapDay) bool { return m.Month == month }); at >= 0 && err == nil {
			years, err = countingOccurrences(years, leapMonths[at].Years, d.spec.YearZero)
		}
		switch {
		case bool(l.Cyclic):
			return unsupported("a cyclic leap interval, cyclic_interval", l.Name)
		case bool(l.AddsWeekday && !l.Intercalary):
			return unsupported("a leap day that adds a weekday, adds_week_day", l.Name)
		case month < 0 || month >= len(d.spec.Months):
			return fmt.Errorf("leap day %q is in a month that does not exist", l.Name)
		case err != nil:
			return fmt.Errorf("leap day %q: %w", l.Name, err)
		}
		if l.RemovesDay {
			d.remarks = append(d.remarks, fmt.Sprintf("The leap day %q adds a day, as it does in Fantasy-Calendar, which ignores its removes_day.", l.Name))
		}
		leap := calendar.LeapDay{Name: string(l.Name), Month: month, Years: years, Days: 1}
		if leap.Name == "Shieldsmeet" { // a slip in the tool's own Harptos, whose events spell it right
			leap.Name = "Shieldmeet"
		}
		// In an intercalary month every leap day goes at the end, whatever its `day`.
		if bool(l.Intercalary) && !d.spec.Months[month].OutsideWeek {
			leap.OutsideWeek, leap.After, leap.TakesNumber = true, max(0, int(l.Day)), !bool(l.NotNumbered)
		}
		d.spec.LeapDays = append(d.spec.LeapDays, leap)
	}
	return nil
}

// countingOccurrences turns the rule of a leap day in a leap month, which counts the times that the month has come,
// into a rule of years.
func countingOccurrences(rule, monthYears calendar.LeapRule, yearZero bool) (calendar.LeapRule, error) {
	if len(monthYears) != 1 || monthYears[0].Every < 1 || monthYears[0].Except {
		return nil, errors.New("its month must come at one plain interval")
	}
	every := monthYears[0].Every
	// The count is 0 in this year. Without a year 0, the month's first coming counts as 1.
	start := monthYears[0].Offset % every
	if start > 0 && !yearZero {
		start -= every
	}
	var years calendar.LeapRule
	for _, term := range rule {
		if term.Every > calendar.MaxYear/every {
			return nil, fmt.Errorf("it comes less than once in %d years", calendar.MaxYear)
		}
		years = append(years, calendar.LeapTerm{Every: term.Every * every, Offset: start + term.Offset*every, Except: term.Except})
	}
	return years, nil
}

// fantasyRule reads an interval such as "400,!100,+4", in which + ignores the offset.
func fantasyRule(interval label, offset whole) (calendar.LeapRule, error) {
	var rule calendar.LeapRule
	for word := range strings.SplitSeq(string(interval), ",") {
		every, err := strconv.Atoi(strings.Trim(word, "!+ "))
		if err != nil {
			return nil, fmt.Errorf("%q is not an interval", interval)
		}
		term := calendar.LeapTerm{Every: every, Except: strings.Contains(word, "!")}
		if !strings.Contains(word, "+") {
			term.Offset = int(offset)
		}
		rule = append(rule, term)
	}
	return rule, nil
}

func (d *draft) addFantasyEras(eras []fantasyEra) error {
	for _, era := range eras {
		if era.Settings.EndsYear && !era.Settings.Starting {
			return unsupported("an era that ends its year early, ends_year", era.Name)
		}
		if bool(era.Settings.Starting) || int(era.Date.Year) <= d.today.year {
			d.spec.Era = string(era.Abbreviation)
		}
		if era.Settings.Restart && !era.Settings.Starting && era.Date.Year != 1 {
			d.remarks = append(d.remarks, fmt.Sprintf("Years are counted straight through, and do not restart with the era %q.", era.Name))
		}
	}
	return nil
}

type fantasyEvent struct {
	Name label
	Data struct {
		Date       []whole
		Conditions [][]json.RawMessage
	}
	Settings struct{ Hide flag }
}

// read takes a dated event, or one whose conditions are only "this month and this day", with or without a year.
func (f *fantasyEvent) read() (event, bool) {
	e := event{name: string(f.Name), secret: bool(f.Settings.Hide)}
	if date := f.Data.Date; len(date) == 3 {
		e.at = place{int(date[0]), int(date[1]), int(date[2])}
		return e, true
	}
	equals := map[label]int{}
	for _, condition := range f.Data.Conditions {
		var (
			subject, test label
			values        []whole
		)
		if len(condition) == 1 && decode(condition[0], &subject) == nil && subject == "&&" {
			continue
		}
		if len(condition) != 3 || cmp.Or(decode(condition[0], &subject), decode(condition[1], &test), decode(condition[2], &values)) != nil ||
			test != "0" || len(values) != 1 || !slices.Contains([]label{"Year", "Month", "Day"}, subject) {
			return e, false
		}
		equals[subject] = int(values[0])
	}
	_, dated := equals["Year"]
	_, inMonth := equals["Month"]
	e.at, e.yearly = place{equals["Year"], equals["Month"], equals["Day"]}, !dated
	return e, inMonth && e.at.day > 0
}
