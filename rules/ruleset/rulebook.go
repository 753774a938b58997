package ruleset

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"bedrest/rules/calendar"
	"bedrest/rules/journal"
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
		amended[0].Rules = values.Merge(*was, *now, b[0].Rules)
	}
	editions := slices.Clone(b[1:])
	if at, found := slices.BinarySearchFunc(editions, from, func(e Edition, day calendar.Day) int { return cmp.Compare(e.From, day) }); !found && from != -calendar.Never {
		editions = slices.Insert(editions, at, Edition{from, *b.On(from)})
	}
	for _, edition := range editions {
		if edition.From >= from {
			edition.Rules = values.Merge(*was, *now, edition.Rules)
		}
		if edition.Rules != amended[len(amended)-1].Rules {
			amended = append(amended, edition)
		}
	}
	return amended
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

// Validate names the first number that is out of range, or the first combination that makes no sense.
func (r *RuleSet) Validate() error {
	const mostHP, mostWeeks, mostDays = 100, 52, 365
	err := cmp.Or(
		values.InRange("HP a day", r.HPPerDay, 1, mostHP), values.InRange("the day that restores all", r.RestoreDay, 0, mostDays),
		values.InRange("the first week of a Con bonus", r.BonusWeek, 1, mostWeeks),
		values.InRange("the first week of a Con penalty", r.PenaltyWeek, 1, mostWeeks),
		values.InRange("the way of paying", int(max(r.BonusPaid, r.PenaltyPaid)), 0, len(conScheduleNames)-1),
		values.InRange("rounds added to a knockout", r.KnockoutRounds, 0, mostHP),
		values.InRange("the magic cap, in percent,", r.MagicCapPercent, 1, 100),
		values.InRange("days in a full rest", r.FullRestDays, 0, mostDays),
		values.InRange("the HP at which one blow kills", r.BlowKillsAt, -mostHP, 0),
		values.InRange("the HP at which the dying die", r.DyingDieAt, -mostHP, -1),
		values.InRange("the HP at which a scar check is due", r.ScarCheckAt, -mostHP, 0),
		values.InRange("rounds of coma for each pip", r.ComaRounds, 1, mostHP),
		values.InRange("days of bed rest", r.BedRestDays, 0, mostDays),
		values.InRange("the level from which bloodied means a quarter", r.QuarterLevel, 0, journal.MaxLevel+1),
	)
	for _, adjustment := range slices.Concat(r.ConTable[:], r.WarriorConTable[:]) {
		err = cmp.Or(err, values.InRange("a Con adjustment", adjustment, journal.MinConAdjustment, journal.MaxConAdjustment))
	}
	switch {
	case err != nil:
		return err
	case r.BlowKillsAt < r.DyingDieAt:
		return fmt.Errorf("one blow cannot kill only at %d when the dying are already dead at %d", r.BlowKillsAt, r.DyingDieAt)
	case r.ScarCheckAt < r.DyingDieAt:
		return fmt.Errorf("a scar check at %d would never come, since the dying are dead at %d", r.ScarCheckAt, r.DyingDieAt)
	case r.Knockout && r.BlowKillsAt == 0:
		return errors.New("a blow to 0 HP cannot both knock out and kill; switch the knockout off")
	}
	return nil
}
