package calendars

import (
	"encoding/json"
	"errors"

	"bedrest/rules/calendar"
)

type simpleCalendar struct {
	ID, Name label
	Today    *simpleDate `json:"currentDate"`
	Year     *struct {
		Current      whole `json:"numericRepresentation"`
		FirstWeekday whole
		YearZero     whole
		Postfix      label
	}
	LeapYear struct {
		Rule                    string
		CustomMod, StartingYear whole
	}
	Months []struct {
		Name                            label
		Days                            whole  `json:"numberOfDays"`
		LeapDays                        *whole `json:"numberOfLeapYearDays"`
		Offset                          whole  `json:"numericRepresentationOffset"`
		StartingWeekday                 whole
		Intercalary, IntercalaryInclude flag
	}
	Weekdays []struct{ Name label }
	Moons    []simpleMoon
}

// simpleDate counts months and days from 0.
type simpleDate struct{ Year, Month, Day whole }

func (s simpleDate) place() place { return place{int(s.Year), max(0, int(s.Month)), int(s.Day) + 1} }

type simpleMoon struct {
	Name                        label
	CycleLength, CycleDayAdjust decimal
	FirstNewMoon                struct {
		simpleDate
		YearReset string
		YearX     whole
	}
}

type simpleNote struct {
	Name  label
	Flags struct {
		Simple struct {
			NoteData *struct {
				StartDate simpleDate
				Repeats   whole
			}
		} `json:"foundryvtt-simple-calendar"`
	}
}

func readSimpleCalendar(data, notes []byte) (*draft, error) {
	d := &draft{format: "Simple Calendar"}
	var file simpleCalendar
	if err := decode(data, &file); err != nil {
		return d, err
	}
	d.spec.Name = string(file.Name)
	if file.Year == nil {
		return d, errors.New(`the calendar has no "year" block, so its weekdays cannot be placed; export it again from Simple Calendar`)
	}
	d.spec.YearZero, d.spec.Era = true, string(file.Year.Postfix)
	d.spec.AnchorYear, d.spec.AnchorWeekday = int(file.Year.YearZero), int(file.Year.FirstWeekday)
	d.today = (place{int(file.Year.Current), 0, 1})
	if file.Today != nil {
		d.today = file.Today.place()
	}
	for _, weekday := range file.Weekdays {
		d.spec.Weekdays = append(d.spec.Weekdays, string(weekday.Name))
	}
	years, err := file.leapRule()
	if err != nil {
		return d, err
	}
	for i, m := range file.Months {
		d.spec.Months = append(d.spec.Months, calendar.Month{
			Name: string(m.Name), Days: int(m.Days), NumberOffset: int(m.Offset), StartsOn: max(0, int(m.StartingWeekday)),
			Festival: bool(m.Intercalary), OutsideWeek: bool(m.Intercalary && !m.IntercalaryInclude),
		})
		if extra := m.LeapDays.or(int(m.Days)) - int(m.Days); extra != 0 && years != nil {
			d.spec.LeapDays = append(d.spec.LeapDays, calendar.LeapDay{Name: string(m.Name), Month: i, Years: years, Days: extra})
		}
	}
	if years != nil && d.today.year > d.spec.AnchorYear {
		d.spec.AnchorWeekday += d.miscountedLeapDays(years, int(file.LeapYear.StartingYear))
	}
	for _, m := range file.Moons {
		d.moons = append(d.moons, m.moon(years))
	}
	eachEvent(d, notesOf(notes, file.ID), (*simpleNote).read)
	return d, nil
}

func (s *simpleCalendar) leapRule() (rule calendar.LeapRule, err error) {
	switch s.LeapYear.Rule {
	case "", "none":
	case "gregorian":
		rule = calendar.GregorianLeapRule()
	case "custom":
		if s.LeapYear.CustomMod > 0 { // the tool reads any other as no leap years
			rule = calendar.LeapRule{{Every: int(s.LeapYear.CustomMod)}}
		}
	default:
		return nil, unsupported("the leap rule", label(s.LeapYear.Rule))
	}
	for i := range rule {
		rule[i].Offset = int(s.LeapYear.StartingYear)
	}
	return rule, nil
}

// miscountedLeapDays is how many more weekdays Simple Calendar counts since its yearZero than there are.
// It takes a yearZero of 0 for a leap year whether or not it is one, and overlooks one up to startingYear that is.
func (d *draft) miscountedLeapDays(years calendar.LeapRule, startingYear int) int {
	extraYears, daysInEach := 0, 0
	if d.spec.AnchorYear == 0 {
		extraYears++
	}
	if d.spec.AnchorYear <= startingYear && years.Holds(d.spec.AnchorYear) {
		extraYears--
	}
	for _, leap := range d.spec.LeapDays {
		if !d.spec.Months[leap.Month].OutsideWeek {
			daysInEach += leap.Days
		}
	}
	return extraYears * daysInEach
}

func (s simpleMoon) moon(leapYears calendar.LeapRule) moon {
	cycle := float64(s.CycleLength)
	m := moon{name: string(s.Name), cycle: cycle, age: float64(s.CycleDayAdjust) + fullFrom(cycle/2, cycle), at: s.FirstNewMoon.place()}
	switch reset := s.FirstNewMoon.YearReset; {
	case reset == "leap-year" && leapYears != nil:
		m.restart.Every = leapYears[len(leapYears)-1].Every
	case reset == "x-years" && s.FirstNewMoon.YearX > 1:
		m.restart = calendar.Restart{Every: int(s.FirstNewMoon.YearX), Late: true}
	}
	return m
}

// notesOf finds a calendar's notes: a list in a predefined calendar, and a list for each ID in an export.
func notesOf(data []byte, id label) []json.RawMessage {
	var (
		list []json.RawMessage
		byID map[label][]json.RawMessage
	)
	if decode(data, &list) != nil && decode(data, &byID) == nil {
		return byID[id]
	}
	return list
}

func (n *simpleNote) read() (event, bool) {
	const never, yearly = 0, 3
	note := n.Flags.Simple.NoteData
	if note == nil {
		return event{}, false
	}
	return event{name: string(n.Name), at: note.StartDate.place(), yearly: note.Repeats == yearly}, note.Repeats == never || note.Repeats == yearly
}
