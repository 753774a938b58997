package care

import (
	"context"
	"slices"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/orders"
	"bedrest/rules/replay"
	"bedrest/rules/values"
)

// search looks for orders. Its effort is counted in days played, not in time, so that the same question always gets the same answer.
type search struct {
	Request
	ctx      context.Context
	campaign *rules.Campaign
	today    calendar.Day
	horizon  calendar.Day
	ward     *orders.Ward
	// members holds the healers, those who are counted, and the others who get spare spells.
	members, healers, counted, others []journal.CharacterID
	leftOut                           []LeftOut
	// essential holds what is set aside whatever the date: against a fatal affliction, a death or a drain.
	essential []mark
	// entries holds an order for each healer, then one that buys. They are rewritten for each scheme that is tried.
	entries []*journal.Entry
	// standing holds the orders that are played along with them, and are not the search's to change.
	standing []*journal.Entry
	// settled is the first day on which being ready counts.
	settled calendar.Day
	effort  int
}

// scheme is what the search may choose about the orders.
type scheme struct {
	within int
	// starts holds the days that each healer rests first. It is nil if none does.
	starts []int
	marks  []mark
	// healAfter is the days for which no heal spell is bought.
	healAfter int
	// allOut allows any purchase, which is how a first set of marks is found.
	allOut bool
}

// mark is one remedy that is set aside in one of the orders.
type mark struct {
	order  int
	who    journal.CharacterID
	source journal.Source
	remedy string
}

// result is how a scheme turns out.
type result struct {
	scheme
	// date is Never if the target is missed, and short then says by how much.
	date        calendar.Day
	short, cost int
}

func newSearch(ctx context.Context, c *rules.Campaign, request Request, healers []journal.CharacterID, standing []*journal.Entry) *search {
	s := &search{Request: request, ctx: ctx, campaign: c, today: c.Today, horizon: c.Today + journal.MaxOrderDays, healers: healers, standing: standing}
	s.members = distinct(request.For, healers)
	for _, order := range standing {
		s.members = distinct(s.members, new(order.Order()).Named(), values.Without([]journal.CharacterID{order.Who}, func(id journal.CharacterID) bool { return id == 0 }))
	}
	s.ward = c.NewWard(s.members)
	s.setPatients(distinct(request.For), nil)
	return s
}

// lastSetback is the last day, up to a date, on which something that is in the journal may leave a character not ready.
func lastSetback(h *replay.History, target journal.Target, today, by calendar.Day) calendar.Day {
	last := today
	consider := func(day calendar.Day) {
		if day <= by {
			last = max(last, day)
		}
	}
	for _, step := range h.StepsBetween(today+1, by) {
		if step.Hurt || step.MaxHP > h.Morning(step.Day).MaxHP || step.Own() && step.Entry.Event == journal.Correct {
			consider(step.Day)
		}
	}
	for _, a := range h.Afflictions {
		consider(a.First)
		consider(a.Deadline)
	}
	for _, span := range h.Spans {
		if target.Kind == journal.ToPlay && !span.Resting && span.Scheduled() && span.Entry.Event == journal.Activity {
			consider(span.First)
		}
	}
	return last
}

func (s *search) setPatients(counted, others []journal.CharacterID) {
	s.counted, s.others, s.entries, s.settled = counted, others, nil, s.today
	for i := 0; i < len(counted) && s.By != calendar.Never; i++ {
		s.settled = max(s.settled, lastSetback(s.campaign.History(counted[i]), s.Target, s.today, min(s.By, s.horizon)))
	}
	for _, healer := range append(slices.Clone(s.healers), 0) {
		e := journal.NewEntry(s.today, healer, journal.Care)
		e.Seq, e.Terms = journal.Evening-1, &journal.Terms{Patients: counted, Others: others, Target: s.Target}
		if len(counted) == 0 {
			e.Terms.Patients, e.Terms.Others = others, nil
		}
		s.entries = append(s.entries, &e)
	}
}

// buyer is the index of the order that buys.
func (s *search) buyer() int { return len(s.healers) }

// write makes the entries say what a scheme does, and returns them as the journal would have them.
func (s *search) write(plan scheme) []*journal.Entry {
	for i, e := range s.entries {
		e.Terms.Within, e.Terms.RestFirst, e.Terms.Earmarks = plan.within, 0, e.Terms.Earmarks[:0]
		if i < len(plan.starts) {
			e.Terms.RestFirst = plan.starts[i]
		}
	}
	for _, marks := range [][]mark{s.essential, plan.marks} {
		for _, m := range marks {
			terms := s.entries[m.order].Terms
			at := slices.IndexFunc(terms.Earmarks, func(e journal.Earmark) bool { return e.Who == m.who && e.Remedy == m.remedy && e.Source == m.source })
			if at < 0 {
				at, terms.Earmarks = len(terms.Earmarks), append(terms.Earmarks, journal.Earmark{Who: m.who, Source: m.source, Remedy: m.remedy})
			}
			terms.Earmarks[at].Count++
		}
	}
	buying := s.entries[s.buyer()].Terms
	buying.Gold, buying.Potions, buying.RestFirst = 0, 0, plan.healAfter
	if plan.allOut && s.Temple {
		buying.Gold = journal.MaxGold
	}
	if plan.allOut && s.Potions {
		buying.Potions = journal.MaxHP
	}
	if len(buying.Patients) == 0 {
		return s.standing
	}
	return append(slices.Clip(s.entries), s.standing...)
}

