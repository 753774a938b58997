// Package prose puts the replay's results into the DM's words. It decides nothing.
package prose

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
)

// Formatter words things with one campaign's names and dates.
type Formatter struct{ *rules.Campaign }

// For returns a campaign's Formatter.
func For(c *rules.Campaign) Formatter { return Formatter{c} }

// AsOf returns a Formatter for whom another day is today.
func (t Formatter) AsOf(day calendar.Day) Formatter {
	c := *t.Campaign
	c.Today = day
	return Formatter{&c}
}

// Date writes a day, with its year only when that is far off.
func (t Formatter) Date(day calendar.Day) string {
	if day >= calendar.Never {
		return "never"
	}
	return t.Calendar.Short(day, t.Today)
}

// Dates writes the days from the first up to, but not including, `end`.
func (t Formatter) Dates(first, end calendar.Day) string {
	if end >= calendar.Never {
		return "from " + t.Date(first)
	}
	return t.Calendar.Span(first, end-1, t.Today)
}

// When writes "today" or "on 9 Flocktime".
func (t Formatter) When(day calendar.Day) string {
	if day == t.Today {
		return "today"
	}
	return "on " + t.Date(day)
}

// Distance writes how far a day is from today: "in 3 days", "yesterday".
func Distance(day, today calendar.Day) string {
	switch days := int(day - today); {
	case days == 0:
		return "today"
	case days == 1:
		return "tomorrow"
	case days == -1:
		return "yesterday"
	case days < 0:
		return Count(-days, "day") + " ago"
	default:
		return "in " + Count(days, "day")
	}
}

// Number writes a number with an en dash for its minus; the typeface has no minus sign, and a hyphen is easy to miss.
func Number(n int) string { return strings.Replace(strconv.Itoa(n), "-", "–", 1) }

// Signed writes a number with its sign.
func Signed(n int) string {
	if n >= 0 {
		return "+" + Number(n)
	}
	return Number(n)
}

// HP writes "13 / 30".
func HP(s *replay.State) string { return Number(s.HP) + " / " + Number(s.MaxHP) }

// Vitals is HP for the living, and says so of the dead.
func Vitals(s *replay.State) string {
	switch s.Condition {
	case journal.Absent:
		return ""
	case journal.Dead:
		return "Dead"
	default:
		return Estimate(s) + HP(s)
	}
}

// Estimate goes before HP that rests on unrolled dice.
func Estimate(s *replay.State) string {
	if s.HPEstimated() {
		return "est. "
	}
	return ""
}

// aboutDate writes a date, after "about" if it rests on unrolled dice.
func (t Formatter) aboutDate(day calendar.Day, estimated bool) string {
	if estimated {
		return "about " + t.Date(day)
	}
	return t.Date(day)
}

// countIfAny is Count, or nothing for none.
func countIfAny(n int, noun string) string {
	if n == 0 {
		return ""
	}
	return Count(n, noun)
}

// Count writes "1 day", "2 days" or "3 entries".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	if stem, ok := strings.CutSuffix(noun, "ry"); ok {
		noun = stem + "rie"
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// List writes "A, B and C", or "A, B and 7 more" past `most` names.
func List(names []string, most int) string {
	if len(names) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(names[:most-1], ", "), len(names)-most+1)
	}
	if len(names) < 2 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:len(names)-1], ", ") + " and " + names[len(names)-1]
}

// Names lists characters, or counts them when they are many.
func Names(who []*replay.History) string {
	if len(who) > 3 {
		return Count(len(who), "character")
	}
	var names []string
	for _, h := range who {
		names = append(names, h.Name)
	}
	return List(names, 3)
}

// Capital starts a text with a capital letter.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// Sentence turns an error's message into a sentence.
func Sentence(err error) string {
	text := strings.TrimSuffix(err.Error(), ".") + "."
	if first, _, _ := strings.Cut(text, " "); strings.Contains(first, ".") {
		return text // a file's name keeps its case
	}
	return Capital(text)
}

// OneLine folds a note onto a single line.
func OneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// Join joins the parts that are not empty.
func Join(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), separator)
}
