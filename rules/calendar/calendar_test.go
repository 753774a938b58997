package calendar_test

import (
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"bedrest/persistence/calendars"
	"bedrest/rules/calendar"
	"bedrest/rules/scenario"
)

func builtin(t scenario.T, name string) *calendar.Calendar {
	t.Helper()
	choice, err := calendars.Builtin(name)
	scenario.Must(t, err)
	return choice.Calendar
}

func parse(t scenario.T, c *calendar.Calendar, text string) calendar.Day {
	t.Helper()
	day, err := c.Parse(text, 0)
	scenario.Must(t, err)
	return day
}

func randomCalendar(t *rapid.T) *calendar.Calendar {
	number := func(least, most int) int { return rapid.IntRange(least, most).Draw(t, "n") }
	name := func() string {
		return rapid.SampledFrom([]string{"Thaw", "Thawing", "thaw", "", "Ready'reat", "Feast of the Moon", "2 Yule", "Lithe (1)", "Éa", "五月", "Day", "May", "Thaw (Mud)", "May (The Greening)", "The Thaw"}).Draw(t, "name")
	}
	spec := calendar.Spec{YearZero: number(0, 1) == 1, WeekRestarts: number(0, 3) == 3, AnchorYear: number(1, 3000), Origin: calendar.Day(number(-999, 999))}
	spec.Era = rapid.SampledFrom([]string{"", "CY", "of the Third Age"}).Draw(t, "era")
	for range number(0, 16) {
		spec.Weekdays = append(spec.Weekdays, rapid.SampledFrom([]string{"Sunday", "II", "3rd", "", "Star day"}).Draw(t, "weekday"))
	}
	for i := range number(1, 14) {
		outside := number(0, 3) == 3
		spec.Months = append(spec.Months, calendar.Month{Name: name(), Days: number(0, 40) + max(0, 1-i), Festival: outside, OutsideWeek: outside, NumberOffset: max(0, number(-5, 1))})
	}
	for range number(0, 3) {
		leap := calendar.LeapDay{Name: name(), Month: number(0, len(spec.Months)-1), Days: 1, OutsideWeek: number(0, 1) == 1, After: number(0, 41)}
		leap.TakesNumber = number(0, 1) == 1
		for range number(1, 3) {
			leap.Years = append(leap.Years, calendar.LeapTerm{Every: number(1, 30), Offset: number(-3, 3), Except: number(0, 2) == 2})
		}
		spec.LeapDays = append(spec.LeapDays, leap)
	}
	c, err := calendar.New(spec)
	scenario.Must(t, err)
	return c
}

func randomDay(t *rapid.T, c *calendar.Calendar) calendar.Day {
	reach := int(c.MeanYear()) * rapid.SampledFrom([]int{2, 2000, 60000}).Draw(t, "years")
	return calendar.Day(rapid.IntRange(-reach, reach).Draw(t, "day"))
}

func TestDayToDateToTextToDay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := randomCalendar(t)
		start, today := randomDay(t, c), randomDay(t, c)
		for day := start; day < start+45; day++ {
			if got, err := c.Day(c.Date(day)); err != nil || got != day {
				t.Fatalf("day %d is %+v, which is day %d, %v", day, c.Date(day), got, err)
			}
			for _, text := range []string{c.Text(day), c.Long(day)} {
				if got, err := c.Parse(text, today); err != nil || got != day {
					t.Fatalf("day %d is %q, which is day %d, %v", day, text, got, err)
				}
			}
		}
	})
}

func TestWeekdaysRunOnAcrossFestivalsAndYears(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := randomCalendar(t)
		start, previous := randomDay(t, c), -1
		for day := start; day < start+600 && !c.Spec().WeekRestarts; day++ {
			if weekday, ok := c.Weekday(day); ok {
				if previous >= 0 && weekday != (previous+1)%c.WeekLength() {
					t.Fatalf("%s has weekday %d after %d", c.Text(day), weekday, previous)
				}
				previous = weekday
			}
		}
	})
}

func TestPagesHoldEveryDayOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := randomCalendar(t)
		day := randomDay(t, c)
		page := c.Page(day)
		next := page.First
		for _, row := range page.Rows {
			if row.First != next || row.Column+row.Count > page.Columns {
				t.Fatalf("row %+v in %+v", row, page)
			}
			next += calendar.Day(row.Count)
		}
		if day < page.First || day > page.Last || next != page.Last+1 || c.Page(next).First != next {
			t.Fatalf("day %d is on %+v", day, page)
		}
	})
}

