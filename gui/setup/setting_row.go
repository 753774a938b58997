package setup

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules/prose"
	"bedrest/rules/ruleset"
)

// settingRow is one setting's words and its control.
type settingRow struct {
	prose.Setting
	label   *widgets.Notes
	control fyne.CanvasObject
}

func newSettingRow(setting prose.Setting) *settingRow {
	r := &settingRow{Setting: setting, label: widgets.NewNotes(houseRulesWidth * 0.66), control: widgets.NewEntry(setting.Value(), "")}
	if setting.Switch != nil {
		r.control = widgets.NewChoice(0, "Yes", "No")
	} else if setting.Schedule != nil {
		r.control = widgets.NewSelect(0, widgets.Labels(ruleset.ConSchedules(), func(s ruleset.ConSchedule) string { return prose.ConSchedules[s] })...)
	}
	r.set(setting)
	return r
}

func (r *settingRow) set(to prose.Setting) {
	switch control := r.control.(type) {
	case *widgets.Choice:
		control.Pick(slices.Index([]bool{true, false}, *to.Switch))
	case *widgets.Select:
		control.Pick(slices.Index(ruleset.ConSchedules(), *to.Schedule))
	case *widgets.Entry:
		control.SetText(to.Value())
	}
}

// read takes the control's value, and marks it if it is not the preset's.
func (r *settingRow) read(read *ui.FormReader, usual prose.Setting, preset string) {
	switch control := r.control.(type) {
	case *widgets.Choice:
		*r.Switch = control.Index == 0
	case *widgets.Select:
		*r.Schedule = ruleset.ConSchedules()[control.Index]
	case *widgets.Entry:
		if words, _, _ := strings.Cut(r.Words, ";"); r.Number != nil {
			*r.Number = read.Number("“"+words+"”", control)
		} else {
			read.Check(parseConTable(control.Value(), r.Table))
		}
	}
	if r.Value() == usual.Value() {
		r.label.Set(widgets.Note{Text: r.Words})
	} else {
		r.label.Set(widgets.Note{Text: r.Words, Tone: widgets.Strong}, widgets.Note{Text: "Changed; in " + preset + ": " + usual.Value(), Tone: widgets.Marked})
	}
}

func parseConTable(text string, table *ruleset.ConTable) (err error) {
	figures := strings.Fields(strings.ReplaceAll(ui.PlainMinus.Replace(text), ",", " "))
	if len(figures) != len(table) {
		return fmt.Errorf("a row of Con adjustments has %d figures, not %d", len(table), len(figures))
	}
	for i, figure := range figures {
		if table[i], err = strconv.Atoi(figure); err != nil {
			return errors.New("a Con adjustment must be a whole number")
		}
	}
	return nil
}
