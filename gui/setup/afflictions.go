package setup

import (
	"encoding"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/prose"
	"bedrest/rules/ruleset"
)

// EditAfflictions edits the campaign's list of afflictions.
func EditAfflictions(u *ui.UI) {
	const width = 960
	d, opened := u.NewChangeDialog("Known afflictions", "Save", width), *u.Campaign().RulesToday()
	list := opened.Afflictions
	var rows [][]widgets.Cell
	for _, a := range list {
		rows = append(rows, []widgets.Cell{
			textCell(a.Name), textCell(a.Onset.String()), textCell(a.Lasts.String()), textCell(a.Fatal.String()), textCell(a.Effects.String()), textCell(a.ThenUnfit.String()),
		})
	}
	d.AddParagraph(widgets.Quiet, "Figures are days, or dice such as 1d6 x 30. Effects are disease, poison, curse or injury, with any of: "+
		"bed, unfit, no-cures, cap 50%, healing 10%. A change here alters no illness that is already recorded.")
	grid := d.AddGrid([]widgets.GridColumn{
		{Title: "Name", Weight: 1.7}, {Title: "Onset", Weight: 1, Hint: "At once"}, {Title: "Lasts", Weight: 1, Hint: "Until lifted"},
		{Title: "Fatal after", Weight: 1, Hint: "Never"}, {Title: "Effects", Weight: 2.7, Hint: "disease, unfit"}, {Title: "Then unfit for", Weight: 1},
	}, rows, "Add an affliction")
	d.Preview.Reserve = 20
	d.Open(func() (rules.Change, error) {
		var read ui.FormReader
		edited := make([]ruleset.Affliction, len(grid.Rows))
		for i, row := range grid.Rows {
			a := &edited[i]
			if row.Key >= 0 {
				*a = list[row.Key]
			}
			a.Name = prose.OneLine(row.Text(0))
			for column, into := range []encoding.TextUnmarshaler{&a.Onset, &a.Lasts, &a.Fatal, &a.Effects, &a.ThenUnfit} {
				read.CheckField(row.Entry(column+1), into.UnmarshalText([]byte(row.Text(column+1))))
			}
		}
		set := opened
		set.Afflictions = edited
		return rules.Change{Name: "Edit the known afflictions", Rules: amendRules(u.Campaign(), &opened, &set)}, read.Err
	})
}
