package calendar

import (
	"fmt"
	"math"
	"slices"
)

// Day is a day number. Only a Calendar gives it a date.
type Day int

// MaxDay bounds day numbers on both sides, beyond the last year of any calendar.
const MaxDay Day = 1 << 44

// Date is a day as a calendar names it.
type Date struct {
	Year  int
	Month int // index into Spec.Months
	Day   int // as printed
	// Leap is 1 + the index of a leap day outside the week, or 0 for a numbered day.
	Leap int
}

// Calendar is a checked Spec, ready for arithmetic. It never changes.
type Calendar struct {
	spec       Spec
	leaps      []leapCounts
	leapsIn    [][]int // for each month, its leap days in the order they fall
	commonYear tally
	meanYear   float64
	names      names
}

// tally counts days, and those among them that have a weekday.
type tally struct{ days, inWeek int }

func (t *tally) add(days int, outsideWeek bool) {
	t.days += days
	if !outsideWeek {
		t.inWeek += days
	}
}

// New checks a Spec.
func New(spec Spec) (*Calendar, error) {
	if err := spec.validate(); err != nil {
		return nil, err
	}
	c := &Calendar{spec: spec.Clone(), leapsIn: make([][]int, len(spec.Months))}
	for _, month := range spec.Months {
		c.commonYear.add(month.Days, month.OutsideWeek)
	}
	c.meanYear = float64(c.commonYear.days)
	for i, leap := range spec.LeapDays {
		counts := leap.Years.counts()
		c.leaps = append(c.leaps, counts)
		c.leapsIn[leap.Month] = append(c.leapsIn[leap.Month], i)
		c.meanYear += float64(leap.Days) * float64(counts[len(counts)-1]) / float64(len(counts)-1)
	}
	for _, leaps := range c.leapsIn {
		slices.SortStableFunc(leaps, func(a, b int) int { return spec.LeapDays[a].After - spec.LeapDays[b].After })
	}
	c.names = newNames(&c.spec)
	return c, nil
}

// Spec returns a copy of the calendar's description.
func (c *Calendar) Spec() Spec { return c.spec.Clone() }

// Moved returns the same calendar with its dates shifted so that day `from` now falls on day number `to`.
func (c *Calendar) Moved(from, to Day) *Calendar {
	moved := *c
	moved.spec.Origin += to - from
	return &moved
}

// Holds reports whether a day lies within the years that the calendar can write.
func (c *Calendar) Holds(day Day) bool {
	first, last := c.Range()
	return day >= first && day <= last
}

// Range returns the first and last day that the calendar can write.
func (c *Calendar) Range() (first, last Day) {
	return c.yearStart(c.yearIndex(-MaxYear)), c.yearStart(MaxYear+1) - 1
}

// yearIndex counts years through a year 0, whether or not the calendar has one.
func (c *Calendar) yearIndex(year int) int {
	if year < 0 && !c.spec.YearZero {
		return year + 1
	}
	return year
}

func (c *Calendar) yearNumber(index int) int {
	if index <= 0 && !c.spec.YearZero {
		return index - 1
	}
	return index
}

func (c *Calendar) beforeYear(index int) tally {
	before := tally{index * c.commonYear.days, index * c.commonYear.inWeek}
	for i := range c.spec.LeapDays {
		leap := &c.spec.LeapDays[i]
		before.add(leap.Days*c.leaps[i].before(index), leap.OutsideWeek || c.spec.Months[leap.Month].OutsideWeek)
	}
	return before
}

func (c *Calendar) yearStart(index int) Day { return c.spec.Origin + Day(c.beforeYear(index).days) }

func (c *Calendar) yearOf(day Day) int {
	index := int(math.Floor(float64(day-c.spec.Origin) / c.meanYear))
	for c.yearStart(index) > day {
		index--
	}
	for c.yearStart(index+1) <= day {
		index++
	}
	return index
}

// monthSpan is one month of one year.
type monthSpan struct {
	year, month  int // year is an index
	first        Day
	inWeekBefore int
	numbered     int
	named        []int // leap days outside the week, in order
}

func (m *monthSpan) end() Day { return m.first + Day(m.numbered+len(m.named)) }

