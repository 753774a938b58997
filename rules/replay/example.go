package replay

import (
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/ruleset"
)

// The house-rules screen shows these, worked out by the replay itself.

const exampleHP = 40

func example(r ruleset.RuleSet, hp, con int) State {
	s := NewState(&journal.Character{Class: "Fighter", DyingRules: true, Level: 1, MaxHP: exampleHP, StartHP: hp, Con: con}, ruleset.NewRulebook(r))
	s.Join()
	return s
}

// ExampleRecovery is a 40 HP fighter's state on each of some days of rest, from 1 HP.
func ExampleRecovery(r ruleset.RuleSet, con int, afterComa bool, days int) []State {
	s, states := example(r, 1, con), make([]State, days)
	if afterComa {
		s.setBedRest(r.BedRestDays)
	}
	for day := range states {
		s.SleepUntil(calendar.Day(day))
		states[day] = s
	}
	return states
}

// ExampleBlow is that fighter after one blow to a figure.
func ExampleBlow(r ruleset.RuleSet, to int) State {
	s := example(r, exampleHP, 0)
	s.Apply(new(journal.NewEntry(0, 0, journal.Damage).WithAmount(exampleHP - to)))
	return s
}
