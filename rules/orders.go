package rules

import (
	"slices"

	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/ledger"
	"bedrest/rules/orders"
	"bedrest/rules/parallel"
	"bedrest/rules/replay"
	"bedrest/rules/values"
)

// Ward is orders that share a character or an account, and so are carried out together.
type Ward struct {
	Orders  []*journal.Entry
	Members []journal.CharacterID
	// Ends holds the first day on which each order is expected not to run.
	Ends     []calendar.Day
	accounts []journal.Account
}

// NewWard prepares to carry out orders among some characters.
func (c *Campaign) NewWard(members []journal.CharacterID) *orders.Ward {
	histories := make([]*replay.History, len(members))
	for i, id := range members {
		histories[i] = c.History(id)
	}
	return orders.NewWard(orders.World{Today: c.Today, Rules: c.Rules, Local: &c.Settings.Local, Payer: c.payer}, histories)
}

func (c *Campaign) payer(account journal.Account, patient *replay.State) (journal.Account, *ledger.Book) {
	if account.IsBlank() {
		return c.UsualAccount(patient), c.UsualBook(patient)
	}
	return account, c.Ledger.Book(account)
}

// PatientsOf lists whom an order is for, as things stand today or on its first day.
func (c *Campaign) PatientsOf(order *journal.Entry) []journal.CharacterID {
	terms := order.Order()
	if len(terms.Patients) > 0 {
		return slices.Concat(terms.Patients, terms.Others)
	}
	day := max(c.Today, order.Day)
	party := PartyNamed(c.History(order.Who).PartyOn(day))
	var patients []journal.CharacterID
	for _, h := range c.Roster {
		if journal.SameName(h.PartyOn(day), party.Name) && party.WaitsFor(h.StandingOn(day)) {
			patients = append(patients, h.ID)
		}
	}
	return append(patients, terms.Others...)
}

// OrderOf returns the order that is expected to give an entry of the forecast.
func (c *Campaign) OrderOf(expected *journal.Entry) *journal.Entry {
	return c.orders[slices.IndexFunc(c.orders, func(e *journal.Entry) bool { return e.ID == expected.ID })]
}

// findWards groups the orders that have yet to run out.
func (c *Campaign) findWards() []*Ward {
	var (
		wards   []*Ward
		parties map[string][]journal.CharacterID
	)
	wardOf := map[journal.Account]*Ward{} // a character stands under their own account
	for _, e := range c.orders {
		healer := c.History(e.Who)
		if e.Day+calendar.Day(e.Amount.Or(journal.MaxOrderDays)) <= c.Today || healer.OrderEnd(e) <= max(c.Today, e.Day) || healer != nil && healer.Joined > e.Day {
			continue
		}
		if parties == nil {
			parties = c.partiesFromToday()
		}
		ward := c.wardOf(e, parties)
		for _, link := range ward.links() {
			if other := wardOf[link]; other != nil && other.Orders != nil {
				ward.absorb(other)
			}
		}
		for _, link := range ward.links() {
			wardOf[link] = ward
		}
		wards = append(wards, ward)
	}
	wards = slices.DeleteFunc(wards, func(w *Ward) bool { return w.Orders == nil })
	for _, ward := range wards {
		slices.SortFunc(ward.Orders, journal.Compare)
	}
	return wards
}

func (c *Campaign) wardOf(e *journal.Entry, parties map[string][]journal.CharacterID) *Ward {
	terms := e.Order()
	ward := &Ward{Orders: []*journal.Entry{e}, Members: terms.Named()}
	if e.Who != 0 {
		ward.Members = append(ward.Members, e.Who)
	}
	if len(terms.Patients) == 0 {
		for _, party := range partiesFrom(c.History(e.Who), c.Today) {
			ward.Members = append(ward.Members, parties[journal.NameKey(party)]...)
		}
	}
	ward.absorb(&Ward{})
	for i := 0; i < len(ward.Members) && terms.Buys(); i++ {
		_, book := c.payer(e.Account, c.History(ward.Members[i]).StandingOn(c.Today))
		if !slices.Contains(ward.accounts, book.Account.Key()) {
			ward.accounts = append(ward.accounts, book.Account.Key())
		}
	}
	return ward
}

func (w *Ward) links() []journal.Account {
	links := slices.Clone(w.accounts)
	for _, id := range w.Members {
		links = append(links, journal.Account{Who: id})
	}
	return links
}

