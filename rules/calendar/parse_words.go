package calendar

import (
	"fmt"
	"slices"
	"strings"
)

// reading is one way to take a typed date.
type reading struct {
	date    Date
	hasYear bool
	weekday []token // as typed, if one was
	rank    int
}

// parseWords tries every name at every position and keeps the best-fitting readings.
func (c *Calendar) parseWords(text string, today, around Day) (Day, error) {
	readings := c.readings(tokenize(text))
	slices.SortStableFunc(readings, func(a, b reading) int { return b.rank - a.rank })
	var (
		days    []Day
		best    reading
		failure error
	)
	for _, r := range readings {
		day, err := c.resolve(r, around)
		switch {
		case err == nil && (c.Text(day) == text || c.Long(day) == text):
			return day, nil // exactly as Bedrest writes it
		case len(days) > 0 && r.rank < best.rank, failure != nil && r.rank < best.rank:
		case err != nil:
			if failure == nil && len(days) == 0 {
				failure, best = err, r
			}
		case !slices.Contains(days, day):
			days, best = append(days, day), r
		}
	}
	switch {
	case len(days) > 1:
		return 0, fmt.Errorf("%q is ambiguous; write %q or %q", text, c.Text(days[0]), c.Text(days[1]))
	case len(days) == 1:
		return days[0], c.checkReading(best, days[0], today)
	case failure != nil:
		return 0, failure
	}
	return 0, c.unreadable(text, today)
}

// checkReading refuses a date whose parts disagree, or whose year looks cut short.
func (c *Calendar) checkReading(r reading, day, today Day) error {
	if r.hasYear && r.date.Year >= 0 && r.date.Year < 100 && c.Date(today).Year >= 200 {
		return fmt.Errorf("the year %d is ambiguous; write it in full, as in %q", r.date.Year, c.Text(today))
	}
	if weekday, ok := c.Weekday(day); r.weekday != nil && (!ok || match(c.names.weekdays[weekday], r.weekday) == noFit) {
		return fmt.Errorf("that weekday does not fit the date, which is %s", c.Long(day))
	}
	return nil
}

func (c *Calendar) readings(tokens []token) []reading {
	found := c.readingsOf(tokens, nil)
	if era := c.names.era; len(era) > 0 && len(tokens) > len(era) && match(era, tokens[len(tokens)-len(era):]) == exact {
		tokens = tokens[:len(tokens)-len(era)]
		found = append(found, c.readingsOf(tokens, nil)...)
	}
	var tried []int
	for _, weekday := range c.names.weekdays {
		if n := len(weekday); match(weekday, tokens) != noFit && !slices.Contains(tried, n) {
			tried = append(tried, n)
			found = append(found, c.readingsOf(tokens[n:], tokens[:n])...)
		}
	}
	return found
}

func (c *Calendar) readingsOf(tokens, weekday []token) []reading {
	var found []reading
	for _, p := range c.names.phrases {
		for at := range tokens {
			fit, length := matchPhrase(p.words, tokens[at:])
			if fit == noFit {
				continue
			}
			before, beforeOK := numbersIn(tokens[:at])
			after, afterOK := numbersIn(tokens[at+length:])
			if r, ok := p.read(before, after); ok && beforeOK && afterOK {
				r.weekday, r.rank = weekday, rank(fit, p.alias, weekday != nil, length)
				found = append(found, r)
			}
		}
	}
	return found
}

// matchPhrase also takes the first word alone for a longer name: "Feast" for "Feast of the Moon".
func matchPhrase(name, typed []token) (fit, int) {
	if fit := match(name, typed); fit != noFit {
		return fit, len(name)
	}
	if name[0].word != "" && match(name[:1], typed) != noFit && !strings.EqualFold(name[0].word, "the") {
		return abbreviated, 1
	}
	return noFit, 0
}

// rank prefers whole names to abbreviations, months to holidays, and readings that need no weekday.
func rank(f fit, alias, weekday bool, words int) int {
	score := int(f)*1000 + min(words, 99)
	if !alias {
		score += 200
	}
	if !weekday {
		score += 100
	}
	return score
}

// read places the numbers on either side of a name: a day, then a year.
func (p phrase) read(before, after []int) (reading, bool) {
	r := reading{date: p.date}
	numbers := slices.Concat(before, after)
	switch {
	case len(before) > 1 || len(numbers) > 2:
		return r, false
	case len(numbers) == 2:
		r.date.Day, r.date.Year, r.hasYear = numbers[0], numbers[1], true
		return r, !p.fixed || r.date.Day == p.date.Day
	case len(numbers) == 0:
		return r, p.fixed
	case p.fixed && len(after) == 1:
		r.date.Year, r.hasYear = after[0], true
		return r, true
	}
	r.date.Day = numbers[0]
	return r, !p.fixed || r.date.Day == p.date.Day
}

// resolve finds a reading's day; with no year given, the one nearest to `around`.
func (c *Calendar) resolve(r reading, around Day) (Day, error) {
	if r.hasYear {
		return c.Day(r.date)
	}
	const yearsAround = 8 // enough to reach a leap day
	var best Day
	found := false
	for index, last := c.yearOf(around)-yearsAround, c.yearOf(around)+yearsAround; index <= last; index++ {
		r.date.Year = c.yearNumber(index)
		day, err := c.Day(r.date)
		if err == nil && (!found || max(day-around, around-day) <= max(best-around, around-best)) {
			best, found = day, true
		}
	}
	if !found {
		r.date.Year = c.Date(around).Year
		return c.Day(r.date)
	}
	return best, nil
}
