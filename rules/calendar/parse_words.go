package calendar

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// reading is one way to take a typed date.
type reading struct {
	date    Date
	hasYear bool
	// paddedYear marks a year such as 0002, which was not cut short.
	paddedYear bool
	weekday    []token // as typed, if one was
	fit        fit
	rank       int
}

// hyphenatedPattern finds a name between hyphens. Calendarium writes the year before it, and spreadsheets the day.
var hyphenatedPattern = regexp.MustCompile(`\d ?- ?\pL.*- ?\d`)

// parseWords tries every name at every position and keeps the best-fitting readings.
func (c *Calendar) parseWords(text string, today, around Day) (Day, error) {
	var (
		days    []Day
		best    reading
		failure error
	)
	for _, r := range c.readings(text) {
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
	if r.hasYear && !r.paddedYear && r.date.Year >= 0 && r.date.Year < 100 && c.Date(today).Year >= 200 {
		return fmt.Errorf("the year %d is ambiguous; write it in full, as in %q", r.date.Year, c.Text(today))
	}
	if !c.fitsWeekday(r, day) {
		return fmt.Errorf("that weekday does not fit the date, which is %s", c.Long(day))
	}
	return nil
}

func (c *Calendar) fitsWeekday(r reading, day Day) bool {
	weekday, inWeek := c.Weekday(day)
	return r.weekday == nil || inWeek && match(c.names.weekdays[weekday], r.weekday) != noFit
}

// readings lists every way to take a text, the best-fitting first.
func (c *Calendar) readings(text string) []reading {
	tokens := tokenize(text)
	hyphenated := hyphenatedPattern.MatchString(text)
	found := c.readingsOf(tokens, nil, hyphenated)
	if at := c.eraAt(tokens); at >= 0 {
		tokens = slices.Concat(tokens[:at], tokens[at+len(c.names.era):])
		found = append(found, c.readingsOf(tokens, nil, hyphenated)...)
	}
	var tried []int
	for _, weekday := range c.names.weekdays {
		if n := len(weekday); match(weekday, tokens) != noFit && !slices.Contains(tried, n) {
			tried = append(tried, n)
			found = append(found, c.readingsOf(tokens[n:], tokens[:n], hyphenated)...)
		}
	}
	slices.SortStableFunc(found, func(a, b reading) int { return b.rank - a.rank })
	return found
}

// eraAt finds the era at the end of a date or just before its last number, or returns -1.
func (c *Calendar) eraAt(tokens []token) int {
	at := len(tokens) - len(c.names.era)
	switch {
	case at < 1:
		return -1
	case match(c.names.era, tokens[at:]) == exact:
		return at
	case tokens[len(tokens)-1].word == "" && match(c.names.era, tokens[at-1:]) == exact:
		return at - 1
	}
	return -1
}

func (c *Calendar) readingsOf(tokens, weekday []token, hyphenated bool) []reading {
	var found []reading
	for _, p := range c.names.phrases {
		for at := range tokens {
			fit, length := matchPhrase(p.words, tokens[at:])
			if fit == noFit {
				continue
			}
			before, beforeOK := numbersIn(tokens[:at])
			after, afterOK := numbersIn(tokens[at+length:])
			if !beforeOK || !afterOK {
				continue
			}
			for _, r := range p.read(before, after, hyphenated) {
				r.weekday, r.fit, r.rank = weekday, fit, rank(fit, p.alias, weekday != nil, length)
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

// read takes the numbers on either side of a name as a day and a year.
func (p phrase) read(before, after []token, hyphenated bool) []reading {
	numbers := slices.Concat(before, after)
	switch {
	case len(before) > 1 || len(numbers) > 2:
		return nil
	case len(numbers) == 2:
		dayFirst := p.on(numbers[0], &numbers[1])
		if len(before) == 1 && (hyphenated || numbers[0].padded) {
			return append(dayFirst, p.on(numbers[1], &numbers[0])...)
		}
		return dayFirst
	case len(numbers) == 0 && p.fixed:
		return []reading{{date: p.date}}
	case len(numbers) == 0:
		return nil
	case p.fixed && (len(after) == 1 || numbers[0].padded):
		return p.on(token{number: p.date.Day}, &numbers[0])
	}
	return p.on(numbers[0], nil)
}

// on returns the reading with a day and perhaps a year, or none if the number cannot be the day.
func (p phrase) on(day token, year *token) []reading {
	if day.padded || p.fixed && day.number != p.date.Day {
		return nil
	}
	r := reading{date: p.date}
	r.date.Day = day.number
	if year != nil {
		r.date.Year = year.number
		r.hasYear = true
		r.paddedYear = year.padded
	}
	return []reading{r}
}

// resolve finds a reading's day; with no year given, the one nearest to `around`.
func (c *Calendar) resolve(r reading, around Day) (Day, error) {
	if r.hasYear {
		return c.Day(r.date)
	}
	var best Day
	found := false
	for index, last := c.yearOf(around)-yearsToSearch, c.yearOf(around)+yearsToSearch; index <= last; index++ {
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
