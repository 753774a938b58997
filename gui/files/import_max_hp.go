package files

import (
	"bedrest/gui/ui"
	"bedrest/gui/widgets"
)

// maxHPQuestions asks for each maximum that another tool has not saved.
type maxHPQuestions struct {
	form   *widgets.Form
	fields map[string]*widgets.Entry
}

// ask adds a field for each name that has none yet.
func (q *maxHPQuestions) ask(names []string) {
	const mostAsked, perRow = 60, 5
	var fields []widgets.Field
	for _, name := range names {
		if q.fields[name] == nil && len(q.fields) < mostAsked {
			q.fields[name] = widgets.NewEntry("", "Blank: leave out")
			fields = append(fields, widgets.Captioned(name, q.fields[name]))
		}
	}
	if len(fields) == 0 {
		return
	}
	if len(fields) == len(q.fields) {
		q.form.Text(ui.WideDialog, widgets.Note{Text: "The file has no maximum HP for these. Type it from their sheets.", Tone: widgets.Strong})
	}
	q.form.AddWrapped(perRow, fields)
	q.form.Rearrange()
}

func (q *maxHPQuestions) answers() map[string]int {
	maxima := map[string]int{}
	for name, field := range q.fields {
		var read ui.FormReader
		maxima[name] = read.Optional("", field).Value
		field.SetMarked(read.Err != nil)
	}
	return maxima
}
