package calendar

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// names holds what a calendar's dates are written with, and the words they are read by.
type names struct {
	months, leaps []string // unique, so that every written date can be read back
	lone          []bool   // months of one day, written without a number
	phrases       []phrase
	weekdays      [][]token
	era           []token
}

// phrase is a name that a typed date may use.
type phrase struct {
	words []token
	date  Date // without its year; Day is set where the name alone picks the day
	fixed bool
	alias bool // a holiday or a shortened name, which yields to a month's own name
}

func newNames(spec *Spec) names {
	n := names{era: tokenize(spec.Era), leaps: make([]string, len(spec.LeapDays))}
	taken := map[string]bool{}
	unique := func(name, fallback string) string {
		name = strings.Join(strings.Fields(name), " ")
		if len(tokenize(name)) == 0 {
			name = fallback
		}
		label := name
		for copies := 2; taken[fmt.Sprint(tokenize(label))]; copies++ {
			label = fmt.Sprintf("%s (%d)", name, copies)
		}
		taken[fmt.Sprint(tokenize(label))] = true
		return label
	}
	for i, name := range withoutEpithets(spec) {
		month := spec.Months[i]
		label := unique(name, "Month "+strconv.Itoa(i+1))
		_, longest := spec.lengthRange(i)
		n.months, n.lone = append(n.months, label), append(n.lone, longest == 1)
		p := phrase{date: Date{Month: i, Day: 1 + month.NumberOffset}, fixed: longest == 1}
		if name != month.Name {
			n.add(label, p)
			label = month.Name
		}
		n.addMonth(label, p)
	}
	for i, leap := range spec.LeapDays {
		if leap.OutsideWeek {
			n.leaps[i] = unique(leap.Name, "Leap day")
			n.add(n.leaps[i], phrase{date: Date{Month: leap.Month, Day: 1, Leap: i + 1}, fixed: true})
		}
	}
	for _, holiday := range spec.Holidays {
		n.add(holiday.Name, phrase{date: Date{Month: holiday.Month, Day: holiday.Day}, fixed: true, alias: true})
	}
	for _, weekday := range spec.Weekdays {
		n.weekdays = append(n.weekdays, tokenize(weekday))
	}
	return n
}

// epithetPattern splits "Hammer (Deepwinter)". The number in "Lithe (2)" is no epithet.
var epithetPattern = regexp.MustCompile(`^([^(]*\pL[^(]*?)\s*\([^(]*\pL[^(]*\)\s*$`)

// withoutEpithets lists the months' names, each without its epithet unless that tells it from another name.
func withoutEpithets(spec *Spec) []string {
	key := func(name string) string { return fmt.Sprint(tokenize(name)) }
	short, uses := make([]string, len(spec.Months)), map[string]int{}
	for i, month := range spec.Months {
		short[i] = epithetPattern.ReplaceAllString(month.Name, "$1")
		uses[key(short[i])]++
	}
	for _, leap := range spec.LeapDays {
		if leap.OutsideWeek {
			uses[key(leap.Name)]++
		}
	}
	for i, month := range spec.Months {
		if uses[key(short[i])] > 1 {
			short[i] = month.Name
		}
	}
	return short
}

// addMonth also lets "Hammer (Deepwinter)" be typed as either half.
func (n *names) addMonth(label string, p phrase) {
	n.add(label, p)
	if name, gloss, ok := strings.Cut(label, "("); ok {
		p.alias = true
		n.add(name, p)
		if strings.ContainsFunc(gloss, unicode.IsLetter) {
			n.add(gloss, p)
		}
	}
}

func (n *names) add(name string, p phrase) {
	p.words = tokenize(name)
	if len(p.words) > 0 {
		n.phrases = append(n.phrases, p)
	}
	if len(p.words) > 1 && p.words[0].word == "the" && p.words[1].word != "" {
		p.words, p.alias = p.words[1:], true
		n.phrases = append(n.phrases, p)
	}
}

// MonthName is the calendar's own name for a date's month, festival or leap day.
func (c *Calendar) MonthName(date Date) string {
	if date.Leap > 0 && date.Leap <= len(c.spec.LeapDays) {
		return cmp.Or(c.spec.LeapDays[date.Leap-1].Name, c.names.leaps[date.Leap-1])
	}
	return cmp.Or(c.spec.Months[date.Month].Name, c.names.months[date.Month])
}

// MonthLabels lists the months under the names that dates are written with.
func (c *Calendar) MonthLabels() []string { return append([]string(nil), c.names.months...) }

// WeekdayLabel names a column of the week, numbering it if it has no name.
func (c *Calendar) WeekdayLabel(weekday int) string {
	return cmp.Or(strings.TrimSpace(c.spec.Weekdays[weekday]), strconv.Itoa(weekday+1))
}

// WeekdayName returns a day's weekday; ok is false outside the week.
func (c *Calendar) WeekdayName(day Day) (name string, ok bool) {
	weekday, ok := c.Weekday(day)
	if !ok {
		return "", false
	}
	return c.spec.Weekdays[weekday], true
}
