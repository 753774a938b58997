package care

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
	"bedrest/rules/ruleset"
)

// The search for one date has three levels: who gets a heal spell, on which days each healer casts,
// and which cures then cover each patient's shortfall. Its effort is counted in steps, not time,
// so that the same question always gets the same answer.
const (
	stepsPerDate    = 16_000
	stepsPerAttempt = 4_000
	mostRotas       = 27
	rotasPerHealer  = 3
)

// solver looks for the cheapest doses that have everyone full on one day.
type solver struct {
	*ward
	day   calendar.Day
	steps int

	best     []dose
	bestCost int
}

func (w *ward) solve(day calendar.Day) (doses []dose, found bool) {
	s := &solver{ward: w, day: day, steps: stepsPerDate + stepsPerAttempt*len(w.patients)/16, bestCost: math.MaxInt}
	s.attempt(nil)
	for _, urgent := range []func(*patient, *replay.State) int{mostInNeed, healersFirst} {
		var heals []dose
		for more := true; more && !s.finished(); {
			heals, more = s.withAnotherHeal(heals, urgent)
			if more {
				s.attempt(heals)
			}
		}
	}
	if s.bestCost == math.MaxInt {
		return nil, false
	}
	return s.withoutSurplus(s.best), true
}

func (s *solver) finished() bool { return s.bestCost == 0 || s.steps <= 0 }

// course is what some doses mean for one patient.
type course struct {
	doses []dose
	casts days
}

func (s *solver) courses(doses []dose) []course {
	courses := make([]course, len(s.patients))
	for _, d := range doses {
		courses[d.to.index].doses = inserted(courses[d.to.index].doses, d)
		if d.by != nil {
			courses[d.by.index].casts |= 1 << d.offset
		}
	}
	return courses
}

func (s *solver) shortAfter(p *patient, c course) int {
	state := p.play(s.day, c.casts, c.doses, nil)
	return s.short(&state)
}

// The two orders in which heal spells are handed out. Both start with whoever would still be in bed.

func mostInNeed(_ *patient, end *replay.State) int {
	if !end.IsUp() {
		return 2 * journal.MaxHP
	}
	return end.MaxHP - end.HP
}

func healersFirst(p *patient, end *replay.State) int {
	if p.offers != nil && !p.now.IsUp() {
		return 3 * journal.MaxHP
	}
	return mostInNeed(p, end)
}

// withAnotherHeal gives the most urgent patient who has had none the earliest heal spell to be had.
func (s *solver) withAnotherHeal(heals []dose, urgency func(*patient, *replay.State) int) ([]dose, bool) {
	courses, urgent := s.courses(heals), make([]int, len(s.patients))
	free, casting := s.freeHeals(heals, courses)
	if len(free) == 0 && !slices.ContainsFunc(s.temple, ruleset.Remedy.IsHeal) {
		return nil, false
	}
	var waiting []*patient
	for _, p := range s.patients {
		end := p.play(s.day, courses[p.index].casts, nil, nil)
		urgent[p.index] = urgency(p, &end)
		if len(courses[p.index].doses) == 0 && s.party.WaitsFor(&end) && urgent[p.index] > 0 {
			waiting = append(waiting, p)
		}
	}
	slices.SortStableFunc(waiting, func(a, b *patient) int { return cmp.Compare(urgent[b.index], urgent[a.index]) })
	for _, offered := range [][]dose{free, s.templeHeals(heals)} {
		for _, p := range waiting {
			if d, ok := s.bestHeal(p, casting[p.index], offered, heals); ok {
				return append(slices.Clone(heals), d), true
			}
		}
	}
	return nil, false
}

func (s *solver) freeHeals(heals []dose, courses []course) (free []dose, casting []days) {
	for _, p := range s.patients {
		casting = append(casting, courses[p.index].casts)
		if p.offers == nil {
			continue
		}
		p.play(s.day, 0, courses[p.index].doses, func(offset int, state *replay.State) {
			for _, offer := range p.offers[offset] {
				if offer.IsHeal() && s.casts(state) && offer.Count > countOf(heals, func(d dose) bool { return d.by == p && d.offset == offset && d.Name == offer.Name }) {
					free = inserted(free, dose{remedy: newRemedy(offer), offset: offset, by: p})
				}
			}
		})
	}
	return free, casting
}

func (s *solver) templeHeals(heals []dose) (offered []dose) {
	at := slices.IndexFunc(s.temple, ruleset.Remedy.IsHeal)
	for offset := 0; at >= 0 && offset < careDays && s.today+calendar.Day(offset) <= s.day; offset++ {
		if s.templeLeft[offset] > countOf(heals, func(d dose) bool { return d.Source == journal.Temple && d.offset == offset }) {
			offered = append(offered, dose{remedy: newRemedy(ruleset.Offer{Remedy: s.temple[at], Source: journal.Temple}), offset: offset})
		}
	}
	return offered
}

