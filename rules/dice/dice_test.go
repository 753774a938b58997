package dice_test

import (
	"testing"

	"bedrest/rules/dice"
)

func TestParse(t *testing.T) {
	for text, want := range map[string]string{"1d8": "1d8", " D6 ": "1d6", "2 d8 + 1": "2d8+1", "3d4−2": "3d4-2", "12": "12"} {
		if got, err := dice.Parse(text); err != nil || got.String() != want {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "d", "0d6", "1d0", "101d6", "1d8+", "1 2", "1d8+1d4", "99999999999999999999", "-3"} {
		if got, err := dice.Parse(text); err == nil {
			t.Errorf("%q was read as %v", text, got)
		}
	}
}

func TestAverageRoundsDown(t *testing.T) {
	if got := (dice.Dice{Count: 3, Sides: 8, Bonus: 3}).Average(); got != 16 {
		t.Errorf("3d8+3 averages %d", got)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("2d8+1")
	f.Add("100d100-9999")
	f.Fuzz(func(t *testing.T, text string) {
		d, err := dice.Parse(text)
		if err != nil {
			return
		}
		if again, err := dice.Parse(d.String()); err != nil || again != d {
			t.Errorf("%q became %v, then %v, %v", text, d, again, err)
		}
		if total := d.Roll(dice.Random); total < d.Min() || total > d.Max() {
			t.Errorf("%v rolled %d", d, total)
		}
	})
}
