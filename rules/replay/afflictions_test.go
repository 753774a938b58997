package replay_test

import (
	"testing"

	"pgregory.net/rapid"

	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/scenario"
)

func TestAfflictions(t *testing.T) {
	const ill = "1 A afflict label=rot "
	for name, script := range map[string]string{
		"a cap takes HP at its onset":            "A 40/40 rest=60\n" + ill + "3 onset=2 effects=disease,cap_25%\n? 2 A hp=40\n? 3 A hp=10 rest=0\n? 6 A hp=10 ill=0\n? 7 A hp=11",
		"rest and magic stop at a cap":           "A 1/40\n" + ill + "effects=curse,cap_10%\n2 A cure 9\n? 2 A hp=4 full=never\n? 36500 A hp=4",
		"the harshest holds":                     "A 40/40\n" + ill + "2 effects=curse,cap_10%\n" + ill + "9 effects=disease,cap_50%\n? 1 A hp=4\n? 10 A hp=11",
		"fractions are carried":                  "A 1/40 con=18\n" + ill + "effects=disease,healing_30%\n? 4 A hp=1\n? 5 A hp=2\n? 11 A hp=4 rest=0",
		"no healing at all has no date":          "A 1/40\n" + ill + "effects=disease,healing_0%\n? 1 A full=never up=1",
		"a useless cure is still aid":            "A 1/40\n" + ill + "effects=disease,no-cures\n1 A damage 3\n1 A cure 9\n? 1 A is=coma",
		"a sickbed outlasts bed rest":            "A 1/40 bed=2\n" + ill + "5 effects=disease,bed\n? 3 A is=bedridden hp=1 bed=0\n? 6 A is=up hp=4",
		"bed rest outlasts a sickbed":            "A 1/40 bed=5\n" + ill + "2 effects=disease,bed\n? 3 A is=bedridden up=6",
		"over on the deadline is in time":        "A 9/9\n" + ill + "5 fatal=5 effects=poison\n? 6 A is=up ill=0",
		"a deadline counts from the onset":       "A 9/9\n" + ill + "onset=2 fatal=3 effects=poison\n? 5 A is=up\n? 6 A is=dead",
		"death ends them all":                    "A 9/9\n" + ill + "effects=curse,bed\n2 A hp -20\n3 A raise 0\n? 3 A is=up ill=0",
		"heal ends a disease to come":            "A 9/9\n" + ill + "onset=9 fatal=1 effects=disease\n2 A heal\n? 30 A is=up ill=0",
		"a sickbed spoils training":              "A 9/9\n1 A activity 7 type=training gain=4\n" + ill + "1 onset=3 effects=disease,bed\n? 9 A level=1",
		"of two alike, the deadly one is lifted": "A 9/9\n" + ill + "effects=disease\n" + ill + "fatal=5 effects=disease\n2 A lift label=rot\n? 9 A is=up ill=1",
		"a lift ends one":                        "A 9/9\n" + ill + "effects=curse,unfit\n" + ill + "effects=disease\n4 A lift label=ROT\n? 1 A play=4\n? 4 A ill=1",
	} {
		t.Run(name, func(t *testing.T) { scenario.Check(t, scenario.New(t, script), script) })
	}
}

func TestWhatHoldsOfAnyAfflictions(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for _, h := range scenario.Random(t).Roster {
			for s := range h.Days(h.Joined, 90) {
				var active journal.Effects
				for _, a := range s.Afflictions() {
					if a.Covers(s.Day) {
						active = active.Harshest(a.Effects)
					}
					if s.Day >= min(a.End, a.Deadline) || !s.Condition.Living() {
						t.Fatalf("day %d: %+v is still there", s.Day, a)
					}
				}
				switch {
				case s.Ill != active, s.HP > s.HPLimit():
					t.Fatalf("day %d: %+v under %v", s.Day, s, active)
				case active.Bed && s.IsUp(), active.Unfit && s.CanPlay(), active.StopsTheCount() && s.RestDays > 0:
					t.Fatalf("day %d: %v has no effect on %+v", s.Day, active, s)
				}
			}
			for _, a := range h.Afflictions {
				if a.Deadline != calendar.Never && (h.Morning(a.Deadline).Condition != journal.Dead || !h.On(a.Deadline-1).Condition.Living()) {
					t.Fatalf("nobody dies on the deadline of %+v", a)
				}
			}
		}
	})
}

func TestQuietYearsWithAChronicAfflictionAreOneStretch(t *testing.T) {
	cursor := scenario.New(t, "A 40/40\n1 A afflict label=rot effects=curse,bed,cap_50%,healing_10%").Roster[0].At(1)
	if stretch := cursor.Next(36500); stretch.Last != 36499 {
		t.Errorf("the first stretch ends on day %d", stretch.Last)
	}
}
