package ruleset

import (
	"cmp"
	"errors"
	"slices"

	"bedrest/rules/calendar"
	"bedrest/rules/values"
)

const maxEditions = 1000

// Edition is a rule set and the day it comes into force.
type Edition struct {
	From  calendar.Day
	Rules RuleSet
}

// Rulebook holds a campaign's editions in date order. The first holds from the beginning, whatever its From.
type Rulebook []Edition

// NewRulebook starts with one rule set for all time.
func NewRulebook(rules RuleSet) Rulebook { return Rulebook{{Rules: rules}} }

// On returns the rules in force on a day.
func (b Rulebook) On(day calendar.Day) *RuleSet {
	rules, _ := b.InForce(day)
	return rules
}

// InForce also returns the day on which those rules give way.
func (b Rulebook) InForce(day calendar.Day) (rules *RuleSet, until calendar.Day) {
	i, until := len(b)-1, calendar.Never
	for ; i > 0 && b[i].From > day; i-- {
		until = b[i].From
	}
	return &b[i].Rules, until
}

// Amend returns the book with the settings that differ between `was` and `now` changed from a day on, or with -Never
// from the start. Every other setting keeps its own history.
func (b Rulebook) Amend(from calendar.Day, was, now *RuleSet) Rulebook {
	amended := Rulebook{b[0]}
	if from == -calendar.Never {
		amended[0].Rules = merge(was, now, b[0].Rules)
	}
	editions := slices.Clone(b[1:])
	if at, found := slices.BinarySearchFunc(editions, from, func(e Edition, day calendar.Day) int { return cmp.Compare(e.From, day) }); !found && from != -calendar.Never {
		editions = slices.Insert(editions, at, Edition{from, *b.On(from)})
	}
	for _, edition := range editions {
		if edition.From >= from {
			edition.Rules = merge(was, now, edition.Rules)
		}
		if !edition.Rules.Equal(&amended[len(amended)-1].Rules) {
			amended = append(amended, edition)
		}
	}
	return amended
}

// Equal reports whether two books have the same rules on the same dates.
func (b Rulebook) Equal(other Rulebook) bool {
	return slices.EqualFunc(b, other, func(a, b Edition) bool { return a.From == b.From && a.Rules.Equal(&b.Rules) })
}

// Start is the day on which the rules in force on a day came into force, or -Never for the first.
func (b Rulebook) Start(day calendar.Day) calendar.Day {
	for _, edition := range slices.Backward(b[1:]) {
		if edition.From <= day {
			return edition.From
		}
	}
	return -calendar.Never
}

// RollsRest reports whether any day's HP is ever rolled.
func (b Rulebook) RollsRest() bool {
	for i := range b {
		if b[i].Rules.RollsRest() {
			return true
		}
	}
	return false
}

// Withdraw returns the book without the changes that came into force on a day.
func (b Rulebook) Withdraw(day calendar.Day) Rulebook { return b.Amend(day, b.On(day), b.On(day-1)) }

// Validate names the first thing wrong with any of the dated rules.
func (b Rulebook) Validate() error {
	if err := values.InRange("the number of rule changes", len(b), 1, maxEditions); err != nil {
		return err
	}
	for i := range b {
		if i > 1 && b[i].From <= b[i-1].From {
			return errors.New("the rule changes are out of order")
		}
		if err := b[i].Rules.Validate(); err != nil {
			return err
		}
	}
	return nil
}
