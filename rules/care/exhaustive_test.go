package care_test

import (
	"flag"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/care"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
	"bedrest/rules/ruleset"
	"bedrest/rules/scenario"
	"bedrest/rules/values"
)

// smallCase is up to 3 patients and up to 2 healers, any of whom may be wounded, in bed or knocked out.
func smallCase(random *rand.Rand) string {
	var script strings.Builder
	add := func(name, calling string, mostHurt int) {
		maxHP := 8 + random.IntN(40)
		hp, bed := max(1, maxHP-random.IntN(mostHurt+1)), 0
		if mostHurt > 0 && random.IntN(5) == 0 {
			hp, bed = 1, 1+random.IntN(7)
		} else if mostHurt > 0 && random.IntN(12) == 0 {
			hp = -random.IntN(2)
		}
		fmt.Fprintf(&script, "%s %d/%d %s con=%d rest=%d bed=%d\n", name, hp, maxHP, calling, []int{3, 5, 10, 10, 16, 18}[random.IntN(6)], random.IntN(27), bed)
	}
	for i := range 1 + random.IntN(3) {
		add(fmt.Sprint("P", i), "class=Fighter", 40)
	}
	for i := range 1 + random.IntN(2) {
		calling := fmt.Sprintf("class=Cleric level=%d wis=%d", []int{1, 1, 1, 2, 2, 3, 4, 7, 9, 11}[random.IntN(10)], 11+random.IntN(4))
		if random.IntN(4) == 0 {
			calling = fmt.Sprintf("class=Paladin level=%d", 1+random.IntN(5))
		}
		add(fmt.Sprint("H", i), calling, 20*random.IntN(3))
	}
	return script.String()
}

// search tries, day by day, every way of giving or not giving each cure to each character, in any order of healers.
// It shares nothing with the planner but the rules. Of two positions that differ only in HP, it drops one that is nowhere higher.
type search struct {
	states []replay.State
	ids    map[replay.State]int16
	shapes []int16 // for each state, the one that it is apart from HP
	moves  map[move]int16
}

type (
	position [5]int16
	move     struct {
		from int16
		cure *journal.Entry // nil for casting
	}
)

func (s *search) id(state replay.State) int16 {
	state.Estimate = false
	id, known := s.ids[state]
	if !known {
		id = int16(len(s.states))
		s.ids[state] = id
		s.states = append(s.states, state)
		s.shapes = append(s.shapes, id)
		if state.HP != 0 {
			state.HP = 0
			shape := s.id(state)
			s.shapes[id] = shape
		}
	}
	return id
}

func (s *search) after(from int16, cure *journal.Entry) int16 {
	to, known := s.moves[move{from, cure}]
	if !known {
		state := s.states[from]
		if cure == nil {
			state.Cast()
		} else {
			state.Apply(cure)
		}
		to = s.id(state)
		s.moves[move{from, cure}] = to
	}
	return to
}

func (s *search) best(positions []position, size int) []position {
	total := func(p position) (hp int) {
		for _, id := range p[:size] {
			hp += s.states[id].HP
		}
		return hp
	}
	seen, kept, byShape := map[position]bool{}, []position{}, map[position][]position{}
	positions = slices.DeleteFunc(positions, func(p position) bool { defer func() { seen[p] = true }(); return seen[p] })
	slices.SortStableFunc(positions, func(a, b position) int { return total(b) - total(a) })
	for _, p := range positions {
		var shape, hp position
		for i, id := range p[:size] {
			shape[i], hp[i] = s.shapes[id], int16(s.states[id].HP)
		}
		if !slices.ContainsFunc(byShape[shape], func(o position) bool {
			return o[0] >= hp[0] && o[1] >= hp[1] && o[2] >= hp[2] && o[3] >= hp[3] && o[4] >= hp[4]
		}) {
			kept, byShape[shape] = append(kept, p), append(byShape[shape], hp)
		}
	}
	return kept
}

func (s *search) cast(positions []position, healer int, cures []*journal.Entry, size int) []position {
	for _, cure := range cures {
		for _, p := range positions {
			if !s.states[p[healer]].CanPlay() {
				continue
			}
			p[healer] = s.after(p[healer], nil)
			for to := range size {
				next := p
				next[to] = s.after(p[to], cure)
				positions = append(positions, next)
			}
		}
		positions = s.best(positions, size)
	}
	return positions
}

func exhaustiveFit(c *rules.Campaign) calendar.Day {
	s, size := &search{ids: map[replay.State]int16{}, moves: map[move]int16{}}, len(c.Roster)
	var (
		start   position
		healers []int
		cures   = make([][]*journal.Entry, size)
	)
	for i, h := range c.Roster {
		start[i] = s.id(h.On(c.Today))
		for _, offer := range slices.Backward(c.SourcesOn(c.Today).Offers(h.ID, h.Classes(), h.Wis)) { // heal first, since it wastes any cure before it
			cures[i] = append(cures[i], slices.Repeat([]*journal.Entry{atMean(offer.Remedy)}, offer.Count)...)
		}
		if cures[i] != nil {
			healers = append(healers, i)
		}
	}
	for day, positions := c.Today, []position{start}; ; day++ {
		if slices.ContainsFunc(positions, func(p position) bool { return s.allFull(p, size) }) {
			return day
		}
		var ends []position
		for range healers {
			reached := slices.Clone(positions)
			for _, healer := range healers {
				reached = s.cast(reached, healer, cures[healer], size)
			}
			ends = append(ends, reached...)
			slices.Reverse(healers)
		}
		for i, p := range ends {

			for who, id := range p[:size] {
				state := s.states[id]
				state.SleepUntil(day + 1)
				ends[i][who] = s.id(state)
			}
		}
		positions = s.best(ends, size)
	}
}

