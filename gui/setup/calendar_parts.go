package setup

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules/calendar"
	"bedrest/rules/prose"
)

// Each part of the calendar editor adds its controls, and returns the function that reads them back.

func textCell(text string) widgets.Cell { return widgets.Cell{Text: text} }
func numberCell(n int) widgets.Cell     { return textCell(strconv.Itoa(n)) }
func decimalCell(n float64) widgets.Cell {
	return textCell(strconv.FormatFloat(n, 'f', -1, 64))
}

func monthColumn(draft calendarDraft) widgets.GridColumn {
	column := widgets.GridColumn{Title: "Month", Weight: 2}
	for i, month := range draft.Months {
		column.Options = append(column.Options, cmp.Or(month.Name, "Month "+strconv.Itoa(i+1)))
	}
	return column
}

func editMonths(d *widgets.Dialog, draft calendarDraft) func(*calendarDraft, *ui.FormReader) {
	const festival, outside = 1, 2
	var rows [][]widgets.Cell
	for _, month := range draft.Months {
		kind := widgets.Cell{}
		if month.OutsideWeek {
			kind.Index = outside
		} else if month.Festival {
			kind.Index = festival
		}
		rows = append(rows, []widgets.Cell{textCell(month.Name), numberCell(month.Days), kind})
	}
	grid := d.AddGrid([]widgets.GridColumn{
		{Title: "Name", Weight: 3}, {Title: "Days", Weight: 1},
		{Title: "Kind", Weight: 3, Options: []string{"Month", "Festival", "Festival outside the week"}},
	}, rows, "Add a month or festival")
	return func(into *calendarDraft, read *ui.FormReader) {
		into.Months = nil
		for _, row := range grid.Rows {
			var month calendar.Month
			if row.Key >= 0 {
				month = draft.Months[row.Key]
			}
			month.Name = row.Text(0)
			month.Days = read.Number("the number of days in "+cmp.Or(row.Text(0), "a month"), row.Entry(1))
			month.Festival, month.OutsideWeek = row.Index(2) >= festival, row.Index(2) == outside
			into.Months = append(into.Months, month)
		}
		// Leap days and holidays follow their month, or go with it.
		moved := func(month *int) bool {
			*month = slices.IndexFunc(grid.Rows, func(row *widgets.GridRow) bool { return row.Key == *month })
			return *month >= 0
		}
		into.LeapDays, into.Holidays = nil, nil
		for _, leap := range draft.LeapDays {
			if moved(&leap.Month) {
				into.LeapDays = append(into.LeapDays, leap)
			}
		}
		for _, holiday := range draft.Holidays {
			if moved(&holiday.Month) {
				into.Holidays = append(into.Holidays, holiday)
			}
		}
	}
}

func editWeek(d *widgets.Dialog, draft calendarDraft) func(*calendarDraft, *ui.FormReader) {
	var rows [][]widgets.Cell
	for _, name := range draft.Weekdays {
		rows = append(rows, []widgets.Cell{textCell(name)})
	}
	today := widgets.NewSelect(draft.weekday)
	restarts := widgets.NewCheck("Every month starts on the first weekday", draft.WeekRestarts)
	d.Add(widgets.Captioned("Today's weekday, or the next if today has none", today), widgets.Uncaptioned(restarts))
	grid := d.AddGrid([]widgets.GridColumn{{Title: "Weekdays, in order", Weight: 1}}, rows, "Add a weekday")
	return func(into *calendarDraft, _ *ui.FormReader) {
		into.Weekdays, into.WeekRestarts = nil, restarts.Checked
		for _, row := range grid.Rows {
			into.Weekdays = append(into.Weekdays, row.Text(0))
		}
		into.weekday = max(0, min(today.Index, len(into.Weekdays)-1))
		today.SetChoices(into.weekday, into.Weekdays...)
		for i := range into.Months {
			into.Months[i].StartsOn = min(into.Months[i].StartsOn, len(into.Weekdays))
		}
	}
}

