package care

import (
	"context"
	"math/rand/v2"
	"slices"

	"bedrest/rules/calendar"
	"bedrest/rules/dice"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
	"bedrest/rules/ruleset"
)

const (
	plays = 20_000
	// daysPastPlan is how long after the plan's date a play goes on.
	daysPastPlan = 35
)

// Odds is the chance of being fit by each day.
type Odds struct {
	First calendar.Day
	// By holds the chance for First and each later day, up to the first that is certain.
	By []float64
}

// Day is the first date with at least a chance, or Never.
func (o Odds) Day(chance float64) calendar.Day {
	if at := slices.IndexFunc(o.By, func(by float64) bool { return by >= chance }); at >= 0 {
		return o.First + calendar.Day(at)
	}
	return calendar.Never
}

// Chance is the chance of being fit by a day.
func (o Odds) Chance(day calendar.Day) float64 {
	if day < o.First || len(o.By) == 0 {
		return 0
	}
	return o.By[min(int(day-o.First), len(o.By)-1)]
}

// Odds plays the plan many times with real dice, from a fixed seed. As at a table, a cure that is not needed
// is not given, and the party's healers cast again for anyone who is behind the plan: with spells left over
// on a day when they cast anyway or are unhurt, and with all they have from the plan's date on.
// Nothing more is bought than the plan says.
func (p *Plan) Odds(ctx context.Context) (Odds, error) {
	odds := Odds{First: p.Resting.Today}
	if p.Fit.On > odds.First+mostDays {
		return odds, nil
	}
	t, count := newTable(p), plays
	if !slices.ContainsFunc(p.Cures, func(e journal.Entry) bool { return e.Unrolled() }) {
		count = 1
	}
	fitOn := make([]int, len(t.expected))
	for i := range count {
		if i%256 == 0 && ctx.Err() != nil {
			return odds, ctx.Err()
		}
		if offset, fit := t.play(); fit {
			fitOn[offset]++
		}
	}
	for fit, offset := 0, 0; fit < count && offset < len(fitOn); offset++ {
		fit += fitOn[offset]
		odds.By = append(odds.By, float64(fit)/float64(count))
	}
	return odds, nil
}

// table is the plan being played.
type table struct {
	*ward
	fit      int
	cures    [][]tableCure // by day
	expected [][]int       // each patient's HP at the end of each day's cures, as planned
	roll     dice.Roller

	cursors []replay.Cursor
	left    [][]ruleset.Offer
	casting []bool
	given   journal.Entry // reused, since a play gives many cures
}

type tableCure struct {
	*journal.Entry
	to, by int // by is -1 for nobody
}

func newTable(p *Plan) *table {
	random, w := rand.New(rand.NewPCG(1, 1)), p.ward
	t := &table{ward: w, fit: int(p.Fit.On - w.today), roll: func(sides int) int { return random.IntN(sides) + 1 }}
	t.cures, t.expected = make([][]tableCure, t.fit+daysPastPlan), make([][]int, t.fit+daysPastPlan)
	t.cursors = make([]replay.Cursor, len(w.patients))
	t.left = make([][]ruleset.Offer, len(w.patients))
	t.casting = make([]bool, len(w.patients))
	for _, patient := range w.patients {
		for s := range p.After.History(patient.ID).Days(w.today, w.today+calendar.Day(len(t.expected))-1) {
			offset, hp := int(s.Day-w.today), s.HP
			if offset >= t.fit {
				hp = s.MaxHP
			}
			t.expected[offset] = append(t.expected[offset], hp)
		}
	}
	place := func(id journal.CharacterID) int {
		return slices.IndexFunc(w.patients, func(p *patient) bool { return p.ID == id })
	}
	for i := range p.Cures {
		e := &p.Cures[i]
		t.cures[e.Day-w.today] = append(t.cures[e.Day-w.today], tableCure{e, place(e.Who), place(e.By)})
	}
	return t
}

func (t *table) play() (offset int, fit bool) {
	for i, p := range t.patients {
		t.cursors[i] = p.now
	}
	for offset := range t.expected {
		for i, p := range t.patients {
			advance(&t.cursors[i], t.today+calendar.Day(offset))
			t.left[i], t.casting[i] = t.left[i][:0], false
			if offset < len(p.offers) {
				t.left[i] = append(t.left[i], p.offers[offset]...)
			}
		}
		for _, cure := range t.cures[offset] {
			t.give(cure.Entry, cure.to, cure.by)
		}
		for to := range t.patients {
			t.catchUp(to, offset)
		}
		fit = true
		for i := 0; i < len(t.cursors) && fit; i++ {
			fit = t.short(&t.cursors[i].State) == 0
		}
		if fit {
			return offset, true
		}
	}
	return 0, false
}

// give rolls a cure and gives it, unless it would do nothing.
func (t *table) give(cure *journal.Entry, to, by int) (given bool) {
	s := &t.cursors[to].State
	if by >= 0 && !t.cursors[by].IsUp() {
		return false
	}
	hp, condition := s.HP, s.Condition
	t.given = *cure
	t.given.Planned = false
	t.given.RollMissing(t.roll)
	s.Apply(&t.given)
	if s.HP == hp && s.Condition == condition {
		return false
	}
	if by >= 0 {
		t.cursors[by].Cast()
		t.casting[by] = true
		replay.Spend(t.left[by], cure)
	}
	return true
}

// catchUp has the healers, in roster order, cast their spare cures on someone who is behind the plan.
func (t *table) catchUp(to, offset int) {
	s := &t.cursors[to].State
	behind := func() bool { return s.HP < t.expected[offset][to] && s.Curable() > 0 && t.treatable(s) }
	for by := 0; by < len(t.left) && behind(); by++ {
		healer := &t.cursors[by].State
		if len(t.left[by]) == 0 || !t.casts(healer) || !t.casting[by] && !healer.Full() && offset < t.fit {
			continue
		}
		for i := range t.left[by] {
			for offer := &t.left[by][i]; offer.Count > 0 && !offer.IsHeal() && behind(); {
				if !t.give(new(offer.Entry(s.Day, 0, offer.Source, 0)), to, by) {
					offer.Count-- // it rolled nothing
				}
			}
		}
	}
}
