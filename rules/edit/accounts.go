package edit

import (
	"errors"
	"fmt"
	"slices"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/ledger"
	"bedrest/rules/values"
)

// AccountEntry starts an entry that belongs to an account, and to no character.
func AccountEntry(day calendar.Day, account journal.Account, event journal.Event, amount int) journal.Entry {
	e := journal.NewEntry(day, 0, event).WithAmount(amount)
	e.Account = account
	return e
}

// Transfer moves gold from one account to another.
func Transfer(c *rules.Campaign, day calendar.Day, from, to journal.Account, gold int) (rules.Change, error) {
	if from.Key() == to.Key() {
		return rules.Change{}, errors.New("pick two different accounts")
	}
	out, in := AccountEntry(day, from, journal.Gold, -gold), AccountEntry(day, to, journal.Gold, gold)
	out.Note, in.Note = "To "+c.AccountName(to), "From "+c.AccountName(from)
	entries := []journal.Entry{out, in}
	if !c.LedgerThrough(day).Book(from).Gold(day).Set {
		return rules.Change{}, fmt.Errorf("%s has no gold to move; record what it holds first", c.AccountName(from))
	}
	return rules.Record("Move gold", entries...), values.InRange("the gold", gold, 1, journal.MaxGold)
}

// Recount returns the entries that bring an account to some figures today. What is blank or not listed stays as it is.
func Recount(c *rules.Campaign, account journal.Account, gold values.Optional, stocks []ledger.Stock, note string) []journal.Entry {
	var entries []journal.Entry
	book := c.Ledger.Book(account)
	if now := book.Gold(c.Today); gold.Set && gold != now {
		entries = append(entries, AccountEntry(c.Today, account, journal.Gold, gold.Value-now.Value))
	}
	for _, stock := range stocks {
		if now := book.Stock(stock.Name, c.Today); now != values.Some(stock.Count) {
			e := AccountEntry(c.Today, account, journal.Potions, stock.Count-now.Value)
			e.Label = stock.Name
			entries = append(entries, e)
		}
	}
	for i := range entries {
		entries[i].Note = note
	}
	return entries
}

// keepBalances adds to a change what keeps every remaining account at today's figures.
func keepBalances(c *rules.Campaign, ch *rules.Change, note string) {
	after, err := c.With(*ch)
	if err != nil {
		return // the change will be refused
	}
	for _, book := range c.Ledger.Tracked() {
		if !slices.Contains(ch.Drop, book.Account.Who) {
			ch.Add = append(ch.Add, Recount(after, book.Account, book.Gold(c.Today), book.Stocks(c.Today), note)...)
		}
	}
}

// otherHalf returns the entry that makes a transfer with this one, or nil: a loss, and next in the journal the like gain.
func otherHalf(c *rules.Campaign, e *journal.Entry) *journal.Entry {
	if e.Who != 0 || e.Event.Spec().Group != journal.MoneyGroup || e.Amount.Value == 0 {
		return nil
	}
	at, _ := journal.Find(c.Journal(), e.Moment)
	if e.Amount.Value < 0 {
		at++
	} else {
		at--
	}
	if at < 0 || at >= len(c.Journal()) {
		return nil
	}
	other := c.Journal()[at]
	opposite := other.Event == e.Event && other.Label == e.Label && other.Amount.Value == -e.Amount.Value
	if opposite && other.Who == 0 && other.Day == e.Day && other.Account.Key() != e.Account.Key() {
		return other
	}
	return nil
}
