package setup

import (
	"slices"

	"fyne.io/fyne/v2"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules/prose"
	"bedrest/rules/ruleset"
)

// settingRow is one setting's words and its control.
type settingRow struct {
	ruleset.Setting
	label   *widgets.Notes
	control fyne.CanvasObject
	// object is the whole row in its form.
	object fyne.CanvasObject
}

func addSettingRow(form *widgets.Form, setting ruleset.Setting) *settingRow {
	r := &settingRow{Setting: setting, label: widgets.NewNotes(houseRulesWidth * 0.66), control: widgets.NewEntry("", "")}
	switch {
	case setting.Switch != nil:
		r.control = widgets.NewChoice(0, "Yes", "No")
	case setting.Schedule != nil:
		r.control = widgets.NewSelect(0, widgets.Labels(ruleset.ConSchedules(), func(s ruleset.ConSchedule) string { return prose.ConSchedules[s] })...)
	case setting.Table != nil:
		r.control = widgets.NewNumberTable("Con", ruleset.ConBandNames(), []string{"Adjustment"})
	}
	r.showValue()
	if setting.Table != nil {
		r.object = form.Add(widgets.Captioned("", widgets.Column(0, r.label, r.control)))
	} else {
		r.object = form.Add(widgets.Captioned("", r.label).Weighted(2.2), widgets.Captioned("", r.control))
	}
	return r
}

// showValue puts the setting's value in the control, without counting as a change.
func (r *settingRow) showValue() {
	switch control := r.control.(type) {
	case *widgets.Choice:
		control.Index = slices.Index([]bool{true, false}, *r.Switch)
	case *widgets.Select:
		control.SetChoices(slices.Index(ruleset.ConSchedules(), *r.Schedule), control.Options...)
	case *widgets.NumberTable:
		copy(control.Values[0], r.Table[:])
	case *widgets.Entry:
		control.Text = r.Text()
	}
	r.control.Refresh()
}

// read takes the control's value, and marks it if it is not the preset's.
func (r *settingRow) read(read *ui.FormReader, usual ruleset.Setting, preset string) {
	switch control := r.control.(type) {
	case *widgets.Choice:
		*r.Switch = control.Index == 0
	case *widgets.Select:
		*r.Schedule = ruleset.ConSchedules()[control.Index]
	case *widgets.NumberTable:
		copy(r.Table[:], control.Values[0])
	case *widgets.Entry:
		read.CheckField(control, r.Set(ui.PlainMinus.Replace(control.Value())))
	}
	if r.Text() == usual.Text() {
		r.label.Set(widgets.Note{Text: r.Words})
	} else {
		r.label.Set(widgets.Note{Text: r.Words, Tone: widgets.Strong}, widgets.Note{Text: "Changed; in " + preset + ": " + prose.SettingValue(usual), Tone: widgets.Marked})
	}
}
