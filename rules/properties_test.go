package rules_test

import (
	"reflect"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
	"bedrest/rules/scenario"
)

// horizon is long enough for the slowest random recovery: 40 HP at 1 a week.
const horizon = 400

func TestForecastEqualsAdvancingDayByDay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := scenario.Random(t)
		for _, h := range c.Roster {
			from := max(c.Today, h.Joined)
			up, full, state := calendar.Never, calendar.Never, h.On(from)
			for day := from; day < horizon; day++ {
				if !reflect.DeepEqual(state, h.On(day)) {
					t.Fatalf("%s on day %d: stepping gives %+v, jumping %+v", h.Name, day, state, h.On(day))
				}
				if state.IsUp() {
					up = min(up, day)
				}
				if state.Full() {
					full = min(full, day)
				}
				for _, step := range h.StepsBetween(day, day+1) {
					if step.Expected() == (step.Day == day) { // this evening's, then tomorrow's own
						state.SleepUntil(step.Day)
						state.Repeat(&step)
					}
				}
				state.SleepUntil(day + 1)
			}
			if f := h.Forecast(from); f.UpOn != up || f.FullOn != full {
				t.Fatalf("%s: forecast %d and %d, reached %d and %d", h.Name, f.UpOn, f.FullOn, up, full)
			}
		}
	})
}

func TestStatesAlwaysMakeSense(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for _, h := range scenario.Random(t).Roster {
			for s := range h.Days(h.Joined, scenario.LastDay+30) {
				morning := h.Morning(s.Day)
				switch {
				case s.HP > s.MaxHP, s.Condition.Conscious() != (s.HP > 0):
					t.Fatalf("HP does not fit the condition: %+v", s)
				case s.Condition.Conscious() && (s.Condition == journal.Bedridden) != (s.BedRest > 0 || s.Ill.Bed):
					t.Fatalf("bed rest does not fit the condition: %+v", s)
				case morning.Condition.Down():
					t.Fatalf("down overnight: %+v", morning)
				case s.Condition.Conscious() && h.Morning(s.Day+1).HP < s.HP && len(s.Afflictions()) == 0:
					t.Fatalf("a night cost HP: %+v", s)
				}
			}
		}
	})
}

func TestAnEntryReportedAsVoidChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := scenario.Random(t)
		for _, p := range c.Problems() {
			if !p.Fault.Voids() || p.Entry.By != 0 {
				continue
			}
			without := scenario.With(t, c, rules.Change{Remove: []journal.Moment{p.Entry.Moment}})
			day := max(p.Entry.Day, c.History(p.Who).Joined) + 1
			if diff := cmp.Diff(scenario.Facts(c.History(p.Who), day), scenario.Facts(without.History(p.Who), day)); diff != "" {
				t.Fatal(diff)
			}
		}
	})
}

func TestReplayingFewEqualsReplayingAll(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := scenario.Random(t)
		for range 3 {
			c = scenario.With(t, c, scenario.Change(t, c))
		}
		afresh, err := rules.Build(c.AsChange())
		scenario.Must(t, err)
		if diff := cmp.Diff(scenario.Describe(afresh), scenario.Describe(c)); diff != "" {
			t.Fatal(diff)
		}
	})
}

func TestACureFizzlesExactlyWhenItsCasterIsNotUp(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := scenario.Random(t)
		for _, caster := range c.Roster {
			for _, cast := range caster.Steps {
				if !cast.Casts || cast.Expected() {
					continue
				}
				if got := c.StepOf(cast.Entry); got.From.Living() && (got.Fault == replay.CasterNotUp) != (cast.From != journal.Up) {
					t.Fatalf("the caster was %s, and the cure gave %q", cast.From, got.Fault)
				}
			}
		}
	})
}

func TestInverseRestoresTheExactCampaign(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		before := scenario.Random(t)
		ch := before.Complete(scenario.Change(t, before), func(int) int { return 2 })
		after, err := before.With(ch)
		scenario.Must(t, err)
		undone, err := after.With(before.Inverse(ch))
		scenario.Must(t, err)
		if diff := cmp.Diff(before.AsChange(), undone.AsChange()) + cmp.Diff(scenario.Describe(before), scenario.Describe(undone)); diff != "" {
			t.Fatal(diff)
		}
	})
}
