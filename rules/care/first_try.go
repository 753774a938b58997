package care

import (
	"slices"

	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/orders"
	"bedrest/rules/ruleset"
)

// firstTry is a quick scheme for a date: the healers alone if they will do, or else with all that can be bought.
func (s *search) firstTry(day calendar.Day) result {
	best := s.withBestStarts(s.try(scheme{within: int(day - s.today)}, day), day)
	if best.short == 0 || !s.Potions && !s.Temple {
		return best
	}
	var heals []mark
	for {
		bought := s.buyingAll(scheme{within: best.within, starts: best.starts, marks: heals}, day)
		if bought.short < best.short {
			best = bought
		} else if len(heals) > 0 {
			return best
		}
		heal, found := s.nextHeal(heals, day)
		if best.short == 0 || !found {
			return best
		}
		heals = append(slices.Clone(heals), heal)
	}
}

// withBestStarts lets each hurt healer in turn rest first, since casting costs least when it comes last.
func (s *search) withBestStarts(best result, day calendar.Day) result {
	for i := range s.healers {
		for _, start := range s.startsOf(i, best.within) {
			if best.short == 0 {
				return best
			}
			if tried := s.try(best.withStart(i, start, len(s.healers)), day); tried.short < best.short {
				best = tried
			}
		}
	}
	return best
}

// startsOf lists the days that a healer might do well to rest first: until the magic cap lifts, until rest has given
// more than its usual HP, or all of them.
func (s *search) startsOf(healer, within int) (starts []int) {
	h := s.campaign.History(s.healers[healer])
	now := h.On(s.today)
	if now.Full() {
		return nil
	}
	hp, gain, spent := now.HP, journal.MaxHP, now.KnockoutSpent
	for state := range h.Days(s.today+1, s.today+calendar.Day(within)-1) {
		if state.HP-hp > gain || spent && !state.KnockoutSpent {
			starts = append(starts, int(state.Day-s.today))
		}
		hp, gain, spent = state.HP, state.HP-hp, state.KnockoutSpent
	}
	return append(starts, within)
}

func (plan scheme) withStart(healer, start, healers int) scheme {
	starts := make([]int, healers)
	copy(starts, plan.starts)
	starts[healer] = start
	plan.starts = starts
	return plan
}

// buyingAll plays a scheme with no limit on purchases, and returns it with those set aside.
func (s *search) buyingAll(plan scheme, day calendar.Day) result {
	allOut := plan
	allOut.allOut = true
	plan.marks = s.purchases(allOut, day)
	return s.try(plan, day)
}

// purchases lists what a scheme buys by a date, besides the essentials.
func (s *search) purchases(plan scheme, day calendar.Day) (bought []mark) {
	essential := slices.Clone(s.essential)
	s.ward.OnGive = func(e, order *journal.Entry) {
		if order != s.entries[s.buyer()] || e.Source != journal.Temple && e.Source != journal.Potion {
			return
		}
		m := mark{s.buyer(), e.Who, e.Source, orders.RemedyName(s.campaign.SourcesOn(e.Day), e)}
		if at := slices.Index(essential, m); at >= 0 {
			essential = slices.Delete(essential, at, at+1)
		} else {
			bought = append(bought, m)
		}
	}
	s.try(plan, day)
	s.ward.OnGive = nil
	return bought
}

// nextHeal sets a temple's heal spell aside for the worst hurt who has none.
func (s *search) nextHeal(heals []mark, day calendar.Day) (heal mark, found bool) {
	spells := s.campaign.SourcesOn(s.today).Spells
	at := slices.IndexFunc(spells, ruleset.Remedy.IsHeal)
	if at < 0 || !s.Temple {
		return heal, false
	}
	s.play(nil, day)
	most := 0
	for _, id := range s.counted {
		if m := (mark{s.buyer(), id, journal.Temple, spells[at].Name}); s.shortfall(id) > most && !slices.Contains(heals, m) {
			heal, most = m, s.shortfall(id)
		}
	}
	return heal, most > 0
}
