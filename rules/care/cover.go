package care

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"bedrest/rules/journal"
	"bedrest/rules/replay"
	"bedrest/rules/ruleset"
)

// stock is the cures of one size and price that are still to be given.
type stock struct {
	size, price int
	// byDay holds the free ones. A potion or a temple's spell has one dose that serves any day.
	byDay  [careDays][]dose
	anyDay *dose
	left   int // unused for the temple, which counts castings
}

// need is one patient's part of a cover.
type need struct {
	*patient
	course
	open  days // on which a cure could help
	short int
}

// cover is a branch-and-bound search for cures that make up every shortfall, with the rotas fixed.
type cover struct {
	*solver
	needs      []need
	stocks     []*stock
	castings   [careDays]int
	given      []dose
	cost, gold int
	stepsLeft  int

	// The totals that bound the search.
	short, freeHP, potionHP, castingsLeft, templeSize int
	leastRate                                         float64 // gold for one HP
}

func newCover(s *solver, heals []dose, courses []course) *cover {
	c := &cover{solver: s, given: slices.Clone(heals), gold: s.gold, castings: s.templeLeft, leastRate: math.Inf(1)}
	for _, d := range heals {
		c.cost, c.gold = c.cost+d.gold, c.gold-d.gold
		if d.Source == journal.Temple {
			c.castings[d.offset]--
		}
	}
	var anyOpen days
	for _, p := range s.patients {
		n := need{patient: p, course: course{slices.Clone(courses[p.index].doses), courses[p.index].casts}}
		end := p.play(s.day, n.casts, n.doses, func(offset int, state *replay.State) {
			if s.treatable(state) && (state.Curable() > 0 || state.Condition == journal.Unconscious) {
				n.open |= 1 << offset
			}
		})
		n.short = s.short(&end)
		if n.short > 0 {
			c.needs, c.short, anyOpen = append(c.needs, n), c.short+n.short, anyOpen|n.open
		}
	}
	slices.SortStableFunc(c.needs, func(a, b need) int {
		return cmp.Or(cmp.Compare(bits.OnesCount64(uint64(a.open)), bits.OnesCount64(uint64(b.open))), cmp.Compare(b.short, a.short))
	})
	c.stockFree(courses, anyOpen)
	c.stockPaid(anyOpen)
	c.stepsLeft = min(s.steps, stepsPerAttempt+c.short)
	return c
}

// stockFree pools the healers' cures by size. The unhurt go last in each list, and so are called on first.
func (c *cover) stockFree(courses []course, open days) {
	healers := slices.Clone(c.patients)
	slices.SortStableFunc(healers, func(a, b *patient) int { return cmp.Compare(a.now.HP-a.now.MaxHP, b.now.HP-b.now.MaxHP) })
	for _, p := range healers {
		for offset, offers := range p.offers {
			for _, offer := range offers {
				size := offer.Dice.Average()
				if !(courses[p.index].casts & open).has(offset) || offer.IsHeal() {
					continue
				}
				at := slices.IndexFunc(c.stocks, func(s *stock) bool { return s.size == size })
				if at < 0 {
					at, c.stocks = len(c.stocks), append(c.stocks, &stock{size: size})
				}
				c.stocks[at].byDay[offset] = append(c.stocks[at].byDay[offset], slices.Repeat([]dose{{remedy: newRemedy(offer), offset: offset, by: p}}, offer.Count)...)
				c.freeHP += size * offer.Count
			}
		}
	}
	slices.SortStableFunc(c.stocks, func(a, b *stock) int { return cmp.Compare(b.size, a.size) })
}

// stockPaid adds potions and the temple's cures after the free ones, the best value first.
func (c *cover) stockPaid(open days) {
	var paid []*stock
	offers := slices.Clone(c.potions)
	for _, spell := range c.temple {
		offers = append(offers, ruleset.Offer{Remedy: spell, Source: journal.Temple})
	}
	for _, offer := range offers {
		if offer.IsHeal() {
			continue
		}
		s := &stock{size: offer.Dice.Average(), price: offer.Price, left: offer.Count, anyDay: &dose{remedy: newRemedy(offer)}}
		c.potionHP += s.size * s.left
		if offer.Source == journal.Temple {
			s.anyDay.gold, c.templeSize = offer.Price, max(c.templeSize, s.size)
		}
		paid, c.leastRate = append(paid, s), min(c.leastRate, float64(s.price)/float64(s.size))
	}
	slices.SortStableFunc(paid, func(a, b *stock) int { return cmp.Compare(a.price*b.size, b.price*a.size) })
	c.stocks = append(c.stocks, paid...)
	for offset, left := range c.castings {
		if open.has(offset) {
			c.castingsLeft += left
		}
	}
}

