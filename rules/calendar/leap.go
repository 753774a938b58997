package calendar

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
)

const (
	maxLeapTerms  = 12
	maxLeapPeriod = 200_000
)

// LeapRule picks years. The first term that divides (year - Offset) decides; with none, it is no leap year.
// Years are counted with a year 0, so in a calendar without one, the year -1 counts as 0.
type LeapRule []LeapTerm

// LeapTerm is one clause of a LeapRule.
type LeapTerm struct {
	Every  int
	Offset int
	Except bool
}

// GregorianLeapRule is "400, !100, 4".
func GregorianLeapRule() LeapRule {
	return LeapRule{{Every: 400}, {Every: 100, Except: true}, {Every: 4}}
}

// ParseLeapRule reads terms such as "400, !100, 4"; "4+1" is every fourth year, counted from year 1.
func ParseLeapRule(text string) (LeapRule, error) {
	var rule LeapRule
	for word := range strings.SplitSeq(strings.ReplaceAll(text, " ", ""), ",") {
		var term LeapTerm
		word, term.Except = strings.CutPrefix(word, "!")
		every, offset, shifted := strings.Cut(word, "+")
		var err error
		term.Every, err = strconv.Atoi(every)
		if err == nil && shifted {
			term.Offset, err = strconv.Atoi(offset)
		}
		if err != nil {
			return nil, fmt.Errorf("%q is not a leap rule; write it like 4, or 400, !100, 4", text)
		}
		rule = append(rule, term)
	}
	return rule, rule.validate()
}

func (r LeapRule) String() string {
	words := make([]string, len(r))
	for i, term := range r {
		words[i] = strconv.Itoa(term.Every)
		if term.Except {
			words[i] = "!" + words[i]
		}
		if term.Offset != 0 {
			words[i] += "+" + strconv.Itoa(mod(term.Offset, term.Every))
		}
	}
	return strings.Join(words, ", ")
}

func (r LeapRule) validate() error {
	if len(r) == 0 || len(r) > maxLeapTerms {
		return fmt.Errorf("a leap rule needs 1 to %d intervals", maxLeapTerms)
	}
	for _, term := range r {
		if term.Every < 1 {
			return fmt.Errorf("a leap interval of %d years is impossible", term.Every)
		}
		if term.Offset < -MaxYear || term.Offset > MaxYear {
			return errors.New("the leap rule's offset is out of range")
		}
	}
	if r.period() > maxLeapPeriod {
		return fmt.Errorf("the leap rule takes more than %d years to repeat", maxLeapPeriod)
	}
	return nil
}

func (r LeapRule) period() int {
	period := 1
	for _, term := range r {
		if term.Every > maxLeapPeriod || period > maxLeapPeriod {
			return maxLeapPeriod + 1
		}
		a, b := period, term.Every
		for b != 0 {
			a, b = b, a%b
		}
		period = period / a * term.Every
	}
	return period
}

// Holds reports whether the rule picks a year.
func (r LeapRule) Holds(year int) bool {
	for _, term := range r {
		if (year-term.Offset)%term.Every == 0 {
			return !term.Except
		}
	}
	return false
}

// Within returns the rule for the years that `years` also picks, such as a leap day's in a leap month.
func (r LeapRule) Within(years LeapTerm) (LeapRule, error) {
	if err := cmp.Or(r.validate(), LeapRule{years}.validate()); err != nil {
		return nil, err
	}
	var both LeapRule
	for _, term := range r {
		every := LeapRule{term, years}.period()
		for year := mod(years.Offset, years.Every); year < every; year += years.Every {
			if (year-term.Offset)%term.Every == 0 {
				both = append(both, LeapTerm{Every: every, Offset: year, Except: term.Except})
				break
			}
		}
	}
	if len(both) == 0 {
		both = LeapRule{{Every: 1, Except: true}} // the two never meet
	}
	return both, both.validate()
}

// leapCounts holds, for each year of one period, the leap years before it.
type leapCounts []int32

func (r LeapRule) counts() leapCounts {
	counts := make(leapCounts, r.period()+1)
	for year := range len(counts) - 1 {
		counts[year+1] = counts[year]
		if r.Holds(year) {
			counts[year+1]++
		}
	}
	return counts
}

// before counts the leap years from year 0 up to year, and is negative before year 0.
func (c leapCounts) before(year int) int {
	period := len(c) - 1
	within := mod(year, period)
	return (year-within)/period*int(c[period]) + int(c[within])
}

func mod(a, n int) int { return (a%n + n) % n }
