package ui

import (
	"cmp"
	"slices"

	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
)

// AccountSelect picks an account.
type AccountSelect struct {
	*widgets.Select
	accounts []journal.Account
}

// NewAccountSelect offers the parties, then each character's own. If `blank` names it, the zero Account comes first.
func (u *UI) NewAccountSelect(initial journal.Account, blank string) *AccountSelect {
	c, s := u.Campaign(), &AccountSelect{}
	var labels []string
	offered := map[journal.Account]bool{{}: blank == ""}
	offer := func(account journal.Account) {
		if offered[account.Key()] {
			return
		}
		label := cmp.Or(account.Party, blank)
		if account.Who != 0 {
			label = c.NameOf(account.Who) + "'s own"
		}
		s.accounts, labels, offered[account.Key()] = append(s.accounts, account), append(labels, label), true
	}
	offer(journal.Account{})
	for _, party := range c.Parties(c.Today) {
		offer(rules.PartyAccount(party))
	}
	if members, _, _ := c.Turnout(rules.PartyNamed(""), c.Today); members > 0 || len(c.Roster) == 0 {
		offer(journal.CommonPurse)
	}
	for _, book := range c.Ledger.Tracked() {
		offer(book.Account)
	}
	offer(initial)
	for _, h := range c.Roster {
		offer(journal.Account{Who: h.ID})
	}
	at := slices.IndexFunc(s.accounts, func(account journal.Account) bool { return account.Key() == initial.Key() })
	s.Select = widgets.NewSelect(max(0, at), labels...)
	return s
}

// Account is the one that is picked.
func (s *AccountSelect) Account() journal.Account { return s.accounts[s.Index] }

// LikelyAccount is that of the party in view, or else the one that pays for the chosen character.
func (u *UI) LikelyAccount() journal.Account {
	c, h := u.Campaign(), u.Selection.Chosen()
	if u.Selection.Party.Only || h == nil {
		return rules.PartyAccount(u.Selection.Party.Name)
	}
	state := h.On(c.Today)
	if book := c.UsualBook(&state); book.Opened <= c.Today {
		return book.Account
	}
	return rules.PartyAccount(state.Party)
}

// CostFields asks what something costs, and who pays.
type CostFields struct {
	Cost  *widgets.Entry
	Payer *AccountSelect

	form    *widgets.Form
	tracked bool
}

// AddCostFields adds a row that stays out of sight in a campaign that tracks no gold.
func (u *UI) AddCostFields(form *widgets.Form, cost int, account journal.Account) *CostFields {
	f := &CostFields{
		Cost: OptionalField(cost, "Free; sums work"), Payer: u.NewAccountSelect(account, "The character's party"),
		form: form, tracked: u.Campaign().Ledger.InUse() || cost != 0,
	}
	form.Add(widgets.Captioned("Cost, in gp", f.Cost), widgets.Captioned("Account", f.Payer.Select))
	f.Show(true)
	return f
}

// Show shows the fields if they are wanted and gold is tracked.
func (f *CostFields) Show(wanted bool) {
	f.form.Show(f.Cost, wanted && f.tracked)
	f.form.Show(f.Payer.Select, wanted && f.tracked)
}

// Read returns the cost and its account, for a character in a state. Where gold is tracked, a blank cost is the usual one.
func (f *CostFields) Read(read *FormReader, c *rules.Campaign, s *replay.State, usual int) (cost int, account journal.Account) {
	cost = read.Sum(f.Cost).Or(usual)
	if cost == 0 || !f.tracked {
		return 0, journal.Account{}
	}
	return cost, cmp.Or(f.Payer.Account(), c.UsualAccount(s))
}
