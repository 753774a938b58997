package care

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/ruleset"
	"bedrest/rules/values"
)

// aim says when improving a scheme stops.
type aim uint8

const (
	meetTheDate aim = iota
	bothAims        // the date, and then the least cost
)

// The effort allowed to improve one scheme, in days played for each character, and in schemes tried.
const (
	baseEffort, effortEach = 45_000, 1500
	mostTries              = 4000
)

// option is a remedy that can be set aside in one of the orders.
type option struct {
	mark
	ruleset.Remedy
}

// improver is a local search from one scheme. It keeps the best, and may wander a little uphill from it.
type improver struct {
	*search
	day           calendar.Day
	random        *rand.Rand
	own, bought   []option
	hurt          []journal.CharacterID
	best, current result
}

func (s *search) improve(first result, day calendar.Day, until aim) result {
	im := &improver{search: s, day: day, random: rand.New(rand.NewPCG(1, uint64(day-s.today))), best: first, current: first}
	im.findOptions()
	limit := s.effort + baseEffort + effortEach*len(s.members)
	done := func() bool {
		return s.effort > limit || s.ctx.Err() != nil || im.best.short == 0 && (until == meetTheDate || len(im.best.marks) == 0)
	}
	if len(im.hurt) == 0 || len(im.own)+len(im.bought) == 0 {
		return first
	}
	for tries, pruned := 0, false; tries < mostTries && !done(); tries++ {
		if im.best.short == 0 && !pruned {
			im.putOffHeal()
			im.prune(done)
			pruned = true
		}
		im.step()
		if im.best.short == 0 && !im.buysAnything() {
			break
		}
	}
	if im.best.short == 0 && until == bothAims {
		im.simplify()
	}
	return im.best
}

func (im *improver) buysAnything() bool {
	return slices.ContainsFunc(im.best.marks, func(m mark) bool { return m.order == im.buyer() })
}

func (im *improver) findOptions() {
	healing := im.campaign.SourcesOn(im.today)
	for i, id := range im.healers {
		s := im.campaign.History(id).StandingOn(im.today)
		for _, offer := range healing.Offers(id, s.Classes, s.Wis) {
			im.own = append(im.own, option{mark{i, 0, offer.Source, offer.Name}, offer.Remedy})
		}
	}
	for _, spell := range healing.TempleSpells() {
		if im.Temple {
			im.bought = append(im.bought, option{mark{im.buyer(), 0, journal.Temple, spell.Name}, spell})
		}
	}
	for _, potion := range healing.Potions {
		if im.Potions {
			im.bought = append(im.bought, option{mark{im.buyer(), 0, journal.Potion, potion.Name}, potion})
		}
	}
	im.play(nil, im.day)
	im.hurt = values.Without(im.counted, func(id journal.CharacterID) bool {
		return im.shortfall(id) == 0 && (!slices.Contains(im.healers, id) || new(im.campaign.History(id).On(im.today)).Full())
	})
}

func better(a, b result) bool {
	return cmp.Or(cmp.Compare(a.short, b.short), cmp.Compare(a.cost, b.cost), cmp.Compare(len(a.marks), len(b.marks))) < 0
}

// keepIfBetter tries the best scheme with other marks.
func (im *improver) keepIfBetter(marks []mark) bool {
	plan := im.best.scheme
	plan.marks = marks
	tried := im.try(plan, im.day)
	if !better(tried, im.best) {
		return false
	}
	im.best, im.current = tried, tried
	return true
}

func without(marks []mark, at int) []mark { return slices.Delete(slices.Clone(marks), at, at+1) }

// putOffHeal tries buying heal on the last days, with and without cheaper cures before it, since it is priced by the HP.
func (im *improver) putOffHeal() {
	isHeal := func(m mark) bool {
		return slices.ContainsFunc(im.bought, func(o option) bool { return o.IsHeal() && o.source == m.source && o.remedy == m.remedy })
	}
	plan, days := im.best.scheme, int(im.day-im.today)
	if !slices.ContainsFunc(plan.marks, isHeal) {
		return
	}
	onlyHeals := plan
	onlyHeals.marks = values.Without(plan.marks, func(m mark) bool { return !isHeal(m) })
	for wait := days - 1; wait >= max(1, days-2); wait-- {
		plan.healAfter, onlyHeals.healAfter = wait, wait
		for _, tried := range []result{im.try(plan, im.day), im.try(onlyHeals, im.day), im.buyingAll(onlyHeals, im.day)} {
			if better(tried, im.best) {
				im.best, im.current = tried, tried
			}
		}
	}
}

// prune drops each purchase in turn, or swaps it for a few cheaper ones.
func (im *improver) prune(done func() bool) {
	im.simplify()
	for at := len(im.best.marks) - 1; at >= 0 && !done(); at-- {
		im.swapForCheaper(at)
	}
	im.simplify()
}

