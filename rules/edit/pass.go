package edit

import (
	"cmp"
	"hash/fnv"
	"math/rand/v2"
	"slices"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/dice"
	"bedrest/rules/journal"
	"bedrest/rules/orders"
	"bedrest/rules/replay"
)

// Rolls decides the dice that passing time calls for. The same Rolls give the same dice, so that one can be retyped and the rest stay.
type Rolls struct {
	Seed  uint64
	Typed map[RollKey]int
}

// RollKey tells one roll from another: the Nth of a remedy that one caster gives, or one patient buys, on a day.
type RollKey struct {
	Day    calendar.Day
	Who    journal.CharacterID
	Remedy string
	Nth    int
}

// Given is an entry that passing time has made, with its roll if it had one.
type Given struct {
	journal.Entry
	Key    RollKey
	Rolled dice.Dice
	Total  int
}

// Passage is a change, with all that was given in the time that it passes.
type Passage struct {
	Change rules.Change
	Given  []Given
	// Of the planned cures, Spared would have done nothing, Blocked could not be given, and Unpaid lacked a potion or gold.
	Spared, Blocked, Unpaid int

	rolls  Rolls
	counts map[RollKey]int
	// last is the latest roll, until its entry is given.
	last Given
}

// PassTime completes a change with the planned cures that are due by its today, with what orders give on each day before that,
// and with a roll for each past day of rest that lacks one.
func PassTime(c *rules.Campaign, ch rules.Change, rolls Rolls) (*Passage, error) {
	p := &Passage{Change: c.AssignSeq(ch), rolls: rolls, counts: map[RollKey]int{}}
	today, step := c.Today, p.Change
	if ch.Today != nil {
		today = *ch.Today
	}
	rollsRest := c.Rules.RollsRest() || ch.Rules.RollsRest()
	if today < c.Today || today == c.Today && len(c.Due()) == 0 && !rollsRest {
		return p, nil
	}
	step.Today = nil
	now, err := c.With(step)
	if err == nil && rollsRest {
		now, err = p.rollThePast(c, now)
	}
	for err == nil {
		if now, err = p.settleDue(now); err != nil || now.Today == today {
			break
		}
		since, stop, more := now.Today, today, len(now.Planned()) > 0 && now.Planned()[0].Day <= today
		if more {
			stop = now.Planned()[0].Day
		}
		step = p.carryOut(now, func(w *orders.Ward) { w.PassUntil(stop) }, stop)
		if !more && !rollsRest {
			break
		}
		step.Today = &stop
		if now, err = now.With(step); err == nil && rollsRest {
			now, err = p.rollRest(now, now.Roster, since, true)
		}
	}
	slices.SortStableFunc(p.Given, func(a, b Given) int { return a.Compare(b.Moment) })
	return p, err
}

// GiveToday gives today's planned cures and today's care, and leaves today where it is.
func GiveToday(c *rules.Campaign, rolls Rolls) (*Passage, error) {
	p := &Passage{Change: rules.Change{Name: "Give today's cures"}, rolls: rolls, counts: map[RollKey]int{}}
	now, err := p.settleDue(c)
	if err == nil {
		p.carryOut(now, (*orders.Ward).Tend, c.Today)
	}
	return p, err
}

// carryOut plays every ward, and adds the result to the passage. An open order that is over before `until` is given its days.
func (p *Passage) carryOut(c *rules.Campaign, play func(*orders.Ward), until calendar.Day) rules.Change {
	var (
		ch    rules.Change
		given []Given
	)
	for _, ward := range c.Wards {
		w := c.NewWard(ward.Members)
		w.OnGive = func(e, _ *journal.Entry) { given = append(given, p.withRoll(*e)) }
		w.Start(ward.Orders, p.roll)
		play(w)
		for _, outcome := range w.Outcomes() {
			left := outcome.WithTerms(outcome.Left)
			if !left.Amount.Set && outcome.End < until {
				left = left.WithAmount(max(1, int(outcome.End-left.Day)))
			}
			if !left.Equal(outcome.Entry) {
				ch.Replace(outcome.Entry, left)
			}
		}
	}
	slices.SortStableFunc(given, func(a, b Given) int { return int(a.Day - b.Day) })
	first := len(ch.Add)
	for _, g := range given {
		g.Seq = 0
		ch.Add = append(ch.Add, g.Entry)
	}
	ch = c.AssignSeq(ch)
	for i := range given {
		given[i].Entry = ch.Add[first+i]
	}
	p.Given = append(p.Given, given...)
	p.Change.Include(ch)
	return ch
}

func (p *Passage) roll(e *journal.Entry, d dice.Dice) int {
	key := RollKey{Day: e.Day, Who: e.By, Remedy: cmp.Or(e.Label, e.Event.String())}
	if e.By == 0 {
		key.Who = e.Who
	}
	p.counts[key]++
	key.Nth = p.counts[key]
	total, typed := p.rolls.Typed[key]
	if !typed || total < d.Min() || total > d.Max() {
		total = d.Roll(key.roller(p.rolls.Seed))
	}
	p.last = Given{Key: key, Rolled: d, Total: total}
	return total
}

func (k RollKey) roller(seed uint64) dice.Roller {
	const prime = 1_000_003
	name := fnv.New64a()
	_, _ = name.Write([]byte(k.Remedy)) // a hash never fails to write
	mixed := rand.NewPCG(seed, name.Sum64()+((uint64(k.Day)*prime+uint64(k.Who))*prime+uint64(k.Nth))*prime)
	random := rand.New(rand.NewPCG(mixed.Uint64(), mixed.Uint64()))
	return func(sides int) int { return random.IntN(sides) + 1 }
}

func (p *Passage) withRoll(e journal.Entry) Given {
	given := p.last
	given.Entry, p.last = e, Given{}
	return given
}

// Killed lists those whom a recorded blow kills after the passage, though the forecast of its first change had them live.
func (p *Passage) Killed(before *rules.Campaign, first rules.Change, after *rules.Campaign) (killed []*replay.History) {
	deaths := func(h *replay.History) (count int) {
		steps := h.StepsBetween(before.Today, after.Today)
		for i := range steps {
			if steps[i].Condition == journal.Dead && steps[i].From != journal.Dead {
				count++
			}
		}
		return count
	}
	if len(p.Given) == 0 || !slices.ContainsFunc(after.Roster, func(h *replay.History) bool { return deaths(h) > 0 }) {
		return nil
	}
	foreseen, err := before.Foresee(first)
	for _, h := range after.Roster {
		if err == nil && deaths(h) > deaths(foreseen.History(h.ID)) {
			killed = append(killed, h)
		}
	}
	return killed
}
