// Package orders carries out orders of care, a day at a time. The forecast, Advance, the planner and its odds all play this code.
package orders

import (
	"bedrest/rules/calendar"
	"bedrest/rules/dice"
	"bedrest/rules/journal"
	"bedrest/rules/ledger"
	"bedrest/rules/replay"
	"bedrest/rules/ruleset"
)

// World is what a ward knows of its campaign.
type World struct {
	Today calendar.Day
	Rules ruleset.Rulebook
	Local *ruleset.Local
	// Payer returns the account to write on what an order with some account buys for a patient, and the book that pays.
	Payer func(journal.Account, *replay.State) (journal.Account, *ledger.Book)
}

// Roller gives the total of the dice for an entry that is about to be given. A nil one leaves them at their mean.
type Roller func(e *journal.Entry, d dice.Dice) int

// Ward is some characters, and the orders that link them. It is played again and again, by one goroutine.
type Ward struct {
	World
	// Day is the date that the characters have reached, with its entries played and its care yet to be given.
	Day calendar.Day
	// OnGive, if it is set, hears each entry, which is reused afterwards. A roll for rest has no order.
	OnGive func(e *journal.Entry, order *journal.Entry)
	// Gold and Potions are what has been spent, and PotionsWorth is the potions' price.
	Gold, Potions, PotionsWorth int

	members []*member
	byID    map[journal.CharacterID]*member
	orders  []*order
	running []*order
	// shelf holds the remedies of the rules in force, and shelves those of every edition so far.
	shelf   *shelf
	shelves map[*ruleset.RuleSet]*shelf
	// holdings names what a purse counts: gold, which is blank, and then each potion.
	holdings []string
	purses   []*purse
	castings []casting
	roll     Roller
	entry    journal.Entry
	given    int64 // so far today
}

// NewWard gathers every healer and patient of the orders that will be played.
func NewWard(world World, histories []*replay.History) *Ward {
	w := &Ward{World: world, byID: make(map[journal.CharacterID]*member, len(histories)), shelves: map[*ruleset.RuleSet]*shelf{}, holdings: []string{""}}
	for _, h := range histories {
		m := newMember(h, world.Today)
		w.members, w.byID[h.ID] = append(w.members, m), m
	}
	return w
}

// Start goes back to today, with some orders to carry out.
func (w *Ward) Start(entries []*journal.Entry, roll Roller) {
	w.Day, w.roll, w.Gold, w.Potions, w.PotionsWorth = w.Today, roll, 0, 0, 0
	w.followRules()
	for _, m := range w.members {
		m.reset()
	}
	for _, p := range w.purses {
		p.reset()
	}
	for len(w.orders) < len(entries) {
		w.orders = append(w.orders, &order{})
	}
	w.orders = w.orders[:len(entries)]
	for i, e := range entries {
		w.orders[i].reset(w, e)
	}
}

// State is a character on the ward's day. It must not be modified.
func (w *Ward) State(who journal.CharacterID) *replay.State { return &w.byID[who].State }

// PassDay gives the day's care, rolls its rest if that is dice, and moves to the next date.
func (w *Ward) PassDay() {
	w.Tend()
	for i := 0; i < len(w.members) && w.roll != nil && w.shelf.rules.RollsRest(); i++ {
		if m := w.members[i]; m.HP < m.MaxHP && replay.RollTonight(&m.State, w.roll, &w.entry) {
			m.outlooks = [2]outlook{}
			w.tell(nil, &w.entry)
		}
	}
	w.moveTo(w.Day + 1)
}

// PassUntil gives the care of every day before a date. It stops early once every order is over.
func (w *Ward) PassUntil(date calendar.Day) {
	for {
		next := calendar.Never
		for _, o := range w.orders {
			if o.end > w.Day {
				next = min(next, max(w.Day, o.Day))
			}
		}
		if next >= date {
			return
		}
		if w.roll == nil || !w.Rules.RollsRest() {
			w.moveTo(next)
		}
		w.PassDay()
	}
}

func (w *Ward) moveTo(day calendar.Day) {
	w.Day = day
	w.followRules()
	for _, m := range w.members {
		m.moveTo(day)
	}
}

// Tend gives the day's care, once.
func (w *Ward) Tend() {
	w.running, w.castings, w.given = w.running[:0], w.castings[:0], 0
	for _, o := range w.orders {
		if o.Day > w.Day || o.end <= w.Day {
			continue
		}
		o.findPatients(w)
		if !o.Amount.Set && !w.isNeeded(o) {
			o.end = w.Day
		} else {
			w.running = append(w.running, o)
		}
	}
	for gave := true; gave; { // each of these may make another possible, as when a healer gets up
		gave = w.giveEarmarked(false) || w.liftAfflictions() || w.castHeal(false) || w.buyRelief()
	}
	w.markAwaitingHeal()
	w.giveEarmarked(true)
	w.castCures(false)
	w.buyCures()
	for gave := true; gave; {
		gave = w.castHeal(true)
	}
	w.castCures(true)
}

// Outcome is how an order stands.
type Outcome struct {
	*journal.Entry
	// End is the first day on which it does not run.
	End calendar.Day
	// Left is its terms, less what has been spent.
	Left journal.Terms
}

// Outcomes lists the orders, as they were given to Start.
func (w *Ward) Outcomes() []Outcome {
	outcomes := make([]Outcome, len(w.orders))
	for i, o := range w.orders {
		left := o.terms
		left.Earmarks = nil
		for _, mark := range o.earmarks {
			if mark.Count > 0 {
				left.Earmarks = append(left.Earmarks, mark.Earmark)
			}
		}
		outcomes[i] = Outcome{o.Entry, o.end, left}
	}
	return outcomes
}
