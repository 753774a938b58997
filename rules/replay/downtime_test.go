package replay_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
	"bedrest/rules/ruleset"
	"bedrest/rules/scenario"
)

func TestDowntime(t *testing.T) {
	for name, script := range map[string]string{
		"a level may name one class": `A 9/9 class=Fighter_7/Cleric_1
			2 A level 2 label=cleric
			3 A level 8
			? 2 A classes=Fighter_7/Cleric_2 level=7
			? 3 A classes=Fighter_8/Cleric_8`,
		"a new class leaves past HP alone": `A 1/60 class=Thief level=4 con=18
			17 A class label=Thief/Fighter
			? 15 A hp=17 adj=2
			? 22 A hp=28 adj=4 classes=Thief_4/Fighter_1`,
		"an anti-paladin is a warrior": "A 9/9 class=Anti-paladin con=18\n? 1 A adj=4",
		"drains are restored latest first": `A 20/30 class=Fighter_5/Cleric_5 rest=9
			1 A drain 6
			1 A drain 40
			2 A restore
			2 A restore
			? 1 A hp=1 max=1 classes=Fighter_4/Cleric_4
			? 2 A hp=30 max=30 rest=0 level=5`,
		"a drain kills at level 0":         "A 4/4\n1 A drain 1\n2 A drain 1\n? 1 A is=up level=0\n? 2 A is=dead",
		"a drain does not raise the dying": "A 4/9 level=3\n1 A damage 6\n1 A drain 2\n? 1 A is=dying hp=-2 max=7",
		"training waits, and raises the lowest class": `A 7/9 class=Fighter_3/Thief_2
			1 A activity 7 type=training gain=4 starts=full
			? 2 A plays=yes
			? 3 A plays=no play=10
			? 9 A max=9
			? 10 A hp=13 max=13 classes=Fighter_3/Thief_3`,
		"a cure starts it that day":    "A 1/9\n1 A activity 2 type=training gain=1 starts=full\n2 A cure 20\n? 2 A away=yes\n? 4 A level=2",
		"a wound that day puts it off": "A 8/9\n1 A activity 2 type=training gain=1 starts=full\n2 A damage 2\n? 2 A away=no\n? 5 A away=yes\n? 7 A level=2",
		"a rest leaves it waiting":     "A 1/9 bed=3\n1 A activity 2 type=travel label=Keep starts=up\n2 A rest up\n? 4 A away=yes place=\n? 6 A place=Keep",
		"two that wait take turns":     "A 9/9\n1 A activity 2 type=training gain=1 starts=up\n1 A activity 2 type=training gain=1 starts=up\n? 3 A level=2\n? 5 A level=3",
		"a rest ends a journey":        "A 9/9 place=Ruin\n1 A activity type=travel label=Keep\n5 A rest\n? 4 A place=Ruin play=5\n? 5 A place=Keep",
		"the dead do not arrive":       "A 9/9\n1 A activity 9 type=travel label=Keep\n2 A hp -20\n4 A raise\n? 20 A place=",
		"being carried is bed rest":    "A 1/9 bed=7\n1 A activity 3 type=carried label=Keep\n? 1 A up=8 away=yes\n? 4 A place=Keep bed=4 away=no",
		"but no rest for the well":     "A 1/9\n1 A activity 3 type=carried\n? 4 A hp=1 rest=0",
		"a raising needs its caster":   "A -20/9\nC -2/9\n2 A raise by=C\n? 2 A is=dead",
	} {
		t.Run(name, func(t *testing.T) { scenario.Check(t, scenario.New(t, script), script) })
	}
}

func TestTrainingWithADayMissedIsOneProblemAndNoLevel(t *testing.T) {
	for _, mishap := range []string{
		"9 A rest", "4 A activity 1 type=adventuring", "4 A hp -2", "4 A hp -20", "1 A bed-rest 3", "2 A activity 2 type=travel",
	} {
		c := scenario.New(t, "A 9/9\n"+mishap+"\n3 A activity 7 type=training gain=4")
		scenario.Check(t, c, "? 30 A level=1 max=9")
		if problems := c.Problems(); len(problems) != 1 || problems[0].Fault != replay.TrainingBroken {
			t.Errorf("%s: got %v", mishap, problems)
		}
	}
}

func TestEachClassCastsAtItsOwnLevel(t *testing.T) {
	healing := ruleset.Sources{Healing: new(ruleset.DefaultHealing()), Local: new(ruleset.Local)}
	for class, want := range map[string]string{
		"Fighter_7/Cleric_1": "[3]", "Druid_1": "[]", "Druid_5": "[5]", "Paladin_8": "[1]", "Paladin_9": "[1 1]", "Anti-paladin_9": "[]",
		"Cleric_of_the_Sun_30": "[11 10 9 8]", "Cleric_1/Druid_2": "[6]", "Fighter_7,_Cleric_1": "[3]", "Fighter-Cleric_7/1": "[3]", "Thief_(D&D)_9": "[]",
	} {
		h := scenario.New(t, "A 9/9 wis=18 class="+class).Roster[0]
		var counts []int
		offers, _ := replay.Left(healing, h, new(h.On(1)))
		for _, offer := range offers {
			counts = append(counts, offer.Count)
		}
		if got := fmt.Sprint(counts); got != want {
			t.Errorf("%s: got %s a day, want %s", class, got, want)
		}
	}
}

func TestAfflictionsPastTheLimitAreAProblem(t *testing.T) {
	c := scenario.New(t, "A 9/9\n"+strings.Repeat("1 A afflict label=itch effects=curse\n", 31))
	scenario.Check(t, c, "? 1 A ill=30")
	if problems := c.Problems(); len(problems) != 1 || problems[0].Fault != replay.TooManyAfflictions {
		t.Errorf("got %v", problems)
	}
}

// BenchmarkOpenActivities replays a journal in which no activity ever ends.
func BenchmarkOpenActivities(b *testing.B) {
	for _, count := range []int{1000, 10_000} {
		c, ch := scenario.New(b, "A 9/9"), rules.Change{}
		for i := range count {
			e := journal.NewEntry(calendar.Day(1+i), 1, journal.Activity)
			e.Activity, e.Label, e.Starts = journal.Travel, "Fenwick", journal.Goals()[i%3]
			ch.Add = append(ch.Add, e)
		}
		b.Run(strconv.Itoa(count), func(b *testing.B) {
			for b.Loop() {
				scenario.With(b, c, ch)
			}
		})
	}
}

func TestAnOrderThatIsMovedStillRunsUntilItsGoal(t *testing.T) {
	order := scenario.New(t, "A 5/30\nB 10/10 class=Cleric\n1 B care").Named("B").Orders[0]
	if moved := order.Moved(replay.DayRange{First: order.First + 2, End: order.End + 2}); moved.Day != 3 || moved.Amount.Set {
		t.Errorf("got day %d, for %v days", moved.Day, moved.Amount)
	}
}