// notReady weighs being in bed, unfit or away against missing HP.
const notReady = 1000

// play carries some orders out until all who count are ready, or until a date.
func (s *search) play(entries []*journal.Entry, last calendar.Day) result {
	w := s.ward
	w.Start(entries, nil)
	for (w.Day < s.settled || !allReached(w, s.counted, s.Target)) && w.Day < min(last, s.horizon) {
		w.PassDay()
		s.effort += len(s.members)
	}
	r := result{date: w.Day, cost: w.Gold + w.PotionsWorth}
	for _, id := range s.counted {
		r.short += s.shortfall(id)
	}
	if r.short > 0 || w.Day < s.settled {
		r.date = calendar.Never
	}
	return r
}

// shortfall is a character's as the last play left them.
func (s *search) shortfall(id journal.CharacterID) int {
	hp, kept := orders.Shortfall(s.ward.State(id), s.Target)
	if kept {
		return hp + notReady
	}
	return hp
}

func (s *search) try(plan scheme, last calendar.Day) result {
	r := s.play(s.write(plan), last)
	r.scheme = plan
	return r
}

func (s *search) plan() scheme {
	s.findEssentials()
	s.leaveOutTheHopeless()
	if s.By == calendar.Never {
		return s.soonest()
	}
	for {
		best := s.unhurried()
		if best.date <= s.By {
			return best.scheme
		}
		if best = s.improve(s.firstTry(s.By), s.By, bothAims); best.short == 0 {
			return best.scheme
		}
		s.leaveOutTheNeediest()
	}
}

// unhurried is the plain order to tend the party; or rest alone, if the healers' own rest makes that sooner.
func (s *search) unhurried() result {
	plain := s.try(scheme{}, s.horizon)
	if resting := s.play(nil, plain.date-1); resting.date < plain.date {
		days := int(resting.date - s.today)
		if patient := s.try(scheme{within: days, starts: slices.Repeat([]int{days}, len(s.healers))}, plain.date-1); patient.date != calendar.Never {
			return patient
		}
	}
	return plain
}

// soonest halves the dates with quick tries, works harder at the days before the best of those, and then at its cost.
func (s *search) soonest() scheme {
	best := s.unhurried()
	for missed, met := s.today, min(best.date, s.horizon); met-missed > 1 && s.ctx.Err() == nil; {
		day := (missed + met) / 2
		if tried := s.firstTry(day); tried.short == 0 {
			best, met = tried, tried.date
		} else {
			missed = day
		}
	}
	for best.date > s.today+1 && best.date <= s.horizon {
		tried := s.improve(s.firstTry(best.date-1), best.date-1, meetTheDate)
		if tried.short > 0 {
			break
		}
		best = tried
	}
	if best.short == 0 && len(best.marks) > 0 {
		best = s.improve(best, best.date, bothAims)
	}
	return best.scheme
}

// finalOrders leaves out an order with nothing to do, and the list of patients where that is the healer's party.
func (s *search) finalOrders(plan scheme) (entries []journal.Entry) {
	gives, rolls := map[*journal.Entry]bool{}, false
	s.ward.OnGive = func(e, order *journal.Entry) { gives[order], rolls = true, rolls || e.Unrolled() }
	written := s.write(plan)
	s.ward.Start(written, nil)
	s.ward.PassUntil(calendar.Never)
	s.ward.OnGive = nil
	for _, outcome := range s.ward.Outcomes()[:len(written)-len(s.standing)] {
		order := outcome.Entry
		if !gives[order] && (order.Who == 0 || !rolls || outcome.End <= s.today) {
			continue
		}
		terms := *order.Terms
		terms.Earmarks = values.Without(terms.Earmarks, func(journal.Earmark) bool { return false })
		e := journal.NewEntry(order.Day, order.Who, journal.Care)
		if order.Who == 0 && !slices.ContainsFunc(terms.Earmarks, func(m journal.Earmark) bool { return slices.Contains(terms.Others, m.Who) }) {
			terms.Others = nil
		}
		if order.Who != 0 && len(terms.Others) == 0 && s.isSettledParty(&e, terms.Patients) {
			terms.Patients = nil
		}
		entries = append(entries, e.WithTerms(terms))
	}
	return entries
}

// isSettledParty reports whether some patients are the whole party of an order's healer, and nobody is to join or leave any party.
func (s *search) isSettledParty(order *journal.Entry, patients []journal.CharacterID) bool {
	moves := func(e *journal.Entry) bool {
		return e.Event == journal.JoinParty || e.Event == journal.Unretire || e.Event == journal.Raise
	}
	for _, h := range s.campaign.Roster {
		if h.Joined > s.today {
			return false
		}
	}
	return slices.Equal(s.campaign.PatientsOf(order), patients) && !slices.ContainsFunc(s.campaign.EntriesBetween(s.today+1, calendar.Never), moves)
}
