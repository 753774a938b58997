package setup

import (
	"fmt"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/prose"
	"bedrest/rules/values"
)

// EditPurse edits a party's gold and its stock of potions.
func EditPurse(u *ui.UI, party string) {
	settings := &u.Campaign().Settings
	d := u.NewChangeDialog(prose.Join(" of ", "Purse", party), "Save", ui.NarrowDialog)
	purse := settings.Purse(party)
	gold, stock := widgets.NewEntry(purse.Gold.String(), "Blank: not tracked, and no limit"), map[string]*widgets.Entry{}
	d.Add(widgets.Captioned("Gold, in gp", gold))
	for _, potion := range settings.Healing.Potions {
		stock[potion.Name] = ui.OptionalField(purse.Potions[potion.Name], "0")
		d.Add(widgets.Captioned(fmt.Sprintf("%s (%s, worth %d gp)", prose.Capital(potion.Name), potion.Dice, potion.Price), stock[potion.Name]))
	}
	d.Preview.Reserve = 20
	readPurse := func(read *ui.FormReader) rules.Purse {
		edited := rules.Purse{Party: party, Gold: read.Optional("gold", gold), Potions: map[string]int{}}
		for name, field := range stock {
			edited.Potions[name] = read.Optional("the stock", field).Value
		}
		return edited
	}
	opened := readPurse(new(ui.FormReader))
	d.Open(func() (rules.Change, error) {
		var read ui.FormReader
		edited := values.Merge(opened, readPurse(&read), u.Campaign().Settings.Purse(party))
		return rules.Change{Name: "Edit the purse", Settings: u.Campaign().Settings.WithPurse(edited)}, read.Err
	})
}
