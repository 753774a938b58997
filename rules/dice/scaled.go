package dice

import (
	"fmt"
	"strconv"
	"strings"
)

// Scaled is dice whose total is multiplied, as in 1d6 x 30. The zero value is blank.
type Scaled struct {
	Dice  Dice
	Times int
}

// ParseScaled reads "1d6 x 30", plain dice, a number, or nothing.
func ParseScaled(text string) (Scaled, error) {
	if strings.TrimSpace(text) == "" {
		return Scaled{}, nil
	}
	rolled, factor, scaled := strings.Cut(strings.NewReplacer("×", "x", "*", "x", "X", "x").Replace(text), "x")
	d, err := Parse(rolled)
	if err != nil || !scaled {
		return Scaled{d, 1}, err
	}
	times, err := strconv.Atoi(strings.TrimSpace(factor))
	if err != nil || times < 1 || times > MaxBonus {
		return Scaled{}, fmt.Errorf("%.40q is not dice such as 1d6 x 30", text)
	}
	return Scaled{d, times}, nil
}

// IsBlank holds for the zero value.
func (s Scaled) IsBlank() bool { return s.Times == 0 }

func (s Scaled) String() string {
	switch s.Times {
	case 0:
		return ""
	case 1:
		return s.Dice.String()
	}
	return fmt.Sprintf("%s x %d", s.Dice, s.Times)
}

// MarshalText writes the expression.
func (s Scaled) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads the expression.
func (s *Scaled) UnmarshalText(text []byte) (err error) {
	*s, err = ParseScaled(string(text))
	return err
}

// Total is the result, given a way to total the dice.
func (s Scaled) Total(total func(Dice) int) int { return total(s.Dice) * s.Times }

// RandomTotal rolls some dice fairly.
func RandomTotal(d Dice) int { return d.Roll(Random) }
