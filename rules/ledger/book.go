package ledger

import (
	"slices"
	"sort"
	"strings"

	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
	"bedrest/rules/values"
)

// Line is a posting, with the balances that it leaves. Each is blank while it is not tracked.
type Line struct {
	Posting
	Balance values.Optional
	// Stock is that of the posting's potion.
	Stock values.Optional
}

// Counts reports whether the line changed something that is tracked.
func (l *Line) Counts() bool {
	return l.Stock.Set || l.Balance.Set && (l.Gold != 0 || l.Entry.Event == journal.Gold)
}

// Book is one account's lines, in order. It never changes.
type Book struct {
	Account journal.Account
	Lines   []Line
	// Opened is the first day on which anything is tracked, or Never.
	Opened calendar.Day
	debts  []replay.Problem
}

// with returns the book without the postings of some entries, and with others.
func (b *Book) with(gone map[*journal.Entry]bool, added []Posting) *Book {
	slices.SortFunc(added, comparePostings)
	book := &Book{Account: b.Account, Opened: calendar.Never, Lines: make([]Line, 0, len(b.Lines)+len(added))}
	for i := range b.Lines {
		kept := b.Lines[i].Posting
		for len(added) > 0 && comparePostings(added[0], kept) < 0 {
			book.Lines, added = append(book.Lines, Line{Posting: added[0]}), added[1:]
		}
		if !gone[kept.Entry] {
			book.Lines = append(book.Lines, Line{Posting: kept})
		}
	}
	for _, posting := range added {
		book.Lines = append(book.Lines, Line{Posting: posting})
	}
	book.fold()
	return book
}

// fold works out the balances. Gold is tracked from the first gold entry, and a potion from its first potions entry.
func (b *Book) fold() {
	var gold values.Optional
	stocks := map[string]values.Optional{}
	for i := range b.Lines {
		line := &b.Lines[i]
		e := line.Entry
		if gold.Set || e.Event == journal.Gold {
			gold = b.add(line, gold, line.Gold, replay.InDebt)
			line.Balance = gold
		}
		if line.Potions == 0 && e.Event != journal.Potions {
			continue
		}
		if potion := strings.ToLower(e.Label); stocks[potion].Set || e.Event == journal.Potions {
			stocks[potion] = b.add(line, stocks[potion], line.Potions, replay.OutOfPotions)
			line.Stock = stocks[potion]
		}
	}
}

func (b *Book) add(line *Line, balance values.Optional, amount int, fault replay.Fault) values.Optional {
	b.Opened = min(b.Opened, line.Day)
	if balance.Value >= 0 && balance.Value+amount < 0 {
		b.debts = append(b.debts, replay.Problem{Entry: line.Entry, Who: line.Entry.Who, Fault: fault, Day: line.Day})
	}
	return values.Some(balance.Value + amount)
}

// Through returns the lines up to the end of a day, without what orders are yet to buy on that day.
func (b *Book) Through(day calendar.Day) []Line {
	evening := journal.Moment{Day: day, Seq: journal.Evening}
	return b.Lines[:sort.Search(len(b.Lines), func(i int) bool { return b.Lines[i].Compare(evening) >= 0 })]
}

// Recorded returns the book without what orders are yet to buy.
func (b *Book) Recorded() *Book {
	expected := map[*journal.Entry]bool{}
	for i := range b.Lines {
		if b.Lines[i].Expected() {
			expected[b.Lines[i].Entry] = true
		}
	}
	if len(expected) == 0 {
		return b
	}
	return b.with(expected, nil)
}

// Gold is the balance on a day.
func (b *Book) Gold(day calendar.Day) values.Optional {
	lines := b.Through(day)
	if len(lines) == 0 {
		return values.Optional{}
	}
	return lines[len(lines)-1].Balance
}

// Stock is so many of one potion.
type Stock struct {
	Name  string
	Count int
}

// Stocks lists the potions that are tracked on a day.
func (b *Book) Stocks(day calendar.Day) []Stock {
	var stocks []Stock
	for _, line := range b.Through(day) {
		if !line.Stock.Set {
			continue
		}
		at := slices.IndexFunc(stocks, func(s Stock) bool { return journal.SameName(s.Name, line.Entry.Label) })
		if at < 0 {
			at, stocks = len(stocks), append(stocks, Stock{Name: line.Entry.Label})
		}
		stocks[at].Count = line.Stock.Value
	}
	return stocks
}

// Stock is the count of one potion on a day.
func (b *Book) Stock(potion string, day calendar.Day) values.Optional {
	for _, line := range slices.Backward(b.Through(day)) {
		if line.Stock.Set && journal.SameName(line.Entry.Label, potion) {
			return line.Stock
		}
	}
	return values.Optional{}
}

// Spare is the gold, and the count of one potion, that can be spent from a day on with no debt.
// Upkeep counts through `last`, or through the book's last entry if that is later.
func (b *Book) Spare(potion string, first, last calendar.Day) (gold values.Optional, potions int) {
	for i := range b.Lines {
		if !b.Lines[i].Repeats() {
			last = max(last, b.Lines[i].Day)
		}
	}
	gold, potions = b.Gold(first), b.Stock(potion, first).Value
	for _, line := range b.Through(last)[len(b.Through(first)):] {
		if line.Balance.Set {
			gold = values.Some(min(gold.Or(line.Balance.Value), line.Balance.Value))
		}
		if line.Stock.Set && journal.SameName(line.Entry.Label, potion) {
			potions = min(potions, line.Stock.Value)
		}
	}
	gold.Value = max(0, gold.Value)
	return gold, max(0, potions)
}

// LineOf finds an entry's own line, or returns nil.
func (b *Book) LineOf(e *journal.Entry) *Line {
	if at, found := slices.BinarySearchFunc(b.Lines, e.Moment, func(l Line, at journal.Moment) int { return l.Compare(at) }); found {
		return &b.Lines[at]
	}
	return nil
}