// absorb empties another ward into this one, and leaves its members in roster order.
func (w *Ward) absorb(other *Ward) {
	w.Orders, w.Members = append(w.Orders, other.Orders...), append(w.Members, other.Members...)
	w.accounts = append(w.accounts, values.Without(other.accounts, func(a journal.Account) bool { return slices.Contains(w.accounts, a) })...)
	slices.Sort(w.Members)
	w.Members, *other = slices.Compact(w.Members), Ward{}
}

// partiesFromToday lists, by the key of each party's name, all who are in it today or will be.
func (c *Campaign) partiesFromToday() map[string][]journal.CharacterID {
	parties, keys := map[string][]journal.CharacterID{}, map[string]string{"": ""}
	for _, h := range c.Roster {
		for _, party := range partiesFrom(h, c.Today) {
			if _, known := keys[party]; !known {
				keys[party] = journal.NameKey(party)
			}
			parties[keys[party]] = append(parties[keys[party]], h.ID)
		}
	}
	return parties
}

func partiesFrom(h *replay.History, day calendar.Day) []string {
	parties, later := []string{h.PartyOn(day)}, h.StepsBetween(day+1, calendar.Never)
	for i := range later {
		if !slices.Contains(parties, later[i].Party) {
			parties = append(parties, later[i].Party)
		}
	}
	return parties
}

// forecastOrders plays again, at the dice's mean, each ward that a change has reached, and replays its members with the result.
func (u *update) forecastOrders(ch *Change) {

	if len(u.orders)+len(u.Wards) == 0 {
		return
	}
	u.Wards = u.findWards()
	var stale []*Ward
	settled := map[journal.CharacterID]bool{}
	for i, ward := range u.Wards {
		if old := u.unchangedWard(ward); old != nil && ch.Settings == nil && ch.Rules == nil && u.Today == u.before.Today {
			u.Wards[i] = old
			for _, id := range ward.Members {
				settled[id] = true
			}
		} else {
			stale = append(stale, ward)
		}
	}
	recorded := u.Campaign
	recorded.Roster = slices.Clone(u.Roster)
	for _, h := range u.Roster {
		if !settled[h.ID] && !h.Care.IsEmpty() {
			u.touch(h.ID)
		}
	}
	u.replayPending()
	cares := make([]map[journal.CharacterID]*replay.Care, len(stale))
	parallel.Each(len(stale), func(i int) { cares[i] = u.forecast(stale[i]) })
	for _, care := range cares {
		for id, expected := range care {
			u.care[id] = *expected
			u.touch(id)
		}
	}
	u.replayPending()
	u.updateLedger(&recorded, nil, nil)
}

// unchangedWard returns the same ward as it was before the change, or nil if the change has reached it.
func (u *update) unchangedWard(ward *Ward) *Ward {
	at := slices.IndexFunc(u.before.Wards, func(old *Ward) bool { return old.Orders[0] == ward.Orders[0] })
	if at < 0 {
		return nil
	}
	old := u.before.Wards[at]
	replayed := func(id journal.CharacterID) bool { return u.History(id) != u.before.History(id) }
	refolded := func(account journal.Account) bool {
		was, now := u.before.Ledger.Book(account), u.Ledger.Book(account)
		return was != now && len(was.Lines)+len(now.Lines) > 0
	}
	if !slices.Equal(old.Orders, ward.Orders) || !slices.Equal(old.Members, ward.Members) || !slices.Equal(old.accounts, ward.accounts) ||
		slices.ContainsFunc(ward.Members, replayed) || slices.ContainsFunc(ward.accounts, refolded) {
		return nil
	}
	return old
}

// forecast sets a ward's ends, and returns each member's part in it.
func (u *update) forecast(ward *Ward) map[journal.CharacterID]*replay.Care {
	cares := map[journal.CharacterID]*replay.Care{}
	careOf := func(id journal.CharacterID) *replay.Care {
		if cares[id] == nil {
			cares[id] = &replay.Care{Ends: map[*journal.Entry]calendar.Day{}}
		}
		return cares[id]
	}
	played := u.NewWard(ward.Members)
	played.OnGive = func(given, order *journal.Entry) {
		e := *given
		e.ID, e.Planned = order.ID, true
		careOf(e.Who).Expected = append(careOf(e.Who).Expected, &e)
		if e.By != 0 && e.By != e.Who {
			careOf(e.By).Expected = append(careOf(e.By).Expected, &e)
		}
	}
	played.Start(ward.Orders, nil)
	played.PassUntil(calendar.Never)
	for _, outcome := range played.Outcomes() {
		ward.Ends = append(ward.Ends, outcome.End)
		if outcome.Who != 0 && !outcome.Amount.Set {
			careOf(outcome.Who).Ends[outcome.Entry] = outcome.End
		}
	}
	return cares
}
