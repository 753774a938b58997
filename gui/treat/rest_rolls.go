package treat

import (
	"errors"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/edit"
	"bedrest/rules/prose"
)

// RetypeRest opens the latest rolls for the chosen character's rest.
func RetypeRest(u *ui.UI) {
	const perRow, mostShown = 7, 42
	h, words := u.Selection.Chosen(), u.Formatter()
	rolls := edit.RestRolls(h, prose.StoryStart(h, u.Selection.Day), words.Today)
	if len(rolls) == 0 {
		u.Fail(errors.New("no day of " + h.Name + "'s rest has been rolled yet"))
		return
	}
	rolls = rolls[max(0, len(rolls)-mostShown):]
	d := u.NewChangeDialog(h.Name+"'s rolls for rest", "Save", ui.WideDialog)
	var fields []widgets.Field
	for _, roll := range rolls {
		fields = append(fields, widgets.Captioned(words.Date(roll.Day), widgets.NewEntry(roll.Amount.String(), roll.Dice.String())))
	}
	d.AddWrapped(perRow, fields)
	d.Open(func() (rules.Change, error) {
		var read ui.FormReader
		ch := rules.Change{Name: "Retype " + d.Title}
		for i, roll := range rolls {
			field := fields[i].Control.(*widgets.Entry)
			if field.Value() != "" && field.Value() != roll.Amount.String() {
				read.Check(u.Campaign().CheckUnchanged(roll.Entry))
				ch.Replace(roll.Entry, roll.WithAmount(read.Total(roll.Dice, field).Value))
			}
		}
		return ch, read.Err
	})
}
