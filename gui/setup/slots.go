package setup

import (
	"strconv"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules/ruleset"
)

// addSlots adds a table for each class that has spells, and for the bonus from Wis if there is one.
func addSlots(d *widgets.Dialog, healing ruleset.Healing) func(*ruleset.Healing, *ui.FormReader) {
	cleric := addSlotTable(d, "A cleric's spells a day", "Level", 1, healing.ClericSlots)
	druid := addSlotTable(d, "A druid's", "Level", 1, healing.DruidSlots)
	paladin := addSlotTable(d, "A paladin's", "Level", 1, healing.PaladinSlots)
	bonus := addSlotTable(d, "Bonus spells for clerics and druids", "Wis", ruleset.FirstBonusWis, healing.BonusSlots)
	return func(into *ruleset.Healing, _ *ui.FormReader) {
		into.ClericSlots, into.DruidSlots, into.PaladinSlots, into.BonusSlots = cleric(), druid(), paladin(), bonus()
	}
}

func addSlotTable(d *widgets.Dialog, title, corner string, first int, slots []ruleset.Slots) (read func() []ruleset.Slots) {
	if len(slots) == 0 {
		return func() []ruleset.Slots { return slots }
	}
	var columns []string
	for i := range slots {
		columns = append(columns, strconv.Itoa(first+i))
	}
	columns[len(columns)-1] += "+"
	table := widgets.NewNumberTable(corner, columns, []string{"1st", "2nd", "3rd", "4th", "5th", "6th", "7th"})
	table.BlankZero = true
	for column, row := range slots {
		for level, count := range row {
			table.Values[level][column] = count
		}
	}
	d.AddParagraph(widgets.Section, title)
	d.Add(widgets.Captioned("", table))
	return func() []ruleset.Slots {
		edited := make([]ruleset.Slots, len(slots))
		for level, counts := range table.Values {
			for column, count := range counts {
				edited[column][level] = count
			}
		}
		return edited
	}
}
