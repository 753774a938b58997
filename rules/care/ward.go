package care

import (
	"math"
	"slices"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
	"bedrest/rules/ruleset"
)

// days is a set of days, as bits counted from today. So cures are planned for the next careDays at most.
type days uint64

const careDays = 64

func (d days) has(offset int) bool { return d>>offset&1 == 1 }

// ward is a party, and all that could be spent on it.
type ward struct {
	campaign *rules.Campaign
	party    rules.Party
	today    calendar.Day
	patients []*patient
	potions  []ruleset.Offer
	temple   []ruleset.Remedy
	// templeLeft counts each day's castings.
	templeLeft [careDays]int
	gold       int
	// account is blank for a party, whose own account pays.
	account journal.Account
}

// patient is a member of the party, who may be a healer too.
type patient struct {
	*replay.History
	index int
	now   replay.Cursor
	// offers holds what is left to cast on each day; it is nil for someone who casts nothing.
	offers [][]ruleset.Offer
}

func newWard(c *rules.Campaign, request Request) *ward {
	w := &ward{campaign: c, party: rules.PartyNamed(request.Party), today: c.Today}
	healing, book := &c.Settings.Healing, c.Ledger.Book(rules.PartyAccount(request.Party))
	if request.Party == "" {
		w.account = journal.CommonPurse
	}
	for _, h := range c.Roster {
		now := h.At(c.Today)
		if !w.party.WaitsFor(&now.State) && !slices.ContainsFunc(now.Ahead, func(s replay.Step) bool { return w.party.WaitsFor(&s.State) }) {
			continue
		}
		p := &patient{History: h, index: len(w.patients), now: now}
		w.patients = append(w.patients, p)
		if request.Spells && couldEverCast(healing, h) {
			p.offers = w.offersOf(h)
		}
	}
	for _, potion := range healing.Potions {
		if _, stock := book.Spare(potion.Name, c.Today, c.Today+careDays); request.Potions && stock > 0 {
			w.potions = append(w.potions, ruleset.Offer{Remedy: potion, Source: journal.Potion, Count: stock})
		}
	}
	if request.Temple {
		gold, _ := book.Spare("", c.Today, c.Today+careDays)
		w.temple, w.gold = healing.Spells, gold.Or(math.MaxInt32)
		for offset := range w.templeLeft {
			w.templeLeft[offset] = healing.TempleCastings
		}
		for _, e := range c.EntriesBetween(c.Today, c.Today+careDays-1) {
			if e.Source == journal.Temple && w.templeLeft[e.Day-c.Today] > 0 {
				w.templeLeft[e.Day-c.Today]--
			}
		}
	}
	return w
}

func couldEverCast(healing *ruleset.Healing, h *replay.History) bool {
	return slices.ContainsFunc(healing.DailyCures, func(cure ruleset.DailyCure) bool { return cure.Who == h.ID }) ||
		slices.ContainsFunc(h.Steps, func(s replay.Step) bool { return s.Classes.Has(journal.Cleric | journal.Druid | journal.Paladin) })
}

// offersOf leaves out the days of a scheduled rest, and what the journal says is already cast.
func (w *ward) offersOf(h *replay.History) [][]ruleset.Offer {
	byDay := make([][]ruleset.Offer, careDays)
	for s := range h.Days(w.today, w.today+careDays-1) {
		if _, resting := h.SpanOn(s.Day, true); !resting {
			byDay[s.Day-w.today] = replay.OffersLeft(&w.campaign.Settings.Healing, h, s)
		}
	}
	return byDay
}

// steadyUntil reports whether nobody has an entry, or is away, between today and a day.
func (w *ward) steadyUntil(day calendar.Day) bool {
	return !slices.ContainsFunc(w.patients, func(p *patient) bool { return p.now.Away() || len(p.now.Ahead) > 0 && p.now.Ahead[0].Day <= day })
}

// dose is one cure, given to one patient on one day.
type dose struct {
	*remedy
	offset int
	to, by *patient // by is nil for a potion or the temple
	gold   int
}

// remedy is an offer with an entry that plays it at its average.
type remedy struct {
	ruleset.Offer
	played journal.Entry
}

func newRemedy(offer ruleset.Offer) *remedy {
	return &remedy{offer, offer.Entry(0, 0, offer.Source, 0)}
}

func (d dose) entry() journal.Entry {
	e := d.played
	e.Day, e.Who, e.Cost, e.Planned = d.to.now.Day+calendar.Day(d.offset), d.to.ID, d.gold, true
	if d.by != nil {
		e.By = d.by.ID
	}
	return e
}

// cost counts a potion at its price, so that potions and gold can be weighed together.
func (d dose) cost() int {
	if d.Source == journal.Potion {
		return d.Price
	}
	return d.gold
}

// advance plays a cursor to a day, through the journal's own entries.
func advance(c *replay.Cursor, day calendar.Day) {
	for len(c.Ahead) > 0 && c.Ahead[0].Day <= day {
		c.SleepUntil(c.Ahead[0].Day)
		c.Repeat(&c.Ahead[0])
		c.Ahead = c.Ahead[1:]
	}
	c.SleepUntil(day)
}

// play returns a patient's state on a day, after casting on some days and taking doses, which are in date order.
// `visit`, if there is one, sees each day's state once its doses are taken.
func (p *patient) play(until calendar.Day, casts days, doses []dose, visit func(offset int, s *replay.State)) replay.State {
	c := p.now
	for offset := 0; offset < careDays && p.now.Day+calendar.Day(offset) <= until && (visit != nil || len(doses) > 0 || casts>>offset != 0); offset++ {
		advance(&c, p.now.Day+calendar.Day(offset))
		for ; len(doses) > 0 && doses[0].offset == offset; doses = doses[1:] {
			c.Apply(&doses[0].played)
		}
		if casts.has(offset) {
			c.Cast()
		}
		if visit != nil {
			visit(offset, new(c.State))
		}
	}
	advance(&c, until)
	return c.State
}

// short is the HP by which a state misses full; someone who is not up is always short.
func (w *ward) short(s *replay.State) int {
	switch {
	case !w.party.WaitsFor(s):
		return 0
	case !s.IsUp() || s.Ill.Unfit:
		return max(1, s.MaxHP-s.HP)
	}
	return s.MaxHP - s.HP
}

// treatable holds for someone who is at home, and whom a plan may look after. The dying need aid, not a plan.
func (w *ward) treatable(s *replay.State) bool {
	return w.party.WaitsFor(s) && !s.Away() && s.Condition != journal.Dying
}

// casts holds for someone at home who can cast.
func (w *ward) casts(s *replay.State) bool { return w.party.WaitsFor(s) && s.IsUp() && !s.Away() }

// inserted returns doses with one more, last in its day.
func inserted(doses []dose, d dose) []dose {
	at := len(doses)
	for at > 0 && doses[at-1].offset > d.offset {
		at--
	}
	return slices.Insert(doses, at, d)
}
