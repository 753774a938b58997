package files

import (
	"fmt"
	"slices"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/persistence/sheets"
	"bedrest/rules/calendar"
)

// mostYearsAsked bounds the form; a sheet with more such dates needs its years written in.
const mostYearsAsked = 100

// yearQuestions asks the year of each imported date that has none.
type yearQuestions struct {
	form  *widgets.Form
	asked []*yearQuestion
}

type yearQuestion struct {
	sheets.YearQuestion
	field *widgets.Select
	// picked holds once the DM has answered this one, and not just one above it.
	picked bool
}

func newYearQuestions(form *widgets.Form) *yearQuestions { return &yearQuestions{form: form} }

// ask adds a field for each question that has none yet.
func (y *yearQuestions) ask(cal *calendar.Calendar, questions []sheets.YearQuestion) {
	var fields []widgets.Field
	for _, question := range questions {
		if len(y.asked) == mostYearsAsked || slices.ContainsFunc(y.asked, func(q *yearQuestion) bool { return q.Text == question.Text }) {
			continue
		}
		options := []string{"Which year?"}
		for _, day := range question.Choices {
			options = append(options, cal.Text(day))
		}
		q := &yearQuestion{YearQuestion: question, field: widgets.NewSelect(0, options...)}
		q.field.OnEdit = func() { y.onPick(cal, q) }
		y.asked = append(y.asked, q)
		fields = append(fields, widgets.Captioned(fmt.Sprintf("Row %d: %s", q.Row, cal.Short(q.Choices[0], q.Choices[0])), q.field))
	}
	if len(fields) == 0 {
		return
	}
	if len(fields) == len(y.asked) {
		y.form.Text(ui.WideDialog, widgets.Note{Text: "These dates have no year. The year that you pick fills in those after it.", Tone: widgets.Strong})
	}
	y.form.AddWrapped(4, fields)
	y.form.Rearrange()
}

func (y *yearQuestions) onPick(cal *calendar.Calendar, q *yearQuestion) {
	q.picked = q.field.Index > 0
	if !q.picked {
		return
	}
	year := cal.Date(q.Choices[q.field.Index-1]).Year
	for _, later := range y.asked[slices.Index(y.asked, q)+1:] {
		if later.picked {
			break
		}
		at := slices.IndexFunc(later.Choices, func(day calendar.Day) bool { return cal.Date(day).Year == year })
		later.field.SetChoices(at+1, later.field.Options...)
	}
}

func (y *yearQuestions) answers() map[string]calendar.Day {
	years := map[string]calendar.Day{}
	for _, q := range y.asked {
		if q.field.Index > 0 {
			years[q.Text] = q.Choices[q.field.Index-1]
		}
	}
	return years
}
