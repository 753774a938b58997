// Package care finds orders that have some characters ready soonest, or most cheaply by a date.
// It holds no rule of healing: it tries orders by playing them.
package care

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/ledger"
	"bedrest/rules/orders"
	"bedrest/rules/ruleset"
	"bedrest/rules/values"
)

// MaxParty is the most characters that a plan covers.
const MaxParty = 100

// Request is the DM's question.
type Request struct {
	// For lists whom the plan is for. Their own parties' healers tend them, and so do those who are Lent.
	For, Lent []journal.CharacterID
	Target    journal.Target
	// What may be spent.
	Spells, Potions, Temple bool
	// Revive has the dead raised and drained levels restored, where that can be done.
	Revive bool
	// By is Never to ask how soon, or else the date to be ready by at least cost.
	By calendar.Day
}

// Members lists a party for a plan: those whom it waits for, and its recently dead.
func Members(c *rules.Campaign, party rules.Party) (ids []journal.CharacterID) {
	for _, h := range c.Roster {
		if s := h.On(c.Today); party.Has(&s) && s.Condition != journal.Absent && !s.Departed() && h.Kind != journal.Monster {
			ids = append(ids, h.ID)
		}
	}
	return ids
}

// Plan is an answer, at the dice's mean.
type Plan struct {
	Request
	// Resting is the campaign with no care to come for those in the plan, and After has this plan's.
	Resting, After *rules.Campaign
	// Change stores Orders in the place of the earlier orders and cures to come, which Replaced counts.
	Change   rules.Change
	Orders   []journal.Entry
	Replaced int
	// Counted lists those whom the dates are about, and LeftOut the rest.
	Counted []journal.CharacterID
	LeftOut []LeftOut
	// RestAlone and Ready are the dates without and with the plan. Either may be Never.
	RestAlone, Ready calendar.Day
	// Cures holds what the orders are expected to give.
	Cures []journal.Entry
	// PotionsWorth is the price of the potions that are used.
	Gold, Potions, PotionsWorth int

	members, healers []journal.CharacterID
	// carried holds what is left of the healers' orders for other patients, which go on behind the plan's own.
	// later holds the healers' orders that have yet to start, and stay as they are.
	carried, later []journal.Entry
	// settled is the day from which nothing in the journal can undo being ready.
	settled calendar.Day
}

// Cost weighs potions at their price.
func (p *Plan) Cost() int { return p.Gold + p.PotionsWorth }

// Upkeep is that of those in the plan for the days of waiting, where it is tracked.
func (p *Plan) Upkeep() int {
	c, monthly := p.Resting, 0
	for _, id := range p.Counted {
		monthly += ledger.UpkeepOn(c.History(id), c.Today)
	}
	return monthly * int(min(p.Ready-c.Today, journal.MaxOrderDays)) / ruleset.UpkeepDays
}

// Make plans from today. It stops early, with the context's error, if the context ends.
func Make(ctx context.Context, c *rules.Campaign, request Request) (*Plan, error) {
	switch {
	case len(request.For) > MaxParty:
		return nil, fmt.Errorf("a plan covers at most %d characters", MaxParty)
	case len(request.For) == 0:
		return nil, errors.New("there is nobody to plan for")
	case request.By < c.Today:
		return nil, errors.New("that date has passed")
	}
	p := &Plan{Request: request, Change: rules.Change{Name: "Plan care"}}
	p.healers = healersFor(c, request)
	p.clearTheWay(c)
	var err error
	if p.Resting, err = c.With(p.Change); err != nil {
		return nil, err
	}
	s := newSearch(ctx, p.Resting, request, p.healers, pointers(slices.Concat(p.carried, p.later)))
	found := s.plan()
	p.Counted, p.LeftOut, p.members, p.settled = s.counted, s.leftOut, s.members, s.settled
	p.Orders = append(s.finalOrders(found), p.carried...)
	p.RestAlone = s.play(nil, s.horizon).date
	p.playOut(s)
	if len(p.Counted) == 0 {
		p.RestAlone, p.Ready = calendar.Never, calendar.Never
	}
	p.Change.Add = append(p.Change.Add, p.Orders...)
	p.Change = c.AssignSeq(p.Change)
	if p.After, err = c.With(p.Change); err != nil {
		return nil, err
	}
	return p, ctx.Err()
}

// playOut fills in what the orders give and cost, to their end.
func (p *Plan) playOut(s *search) {
	s.ward.OnGive = func(e, _ *journal.Entry) { p.Cures = append(p.Cures, *e) }
	p.Ready = s.play(p.played(), s.horizon).date
	s.ward.PassUntil(calendar.Never)
	p.Gold, p.Potions, p.PotionsWorth = s.ward.Gold, s.ward.Potions, s.ward.PotionsWorth
}

// played lists the orders that decide the plan's dates.
func (p *Plan) played() []*journal.Entry { return pointers(slices.Concat(p.Orders, p.later)) }

