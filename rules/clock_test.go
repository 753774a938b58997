package rules_test

import (
	"testing"
	"time"
	_ "time/tzdata"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/scenario"
)

func TestDaylightSavingDoesNotMiscount(t *testing.T) {
	zone, err := time.LoadLocation("America/New_York")
	scenario.Must(t, err)
	for _, night := range [][2]time.Time{
		{time.Date(2027, 3, 13, 23, 30, 0, 0, zone), time.Date(2027, 3, 14, 23, 15, 0, 0, zone)},
		{time.Date(2027, 11, 6, 0, 10, 0, 0, zone), time.Date(2027, 11, 7, 23, 50, 0, 0, zone)},
	} {
		if owed := (rules.Clock{}).Set(1, 1, false, calendar.RealDateOf(night[0])).Owed(calendar.RealDateOf(night[1])); owed != 1 {
			t.Errorf("%v to %v is %d days", night[0], night[1], owed)
		}
	}
}

func TestRealTime(t *testing.T) {
	clock := rules.Clock{}.Set(2, 3, false, 100)
	owes := func(now calendar.RealDate, want int) {
		t.Helper()
		if got := clock.Owed(now); got != want {
			t.Errorf("on day %d: %d owed, want %d", now, got, want)
		}
	}
	owes(101, 0)
	owes(102, 1)
	clock = clock.Settling(102)
	owes(103, 1) // the fraction was kept
	owes(50, 0)  // a clock set back
	clock = clock.Settling(50)
	owes(103, 1)
	clock = clock.Set(2, 3, true, 103)
	owes(200, 1)
	clock = clock.Set(1, 1, false, 200)
	owes(205, 6)
}

func TestTurnout(t *testing.T) {
	c := scenario.New(t, "A 1/30 bed=9\nB 5/30\nC 9/9\nD 9/9\nE -20/9\n3 D activity 5 type=travel")
	if members, playing, full := c.Turnout(rules.Party{}, 5); members != 4 || playing != 2 || full != 1 {
		t.Errorf("%d of %d can play, %d at full HP", playing, members, full)
	}
}
