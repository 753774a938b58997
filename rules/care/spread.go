package care

import (
	"slices"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/orders"
	"bedrest/rules/replay"
)

// Spread is the likely range of someone's date of full HP: one play in ten is sooner than Early, and one in ten later than Sure.
type Spread struct{ Early, Sure calendar.Day }

// SpreadOf plays a character's recovery, with any orders that concern them, many times from a fixed seed.
// It reports false unless rest is rolled and they are on their way to full HP.
func SpreadOf(c *rules.Campaign, h *replay.History) (Spread, bool) {
	const mostPlays, leastPlays, effort = 400, 40, 8000
	if !c.Rules.RollsRest() {
		return Spread{}, false
	}
	f := h.Forecast(c.Today)
	days := int(f.FullOn - c.Today)
	if !f.Estimated || days == 0 || days > journal.MaxOrderDays {
		return Spread{}, false
	}
	ward := &rules.Ward{Members: []journal.CharacterID{h.ID}}
	if at := slices.IndexFunc(c.Wards, func(w *rules.Ward) bool { return slices.Contains(w.Members, h.ID) }); at >= 0 {
		ward = c.Wards[at]
	}
	w, pair, last := c.NewWard(ward.Members), newPairedDice(0), f.FullOn+calendar.Day(days+daysPastPlan)
	play := func(roll orders.Roller) calendar.Day {
		for w.Start(ward.Orders, roll); !w.State(h.ID).Full() && w.Day < last; {
			w.PassDay()
		}
		return w.Day
	}
	var dates []calendar.Day
	for len(dates) < max(leastPlays, min(mostPlays, effort/(days*len(ward.Members)))) {
		dates = append(dates, play(pair.first()), play(pair.opposite()))
	}
	slices.Sort(dates)
	spread := Spread{dates[len(dates)/10], dates[len(dates)*9/10]}
	return spread, spread.Sure < last
}

// Spreads remembers SpreadOf, for as long as each history and today stay the same. The zero value is ready to use.
type Spreads struct {
	today calendar.Day
	known map[journal.CharacterID]knownSpread
}

type knownSpread struct {
	Spread
	history *replay.History
	exists  bool
}

// Of is SpreadOf.
func (s *Spreads) Of(c *rules.Campaign, h *replay.History) (Spread, bool) {
	if s.known == nil || s.today != c.Today {
		s.today, s.known = c.Today, map[journal.CharacterID]knownSpread{}
	}
	known := s.known[h.ID]
	if known.history != h {
		known.history = h
		known.Spread, known.exists = SpreadOf(c, h)
		s.known[h.ID] = known
	}
	return known.Spread, known.exists
}
