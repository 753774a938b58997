package calendar

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// yearsToSearch is enough to reach a leap day.
const yearsToSearch = 8

var (
	spanPattern       = regexp.MustCompile(`^(in |[+-] ?)?(\d{1,12} ?|an? )(day|week|wk|tenday)s?( ago)?$`)
	dayOfMonthPattern = regexp.MustCompile(`^(?:the )?(\d{1,5})(?:st|nd|rd|th)?$`)

	// A week is the rules' week, whatever the calendar's.
	daysInUnit = map[string]Day{"day": 1, "week": 7, "wk": 7, "tenday": 10}
)

// parseShorthand reads the forms that only make sense on the day they are typed: "3 weeks", "12th" and "Saturday".
// It leaves any other text alone, and any that spells out one of the calendar's own dates.
func (c *Calendar) parseShorthand(text string, today Day, ahead bool) (day Day, found bool, err error) {
	if len(text) > maxDateText {
		return 0, false, nil
	}
	text = strings.ToLower(tidy(text))
	if _, relative := relativeWords[text]; relative {
		return 0, false, nil
	}
	readings := c.readings(text)
	if !c.spec.Counted && slices.ContainsFunc(readings, func(r reading) bool { return r.fit == exact }) {
		return 0, false, nil
	}
	if days, ok := parseSpan(text); ok {
		day, err = c.within(today + days)
		return day, true, err
	}
	if m := dayOfMonthPattern.FindStringSubmatch(text); m != nil {
		number, _ := strconv.Atoi(m[1])
		day, found = c.dayOfMonth(number, today, ahead)
		return day, found, nil
	}
	name, start, step := CutWeekday(text)
	switch weekdays := c.weekdaysNamed(name); {
	case len(weekdays) == 1:
		day, err = c.findWeekday(weekdays[0], today+Day(start), Day(step))
		return day, true, err
	case len(weekdays) > 1 && len(readings) == 0:
		return 0, true, fmt.Errorf("%q is ambiguous; write %q or %q", text, weekdays[0], weekdays[1])
	}
	return 0, false, nil
}

// parseSpan reads "3 weeks", "in 10 days" or "a week ago" as a number of days.
func parseSpan(text string) (Day, bool) {
	m := spanPattern.FindStringSubmatch(text)
	if m == nil {
		return 0, false
	}
	prefix, ago := m[1], m[4] != ""
	count, err := strconv.ParseInt(strings.TrimSpace(m[2]), 10, 64)
	if err != nil {
		count = 1 // "a" or "an"
	}
	if ago || strings.HasPrefix(prefix, "-") {
		count = -count
	}
	return Day(count) * daysInUnit[m[3]], !ago || prefix == ""
}

// dayOfMonth finds the day with a printed number that is nearest to today, or with `ahead` the first from today on.
func (c *Calendar) dayOfMonth(number int, today Day, ahead bool) (Day, bool) {
	if c.spec.Counted {
		return 0, false
	}
	next, hasNext := c.findDayNumber(number, today, 1)
	if ahead {
		return next, hasNext
	}
	if last, hasLast := c.findDayNumber(number, today, -1); hasLast && (!hasNext || today-last < next-today) {
		return last, true
	}
	return next, hasNext
}

// findDayNumber searches month by month from a day, forward for a step of 1 and back for -1.
func (c *Calendar) findDayNumber(number int, from, step Day) (Day, bool) {
	for at := from; float64((at-from)*step) < yearsToSearch*c.meanYear; {
		span := c.monthOf(at)
		day, err := c.Day(Date{Year: c.yearNumber(span.year), Month: span.month, Day: number})
		if err == nil && (day-from)*step >= 0 && c.Numbered(c.Date(day)) {
			return day, true
		}
		at = span.end()
		if step < 0 {
			at = span.first - 1
		}
	}
	return 0, false
}

// CutWeekday splits "next saturday", in lower case, into the name and the search that it asks for:
// how many days from today it starts, and its step of 1 or -1. A name alone may mean today.
func CutWeekday(text string) (name string, start, step int) {
	switch word, rest, _ := strings.Cut(text, " "); {
	case rest == "":
	case word == "next":
		return rest, 1, 1
	case word == "last":
		return rest, -1, -1
	case word == "this" || word == "on":
		return rest, 0, 1
	}
	return text, 0, 1
}

// HasWeekday reports whether a text is the name of one of the calendar's weekdays, or the start of one.
func (c *Calendar) HasWeekday(text string) bool { return len(c.weekdaysNamed(text)) > 0 }

// weekdaysNamed lists the different weekdays that a text may mean. A whole name hides those that it only begins.
func (c *Calendar) weekdaysNamed(text string) []string {
	typed := tokenize(text)
	if !slices.ContainsFunc(typed, func(t token) bool { return t.word != "" }) {
		return nil
	}
	var found []string
	for i, words := range c.names.weekdays {
		name := c.spec.Weekdays[i]
		if slices.Equal(words, typed) {
			return []string{name}
		}
		if len(words) >= len(typed) && match(words[:len(typed)], typed) != noFit && !slices.Contains(found, name) {
			found = append(found, name)
		}
	}
	return found
}

func (c *Calendar) findWeekday(name string, from, step Day) (Day, error) {
	for day := from; (day-from)*step < maxMonthDays; day += step {
		if weekday, ok := c.WeekdayName(day); ok && weekday == name {
			return c.within(day)
		}
	}
	return 0, fmt.Errorf("no day near today is a %s", name)
}
