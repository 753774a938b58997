package treat

import (
	"cmp"
	"fmt"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/dice"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
	"bedrest/rules/ruleset"
	"bedrest/rules/values"
)

// Raise offers the survival roll and its price, all of which the DM can overrule.
func Raise(u *ui.UI) {
	const percentile = 100
	h := u.Selection.Chosen()
	state := h.On(u.Selection.Day)
	if state.Condition != journal.Dead {
		u.Fail(replay.NotDead.Err())
		return
	}
	d := u.NewChangeDialog("Raise "+h.Name, "Record", ui.MediumDialog)
	chance, rolls := state.SurvivalChance()
	ways := waysToRaise(state.Rules())
	how := widgets.NewChoice(0, widgets.Labels(ways, func(way wayToRaise) string { return string(way) })...)
	outcome := widgets.NewChoice(0, "As rolled", "Survives", "Fails")
	roll := ui.RollField()
	days := widgets.NewEntry("", "")
	toll := widgets.NewCheck("Costs "+prose.TollOfRaising(state.Rules()), false)
	hasToll := len(replay.LossOnRaising(&state)) > 0
	d.AddParagraph(widgets.Plain, castersNeeded(u.Campaign(), &state))
	d.Add(widgets.Captioned("", how))
	d.Add(widgets.Captioned(fmt.Sprintf("Survives at %d or under. The d100 shows", chance), roll), widgets.Captioned("Outcome", outcome).Weighted(0))
	d.Add(widgets.Captioned("Days of bed rest", days), widgets.Uncaptioned(toll))
	d.Show(toll, hasToll)
	service := addServiceFields(d, h, edit.CasterLevelToRaise(u.Campaign(), &state, false))
	how.OnEdit = func() {
		usual := map[wayToRaise]string{raiseDead: prose.BedAfterRaising(state.Rules()), overruled: prose.Count(edit.BedAfterOverruling(&state), "day")}
		days.SetHint("Blank: " + cmp.Or(usual[ways[how.Index]], "none"))
		toll.SetChecked(hasToll && ways[how.Index] != overruled)
	}
	how.OnEdit()
	d.Describe, d.GraveOnly = func(after *rules.Campaign, _ rules.Change) []widgets.Note {
		text := prose.For(after).DayLine(after.History(h.ID), state.Day) + "."
		if rolls && ways[how.Index] != overruled && outcome.Index == 0 && roll.Value() == "" {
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
		raising := edit.Raising{Resurrection: ways[how.Index] == resurrection, BedRest: read.Optional("days of bed rest", days), TakesItsToll: toll.Checked}
		rolling := rolls && ways[how.Index] != overruled
		d.Show(roll, rolling)
		d.Show(outcome, rolling)
		d.Show(service.from, ways[how.Index] != overruled)
		service.cost.Show(ways[how.Index] != overruled)
		if ways[how.Index] != overruled {
			raising.Service = service.read(&read, u.Campaign(), &state, edit.TemplePriceToRaise(&state, raising.Resurrection))
			read.Check(raising.CheckCaster(u.Campaign(), &state))
		} else {
			raising.BedRest, raising.Note = values.Some(raising.BedRest.Or(edit.BedAfterOverruling(&state))), "Death overruled"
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

type wayToRaise string

const (
	raiseDead    wayToRaise = "Raise dead"
	resurrection wayToRaise = "Resurrection"
	overruled    wayToRaise = "Overrule the death"
)

func waysToRaise(r *ruleset.RuleSet) []wayToRaise {
	if r.ResurrectionLevel == 0 {
		return []wayToRaise{raiseDead, overruled}
	}
	return []wayToRaise{raiseDead, resurrection, overruled}
}

func castersNeeded(c *rules.Campaign, dead *replay.State) string {
	text := fmt.Sprintf("Dead for %s. Raise dead takes a cleric of level %d or more", prose.Count(dead.DaysDead(), "day"), edit.CasterLevelToRaise(c, dead, false))
	if dead.Rules().ResurrectionLevel > 0 {
		text += fmt.Sprintf(", and resurrection one of level %d", edit.CasterLevelToRaise(c, dead, true))
	}
	return text + "."
}