func TestGregorianAgreesWithGo(t *testing.T) {
	c := builtin(t, "gregorian")
	epoch := parse(t, c, "1970-01-01")
	rapid.Check(t, func(t *rapid.T) {
		start := rapid.IntRange(-30_000_000, 30_000_000).Draw(t, "days")
		for days := start; days < start+400; days++ {
			want, day := time.Unix(int64(days)*24*60*60, 0).UTC(), epoch+calendar.Day(days)
			date := c.Date(day)
			weekday, _ := c.WeekdayName(day)
			if date.Year != want.Year() || c.MonthName(date) != want.Month().String() || date.Day != want.Day() || weekday != want.Weekday().String() {
				t.Fatalf("got %s, want %s", c.Long(day), want)
			}
		}
	})
}

func TestBuiltInCalendars(t *testing.T) {
	for _, c := range []struct {
		calendar, from string
		days           calendar.Day
		want           string
	}{
		{"greyhawk", "25 Sunsebb 576", 28, "Godsday 18 Fireseek 577 CY"},
		{"greyhawk", "28 Sunsebb -1", 1, "Starday 1 Needfest 1 CY"},
		{"harptos", "20 Flamerule 1492", 28, "Sixth-day 16 Eleasis 1492 DR"},
		{"harptos", "20 Flamerule 1491", 28, "Seventh-day 17 Eleasis 1491 DR"},
		{"harptos", "Midsummer 1492", 1, "Shieldmeet 1492 DR"},
		{"days", "Day 28", 400, "Day 428"},
	} {
		cal := builtin(t, c.calendar)
		if got := cal.Long(parse(t, cal, c.from) + c.days); got != c.want {
			t.Errorf("%s + %d: got %s, want %s", c.from, c.days, got, c.want)
		}
	}
}

func TestGreyhawkMoons(t *testing.T) {
	c := builtin(t, "greyhawk")
	if phases := c.Phases(parse(t, c, "4 Needfest 591")); !phases[0].New || !phases[1].Full {
		t.Errorf("Needfest 4: %+v", phases)
	}
	if phases := c.Phases(parse(t, c, "4 Richfest 576")); !phases[0].Full || !phases[1].Full {
		t.Errorf("Richfest 4: %+v", phases)
	}
}

func TestDatesAsPeopleTypeThem(t *testing.T) {
	for _, c := range []struct {
		calendar, today string
		typed           map[string]string
	}{
		{"greyhawk", "11 Planting 576", map[string]string{
			"planting 12th, 576 CY": "12 Planting 576 CY", "the 12th of PLANTING": "12 Planting 576 CY", "3 flo": "3 Flocktime 576 CY",
			"+10": "21 Planting 576 CY", "−11": "7 Growfest 576 CY", "tomorrow": "12 Planting 576 CY", "28 sunsebb": "28 Sunsebb 575 CY",
			"readyreat 2 577": "2 Ready'reat 577 CY", "576-04-12": "12 Planting 576 CY", "Waterday 12 Planting": "12 Planting 576 CY",
			"3 read": "!ambiguous", "29 Planting": "!has no day 29", "Planting": "!not a date", "1 Planting 0": "!no year 0", "": "!a date is needed",
			"Godsday": "11 Planting 576 CY", "next godsday": "18 Planting 576 CY", "last Godsday": "4 Planting 576 CY", "moon": "17 Planting 576 CY",
			"sun": "16 Planting 576 CY", "s": "!ambiguous", "Saturday": "!not a date", "12th": "12 Planting 576 CY", "the 9th": "9 Planting 576 CY",
			"28": "28 Planting 576 CY", "29": "!not a date", "3 weeks": "4 Flocktime 576 CY", "In a week": "18 Planting 576 CY",
			"10 days": "21 Planting 576 CY", "2 weeks ago": "4 Growfest 576 CY", "in 2 days ago": "!not a date", "3 w": "3 Wealsun 576 CY",
			"576-04-12 CY": "12 Planting 576 CY", "cy 576-04-12": "12 Planting 576 CY", "12 Planting CY 576": "12 Planting 576 CY", "576-04-12 DR": "!not a date",
			"Starday 12 Planting": "!weekday does not fit", "1 Planting 9999999": "!within 999999 years", "+99999999999": "!within 999999 years",
		}},
		{"greyhawk", "11 Planting 2", map[string]string{
			"0002-Planting-14": "14 Planting 2 CY", "403-Planting-14": "14 Planting 403 CY", "14-Planting-403": "14 Planting 403 CY",
			"14-Planting-0002": "14 Planting 2 CY", "0002/Planting/14": "14 Planting 2 CY", "0002–Planting–14": "14 Planting 2 CY",
			"2 Planting 14": "2 Planting 14 CY", "2-Planting-2": "2 Planting 2 CY", "0002-Planting": "!not a date",
			"2-Planting-14": `!write "2 Planting 14 CY" or "14 Planting 2 CY"`, "02-Planting-14": "!ambiguous",
		}},
		{"harptos", "1 Mirtul 1491", map[string]string{
			"1492-Midsummer-1": "Midsummer 1492 DR", "0002-Hammer-14": "14 Hammer 2 DR",
			"midsummer": "Midsummer 1491 DR", "Midsummer 1492": "Midsummer 1492 DR", "shieldmeet": "Shieldmeet 1492 DR",
			"1": "1 Mirtul 1491 DR", "30": "30 Tarsakh 1491 DR", "third": "3 Mirtul 1491 DR", "2 tendays": "21 Mirtul 1491 DR",
			"feast": "Feast of the Moon 1490 DR", "Shieldmeet 1491": "!there is no Shieldmeet in 1491", "mid": "!ambiguous",
		}},
		{"days", "Day 30", map[string]string{"12": "Day 12", "2 weeks": "Day 44", "12th": "!not a date"}},
		{"gregorian", "2027-03-01", map[string]string{
			"2027-03-05": "5 March 2027", "2027/3/5 00:00:00": "5 March 2027", "Mar 5, 2027": "5 March 2027", "5-Mar-2027": "5 March 2027",
			"25/03/2027": "25 March 2027", "3/25/2027": "25 March 2027", "Fri, 5 Mar 2027": "5 March 2027",
			"03/04/2027": "!ambiguous", "1/2/27": "!ambiguous", "5-Mar-27": "!ambiguous", "46447": "!not a date", "2027-02-29": "!has no day 29",
		}},
	} {
		cal := builtin(t, c.calendar)
		for typed, want := range c.typed {
			day, err := cal.Parse(typed, parse(t, cal, c.today))
			if cause, refused := strings.CutPrefix(want, "!"); refused && (err == nil || !strings.Contains(err.Error(), cause)) || !refused && (err != nil || cal.Text(day) != want) {
				t.Errorf("%q: got %s, %v; want %s", typed, cal.Text(day), err, want)
			}
		}
	}
}