func (im *improver) swapForCheaper(at int) {
	const mostSwapped = 4
	old := im.best.marks[at]
	was := slices.IndexFunc(im.bought, func(o option) bool { return o.remedy == old.remedy && o.source == old.source })
	if was < 0 {
		return
	}
	for _, o := range im.bought {
		o.who = old.who
		for count := 1; count <= mostSwapped && count*o.Price < im.bought[was].PriceOf(journal.MaxHP) && !o.IsHeal(); count++ {
			if im.keepIfBetter(append(without(im.best.marks, at), slices.Repeat([]mark{o.mark}, count)...)) {
				return
			}
		}
	}
}

// simplify drops every mark that the best scheme can do without.
func (im *improver) simplify() {
	for at := len(im.best.marks) - 1; at >= 0; at-- {
		im.keepIfBetter(without(im.best.marks, at))
	}
}

// step tries a random change to the current scheme, mends what that leaves short, and moves there unless it is much worse.
func (im *improver) step() {
	tried := im.try(im.changed(im.current.scheme), im.day)
	for mends := 0; mends < 2 && tried.short > 0 && tried.cost < im.best.cost && im.best.short == 0; mends++ {
		tried = im.try(im.mended(tried.scheme), im.day)
	}
	tried.marks = im.withoutUnused(tried.marks)
	if better(tried, im.best) {
		im.best = tried
	}
	const hpSlack, goldSlack = 3, 150
	switch {
	case im.best.short > 0 && tried.short <= max(im.current.short, im.best.short+im.random.IntN(hpSlack)),
		im.best.short == 0 && tried.short == 0 && tried.cost <= max(im.current.cost, im.best.cost+im.random.IntN(goldSlack)):
		im.current = tried
	}
}

// withoutUnused drops the marks that the last play did not give.
func (im *improver) withoutUnused(marks []mark) []mark {
	for _, outcome := range im.ward.Outcomes() {
		order := slices.Index(im.entries, outcome.Entry)
		for _, left := range outcome.Left.Earmarks {
			for range left.Count {
				if at := slices.Index(marks, mark{order, left.Who, left.Source, left.Remedy}); at >= 0 {
					marks = without(marks, at)
				}
			}
		}
	}
	return marks
}

func (im *improver) changed(plan scheme) scheme {
	const mostChanges = 3
	plan.marks = slices.Clone(plan.marks)
	for range 1 + im.random.IntN(mostChanges) {
		who := im.hurt[im.random.IntN(len(im.hurt))]
		switch kind, count := im.random.IntN(10), len(plan.marks); {
		case kind == 0 && len(im.healers) > 0:
			healer := im.random.IntN(len(im.healers))
			starts := append(im.startsOf(healer, plan.within), 0, im.random.IntN(plan.within+1))
			plan = plan.withStart(healer, starts[im.random.IntN(len(starts))], len(im.healers))
		case kind <= 4 && count > 0:
			plan.marks = without(plan.marks, im.random.IntN(count))
		case kind == 5 && count > 0:
			plan.marks[im.random.IntN(count)].who = who
		case len(im.bought) > 0 && (kind <= 7 || len(im.own) == 0):
			plan.marks = im.withOneOf(plan.marks, im.bought, who)
		default:
			plan.marks = im.withOneOf(plan.marks, im.own, who)
		}
	}
	return plan
}

func (im *improver) withOneOf(marks []mark, options []option, who journal.CharacterID) []mark {
	m := options[im.random.IntN(len(options))].mark
	m.who = who
	return slices.Insert(marks, im.random.IntN(len(marks)+1), m)
}

// mended buys enough of one cure for each whom the last play left short.
func (im *improver) mended(plan scheme) scheme {
	plan.marks = slices.Clone(plan.marks)
	for _, id := range im.hurt {
		short := im.shortfall(id)
		if short == 0 || len(im.bought) == 0 {
			continue
		}
		price := func(o option) (count, gold int) {
			if o.IsHeal() {
				return 1, o.PriceOf(short)
			}
			count = (2*(short%notReady) + o.Dice.Halves() - 1) / o.Dice.Halves()
			return count, count * o.Price
		}
		o := slices.MinFunc(im.bought, func(a, b option) int {
			_, first := price(a)
			_, second := price(b)
			return cmp.Compare(first, second)
		})
		if im.random.IntN(2) == 0 {
			o = im.bought[im.random.IntN(len(im.bought))]
		}
		count, _ := price(o)
		o.who = id
		plan.marks = append(plan.marks, slices.Repeat([]mark{o.mark}, count)...)
	}
	return plan
}
