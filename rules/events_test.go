package rules_test

import (
	"cmp"
	"testing"

	"bedrest/rules"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
	"bedrest/rules/scenario"
)

// inCondition holds a script that leaves the first character in each condition on day 1.
var inCondition = map[journal.Condition]string{
	journal.Absent: "A 5/9 joined=2", journal.Up: "A 5/9", journal.Bedridden: "A 5/9 bed=3", journal.Unconscious: "A 0/9",
	journal.Dying: "A 5/9\n1 A damage 6", journal.Coma: "A -2/9", journal.Dead: "A -20/9",
}

func TestEveryEventHasItsRowItsRuleAndItsWords(t *testing.T) {
	for _, event := range journal.Events() {
		spec := event.Spec()
		var named journal.Event
		if spec.Title == "" || spec.Group == "" || len(spec.AppliesTo) == 0 || named.UnmarshalText([]byte(spec.Name)) != nil || named != event || spec.Name == "" {
			t.Fatalf("event %d needs a whole row, with a name of its own, in rules/journal: %+v", event, spec)
		}
		for condition, script := range inCondition {
			c := scenario.With(t, scenario.New(t, script), rules.Record("", scenario.Example(event)))
			e := c.Journal()[len(c.Journal())-1]
			state := c.Roster[0].On(1)
			step := cmp.Or(c.StepOf(e), &replay.Step{Entry: e, State: state, FromHP: state.HP, From: state.Condition, Fault: state.Apply(e)})
			if step.Fault == replay.UnknownEvent {
				t.Fatalf("%s needs a case in replay's State.apply", event)
			}
			if applied := !step.Fault.Voids() || step.Fault == replay.CureInBed || step.Fault == replay.NotDrained || step.Fault == replay.NotAfflicted; applied != event.AppliesTo(condition) {
				t.Errorf("%s for someone %s: %q", event, condition, step.Fault)
			}
			if prose.For(c).Entry(e, step) == prose.Capital(prose.Effect(step)) {
				t.Fatalf("%s needs a case in prose's Formatter.action", event)
			}
		}
	}
}