func TestADayOfTheMonthAheadSkipsMonthsThatLackIt(t *testing.T) {
	c := builtin(t, "gregorian")
	for typed, want := range map[string]string{"1": "1 February 2027", "30th": "30 March 2027", "31": "31 January 2027", "Sat": "6 February 2027"} {
		if day, err := c.ParseAhead(typed, parse(t, c, "2027-01-31")); err != nil || c.Text(day) != want {
			t.Errorf("%q: got %s, %v; want %s", typed, c.Text(day), err, want)
		}
	}
}

func TestAFileMayNotUseShorthand(t *testing.T) {
	c := builtin(t, "gregorian")
	for _, text := range []string{"12", "12th", "Saturday", "3 weeks", "2 days ago"} {
		if day, err := c.ParseStrict(text, 0); err == nil {
			t.Errorf("%q was read as %s", text, c.Text(day))
		}
	}
}

func TestNumeralsAndEpithetsAreReadButNotWritten(t *testing.T) {
	c, err := calendar.New(calendar.Spec{AnchorYear: 300, Weekdays: []string{"I", "2", "3rd", "Restday"}, Months: []calendar.Month{
		{Name: "Thaw (The Dripping)", Days: 8}, {Name: "Heat (Early)", Days: 8}, {Name: "Heat (Late)", Days: 8}, {Name: "Lull (2)", Days: 8},
	}})
	scenario.Must(t, err)
	for typed, want := range map[string]string{
		"I, 1 Thaw (The Dripping) 300": "1 Thaw 300", "2 dripping 300": "2 Thaw 300", "3 Thaw 300": "3 Thaw 300",
		"4 Heat (Late) 300": "Restday 4 Heat (Late) 300", "1 Lull 300": "1 Lull (2) 300",
	} {
		if got := c.Long(parse(t, c, typed)); got != want {
			t.Errorf("%q is written %q, want %q", typed, got, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	all := []*calendar.Calendar{builtin(f, "gregorian"), builtin(f, "greyhawk"), builtin(f, "harptos"), builtin(f, "days")}
	for _, seed := range []string{"12th of Planting, 576 CY", "2027-03-01T10:00", "+10", "Shieldmeet -4", "day 7", "1/2/2003", "next sat", "12th", "2 weeks ago"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, c := range all {
			if day, err := c.Parse(text, 1000); err == nil && (!c.Holds(day) || parse(t, c, c.Text(day)) != day) {
				t.Errorf("%q is day %d, written %q", text, day, c.Text(day))
			}
		}
	})
}

func BenchmarkDate(b *testing.B) {
	c := builtin(b, "gregorian")
	for _, year := range []string{"5", "50000"} {
		day := parse(b, c, "1 July "+year)
		b.Run("year"+year, func(b *testing.B) {
			for b.Loop() {
				c.Date(day)
			}
		})
	}
}
