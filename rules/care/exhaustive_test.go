package care_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/care"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
	"bedrest/rules/scenario"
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
		for _, offer := range slices.Backward(c.Settings.Healing.Offers(h.ID, h.Classes(), h.Wis)) { // heal first, since it wastes any cure before it
			cures[i] = append(cures[i], slices.Repeat([]*journal.Entry{new(offer.Entry(0, 0, offer.Source, 0))}, offer.Count)...)
		}
		if cures[i] != nil {
			healers = append(healers, i)
		}
	}
	for day, positions := c.Today, []position{start}; ; day++ {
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
			if !slices.ContainsFunc(p[:size], func(id int16) bool { return !s.states[id].Full() }) {
				return day
			}
			for who, id := range p[:size] {
				state := s.states[id]
				state.SleepUntil(day + 1)
				ends[i][who] = s.id(state)
			}
		}
		positions = s.best(ends, size)
	}
}

func TestPlanMatchesExhaustiveSearch(t *testing.T) {
	const cases = 500
	random, equal := rand.New(rand.NewPCG(5, 5)), 0
	for range cases {
		script := smallCase(random)
		c := scenario.New(t, script)
		got, want := plan(t, c, care.Request{Spells: true, By: calendar.Never}).Fit.On, exhaustiveFit(c)
		if got == want {
			equal++
		} else if t.Logf("day %d against %d for\n%s", got, want, script); got != want+1 {
			t.Errorf("the plan is fit on day %d, and the best on day %d", got, want)
		}
	}
	t.Logf("%d of %d plans are the best there is", equal, cases)
	if equal < cases*98/100 {
		t.Fail()
	}
}
