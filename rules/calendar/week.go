package calendar

import "fmt"

// Weekday returns a day's index in the week; ok is false for a day outside the week.
func (c *Calendar) Weekday(day Day) (weekday int, ok bool) {
	span := c.monthOf(day)
	date := c.dateIn(&span, day)
	month := &c.spec.Months[span.month]
	if len(c.spec.Weekdays) == 0 || month.OutsideWeek || date.Leap > 0 {
		return 0, false
	}
	first := 0
	if month.StartsOn > 0 {
		first = month.StartsOn - 1
	} else if !c.spec.WeekRestarts {
		first = c.spec.AnchorWeekday + span.inWeekBefore - c.beforeYear(c.yearIndex(c.spec.AnchorYear)).inWeek
	}
	offset := int(day - span.first)
	weekday = first + offset
	for n := range span.named {
		if c.namedOffset(&span, n) < offset {
			weekday--
		}
	}
	return mod(weekday, len(c.spec.Weekdays)), true
}

// WeekLength is the number of weekdays, which may be 0.
func (c *Calendar) WeekLength() int { return len(c.spec.Weekdays) }

// WeekdayFrom returns the first day, from a given one on, that has a weekday.
func (c *Calendar) WeekdayFrom(day Day) (found Day, weekday int, ok bool) {
	for found = day; found < day+maxMonthDays && len(c.spec.Weekdays) > 0; found++ {
		weekday, ok = c.Weekday(found)
		if ok {
			break
		}
	}
	return found, weekday, ok
}

// Declaring returns the calendar with its week turned so that a day, or the next that has a weekday, falls on one.
func (c *Calendar) Declaring(day Day, weekday int) (*Calendar, error) {
	day, was, ok := c.WeekdayFrom(day)
	if !ok {
		return c, nil
	}
	turned := *c
	turned.spec.AnchorWeekday = mod(c.spec.AnchorWeekday+weekday-was, len(c.spec.Weekdays))
	if now, _ := turned.Weekday(day); now != weekday {
		return nil, fmt.Errorf("%s must be %s, since its month always starts on the same weekday", c.Text(day), c.WeekdayLabel(was))
	}
	return &turned, nil
}