// pointers gives each entry the last place in its day, as it will have once it is stored.
func pointers(entries []journal.Entry) (list []*journal.Entry) {
	for _, e := range entries {
		e.Seq = journal.Evening - 1
		list = append(list, &e)
	}

	return list
}

// IsHealer reports whether a character has anything to give today.
func IsHealer(c *rules.Campaign, id journal.CharacterID) bool {
	s := c.History(id).StandingOn(c.Today)
	return s.Condition.Living() && !s.Retired && len(c.SourcesOn(c.Today).Offers(id, s.Classes, s.Wis)) > 0
}

// OwnHealers lists the healers in the parties of some characters.
func OwnHealers(c *rules.Campaign, who []journal.CharacterID) (healers []journal.CharacterID) {
	var parties []string
	for _, id := range who {
		if party := c.History(id).PartyOn(c.Today); !slices.Contains(parties, party) {
			parties = append(parties, party)
		}
	}
	for _, h := range c.Roster {
		party := h.PartyOn(c.Today)
		ofParty := slices.ContainsFunc(parties, func(name string) bool { return journal.SameName(name, party) })
		if (ofParty && h.Kind != journal.Monster || slices.Contains(who, h.ID)) && IsHealer(c, h.ID) {
			healers = append(healers, h.ID)
		}
	}
	return healers
}

func healersFor(c *rules.Campaign, request Request) []journal.CharacterID {
	if !request.Spells {
		return nil
	}
	return distinct(OwnHealers(c, request.For), values.Without(request.Lent, func(id journal.CharacterID) bool { return !IsHealer(c, id) }))
}

func distinct(lists ...[]journal.CharacterID) []journal.CharacterID {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(lists...))))
}

// clearTheWay takes those in the plan out of every order that is running, and removes the cures that are dated after today for them.
func (p *Plan) clearTheWay(c *rules.Campaign) {
	planned := func(id journal.CharacterID) bool { return slices.Contains(p.For, id) }
	for _, order := range edit.OrdersFor(c, slices.Concat(p.For, p.healers)...) {
		terms := order.Order()
		if len(terms.Patients) == 0 {
			terms.Patients = c.PatientsOf(order)
		}
		narrowed, anyLeft := terms.Without(planned)
		switch healer := slices.Contains(p.healers, order.Who); {
		case order.Day > c.Today:
			p.later = append(p.later, order.WithTerms(terms))
			continue
		case healer:
			edit.EndOrder(c, &p.Change, order)
			if terms.Target.Kind == journal.ToFull && p.Target.Kind != journal.ToFull && !terms.Buys() {
				narrowed, anyLeft = terms, true // asking for less is no reason to stop what costs nothing
			}
			if anyLeft && needsCare(c, &narrowed) {
				p.carried = append(p.carried, fromToday(c, order, narrowed))
			}
		case !slices.ContainsFunc(terms.Named(), planned) && !planned(order.Who):
			continue
		case anyLeft && !planned(order.Who):
			p.Change.Replace(order, order.WithTerms(narrowed))
		default:
			edit.EndOrder(c, &p.Change, order)
		}
		p.Replaced++
	}
	for _, e := range c.EntriesBetween(c.Today, calendar.Never) {
		if planned(e.Who) && e.Event.IsHealing() && (e.Planned || e.Day > c.Today) {
			p.Change.Remove = append(p.Change.Remove, e.Moment)
			p.Replaced++
		}
	}
}

func needsCare(c *rules.Campaign, terms *journal.Terms) bool {
	return len(terms.Earmarks) > 0 || slices.ContainsFunc(terms.Named(), func(id journal.CharacterID) bool {
		s := c.History(id).On(c.Today)
		return !orders.Reached(&s, terms.Target) || len(s.Afflictions()) > 0
	})
}

// fromToday is what is left of a running order, as a new one.
func fromToday(c *rules.Campaign, order *journal.Entry, terms journal.Terms) journal.Entry {
	e, passed := order.WithDay(c.Today), int(c.Today-order.Day)
	e.ID, e.Seq = 0, 0
	if e.Amount.Set {
		e.Amount.Value -= passed
	}
	terms.Within, terms.RestFirst = max(0, terms.Within-passed), max(0, terms.RestFirst-passed)
	return e.WithTerms(terms)
}

// Accepted reports whether a campaign already has this very plan.
func (p *Plan) Accepted(c *rules.Campaign) bool {
	stored := values.Without(edit.OrdersFor(c, slices.Concat(p.For, p.healers)...), func(order *journal.Entry) bool {
		return order.Day > c.Today || !slices.Contains(p.healers, order.Who) && !slices.Contains(edit.OrdersFor(c, p.For...), order)
	})
	return len(p.Orders) > 0 && p.Replaced == len(stored) && slices.EqualFunc(stored, pointers(p.Orders), func(old, order *journal.Entry) bool {
		order.Seq, order.ID = old.Seq, old.ID
		return old.Equal(order)
	})
}

func allReached(w *orders.Ward, who []journal.CharacterID, target journal.Target) bool {
	return !slices.ContainsFunc(who, func(id journal.CharacterID) bool { return !orders.Reached(w.State(id), target) })
}
