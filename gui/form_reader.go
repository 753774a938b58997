package gui

import (
	"fmt"
	"strconv"
	"strings"

	"bedrest/gui/widgets"
	"bedrest/rules/calendar"
	"bedrest/rules/dice"
	"bedrest/rules/values"
)

var plainMinus = strings.NewReplacer("−", "-", "–", "-")

// reader reads a form's fields, and keeps the first error.
type reader struct{ err error }

func (r *reader) check(err error) {
	if r.err == nil {
		r.err = err
	}
}

func (r *reader) optional(what string, field *widgets.Entry) values.Optional {
	text := plainMinus.Replace(field.Value())
	if text == "" {
		return values.Optional{}
	}
	n, err := strconv.ParseInt(text, 10, 32)
	if err != nil {
		r.check(fmt.Errorf("%s must be a whole number, not %.20q", what, text))
	}
	return values.Some(int(n))
}

func (r *reader) number(what string, field *widgets.Entry) int {
	n := r.optional(what, field)
	if !n.Set {
		r.check(fmt.Errorf("%s is needed", what))
	}
	return n.Value
}

// roll reads a die that the DM may leave for Bedrest to roll, which gives 0.
func (r *reader) roll(field *widgets.Entry) int {
	n := r.optional("the roll", field)
	if n.Set && n.Value < 1 {
		r.check(fmt.Errorf("no die rolls %d", n.Value))
	}
	return n.Value
}

func (r *reader) date(field *dateField) calendar.Day {
	day, err := field.day()
	r.check(err)
	return day
}

func numberField(n int) *widgets.Entry { return widgets.NewEntry(strconv.Itoa(n), "") }

// optionalField is blank for 0.
func optionalField(n int, hint string) *widgets.Entry {
	return widgets.NewEntry(values.Optional{Value: n, Set: n != 0}.String(), hint)
}

func rollField() *widgets.Entry { return widgets.NewEntry("", "Blank: Bedrest rolls") }

// total reads what the DM rolled on some dice, if they typed it.
func (r *reader) total(amount dice.Dice, field *widgets.Entry) values.Optional {
	total := r.optional("the roll", field)
	if total.Set && (total.Value < amount.Min() || total.Value > amount.Max()) {
		r.check(fmt.Errorf("%s rolls %d to %d, not %d", amount, amount.Min(), amount.Max(), total.Value))
	}
	return total
}
