// Package ledger folds the journal into accounts of gold and potions.
package ledger

import (
	"cmp"
	"maps"
	"slices"

	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/parallel"
	"bedrest/rules/replay"
)

// Ledger holds every account that an entry touches. It never changes. The zero value is empty.
type Ledger struct {
	books map[journal.Account]*Book
	// Horizon is the last day through which upkeep is charged, since it may go on for ever.
	Horizon calendar.Day
}

// Sources holds what postings come from: replayed characters, and the entries that are about no character.
type Sources struct {
	Histories []*replay.History
	Entries   []*journal.Entry
}

// New folds a whole campaign.
func New(all Sources, horizon calendar.Day) Ledger {
	return Ledger{Horizon: horizon}.With(Sources{}, all)
}

// With returns the ledger with some sources in the place of others. Only the accounts that they touch are folded again.
func (l Ledger) With(old, added Sources) Ledger {
	removals, additions := l.postings(old), l.postings(added)
	for key, removal := range removals {
		if additions[key] == nil {
			additions[key] = &postings{account: removal.account}
		} else if removal.account == additions[key].account && slices.Equal(removal.list, additions[key].list) {
			delete(additions, key) // as after most wounds
		}
	}
	if len(additions) == 0 {
		return l
	}
	keys := slices.Collect(maps.Keys(additions))
	folded := make([]*Book, len(keys))
	parallel.Each(len(keys), func(i int) { folded[i] = l.refold(removals[keys[i]], additions[keys[i]]) })
	books := map[journal.Account]*Book{}
	maps.Copy(books, l.books)
	for i, book := range folded {
		books[keys[i]] = book
		if len(book.Lines) == 0 {
			delete(books, keys[i])
		}
	}
	return Ledger{books, l.Horizon}
}

// refold returns an account's book without some postings, which may be nil, and with others.
func (l Ledger) refold(removal, addition *postings) *Book {
	gone := map[*journal.Entry]bool{}
	if removal != nil {
		for _, posting := range removal.list {
			gone[posting.Entry] = true
		}
	}
	book := l.Book(addition.account).with(gone, addition.list)
	if len(book.Lines) > 0 {
		book.Account = cmp.Or(book.Lines[0].Entry.Account, book.Account) // so that a change of spelling shows
	}
	return book
}

type postings struct {
	account journal.Account
	list    []Posting
}

// postings groups those of some sources by the key of their account.
func (l Ledger) postings(from Sources) map[journal.Account]*postings {
	byKey, bySpelling := map[journal.Account]*postings{}, map[journal.Account]*postings{}
	post := func(account journal.Account, p Posting) {
		group := bySpelling[account]
		if group == nil {
			group = cmp.Or(byKey[account.Key()], &postings{account: account})
			byKey[account.Key()], bySpelling[account] = group, group
		}
		group.list = append(group.list, p)
	}
	for _, h := range from.Histories {
		postHistory(h, l.Horizon, post)
	}
	for _, e := range from.Entries {
		if e.Who == 0 && e.MovesMoney() {
			post(e.Account, postingOf(e))
		}
	}
	return byKey
}

// Book returns an account's book, which may be empty.
func (l Ledger) Book(account journal.Account) *Book {
	if book := l.books[account.Key()]; book != nil {
		return book
	}
	return &Book{Account: account, Opened: calendar.Never}
}

// Tracked lists the books that ever track gold or potions: the parties' by name, then the characters' in roster order.
func (l Ledger) Tracked() []*Book {
	var books []*Book
	for _, book := range l.books {
		if book.Opened != calendar.Never {
			books = append(books, book)
		}
	}
	slices.SortFunc(books, func(a, b *Book) int {
		return cmp.Or(cmp.Compare(a.Account.Who, b.Account.Who), cmp.Compare(a.Account.Party, b.Account.Party))
	})
	return books
}

// InUse reports whether the DM tracks any gold or potions.
func (l Ledger) InUse() bool {
	for _, book := range l.books {
		if book.Opened != calendar.Never {
			return true
		}
	}
	return false
}

// Debts lists each time that a balance goes below 0. Upkeep that is yet to fall due is left out, since in time it empties any account.
func (l Ledger) Debts(today calendar.Day) []replay.Problem {
	var debts []replay.Problem
	for _, book := range l.books {
		for _, debt := range book.debts {
			if debt.Day <= today || debt.Day == debt.Entry.Day {
				debts = append(debts, debt)
			}
		}
	}
	slices.SortFunc(debts, func(a, b replay.Problem) int {
		return cmp.Or(journal.Compare(a.Entry, b.Entry), cmp.Compare(a.Day, b.Day), cmp.Compare(a.Fault, b.Fault))
	})
	return debts
}