// findMonth walks a year's months until one is wanted.
func (c *Calendar) findMonth(year int, wanted func(month int, end Day) bool) monthSpan {
	before := c.beforeYear(year)
	for i := range c.spec.Months {
		month := &c.spec.Months[i]
		span := monthSpan{year, i, c.spec.Origin + Day(before.days), before.inWeek, month.Days, nil}
		for _, index := range c.leapsIn[i] {
			switch leap := &c.spec.LeapDays[index]; {
			case !leap.Years.Holds(year):
			case leap.OutsideWeek:
				span.named = append(span.named, index)
			default:
				span.numbered += leap.Days
			}
		}
		if wanted(i, span.end()) {
			return span
		}
		before.add(span.numbered, month.OutsideWeek)
		before.add(len(span.named), true)
	}
	return monthSpan{}
}

func (c *Calendar) monthOf(day Day) monthSpan {
	return c.findMonth(c.yearOf(day), func(_ int, end Day) bool { return day < end })
}

// namedOffset is where the month's nth named day falls, counted from its first day.
func (c *Calendar) namedOffset(span *monthSpan, n int) int {
	return min(c.spec.LeapDays[span.named[n]].After, span.numbered) + n
}

// Date names a day.
func (c *Calendar) Date(day Day) Date {
	if c.spec.Counted {
		return Date{Year: 1, Day: int(day-c.spec.Origin) + 1}
	}
	span := c.monthOf(day)
	return c.dateIn(&span, day)
}

func (c *Calendar) dateIn(span *monthSpan, day Day) Date {
	date := Date{Year: c.yearNumber(span.year), Month: span.month}
	offset := int(day - span.first)
	date.Day = offset + 1 + c.spec.Months[span.month].NumberOffset
	for n, index := range span.named {
		if at := c.namedOffset(span, n); at == offset {
			date.Day, date.Leap = 1, index+1
			break
		} else if at < offset && !c.takesNumber(index) {
			date.Day--
		}
	}
	return date
}

// takesNumber reports whether a named leap day uses up a day number. A month of one day has no numbers to use.
func (c *Calendar) takesNumber(index int) bool {
	leap := &c.spec.LeapDays[index]
	return leap.TakesNumber && !c.names.lone[leap.Month]
}

// Day finds a date's day number, or says why the date does not exist.
func (c *Calendar) Day(date Date) (Day, error) {
	if c.spec.Counted {
		return c.within(c.spec.Origin + Day(date.Day-1))
	}
	span, err := c.span(date.Year, date.Month)
	if err != nil {
		return 0, err
	}
	if date.Leap > 0 {
		n := slices.Index(span.named, date.Leap-1)
		if n < 0 {
			return 0, fmt.Errorf("there is no %s in %d", c.MonthName(date), date.Year)
		}
		return span.first + Day(c.namedOffset(&span, n)), nil
	}
	number := date.Day - c.spec.Months[date.Month].NumberOffset
	if span.numbered == 0 {
		return 0, fmt.Errorf("there is no %s in %d", c.MonthName(date), date.Year)
	}
	day := span.first + Day(number-1)
	for n, index := range span.named {
		if !c.takesNumber(index) && span.first+Day(c.namedOffset(&span, n)) <= day {
			day++
		}
	}
	if number < 1 || day >= span.end() {
		return 0, fmt.Errorf("%s %d has no day %d", c.names.months[date.Month], date.Year, date.Day)
	}
	return day, nil
}

// MonthRun returns a month's first day, numbered or not, and the day after its last.
func (c *Calendar) MonthRun(year, month int) (first, end Day, err error) {
	span, err := c.span(year, month)
	return span.first, span.end(), err
}

func (c *Calendar) span(year, month int) (monthSpan, error) {
	switch {
	case year < -MaxYear || year > MaxYear:
		return monthSpan{}, errPastLimit
	case year == 0 && !c.spec.YearZero:
		return monthSpan{}, errNoYearZero
	case month < 0 || month >= len(c.spec.Months):
		return monthSpan{}, fmt.Errorf("there is no month %d", month+1)
	}
	return c.findMonth(c.yearIndex(year), func(i int, _ Day) bool { return i == month }), nil
}

func (c *Calendar) within(day Day) (Day, error) {
	if !c.Holds(day) {
		return 0, errPastLimit
	}
	return day, nil
}

// MonthAround returns the first and last day of the month that holds a day.
func (c *Calendar) MonthAround(day Day) (first, last Day) {
	span := c.monthOf(day)
	return span.first, span.end() - 1
}

// MeanYear is the average length of a year, in days.
func (c *Calendar) MeanYear() float64 { return c.meanYear }

// Never is the date of something that does not happen. It is later than every real day.
const Never Day = 4 * MaxDay
