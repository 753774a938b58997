package treat

import (
	"fmt"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/dice"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
	"bedrest/rules/values"
)

// Raise offers the survival roll and its price, all of which the DM can overrule.
func Raise(u *ui.UI) {
	const percentile, resurrection, overruled = 100, 1, 2
	h := u.Selection.Chosen()
	state := h.On(u.Selection.Day)
	if state.Condition != journal.Dead {
		u.Fail(replay.NotDead.Err())
		return
	}
	d := u.NewChangeDialog("Raise "+h.Name, "Record", ui.MediumDialog)
	chance, rolls := state.SurvivalChance()
	how := widgets.NewChoice(0, "Raise dead", "Resurrection", "Overrule the death")
	outcome := widgets.NewChoice(0, "As rolled", "Survives", "Fails")
	roll := ui.RollField()
	days := widgets.NewEntry("", "")
	costsCon := widgets.NewCheck("Costs 1 Con", rolls)
	d.AddParagraph(widgets.Plain, fmt.Sprintf("Dead for %s. Raise dead takes a cleric of level %d or more, and resurrection one of level %d.",
		prose.Count(state.DaysDead(), "day"), edit.CasterLevelToRaise(u.Campaign(), &state, false), edit.CasterLevelToRaise(u.Campaign(), &state, true)))
	d.Add(widgets.Captioned("", how))
	d.Add(widgets.Captioned(fmt.Sprintf("Survives at %d or under. The d100 shows", chance), roll), widgets.Captioned("Outcome", outcome).Weighted(0))
	d.Add(widgets.Captioned("Days of bed rest", days), widgets.Uncaptioned(costsCon))
	service := addServiceFields(d, h, edit.CasterLevelToRaise(u.Campaign(), &state, false))
	how.OnEdit = func() {
		days.SetHint([]string{"Blank: one for each day dead", "Blank: none", "Blank: as after a coma"}[how.Index])
		costsCon.SetChecked(rolls && how.Index != overruled)
	}
	how.OnEdit()
	d.Describe, d.GraveOnly = func(after *rules.Campaign, _ rules.Change) []widgets.Note {
		text := prose.For(after).DayLine(after.History(h.ID), state.Day) + "."
		if rolls && how.Index != overruled && outcome.Index == 0 && roll.Value() == "" {
			text = "If the roll succeeds: " + text
		}
		return []widgets.Note{{Text: text, Tone: widgets.Strong}}
	}, true
	d.Open(func() (rules.Change, error) {
		var read ui.FormReader
		if current := u.Campaign().History(h.ID); current != nil {
			h, state = current, current.On(state.Day)
			chance, rolls = state.SurvivalChance()
		}
		raising := edit.Raising{Resurrection: how.Index == resurrection, BedRest: read.Optional("days of bed rest", days), CostsCon: costsCon.Checked}
		rolling := rolls && how.Index != overruled
		d.Show(roll, rolling)
		d.Show(outcome, rolling)
		d.Show(service.from, how.Index != overruled)
		service.cost.Show(how.Index != overruled)
		if how.Index != overruled {
			raising.Service = service.read(&read, u.Campaign(), &state, edit.TemplePriceToRaise(u.Campaign(), &state, raising.Resurrection))
			read.Check(raising.CheckCaster(u.Campaign(), &state))
		} else {
			raising.BedRest, raising.Note = values.Some(raising.BedRest.Or(state.Rules().BedRestDays)), "Death overruled"
		}
		if rolling {
			result := read.Total(dice.Dice{Count: 1, Sides: percentile}, roll)
			if !result.Set && d.Confirming && outcome.Index == 0 {
				result = values.Some(dice.Random(percentile))
			}
			raising.Failed = outcome.Index == 2 || outcome.Index == 0 && !state.Survives(result.Value)
			raising.Note = prose.Survival(result, chance, raising.Failed)
		}
		return rules.Record(d.Title, edit.Raise(h, &state, raising)...), read.Err
	})
}
