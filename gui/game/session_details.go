package game

import (
	"cmp"
	"slices"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/ledger"
	"bedrest/rules/prose"
)

// sessionDetails is the part of the session sheet that is about the game as a whole.
type sessionDetails struct {
	number, title, notes     *widgets.Entry
	realDate                 *widgets.Entry
	place, destination, gold *widgets.Entry
	account                  *ui.AccountSelect
	potions                  []potionField
}

type potionField struct {
	name  string
	count *widgets.Entry
}

func addSessionDetails(d *ui.ChangeDialog, x *edit.Expedition, party rules.Party) *sessionDetails {
	c := d.UI.Campaign()
	account := cmp.Or(x.Account, d.UI.LikelyAccount())
	if x.Account.IsBlank() && party.Only {
		account = rules.PartyAccount(party.Name)
	}
	f := &sessionDetails{
		number: ui.NumberField(x.Number), title: widgets.NewEntry(x.Title, "Optional"), notes: widgets.NewEntry(x.Notes, "Only you see these"),
		realDate: widgets.NewEntry(x.RealDate.ISO(), "2027-01-30"), place: widgets.NewEntry(x.Place, "Optional"),
		destination: widgets.NewEntry(x.Destination, "Where they were"), gold: widgets.NewEntry(x.Gold.String(), "2500–800"),
		account: d.UI.NewAccountSelect(account, ""),
	}
	d.Add(widgets.Captioned("Game", f.number).Weighted(0.5), widgets.Captioned("Title", f.title).Weighted(2), widgets.Captioned("Played on", f.realDate),
		widgets.Captioned("Notes", f.notes).Weighted(2), widgets.Captioned("Set in", f.place).Weighted(1.3), widgets.Captioned("They end up at", f.destination).Weighted(1.3))
	money := []widgets.Field{widgets.Captioned("Gold found or spent", f.gold)}
	for _, stock := range stocksOnSheet(c, x) {
		field := potionField{stock.Name, ui.OptionalField(stock.Count, "+2, or –1")}
		f.potions, money = append(f.potions, field), append(money, widgets.Captioned(prose.Capital(stock.Name), field.count))
	}
	money = append(money, widgets.Captioned("Account", f.account.Select))
	const perRow = 6
	d.AddWrapped(min(perRow, len(money)), money)
	show := func(places, gold bool) {
		d.Show(f.place, places)
		d.Show(f.destination, places)
		for _, field := range money {
			d.Show(field.Control, gold)
		}
	}
	places, gold := c.UsesPlaces() || x.Place+x.Destination != "", c.Ledger.InUse() || x.Gold.Set
	show(places, gold)
	if !places || !gold {
		d.AddButton("Gold and places", func() {
			show(true, true)
			d.RefreshPreview()
		})
	}
	return f
}

// stocksOnSheet lists the game's own potions, then the campaign's others at 0.
func stocksOnSheet(c *rules.Campaign, x *edit.Expedition) []ledger.Stock {
	stocks := slices.Clone(x.Potions)
	for _, potion := range c.RulesToday().Healing.Potions {
		if !slices.ContainsFunc(stocks, func(s ledger.Stock) bool { return journal.SameName(s.Name, potion.Name) }) {
			stocks = append(stocks, ledger.Stock{Name: potion.Name})
		}
	}
	return stocks
}

func (f *sessionDetails) read(read *ui.FormReader, x *edit.Expedition) {
	x.Number = read.Number("the game's number", f.number)
	x.Title, x.Notes = prose.OneLine(f.title.Text), f.notes.Value()
	x.Place, x.Destination = prose.OneLine(f.place.Text), prose.OneLine(f.destination.Text)
	date, err := calendar.ParseRealDate(f.realDate.Value())
	read.CheckField(f.realDate, err)
	x.RealDate, x.Gold, x.Potions = date, read.Sum(f.gold), nil
	for _, potion := range f.potions {
		if count := read.Sum(potion.count).Value; count != 0 {
			x.Potions = append(x.Potions, ledger.Stock{Name: potion.name, Count: count})
		}
	}
	if x.Gold.Set || len(x.Potions) > 0 {
		x.Account = f.account.Account()
	}
}
