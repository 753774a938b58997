package setup

import (
	"slices"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
	"bedrest/rules/ruleset"
	"bedrest/rules/values"
)

// EditSources edits the cures, the spell tables, the potions, the temples and the characters' own cures.
func EditSources(u *ui.UI) {
	d := u.NewChangeDialog("Sources of healing", "Save", ui.WideDialog)
	opened, local := *u.Campaign().RulesToday(), u.Campaign().Settings.Local
	healing := opened.Healing
	localParts := []func(*ruleset.Local, *ui.FormReader){addDailyCures(u, d.Dialog, local), addTemples(d.Dialog, local)}
	parts := []func(*ruleset.Healing, *ui.FormReader){addSpells(d.Dialog, healing), addLifts(d.Dialog, healing), addPotions(d.Dialog, healing), addSlots(d.Dialog, healing)}
	d.Preview.Reserve = 20
	d.Open(func() (rules.Change, error) {
		var read ui.FormReader
		edited, editedLocal, settings := opened, local, u.Campaign().Settings
		for _, part := range localParts {
			part(&editedLocal, &read)
		}
		for _, part := range parts {
			part(&edited.Healing, &read)
		}
		settings.Local = values.Merge(local, editedLocal, settings.Local)
		return rules.Change{Name: "Edit the sources of healing", Settings: &settings, Rules: amendRules(u.Campaign(), &opened, &edited)}, read.Err
	})
}

func remedyCells(r ruleset.Remedy) []widgets.Cell {
	return []widgets.Cell{textCell(r.Name), textCell(r.AmountText())}
}

// remedy reads a row's first two cells: a name, and dice or the word heal.
func remedy(read *ui.FormReader, row *widgets.GridRow) ruleset.Remedy {
	remedy := ruleset.Remedy{Name: prose.OneLine(row.Text(0))}
	read.CheckField(row.Entry(1), remedy.SetAmount(row.Text(1)))
	return remedy
}

func addDailyCures(u *ui.UI, d *widgets.Dialog, local ruleset.Local) func(*ruleset.Local, *ui.FormReader) {
	roster, who := u.Campaign().Roster, widgets.GridColumn{Title: "Character", Weight: 2}
	if len(roster) == 0 {
		return func(*ruleset.Local, *ui.FormReader) {}
	}
	var rows [][]widgets.Cell
	for _, h := range roster {
		who.Options = append(who.Options, h.Name)
	}
	for _, cure := range local.DailyCures {
		at := slices.IndexFunc(roster, func(h *replay.History) bool { return h.ID == cure.Who })
		rows = append(rows, append(remedyCells(cure.Remedy), numberCell(cure.PerDay), widgets.Cell{Index: max(0, at)}))
	}
	d.AddParagraph(widgets.Section, "A character's own daily cures")
	grid := d.AddGrid([]widgets.GridColumn{
		{Title: "Name", Weight: 3, Hint: "staff of curing"}, {Title: "HP, dice or heal", Weight: 1.3, Hint: "3d6+3"}, {Title: "A day", Weight: 1, Hint: "1"}, who,
	}, rows, "Add a daily cure")
	return func(into *ruleset.Local, read *ui.FormReader) {
		into.DailyCures = nil
		for _, row := range grid.Rows {
			into.DailyCures = append(into.DailyCures, ruleset.DailyCure{Who: roster[row.Index(3)].ID, Remedy: remedy(read, row), PerDay: read.Optional("cures a day", row.Entry(2)).Or(1)})
		}
	}
}

func addTemples(d *widgets.Dialog, local ruleset.Local) func(*ruleset.Local, *ui.FormReader) {
	var rows [][]widgets.Cell
	for _, temple := range local.Temples {
		rows = append(rows, []widgets.Cell{textCell(temple.Place), numberCell(temple.Level)})
	}
	d.AddParagraph(widgets.Section, "Temples: a place that is not listed has one of any level")
	grid := d.AddGrid([]widgets.GridColumn{{Title: "Place", Weight: 3}, {Title: "The level of its best cleric; 0 for no temple", Weight: 3, Hint: "0"}}, rows, "Add a place")
	return func(into *ruleset.Local, read *ui.FormReader) {
		into.Temples = nil
		for _, row := range grid.Rows {
			into.Temples = append(into.Temples, ruleset.Temple{Place: prose.OneLine(row.Text(0)), Level: read.Optional("a temple's level", row.Entry(1)).Value})
		}
	}
}

