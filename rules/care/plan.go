// Package care plans who casts what on whom. It holds no rule of healing: every figure comes from
// playing rules.State forward, and every plan is checked by the campaign's own replay.
package care

import (
	"context"
	"fmt"
	"slices"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
)

const (
	// MaxParty is the most characters that a plan covers.
	MaxParty = 100
	// mostDays bounds how far ahead a fit date is looked for.
	mostDays = 365
)

// Request is the DM's question.
type Request struct {
	Party string
	// What may be spent.
	Spells, Potions, Temple bool
	// By is Never to ask how soon, or else the date to be fit by at least cost.
	By calendar.Day
}

// Plan is an answer, at average rolls.
type Plan struct {
	Request
	// Resting is the campaign with none of the party's planned cures, and After with this plan's.
	Resting, After *rules.Campaign
	// Change replaces the party's planned cures with Cures.
	Change rules.Change
	Cures  []journal.Entry
	// RestAlone and Fit are the party's fit dates without and with the plan.
	RestAlone, Fit rules.Fitness
	Gold           int
	PotionsUsed    int
	// Obstacles say what prevents the date that was asked for, or any date at all.
	Obstacles []Obstacle

	ward *ward
}

// Make plans from today. It stops early, with the context's error, if the context ends.
func Make(ctx context.Context, c *rules.Campaign, request Request) (*Plan, error) {
	party := rules.PartyNamed(request.Party)
	p := &Plan{Request: request, Change: rules.Change{Name: "Plan care"}}
	for _, e := range c.EntriesBetween(c.Today, calendar.Never) {
		if e.Planned && party.Has(&c.StepOf(e).State) {
			p.Change.Remove = append(p.Change.Remove, e.Moment)
		}
	}
	var err error
	if p.Resting, err = c.With(p.Change); err != nil {
		return nil, err
	}
	p.After, p.RestAlone = p.Resting, p.Resting.Fitness(party, c.Today)
	p.Fit, p.ward = p.RestAlone, newWard(p.Resting, request)
	if len(p.ward.patients) > MaxParty {
		return nil, fmt.Errorf("a plan covers at most %d characters; split them into parties", MaxParty)
	}
	last := min(p.RestAlone.On-1, c.Today+mostDays)
	if request.By < p.RestAlone.On {
		for day := min(request.By, last); day >= c.Today && p.Fit.On > request.By && ctx.Err() == nil; day-- {
			if !p.tryFor(c, day) && p.ward.steadyUntil(day) {
				break // with nothing in the way, an earlier date is only harder
			}
		}
	}
	if request.By == calendar.Never || p.Fit.On > request.By {
		for day := c.Today; day <= last && ctx.Err() == nil && !p.tryFor(c, day); {
			day++
		}
	}
	if p.Fit.On > request.By || p.Fit.On == calendar.Never {
		p.Obstacles = p.ward.obstacles(max(c.Today, min(request.By, c.Today+mostDays)))
	}
	return p, ctx.Err()
}

// tryFor adopts the cheapest cures found that have the party fit on a day, if the replay agrees that they do.
func (p *Plan) tryFor(c *rules.Campaign, day calendar.Day) bool {
	doses, found := p.ward.solve(day)
	if !found {
		return false
	}
	return p.adopt(c, day, doses)
}

func (p *Plan) adopt(c *rules.Campaign, day calendar.Day, doses []dose) bool {
	ch := p.Change
	ch.Add = nil
	gold, potions := 0, 0
	for _, d := range doses {
		e := d.entry()
		if e.MovesMoney() {
			e.Account = p.ward.account
		}
		gold += e.Cost
		if e.Source == journal.Potion {
			potions++
		}
		ch.Add = append(ch.Add, e)
	}
	ch = c.AssignSeq(ch)
	after, err := c.With(ch)
	if err != nil {
		return false
	}
	fit := after.Fitness(rules.PartyNamed(p.Party), c.Today)
	if fit.On > day || causesProblem(p.Resting, after) {
		return false
	}
	// Fit sooner than was asked: the cures for a later wound are for a later plan.
	if later := slices.IndexFunc(doses, func(d dose) bool { return c.Today+calendar.Day(d.offset) > fit.On }); later >= 0 {
		return p.adopt(c, day, doses[:later])
	}
	p.Change, p.Cures, p.After, p.Fit, p.Gold, p.PotionsUsed = ch, ch.Add, after, fit, gold, potions
	return true
}

func causesProblem(before, after *rules.Campaign) bool {
	for i, h := range after.Roster {
		if len(h.ProblemsSince(before.Roster[i])) > 0 {
			return true
		}
	}
	return len(replay.NewProblems(before.Debts, after.Debts)) > 0
}
