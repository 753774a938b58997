package edit

import (
	"errors"
	"fmt"
	"slices"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/ledger"
	"bedrest/rules/ruleset"
	"bedrest/rules/values"
)

// priced returns a temple's cure, which must be in the campaign, at the temple's price for what it does there.
func priced(c *rules.Campaign, e journal.Entry) journal.Entry {
	spell := slices.IndexFunc(c.Settings.Healing.Spells, func(r ruleset.Remedy) bool { return r.Name == e.Label })
	if e.Source == journal.Temple && e.Event.IsHealing() && spell >= 0 {
		step := c.StepOf(&e)
		e.Cost = c.Settings.Healing.Spells[spell].PriceOf(step.HP - max(0, step.FromHP))
	}
	return e
}

// WithPayments completes a change that gives cures: each gets its price and its account, and those in the future become plans.
func WithPayments(c *rules.Campaign, ch rules.Change) (rules.Change, error) {
	ch = c.AssignSeq(ch)
	after, err := c.With(ch)
	if err != nil {
		return ch, err
	}
	ch.Add = slices.Clone(ch.Add)
	for i, e := range ch.Add {
		e = priced(after, e)
		e.Planned = c.IsPlan(&e)
		if e.MovesMoney() && e.Account.IsBlank() {
			e.Account = c.UsualAccount(&after.StepOf(&e).State)
		}
		ch.Add[i] = e
	}
	return ch, nil
}

// afterPlanning returns an edited entry. A planned cure that is now in the past has been given, and has a price if it had none.
func afterPlanning(c *rules.Campaign, was *journal.Entry, edited journal.Entry) journal.Entry {
	edited.Planned = edited.Planned && edited.Day >= c.Today
	if was.Planned && !edited.Planned && edited.Cost == 0 && edited.Label == was.Label && edited.Source == was.Source {
		edited.Cost = priced(c, *was).Cost
	}
	return edited
}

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
