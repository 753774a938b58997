// Package dice reads, rolls and weighs expressions such as 2d8+1.
package dice

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
)

// Limits on an expression.
const (
	MaxCount = 100
	MaxSides = 100
	MaxBonus = 9999
)

// Dice is Count dice of Sides sides, plus Bonus. The zero value is no dice at all.
type Dice struct{ Count, Sides, Bonus int }

// Roller rolls one die.
type Roller func(sides int) int

// Random rolls fairly.
func Random(sides int) int { return rand.IntN(sides) + 1 }

var pattern = regexp.MustCompile(`^(?:(\d{0,9})d(\d{1,9})([+-]\d{1,9})?|(\d{1,9}))$`)

// Parse reads "2d8+1", "d6" or a plain number.
func Parse(text string) (Dice, error) {
	m := pattern.FindStringSubmatch(strings.ToLower(strings.ReplaceAll(squeeze(text), "−", "-")))
	if m == nil {
		return Dice{}, fmt.Errorf("%.40q is neither a number nor dice like 1d8+1", text)
	}
	var d Dice
	d.Bonus, _ = strconv.Atoi(m[3] + m[4])
	if m[2] != "" {
		d.Count = 1
		d.Sides, _ = strconv.Atoi(m[2])
	}
	if m[1] != "" {
		d.Count, _ = strconv.Atoi(m[1])
	}
	if m[2] != "" && (d.Count < 1 || d.Count > MaxCount || d.Sides < 1 || d.Sides > MaxSides) {
		return Dice{}, fmt.Errorf("%q is out of range: use 1 to %d dice of 1 to %d sides", text, MaxCount, MaxSides)
	}
	if d.Bonus < -MaxBonus || d.Bonus > MaxBonus {
		return Dice{}, fmt.Errorf("%q is out of range: the limit is %d", text, MaxBonus)
	}
	return d, nil
}

var spaceBesideSign = regexp.MustCompile(`\s*([-+−dD])\s*`)

// squeeze drops spaces around signs, but not between digits: "1 2" is not 12.
func squeeze(text string) string {
	return spaceBesideSign.ReplaceAllString(strings.TrimSpace(text), "$1")
}

func (d Dice) String() string {
	switch {
	case d.Count == 0:
		return strconv.Itoa(d.Bonus)
	case d.Bonus == 0:
		return fmt.Sprintf("%dd%d", d.Count, d.Sides)
	}
	return fmt.Sprintf("%dd%d%+d", d.Count, d.Sides, d.Bonus)
}

// MarshalText writes the expression.
func (d Dice) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads the expression.
func (d *Dice) UnmarshalText(text []byte) (err error) {
	*d, err = Parse(string(text))
	return err
}

// Min is the lowest total. No total is below 0.
func (d Dice) Min() int { return max(0, d.Count+d.Bonus) }

// Max is the highest total.
func (d Dice) Max() int { return max(0, d.Count*d.Sides+d.Bonus) }

// Average is the mean rounded down, which forecasts use.
func (d Dice) Average() int { return max(0, d.Count*(d.Sides+1)/2+d.Bonus) }

// Halves is twice the mean, which is a whole number.
func (d Dice) Halves() int { return max(0, d.Count*(d.Sides+1)+2*d.Bonus) }

// Roll returns one total.
func (d Dice) Roll(roll Roller) int {
	total := d.Bonus
	for range d.Count {
		total += roll(d.Sides)
	}
	return max(0, total)
}