func (c *cover) search() {
	before := c.stepsLeft
	c.fill(0, 0)
	c.steps -= before - c.stepsLeft + len(c.patients)
}

// hopeless holds when what is left cannot cover the shortfall, or not more cheaply than the best so far.
func (c *cover) hopeless() bool {
	toBuy := c.short - c.freeHP
	if toBuy <= 0 {
		return c.cost >= c.bestCost
	}
	return toBuy > c.potionHP+c.castingsLeft*c.templeSize || float64(c.cost)+float64(toBuy)*c.leastRate >= float64(c.bestCost)
}

// fill covers the needs from one on. That need takes only stocks from `from` on, so no set of cures is tried twice.
func (c *cover) fill(at, from int) {
	if c.stepsLeft <= 0 || c.hopeless() {
		return
	}
	if at < len(c.needs) && c.needs[at].short == 0 {
		at, from = at+1, 0
	}
	if at == len(c.needs) {
		c.best, c.bestCost = slices.Clone(c.given), c.cost
		return
	}
	// Free cures before paid ones; and of each, those that fit, largest first, before those that overshoot, smallest first.
	short := c.needs[at].short
	for _, paid := range []bool{false, true} {
		for i := from; i < len(c.stocks); i++ {
			if s := c.stocks[i]; (s.anyDay != nil) == paid && s.size <= short {
				c.give(at, i)
			}
		}
		for i := len(c.stocks) - 1; i >= from; i-- {
			if s := c.stocks[i]; (s.anyDay != nil) == paid && s.size > short {
				c.give(at, i)
			}
		}
	}
}

// give tries one cure from a stock, on the earliest day that it does all the good it can, and searches on.
func (c *cover) give(at, from int) {
	n, s := &c.needs[at], c.stocks[from]
	before, bestShort := *n, n.short
	var best dose
	for open := n.open; open != 0 && c.stepsLeft > 0 && bestShort > max(0, n.short-s.size); open &= open - 1 {
		if d, ok := c.offered(s, bits.TrailingZeros64(uint64(open))); ok {
			c.stepsLeft--
			d.to = n.patient
			if short := c.shortAfter(n.patient, course{inserted(slices.Clone(n.doses), d), n.casts}); short < bestShort {
				best, bestShort = d, short
			}
		}
	}
	if bestShort == n.short {
		return
	}
	n.doses, n.short = inserted(slices.Clone(n.doses), best), bestShort
	c.given, c.short = append(c.given, best), c.short-before.short+bestShort
	c.take(s, best, 1)
	c.fill(at, from)
	c.take(s, best, -1)
	c.given, c.short, *n = c.given[:len(c.given)-1], c.short+before.short-bestShort, before
}

func (c *cover) offered(s *stock, offset int) (d dose, ok bool) {
	if s.anyDay == nil {
		if doses := s.byDay[offset]; len(doses) > 0 {
			return doses[len(doses)-1], true
		}
		return d, false
	}
	d = *s.anyDay
	d.offset = offset
	return d, s.left > 0 || d.Source == journal.Temple && c.castings[offset] > 0 && d.gold <= c.gold
}

// take spends a dose, or with -1 puts it back.
func (c *cover) take(s *stock, d dose, count int) {
	c.cost, c.gold = c.cost+count*d.cost(), c.gold-count*d.gold
	switch d.Source {
	case journal.Temple:
		c.castings[d.offset] -= count
		c.castingsLeft -= count
	case journal.Potion:
		s.left -= count
		c.potionHP -= count * s.size
	default:
		s.byDay[d.offset] = s.byDay[d.offset][:len(s.byDay[d.offset])-count]
		c.freeHP -= count * s.size
	}
}
