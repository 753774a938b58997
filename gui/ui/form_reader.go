package ui

import (
	"fmt"
	"strconv"
	"strings"

	"bedrest/gui/widgets"
	"bedrest/rules/calendar"
	"bedrest/rules/dice"
	"bedrest/rules/values"
)

// PlainMinus turns the dashes that Bedrest writes into the one that Go reads.
var PlainMinus = strings.NewReplacer("−", "-", "–", "-")

// FormReader reads a form's fields, and keeps the first error.
type FormReader struct{ Err error }

// Check keeps an error, unless there is one already.
func (r *FormReader) Check(err error) {
	if r.Err == nil {
		r.Err = err
	}
}

// FieldError is an error that a form marks at its field.
type FieldError struct {
	Field *widgets.Entry
	Err   error
}

func (e *FieldError) Error() string { return e.Err.Error() }

// CheckField is Check for an error in one field.
func (r *FormReader) CheckField(field *widgets.Entry, err error) {
	if err != nil {
		r.Check(&FieldError{field, err})
	}
}

// Sum reads an amount that may be blank, or a sum such as 2500-800.
func (r *FormReader) Sum(field *widgets.Entry) values.Optional {
	if field.Value() == "" {
		return values.Optional{}
	}
	total, err := values.ParseSum(field.Value())
	r.CheckField(field, err)
	return values.Some(total)
}

// Optional reads a whole number that may be blank. `what` names it in an error.
func (r *FormReader) Optional(what string, field *widgets.Entry) values.Optional {
	text := PlainMinus.Replace(field.Value())
	if text == "" {
		return values.Optional{}
	}
	n, err := strconv.ParseInt(text, 10, 32)
	if err != nil {
		r.CheckField(field, fmt.Errorf("%s must be a whole number, not %.20q", what, text))
	}
	return values.Some(int(n))
}

// Number reads a whole number that is needed.
func (r *FormReader) Number(what string, field *widgets.Entry) int {
	n := r.Optional(what, field)
	if !n.Set {
		r.CheckField(field, fmt.Errorf("%s is needed", what))
	}
	return n.Value
}

// Roll reads a die that the DM may leave for Bedrest to roll, which gives 0.
func (r *FormReader) Roll(field *widgets.Entry) int {
	n := r.Optional("the roll", field)
	if n.Set && n.Value < 1 {
		r.Check(fmt.Errorf("no die rolls %d", n.Value))
	}
	return n.Value
}

// Date reads a date that is needed.
func (r *FormReader) Date(field *DateField) calendar.Day {
	day, err := field.Day()
	r.CheckField(field.Entry, err)
	return day
}

// NumberField returns a field that holds a number.
func NumberField(n int) *widgets.Entry { return widgets.NewEntry(strconv.Itoa(n), "") }

// OptionalField is blank for 0.
func OptionalField(n int, hint string) *widgets.Entry {
	return widgets.NewEntry(values.Optional{Value: n, Set: n != 0}.String(), hint)
}

// RollField returns a blank field for a die.
func RollField() *widgets.Entry { return widgets.NewEntry("", "Blank: Bedrest rolls") }

// Total reads what the DM rolled on some dice, if they typed it.
func (r *FormReader) Total(amount dice.Dice, field *widgets.Entry) values.Optional {
	total := r.Optional("the roll", field)
	if total.Set && (total.Value < amount.Min() || total.Value > amount.Max()) {
		r.CheckField(field, fmt.Errorf("%s rolls %d to %d, not %d", amount, amount.Min(), amount.Max(), total.Value))
	}
	return total
}