// bestHeal picks the earliest of the offered spells that leaves a patient least short, and that the party can pay for.
func (s *solver) bestHeal(p *patient, casts days, offered, heals []dose) (best dose, ok bool) {
	var states []*replay.State
	p.play(s.day, casts, nil, func(_ int, state *replay.State) { states = append(states, state) })
	least, gold := math.MaxInt, s.gold
	for _, d := range heals {
		gold -= d.gold
	}
	for _, d := range offered {
		before := states[d.offset]
		after := *before
		after.Apply(&d.played)
		if !s.treatable(before) || after.HP == before.HP && after.Condition == before.Condition {
			continue
		}
		d.to = p
		if d.Source == journal.Temple {
			d.gold = d.PriceOf(after.HP - max(0, before.HP))
		}
		if short := s.shortAfter(p, course{[]dose{d}, casts}); short < least && (d.gold == 0 || d.gold <= gold) {
			best, least, ok = d, short, true
		}
	}
	return best, ok
}

func countOf(doses []dose, counts func(dose) bool) (n int) {
	for _, d := range doses {
		if counts(d) {
			n++
		}
	}
	return n
}

// attempt tries the likeliest rotas on top of some heal spells.
func (s *solver) attempt(heals []dose) {
	courses := s.courses(heals)
	rotas, combinations := make([][]days, len(s.patients)), 1
	for _, p := range s.patients {
		if end := p.play(s.day, 0, courses[p.index].doses, nil); s.party.WaitsFor(&end) && end.Condition == journal.Bedridden {
			return
		}
		rotas[p.index] = s.rotas(p, courses[p.index])
		if combinations*len(rotas[p.index]) > mostRotas {
			rotas[p.index] = rotas[p.index][:1]
		}
		combinations *= len(rotas[p.index])
	}
	for combination := 0; combination < combinations && !s.finished(); combination++ {
		digits := combination
		for i := range courses {
			courses[i].casts = rotas[i][digits%len(rotas[i])]
			digits /= len(rotas[i])
		}
		newCover(s, heals, courses).search()
	}
}

// rotas lists the sets of days on which a healer might cast, the most rewarding first. Casting costs
// least when it comes last, so each set is the days that cost nothing, and every day from some date on.
func (s *solver) rotas(p *patient, c course) []days {
	if p.offers == nil {
		return []days{0}
	}
	var (
		able, free days
		supply     [careDays]int
	)
	p.play(s.day, c.casts, c.doses, func(offset int, state *replay.State) {
		for _, offer := range p.offers[offset] {
			supply[offset] += offer.Count * offer.Dice.Average()
		}
		if s.casts(state) && supply[offset] > 0 {
			able |= 1 << offset
		}
	})
	resting := s.shortAfter(p, c)
	for offset := careDays - 1; offset >= 0; offset-- {
		if with := free | 1<<offset; able.has(offset) && s.shortAfter(p, course{c.doses, c.casts | with}) <= resting {
			free = with
		}
	}
	rotas, reward := []days{c.casts | free}, map[days]int{}
	for later := able &^ free; later != 0; later &= later - 1 {
		rotas = append(rotas, c.casts|free|later)
	}
	for _, rota := range rotas {
		reward[rota] = -s.shortAfter(p, course{c.doses, rota})
		for left := rota; left != 0; left &= left - 1 {
			reward[rota] += supply[bits.TrailingZeros64(uint64(left))]
		}
	}
	slices.SortStableFunc(rotas[1:], func(a, b days) int { return cmp.Compare(reward[b], reward[a]) })
	return rotas[:min(len(rotas), rotasPerHealer)]
}

// withoutSurplus drops each dose that the party is fit without, the dearest and latest first,
// since a healer who is spared a day of casting heals more than the search allowed for.
func (s *solver) withoutSurplus(doses []dose) []dose {
	slices.SortStableFunc(doses, func(a, b dose) int { return cmp.Compare(a.offset, b.offset) })
	for _, paid := range []bool{true, false} {
		for i := len(doses) - 1; i >= 0; i-- {
			d := doses[i]
			if d.IsHeal() || (d.cost() > 0) != paid {
				continue
			}
			without := slices.Delete(slices.Clone(doses), i, i+1)
			courses := s.courses(without)
			if s.shortAfter(d.to, courses[d.to.index]) == 0 && (d.by == nil || s.shortAfter(d.by, courses[d.by.index]) == 0) {
				doses = without
			}
		}
	}
	return doses
}
