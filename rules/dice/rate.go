package dice

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Rate is HP as a sum of dice, a number, and so many for each level: "1d3 + level". The zero value is 0.
type Rate struct {
	Dice     Dice
	PerLevel int
}

// Fixed is a rate that is a plain number.
func Fixed(hp int) Rate { return Rate{Dice: Dice{Bonus: hp}} }

var levelTerm = regexp.MustCompile(`(?i)^(?:(\d{1,2}) ?[*x×]? ?)?(?:level|lvl)(?: ?[*x×] ?(\d{1,2}))?$`)

// ParseRate reads "3", "1d3", "2*level" or "1d3 + level".
func ParseRate(text string) (rate Rate, err error) {
	if plain, err := Parse(text); err == nil {
		return Rate{Dice: plain}, nil
	}
	for term := range strings.SplitSeq(text, "+") {
		term = strings.TrimSpace(term)
		if m := levelTerm.FindStringSubmatch(term); m != nil && (m[1] == "" || m[2] == "") {
			factor, _ := strconv.Atoi(cmp.Or(m[1], m[2], "1")) // the pattern allows only digits
			rate.PerLevel += factor
			continue
		}
		d, err := Parse(term)
		if err != nil || d.Count > 0 && rate.Dice.Count > 0 {
			return Rate{}, fmt.Errorf("%.40q is not a number, dice or a term in the level, such as 3, 1d3, 2*level or 1d3 + level", text)
		}
		rate.Dice = Dice{max(rate.Dice.Count, d.Count), max(rate.Dice.Sides, d.Sides), rate.Dice.Bonus + d.Bonus}
	}
	return rate, nil
}

// At is the rate for someone of a level.
func (r Rate) At(level int) Dice {
	r.Dice.Bonus += r.PerLevel * level
	return r.Dice
}

// IsFixed reports whether the rate is a plain number.
func (r Rate) IsFixed() bool { return r.Dice.Count == 0 && r.PerLevel == 0 }

func (r Rate) String() string {
	level := strconv.Itoa(r.PerLevel) + "*level"
	switch r.PerLevel {
	case 0:
		return r.Dice.String()
	case 1:
		level = "level"
	}
	if r.Dice == (Dice{}) {
		return level
	}
	return r.Dice.String() + " + " + level
}

// MarshalText writes the expression.
func (r Rate) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads the expression.
func (r *Rate) UnmarshalText(text []byte) (err error) {
	*r, err = ParseRate(string(text))
	return err
}
