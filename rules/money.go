package rules

import (
	"cmp"

	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/ledger"
	"bedrest/rules/replay"
)

// ledgerHorizon lies a year or two past today, and moves only once a year, since moving it folds every account again.
func ledgerHorizon(today calendar.Day) calendar.Day {
	const year = 360
	return (today/year + 2) * year
}

// LedgerThrough returns a ledger that has charged upkeep through a day.
func (c *Campaign) LedgerThrough(day calendar.Day) ledger.Ledger {
	if day <= c.Ledger.Horizon {
		return c.Ledger
	}
	return ledger.New(ledger.Sources{Histories: c.Roster, Entries: c.Journal()}, day)
}

// updateLedger follows the replay, from a campaign whose ledger this one still has.
func (u *update) updateLedger(from *Campaign, old, added []*journal.Entry) {
	if horizon := ledgerHorizon(u.Today); horizon != u.Ledger.Horizon {
		u.Ledger = ledger.New(ledger.Sources{Histories: u.Roster, Entries: u.Journal()}, horizon)
	} else {
		u.Ledger = u.Ledger.With(
			ledger.Sources{Histories: from.historiesNotIn(&u.Campaign), Entries: old},
			ledger.Sources{Histories: u.historiesNotIn(from), Entries: added})
	}
	u.Debts = u.Ledger.Debts(u.Today)
}

func (c *Campaign) historiesNotIn(other *Campaign) (found []*replay.History) {
	for _, h := range c.Roster {
		if other.History(h.ID) != h {
			found = append(found, h)
		}
	}
	return found
}

// AccountName is a party's name, or a character's.
func (c *Campaign) AccountName(account journal.Account) string {
	return cmp.Or(account.Party, c.NameOf(account.Who))
}

// PartyAccount is a party's account. Those in no party have the common purse.
func PartyAccount(party string) journal.Account {
	if party == "" {
		return journal.CommonPurse
	}
	return journal.Account{Party: party}
}

// AccountOf returns the account that an entry's money belongs to.
func (c *Campaign) AccountOf(e *journal.Entry) journal.Account {
	if step := c.StepOf(e); step != nil {
		return step.AccountFor(e)
	}
	return e.Account
}

// UsualAccount is the account to put on a new entry: blank, unless the character is in no party and shares the common purse.
func (c *Campaign) UsualAccount(s *replay.State) journal.Account {
	own := journal.Account{Who: s.Character().ID}
	if s.Party == "" && c.Ledger.Book(own).Opened > s.Day && c.Ledger.Book(journal.CommonPurse).Opened <= s.Day {
		return journal.CommonPurse
	}
	return journal.Account{}
}

// UsualBook is the book that pays for a character, unless an entry names another.
func (c *Campaign) UsualBook(s *replay.State) *ledger.Book {
	return c.Ledger.Book(s.AccountFor(&journal.Entry{Account: c.UsualAccount(s)}))
}

// Concerns reports whether an account is a party's, or that of one of its members on a day.
func (c *Campaign) Concerns(party Party, account journal.Account, day calendar.Day) bool {
	if h := c.History(account.Who); h != nil {
		return !party.Only || journal.SameName(party.Name, h.PartyOn(day))
	}
	return !party.Only || journal.SameName(party.Name, account.Party)
}
