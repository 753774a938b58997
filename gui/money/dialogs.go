package money

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/ledger"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
	"bedrest/rules/ruleset"
	"bedrest/rules/values"
)

// entryDialog asks for one entry of an account's, or two.
type entryDialog struct {
	*ui.ChangeDialog
	account *ui.AccountSelect
	date    *ui.DateField
}

func newEntryDialog(u *ui.UI, title, confirm string, account journal.Account) *entryDialog {
	return &entryDialog{u.NewChangeDialog(title, confirm, ui.MediumDialog), u.NewAccountSelect(account, ""), u.NewDateField(u.Campaign().Today)}
}

func (d *entryDialog) addAccountAndDate(caption string) {
	d.Add(widgets.Captioned(caption, d.account.Select), d.date.Captioned("Date"))
}

func neededSum(read *ui.FormReader, field *widgets.Entry, question string) int {
	sum := read.Sum(field)
	if !sum.Set {
		read.CheckField(field, errors.New(question))
	}
	return sum.Value
}

// Buy asks how many potions an account buys.
func Buy(u *ui.UI, account journal.Account) {
	potions := u.Campaign().RulesToday().Healing.Potions
	if len(potions) == 0 {
		u.Fail(errors.New("the campaign has no potions; add one under Edit > Sources of healing"))
		return
	}
	d := newEntryDialog(u, "Buy potions", "Buy", account)
	count, price := widgets.NewEntry("1", ""), widgets.NewEntry("", "")
	which := widgets.NewSelect(0, widgets.Labels(potions, func(r ruleset.Remedy) string { return prose.Capital(r.Name) })...)
	d.Add(widgets.Captioned("How many", count), widgets.Captioned("Which", which).Weighted(2.2), widgets.Captioned("In all, in gp", price).Weighted(1.2))
	d.addAccountAndDate("For")
	d.Open(func() (rules.Change, error) {
		var read ui.FormReader
		potion, bought := potions[which.Index], read.Number("the number of potions", count)
		read.CheckField(count, values.InRange("the number of potions", bought, 1, journal.MaxHP))
		price.SetHint(prose.Grouped(max(0, bought) * potion.Price))
		e := edit.AccountEntry(read.Date(d.date), d.account.Account(), journal.Potions, bought)
		e.Label, e.Cost = potion.Name, read.Sum(price).Or(bought*potion.Price)
		return rules.Record(d.Title, e), read.Err
	})
}

// Gold asks for gold that an account gains or spends.
func Gold(u *ui.UI, account journal.Account) {
	d := newEntryDialog(u, "Gold in or out", "Record", account)
	amount, note := widgets.NewEntry("", "500, –120 or 2500–800"), widgets.NewEntry("", "Treasure, a gift, a debt repaid")
	d.Add(widgets.Captioned("Gold, plus or minus", amount), widgets.Captioned("What for", note))
	d.addAccountAndDate("Account")
	d.Open(func() (rules.Change, error) {
		var read ui.FormReader
		gold := neededSum(&read, amount, "type the gold; an account is tracked from its first entry")
		e := edit.AccountEntry(read.Date(d.date), d.account.Account(), journal.Gold, gold)
		e.Note = note.Value()
		return rules.Record(d.Title, e), read.Err
	})
}

// Move asks for gold that goes from one account to another.
func Move(u *ui.UI, from journal.Account) {
	d := newEntryDialog(u, "Move gold", "Move", from)
	var chosen journal.Account
	if h := u.Selection.Chosen(); h != nil {
		chosen.Who = h.ID
	}
	amount, to := widgets.NewEntry("", "Sums work"), u.NewAccountSelect(chosen, "")
	d.Add(widgets.Captioned("Gold", amount), widgets.Captioned("To", to.Select))
	d.addAccountAndDate("From")
	d.Open(func() (rules.Change, error) {
		var read ui.FormReader
		gold, day := neededSum(&read, amount, "type the gold to move"), read.Date(d.date)
		if read.Err != nil {
			return rules.Change{}, read.Err
		}
		return edit.Transfer(u.Campaign(), day, d.account.Account(), to.Account(), gold)
	})
}

// Upkeep asks for the living costs of the selected characters.
func Upkeep(u *ui.UI) {
	who := u.Selection.AllChosen()
	if len(who) == 0 {
		u.Fail(errors.New("add or choose a character first"))
		return
	}
	d := u.NewChangeDialog("Upkeep for "+prose.Names(who), "Record", ui.MediumDialog)
	amount := widgets.NewEntry("", "Blank: "+prose.Gold(ruleset.UpkeepPrice(1))+" a level; 0 stops it")
	from, payer := u.NewDateField(u.Campaign().Today), u.NewAccountSelect(journal.Account{}, "The character's party")
	d.Add(widgets.Captioned(fmt.Sprintf("Gold each, every %d days", ruleset.UpkeepDays), amount))
	d.Add(widgets.Captioned("Account", payer.Select), from.Captioned("First charged on"))
	party := rules.PartyNamed(u.Selection.Chosen().PartyOn(u.Campaign().Today))
	everyone := widgets.NewCheck("For everyone in "+cmp.Or(party.Name, "the party"), false)
	d.Add(widgets.Captioned("", everyone))
	d.Open(func() (rules.Change, error) {
		var read ui.FormReader
		ch := rules.Change{Name: d.Title}
		payers := who
		if everyone.Checked {
			ch.Name = "Upkeep for " + cmp.Or(party.Name, "the party")
			payers = slices.DeleteFunc(slices.Clone(u.Campaign().Roster), func(h *replay.History) bool { return !party.WaitsFor(new(h.On(u.Campaign().Today))) })
		}
		for _, h := range payers {
			e := journal.NewEntry(read.Date(from), h.ID, journal.Upkeep)
			e.Amount, e.Account = read.Sum(amount), cmp.Or(payer.Account(), u.Campaign().UsualAccount(new(h.On(e.Day))))
			ch.Add = append(ch.Add, e)
		}
		return ch, read.Err
	})
}

// Count asks what an account holds today, and records the difference.
func Count(u *ui.UI, account journal.Account) {
	c := u.Campaign()
	d := u.NewChangeDialog("Count the purse: "+c.AccountName(account), "Save", ui.NarrowDialog)
	book, potions := c.Ledger.Book(account), c.RulesToday().Healing.Potions
	gold := widgets.NewEntry(book.Gold(c.Today).String(), "Blank: not tracked, and no limit")
	d.Add(widgets.Captioned("Gold, in gp", gold))
	fields := []*widgets.Entry{gold}
	for _, potion := range potions {
		fields = append(fields, widgets.NewEntry(book.Stock(potion.Name, c.Today).String(), "None"))
		d.Add(widgets.Captioned(fmt.Sprintf("%s (%s, worth %s)", prose.Capital(potion.Name), potion.Dice, prose.Gold(potion.Price)), fields[len(fields)-1]))
	}
	opened := widgets.Labels(fields, (*widgets.Entry).Value)
	d.Open(func() (rules.Change, error) {
		var (
			read    ui.FormReader
			counted values.Optional
			stocks  []ledger.Stock
		)
		if gold.Value() != opened[0] { // a figure that was left alone may have moved elsewhere since
			counted = read.Sum(gold)
		}
		for i, potion := range potions {
			if field := fields[i+1]; field.Value() != opened[i+1] {
				stocks = append(stocks, ledger.Stock{Name: potion.Name, Count: read.Sum(field).Value})
			}
		}
		return rules.Record("Count the purse", edit.Recount(u.Campaign(), account, counted, stocks, "Counted")...), read.Err
	})
}
