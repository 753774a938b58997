package calendar

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

const maxDateText = 1000

var (
	errPastLimit  = fmt.Errorf("dates must lie within %d years of year 0", MaxYear)
	errNoYearZero = errors.New("this calendar has no year 0")

	relativePattern = regexp.MustCompile(`(?i)^([+-])\s*(\d+)\s*(?:d|days?)?$`)
	numericPattern  = regexp.MustCompile(`^(-?\d{1,9}) ?[-/.] ?(\d{1,9}) ?[-/.] ?(\d{1,9})\.?$`)
	countedPattern  = regexp.MustCompile(`(?i)^(?:day\s*(-?\d{1,12})|(\d{1,12}))$`)
	clockPattern    = regexp.MustCompile(`(?i)[T ]\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?\s*(?:Z|[AP]M|[+-]\d\d:?\d\d)?$`)

	plainHyphens = strings.NewReplacer("−", "-", "–", "-", "\u2010", "-", "\u2011", "-")

	relativeWords = map[string]Day{"yesterday": -1, "today": 0, "tomorrow": 1}
)

// Parse reads a date as people type it. Without a year or a month it takes the one nearest to today.
func (c *Calendar) Parse(text string, today Day) (Day, error) {
	if day, found, err := c.parseShorthand(text, today, false); found {
		return day, err
	}
	return c.ParseStrict(text, today)
}

// ParseAhead is Parse for a date that is expected to be today or later.
func (c *Calendar) ParseAhead(text string, today Day) (Day, error) {
	if day, found, err := c.parseShorthand(text, today, true); found {
		return day, err
	}
	return c.parse(text, today, today+Day(c.commonYear.days-1)/2)
}

// ParseStrict is Parse for a date in a file. It refuses a weekday, a day of the month and "3 weeks",
// since nobody knows from which day their writer counted.
func (c *Calendar) ParseStrict(text string, today Day) (Day, error) {
	return c.parse(text, today, today)
}

func (c *Calendar) parse(text string, today, around Day) (Day, error) {
	if len(text) > maxDateText {
		return 0, c.unreadable(text[:20]+"…", today)
	}
	text = tidy(text)
	if text == "" {
		return 0, fmt.Errorf("a date is needed; %s", c.spellings(today))
	}
	if offset, ok := relativeWords[strings.ToLower(text)]; ok {
		return c.within(today + offset)
	}
	if m := relativePattern.FindStringSubmatch(text); m != nil {
		offset, err := strconv.ParseInt(m[1]+m[2], 10, 40)
		if err != nil {
			return 0, errPastLimit
		}
		return c.within(today + Day(offset))
	}
	if c.spec.Counted {
		m := countedPattern.FindStringSubmatch(text)
		if m == nil {
			return 0, c.unreadable(text, today)
		}
		number, _ := strconv.Atoi(m[1] + m[2])
		return c.Day(Date{Day: number})
	}
	text = clockPattern.ReplaceAllString(text, "")
	for _, bare := range []string{text, c.withoutEra(text)} {
		if m := numericPattern.FindStringSubmatch(bare); m != nil {
			return c.parseNumeric(text, m[1:], today)
		}
	}
	return c.parseWords(text, today, around)
}

// withoutEra removes the era from either end of a date, and leaves it in lower case.
func (c *Calendar) withoutEra(text string) string {
	text, era := strings.ToLower(text), strings.ToLower(tidy(c.spec.Era))
	for _, spelling := range []string{era, strings.ReplaceAll(era, ".", "")} {
		if rest, found := strings.CutSuffix(text, spelling); found && spelling != "" {
			return strings.TrimRight(rest, ", ")
		}
		if rest, found := strings.CutPrefix(text, spelling); found && spelling != "" {
			return strings.TrimLeft(rest, ", ")
		}
	}
	return text
}

// parseNumeric reads year-month-day, and day and month in either order only where one order fits.
func (c *Calendar) parseNumeric(text string, parts []string, today Day) (Day, error) {
	var n [3]int
	for i, part := range parts {
		n[i], _ = strconv.Atoi(part)
	}
	if len(parts[0]) > 2 {
		return c.numbered(n[0], n[1], n[2])
	}
	dayFirst, dayFirstErr := c.numbered(n[2], n[1], n[0])
	monthFirst, monthFirstErr := c.numbered(n[2], n[0], n[1])
	switch {
	case len(parts[2]) <= 2:
		return 0, fmt.Errorf("%q is ambiguous: any part could be the year; %s", text, c.spellings(today))
	case dayFirstErr != nil && monthFirstErr != nil:
		return 0, dayFirstErr
	case dayFirstErr != nil:
		return monthFirst, nil
	case monthFirstErr != nil || dayFirst == monthFirst:
		return dayFirst, nil
	}
	return 0, fmt.Errorf("%q is ambiguous; write %q or %q, or year-month-day as %d-%02d-%02d",
		text, c.Text(dayFirst), c.Text(monthFirst), n[2], n[1], n[0])
}

func (c *Calendar) numbered(year, number, day int) (Day, error) {
	month, found := c.monthNumbered(number)
	if !found {
		return 0, fmt.Errorf("there is no month %d", number)
	}
	return c.Day(Date{Year: year, Month: month, Day: day})
}

// monthNumbered finds a month's index by its number, which does not count festivals.
func (c *Calendar) monthNumbered(number int) (index int, found bool) {
	for i, month := range c.spec.Months {
		if month.Festival {
			continue
		}
		number--
		if number == 0 {
			return i, true
		}
	}
	return 0, false
}

func (c *Calendar) unreadable(text string, today Day) error {
	return fmt.Errorf("%q is not a date; %s", text, c.spellings(today))
}

func (c *Calendar) spellings(today Day) string {
	return fmt.Sprintf("write it like %q, or +10 for ten days from today", c.Text(today))
}

func tidy(text string) string { return strings.Join(strings.Fields(plainHyphens.Replace(text)), " ") }
