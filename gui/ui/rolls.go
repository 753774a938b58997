package ui

import (
	"errors"
	"fmt"

	"bedrest/gui/document"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/dice"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/values"
)

// RollDueCures settles today's planned cures without moving time.
func (u *UI) RollDueCures() {
	if len(u.Campaign().Due()) == 0 {
		u.Fail(errors.New("no planned cure is due yet"))
		return
	}
	draft := u.Doc.Draft(rules.Change{Name: "Roll planned cures"})
	draft.After = draft.Before
	u.askForRolls(draft, func() {})
}

// askForRolls holds a change until the planned cures whose day has come have their dice.
func (u *UI) askForRolls(draft document.Draft, done func()) {
	after := draft.After
	const mostAsked = 60
	d := widgets.NewDialog("Roll the planned cures", "Continue", MediumDialog)
	d.AddParagraph(widgets.Quiet, "Type what the dice showed, or leave a field blank for Bedrest to roll. A cure that is no longer needed is not spent.")
	fields, t := map[*journal.Entry]*widgets.Entry{}, prose.For(after)
	var asked []*journal.Entry
	for _, e := range after.Due() {
		if !e.Unrolled() {
			continue
		}
		if len(asked) == mostAsked {
			d.AddParagraph(widgets.Quiet, "Bedrest rolls the later ones.")
			break
		}
		cure := *e
		cure.Planned = false
		asked, fields[e] = append(asked, e), widgets.NewEntry("", e.HealingDice().String())
		label := widgets.NewLabel(fmt.Sprintf("%s, %s: %s", t.Date(e.Day), widgets.Body().Fit(after.NameOf(e.Who), 110), t.Remedy(&cure)), widgets.Plain)
		d.Add(widgets.Captioned("", label).Weighted(5), widgets.Captioned("", fields[e]))
	}
	d.OnConfirm = func() {
		var read FormReader
		typed := map[*journal.Entry]values.Optional{}
		for _, e := range asked {
			typed[e] = read.Total(e.HealingDice(), fields[e])
		}
		settled, err := edit.Settle(after, func(e *journal.Entry) int { return typed[e].Or(e.HealingDice().Roll(dice.Random)) })
		read.Check(err)
		if read.Err != nil {
			d.SetPreview(ErrorNote(read.Err))
			return
		}
		u.proceed(draft.Answered(settled.Change), func() {
			d.Close()
			u.Toast.Say(prose.Join("\n", u.Toast.text, prose.For(u.Campaign()).Settled(&settled)))
			done()
			u.offerNewPlan(after, draft.Before.Today, settled.Blocked > 0)
		})
	}
	d.FollowUp = true
	u.Dialogs.Show(d)
}

// offerNewPlan speaks up if a party is not fit, and the rolls, an empty purse or a healer's absence have set its plan back.
func (u *UI) offerNewPlan(planned *rules.Campaign, since calendar.Day, blocked bool) {
	checked := map[string]bool{}
	for _, e := range planned.Due() {
		name := planned.StepOf(e).Party
		if checked[name] {
			continue
		}
		checked[name] = true
		was := planned.Fitness(rules.PartyNamed(name), since)
		now := u.Campaign().Fitness(rules.PartyNamed(name), planned.Today)
		if now.Last == nil || now.On <= was.On && !blocked {
			continue
		}
		d := widgets.NewDialog("The cures fell short", "Make a new plan", NarrowDialog)
		d.AddParagraph(widgets.Plain, u.Formatter().Fitness(rules.PartyNamed(name), planned.Today))
		if was.On < now.On {
			d.AddParagraph(widgets.Plain, "The plan said "+u.Formatter().Date(was.On)+".")
		}
		d.Cancel.Text, d.OnConfirm = "Leave it", func() {
			d.Close()
			u.Host.ShowPlan(name)
		}
		u.Dialogs.Show(d)
		return
	}
}