func addSpells(d *widgets.Dialog, healing ruleset.Healing) func(*ruleset.Healing, *ui.FormReader) {
	var rows [][]widgets.Cell
	for _, spell := range healing.Spells {
		rows = append(rows, append(remedyCells(spell), numberCell(spell.Level), numberCell(spell.Price), numberCell(spell.DruidLevel)))
	}
	d.AddParagraph(widgets.Section, "Spells and the temple")
	grid := d.AddGrid([]widgets.GridColumn{
		{Title: "Name", Weight: 3}, {Title: "HP, dice or heal", Weight: 1.3}, {Title: "Spell level", Weight: 1}, {Title: "Temple's gp; for heal, per HP", Weight: 2},
		{Title: "A druid's; 0 for none", Weight: 1.4},
	}, rows, "Add a spell")
	castings, hands := ui.NumberField(healing.TempleCastings), ui.NumberField(healing.HandsPerLevel)
	d.Add(widgets.Captioned("The temple's castings a day", castings), widgets.Captioned("A paladin's hands: HP a level, once a day", hands))
	return func(into *ruleset.Healing, read *ui.FormReader) {
		into.Spells = nil
		into.TempleCastings = read.Number("the temple's limit", castings)
		into.HandsPerLevel = read.Number("a paladin's HP", hands)
		for _, row := range grid.Rows {
			spell := remedy(read, row)
			spell.Level = read.Number("a spell's level", row.Entry(2))
			spell.Price = read.Number("the temple's price", row.Entry(3))
			spell.DruidLevel = read.Optional("a druid's spell level", row.Entry(4)).Value
			into.Spells = append(into.Spells, spell)
		}
	}
}

func addLifts(d *widgets.Dialog, healing ruleset.Healing) func(*ruleset.Healing, *ui.FormReader) {
	var rows [][3]*widgets.Entry
	d.AddParagraph(widgets.Section, "Spells against afflictions")
	for _, lift := range healing.Lifts {
		row := [3]*widgets.Entry{ui.NumberField(lift.Level), ui.NumberField(lift.DruidLevel), ui.NumberField(lift.Price)}
		d.Add(widgets.Captioned(prose.Capital(lift.Name)+": spell level", row[0]), widgets.Captioned("A druid's; 0 for none", row[1]), widgets.Captioned("Temple's gp", row[2]))
		rows = append(rows, row)
	}
	return func(into *ruleset.Healing, read *ui.FormReader) {
		into.Lifts = slices.Clone(healing.Lifts)
		for i, row := range rows {
			into.Lifts[i].Level = read.Number("a spell's level", row[0])
			into.Lifts[i].DruidLevel = read.Optional("a druid's spell level", row[1]).Value
			into.Lifts[i].Price = read.Sum(row[2]).Value
		}
	}
}

func addPotions(d *widgets.Dialog, healing ruleset.Healing) func(*ruleset.Healing, *ui.FormReader) {
	var rows [][]widgets.Cell
	for _, potion := range healing.Potions {
		rows = append(rows, append(remedyCells(potion), numberCell(potion.Price)))
	}
	d.AddParagraph(widgets.Section, "Potions")
	grid := d.AddGrid([]widgets.GridColumn{{Title: "Name", Weight: 3}, {Title: "HP or dice", Weight: 1.3}, {Title: "Price, in gp", Weight: 3}}, rows, "Add a potion")
	return func(into *ruleset.Healing, read *ui.FormReader) {
		into.Potions = nil
		for _, row := range grid.Rows {
			potion := remedy(read, row)
			potion.Price = read.Number("a potion's price", row.Entry(2))
			into.Potions = append(into.Potions, potion)
		}
	}
}