func atMean(r ruleset.Remedy) *journal.Entry {
	e := r.Entry(0, 0, journal.Spell, 0)
	e.Seq = journal.Evening
	return &e
}

func (s *search) allFull(p position, size int) bool {
	return !slices.ContainsFunc(p[:size], func(id int16) bool { return !s.states[id].Full() })
}

// everyone asks how soon all who are not dying can be at full HP, by their own spells.
func everyone(c *rules.Campaign) care.Request {
	return care.Request{For: care.Members(c, rules.Party{}), Spells: true, Revive: true, By: calendar.Never}
}

var searchSeed = flag.Uint64("search.seed", 5, "the seed of the cases that are searched exhaustively")

func TestPlanMatchesExhaustiveSearch(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(*searchSeed, 5))
	for range 500 {
		script := smallCase(random)
		c := scenario.New(t, script)
		if got, want := plan(t, c, everyone(c)).Ready, exhaustiveFit(c); got != want {
			t.Errorf("the plan is ready on day %d, and the best on day %d, for\n%s", got, want, script)
		}
	}
}

// purchase is a position, with what has been bought to reach it.
type purchase struct {
	position
	castings, potions int
}

// exhaustiveCost tries every way of casting, drinking and buying on each day before a date. Only the last character heals.
func exhaustiveCost(c *rules.Campaign, by calendar.Day, potions int) int {
	s, size, healing := &search{ids: map[replay.State]int16{}, moves: map[move]int16{}}, len(c.Roster), c.SourcesOn(c.Today)
	var start position
	for i, h := range c.Roster {
		start[i] = s.id(h.On(c.Today))
	}
	costs := map[purchase]int{{position: start, potions: potions}: 0}
	reach := func(into map[purchase]int, p purchase, cost int) {
		if old, known := into[p]; !known || cost < old {
			into[p] = cost
		}
	}
	offer := func(r ruleset.Remedy, source journal.Source, times int) {
		cure := atMean(r)
		for range times {
			for p, cost := range maps.Clone(costs) {
				for to := range size {
					next, paid := p, 0
					switch {
					case source == journal.Temple && p.castings < healing.TempleCastings:
						next.castings++
					case source == journal.Potion && p.potions > 0:
						next.potions--
					case source != journal.Temple && source != journal.Potion && s.states[p.position[size-1]].CanPlay():
						next.position[size-1] = s.after(p.position[size-1], nil)
					default:
						continue
					}
					hp := s.states[next.position[to]].HP
					next.position[to] = s.after(next.position[to], cure)
					if next.castings+next.potions != p.castings+p.potions {
						paid = r.PriceOf(s.states[next.position[to]].HP - max(0, hp))
					}
					reach(costs, next, cost+paid)
				}
			}
		}
	}
	healer := c.Roster[size-1]
	for day := c.Today; day < by; day++ {
		for _, spell := range slices.Backward(healing.Spells) {
			offer(spell, journal.Temple, healing.TempleCastings)
		}
		offer(healing.Potions[0], journal.Potion, potions)
		for _, own := range healing.Offers(healer.ID, healer.Classes(), healer.Wis) {
			offer(own.Remedy, own.Source, own.Count)
		}
		mornings := map[purchase]int{}
		for p, cost := range costs {
			for who, id := range p.position[:size] {
				state := s.states[id]
				state.SleepUntil(day + 1)
				p.position[who] = s.id(state)
			}
			p.castings = 0
			reach(mornings, p, cost)
		}
		costs = mornings
	}
	least := math.MaxInt
	for p, cost := range costs {
		if s.allFull(p.position, size) {
			least = min(least, cost)
		}
	}
	return least
}

func TestPlanCostsNoMoreThanExhaustiveSearch(t *testing.T) {
	t.Parallel()
	random, paid, exact := rand.New(rand.NewPCG(*searchSeed, 6)), 0, 0
	for paid < 100 {
		script := fmt.Sprintf("A %d/45 bed=%d\nB %d/24\nH %d/12 class=%s level=%d", 1+random.IntN(40), max(0, random.IntN(12)-8), 1+random.IntN(24), 12-random.IntN(2)*random.IntN(8),
			[]string{"Cleric", "Paladin", "Thief"}[random.IntN(3)], 1+random.IntN(2))
		potions := random.IntN(3)
		c := stocked(t, scenario.New(t, script), values.Optional{}, potions)
		request := everyone(c)
		request.Potions, request.Temple, request.By = true, true, c.Today+calendar.Day(1+random.IntN(4))
		least := exhaustiveCost(c, request.By, potions)
		if least == 0 || least == math.MaxInt {
			continue
		}
		p := plan(t, c, request)
		if paid++; p.Cost() == least {
			exact++
		}
		if len(p.LeftOut) > 0 || p.Ready > request.By || p.Cost() < least || float64(p.Cost()) > 1.02*float64(least) {
			t.Errorf("by day %d with %d potions, the plan costs %d and leaves %d out, and the least is %d, for\n%s", request.By, potions, p.Cost(), len(p.LeftOut), least, script)
		}
	}
	t.Logf("%d of %d plans cost the least there is", exact, paid)
}