func editLeapDays(d *widgets.Dialog, draft calendarDraft) func(*calendarDraft, *ui.FormReader) {
	var rows [][]widgets.Cell
	for _, leap := range draft.LeapDays {
		row := []widgets.Cell{textCell(leap.Name), {Index: leap.Month}, textCell(leap.Years.String()), {}, numberCell(leap.Days)}
		if leap.OutsideWeek {
			row[3].Index, row[4] = 1, numberCell(leap.After)
		}
		rows = append(rows, row)
	}
	d.AddParagraph(widgets.Quiet, "Years: 4 is every fourth year, and 4+1 the year after each of those. In a list the first that fits decides, and ! refuses: 400, !100, 4.")
	grid := d.AddGrid([]widgets.GridColumn{
		{Title: "Name", Weight: 2}, monthColumn(draft), {Title: "Years", Weight: 2, Hint: "4"},
		{Title: "What it does", Weight: 4, Options: []string{"Lengthens the month by", "Stands outside the week, after day"}}, {Weight: 0.8, Hint: "1"},
	}, rows, "Add a leap day")
	return func(into *calendarDraft, read *ui.FormReader) {
		into.LeapDays = nil
		for _, row := range grid.Rows {
			years, err := calendar.ParseLeapRule(cmp.Or(row.Text(2), "4"))
			read.Check(err)
			leap := calendar.LeapDay{Name: row.Text(0), Month: row.Index(1), Years: years, Days: read.Optional("the last column", row.Entry(4)).Or(1)}
			if row.Index(3) == 1 {
				leap.OutsideWeek, leap.After, leap.Days = true, leap.Days, 1
				leap.TakesNumber = row.Key >= 0 && draft.LeapDays[row.Key].TakesNumber
			}
			into.LeapDays = append(into.LeapDays, leap)
		}
	}
}

func editMoons(d *widgets.Dialog, draft calendarDraft) func(*calendarDraft, *ui.FormReader) {
	var rows [][]widgets.Cell
	for _, moon := range draft.Moons {
		rows = append(rows, []widgets.Cell{textCell(moon.Name), decimalCell(moon.Cycle), decimalCell(moon.Age)})
	}
	grid := d.AddGrid([]widgets.GridColumn{
		{Title: "Name", Weight: 2}, {Title: "Days in its cycle", Weight: 1}, {Title: "Days since new, today", Weight: 1, Hint: "0"},
	}, rows, "Add a moon")
	return func(into *calendarDraft, read *ui.FormReader) {
		decimal := func(text string) float64 {
			n, err := strconv.ParseFloat(strings.Replace(cmp.Or(text, "0"), ",", ".", 1), 64)
			if err != nil {
				read.Check(fmt.Errorf("%.20q is not a number", text))
			}
			return n
		}
		into.Moons = nil
		for _, row := range grid.Rows {
			moon := calendar.Moon{Name: cmp.Or(row.Text(0), "Moon"), Cycle: decimal(row.Text(1)), Age: decimal(row.Text(2))}
			// An imported moon keeps its tool's irregularities until it is given another cycle.
			if row.Key >= 0 && draft.Moons[row.Key].Cycle == moon.Cycle {
				moon.SkipsFestivals, moon.Restart = draft.Moons[row.Key].SkipsFestivals, draft.Moons[row.Key].Restart
			}
			into.Moons = append(into.Moons, moon)
		}
	}
}

func editHolidays(d *widgets.Dialog, draft calendarDraft) func(*calendarDraft, *ui.FormReader) {
	var rows [][]widgets.Cell
	for _, holiday := range draft.Holidays {
		rows = append(rows, []widgets.Cell{textCell(holiday.Name), numberCell(holiday.Day), {Index: holiday.Month}})
	}
	grid := d.AddGrid([]widgets.GridColumn{{Title: "Name", Weight: 4}, {Title: "Day", Weight: 1}, monthColumn(draft)}, rows, "Add a holiday")
	return func(into *calendarDraft, read *ui.FormReader) {
		into.Holidays = nil
		for _, row := range grid.Rows {
			into.Holidays = append(into.Holidays, calendar.Holiday{Name: cmp.Or(row.Text(0), "Holiday"), Day: read.Number("a holiday's day", row.Entry(1)), Month: row.Index(2)})
		}
	}
}

func editYears(d *widgets.Dialog, draft calendarDraft) func(*calendarDraft, *ui.FormReader) {
	name := widgets.NewEntry(draft.Name, "")
	era := widgets.NewEntry(draft.Era, "Such as CY")
	zero := widgets.NewCheck("There is a year 0", draft.YearZero)
	d.Add(widgets.Captioned("The calendar's name", name), widgets.Captioned("Era, written after the year", era), widgets.Uncaptioned(zero))
	return func(into *calendarDraft, _ *ui.FormReader) {
		into.Name = prose.OneLine(name.Text)
		into.Era = prose.OneLine(era.Text)
		into.YearZero = zero.Checked
	}
}
