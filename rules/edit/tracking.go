package edit

import (
	"slices"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/ledger"
)

// keepCharging completes a change that would leave costs ahead of their account's first gold or potions, where they
// would be free. It opens that account earlier, with just enough to cover what was never charged.
func keepCharging(c *rules.Campaign, ch rules.Change) rules.Change {
	if !c.Ledger.InUse() {
		return ch
	}
	after, err := c.With(ch)
	if err != nil {
		return ch // it will be refused
	}
	for _, book := range after.Ledger.Tracked() {
		old := c.Ledger.Book(book.Account)
		if old == book {
			continue
		}
		holdings := []string{""}
		for _, stock := range book.Stocks(calendar.Never) {
			holdings = append(holdings, stock.Name)
		}
		for _, potion := range holdings {
			if opening, needed := earlierOpening(old, book, potion); needed {
				ch.Add = append(slices.Clip(ch.Add), opening)
			}
		}
	}
	return ch
}

// amountOf returns what a line does to a potion's stock, or with no name to the gold, and whether that is tracked by then.
func amountOf(line *ledger.Line, potion string) (amount int, tracked bool) {
	if potion == "" {
		return line.Gold, line.Balance.Set
	}
	if !journal.SameName(line.Entry.Label, potion) {
		return 0, false
	}
	return line.Potions, line.Stock.Set
}

func earlierOpening(old, book *ledger.Book, potion string) (opening journal.Entry, needed bool) {
	untracked := slices.IndexFunc(book.Lines, func(line ledger.Line) bool {
		_, tracked := amountOf(&line, potion)
		return tracked
	})
	if untracked <= 0 {
		return opening, false
	}
	wasCharged := map[journal.EntryID]bool{}
	for i := range old.Lines {
		if amount, tracked := amountOf(&old.Lines[i], potion); tracked && amount != 0 {
			wasCharged[old.Lines[i].Entry.ID] = true
		}
	}
	free := book.Lines[:untracked]
	first := slices.IndexFunc(free, func(line ledger.Line) bool {
		amount, _ := amountOf(&line, potion)
		return amount != 0 && wasCharged[line.Entry.ID] && !line.Repeats()
	})
	if first < 0 {
		return opening, false
	}
	opening = AccountEntry(free[first].Day-1, book.Account, journal.Gold, 0)
	opening.Note = "Tracked from here"
	if potion != "" {
		opening.Event, opening.Label = journal.Potions, potion
	}
	for i := range free {
		if amount, _ := amountOf(&free[i], potion); free[i].Day > opening.Day && !wasCharged[free[i].Entry.ID] {
			opening.Amount.Value -= amount
		}
	}
	return opening, true
}
