package rules

// The house-rules screen shows these, worked out by the replay itself.

const exampleHP = 40

func example(r RuleSet, hp, con int) State {
	s := NewState(&Character{Class: "Fighter", DyingRules: true, Level: 1, MaxHP: exampleHP, StartHP: hp, Con: con}, NewRulebook(r))
	s.Join()
	return s
}

// ExampleRecovery is a 40 HP fighter's state on each of some days of rest, from 1 HP.
func (r RuleSet) ExampleRecovery(con int, afterComa bool, days int) []State {
	s, states := example(r, 1, con), make([]State, days)
	if afterComa {
		s.setBedRest(r.BedRestDays)
	}
	for day := range states {
		s.SleepUntil(Day(day))
		states[day] = s
	}
	return states
}

// ExampleBlow is that fighter after one blow to a figure.
func (r RuleSet) ExampleBlow(to int) State {
	s := example(r, exampleHP, 0)
	s.Apply(new(NewEntry(0, 0, Damage).WithAmount(exampleHP - to)))
	return s
}
