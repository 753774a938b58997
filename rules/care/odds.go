package care

import (
	"context"
	"math/rand/v2"
	"slices"

	"bedrest/rules/calendar"
	"bedrest/rules/dice"
	"bedrest/rules/journal"
	"bedrest/rules/orders"
	"bedrest/rules/parallel"
)

const (
	// The plays come in pairs with opposite dice, which halves the error. A long or a large plan gets fewer of them.
	mostPairs, leastPairs, oddsEffort = 1600, 500, 110_000
	batches                           = 4
	// daysPastPlan is how long after the plan's date a play goes on.
	daysPastPlan = 60
	// nearlyCertain is the most that is said of a date which the worst dice would miss.
	nearlyCertain = 0.999
)

// Sure is the chance of the date that a DM can promise.
const Sure = 0.9

// Odds is the chance of being ready by each day.
type Odds struct {
	First calendar.Day
	// By holds the chance for First and each later day, up to the last on which it changes. It is 1 only for what is certain.
	By []float64
}

// Day is the first date with at least a chance, or Never.
func (o Odds) Day(chance float64) calendar.Day {
	if at := slices.IndexFunc(o.By, func(by float64) bool { return by >= chance }); at >= 0 {
		return o.First + calendar.Day(at)
	}
	return calendar.Never
}

// Chance is the chance of being ready by a day.
func (o Odds) Chance(day calendar.Day) float64 {
	if day < o.First || len(o.By) == 0 {
		return 0
	}
	return o.By[min(int(day-o.First), len(o.By)-1)]
}

// Odds carries the plan's orders out many times with real dice, from a fixed seed.
func (p *Plan) Odds(ctx context.Context) (Odds, error) {
	odds := Odds{First: p.Resting.Today}
	if p.Ready == calendar.Never {
		return odds, nil
	}
	days, entries := int(p.Ready-odds.First)+daysPastPlan, p.played()
	play := func(w *orders.Ward, roll orders.Roller) int {
		for w.Start(entries, roll); int(w.Day-odds.First) < days && (w.Day < p.settled || !allReached(w, p.Counted, p.Target)); {
			w.PassDay()
		}
		return int(w.Day - odds.First)
	}
	rolled := false
	worst := play(p.Resting.NewWard(p.members), func(e *journal.Entry, d dice.Dice) int {
		rolled = true
		return worstRoll(e, d)
	})
	pairs := max(leastPairs, min(mostPairs, oddsEffort/(len(p.members)*(days-daysPastPlan+1)))) / batches
	if !rolled {
		pairs = 1
	}
	counts := make([][]int, batches)
	parallel.EachLong(batches, func(batch int) {
		w, pair := p.Resting.NewWard(p.members), newPairedDice(batch)
		counts[batch] = make([]int, days+1)
		for i := 0; i < pairs && ctx.Err() == nil; i++ {
			counts[batch][play(w, pair.first())]++
			counts[batch][play(w, pair.opposite())]++
		}
	})
	ready, plays := 0, 2*pairs*batches
	for day := range days {
		for _, count := range counts {
			ready += count[day]
		}
		chance := float64(ready) / float64(plays)
		if day < worst {
			chance = min(chance, nearlyCertain)
		}
		odds.By = append(odds.By, chance)
	}
	for n := len(odds.By); n > 1 && odds.By[n-1] == odds.By[n-2]; n-- {
		odds.By = odds.By[:n-1]
	}
	return odds, ctx.Err()
}

// worstRoll is the highest for the HP that heal leaves and for surviving a raising, and else the lowest.
func worstRoll(e *journal.Entry, d dice.Dice) int {
	if e.Event == journal.Heal || e.Event == journal.Raise {
		return d.Max()
	}
	return d.Min()
}

// pairedDice rolls one play, and then another in which each die shows its opposite face.
type pairedDice struct {
	source *rand.PCG
	random *rand.Rand
	start  rand.PCG
}

func newPairedDice(seed int) *pairedDice {
	source := rand.NewPCG(1, uint64(seed))
	return &pairedDice{source: source, random: rand.New(source)}
}

func (p *pairedDice) first() orders.Roller {
	p.source.Seed(p.random.Uint64(), p.random.Uint64())
	p.start = *p.source
	return func(_ *journal.Entry, d dice.Dice) int {
		return d.Roll(func(sides int) int { return p.random.IntN(sides) + 1 })
	}
}

func (p *pairedDice) opposite() orders.Roller {
	*p.source = p.start
	return func(_ *journal.Entry, d dice.Dice) int {
		return d.Roll(func(sides int) int { return sides - p.random.IntN(sides) })
	}
}
