package calendar

import (
	"fmt"
	"time"

	"bedrest/rules/values"
)

// RealDate is a real-world date, as days since 1970. Counting dates, not hours, is what keeps daylight saving out of it.
type RealDate int

const secondsInDay = 24 * 60 * 60

// RealDateOf is the date on the wall where a time was read.
func RealDateOf(t time.Time) RealDate {
	year, month, day := t.Date()
	return RealDate(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsInDay)
}

// Time is the start of the date, for formatting.
func (d RealDate) Time() time.Time { return time.Unix(int64(d)*secondsInDay, 0).UTC() }

// ISO writes 2027-01-04, or nothing for the zero value.
func (d RealDate) ISO() string {
	if d == 0 {
		return ""
	}
	return d.Time().Format(time.DateOnly)
}

// Validate refuses a date before 1970 or after 9999.
func (d RealDate) Validate() error {
	const year9999 = 2_932_896
	return values.InRange("a real date, in days since 1970,", int(d), 0, year9999)
}

// ParseRealDate reads a date with its year, written so that day and month are not in doubt. Blank is the zero value.
func ParseRealDate(text string) (RealDate, error) {
	if text == "" {
		return 0, nil
	}
	for _, layout := range []string{"2006-1-2", time.DateTime, "2006/1/2", "2.1.2006", "2 Jan 2006", "2 January 2006", "Jan 2, 2006", "January 2, 2006"} {
		if date, err := time.Parse(layout, text); err == nil && date.Year() >= 1970 {
			return RealDateOf(date), nil
		}
	}
	return 0, fmt.Errorf("%.40q is not a real date such as 2027-01-30", text)
}
