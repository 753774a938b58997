package calendar

const (
	plainColumns = 7  // for a calendar with no week
	mostColumns  = 14 // a longer week is wrapped, and its days are not lined up
)

// Page is one sheet of a wall calendar: a month, with any short festivals beside it.
type Page struct {
	First, Last Day
	// Main is a day of the month that the page is named for.
	Main    Day
	Columns int
	// Headed holds when each column is one weekday.
	Headed bool
	Rows   []PageRow
}

// PageRow is a run of days side by side.
type PageRow struct {
	First Day
	Count int
	// Column is where the row starts.
	Column int
	// Banner marks days outside the week, which share the whole width.
	Banner bool
}

// Page lays out the sheet that holds a day.
func (c *Calendar) Page(day Day) Page {
	week := len(c.spec.Weekdays)
	page := Page{Columns: week, Headed: week > 1 && week <= mostColumns}
	if !page.Headed {
		page.Columns = plainColumns
	}
	page.Main, page.First, page.Last = c.pageAround(day, page.Columns)
	for day := page.First; day <= page.Last; day++ {
		column, inWeek := c.Weekday(day)
		banner := week > 0 && !inWeek
		last := len(page.Rows) - 1
		if !page.Headed || banner {
			column = 0
			if last >= 0 && page.Rows[last].Banner == banner {
				column = page.Rows[last].Count % page.Columns
			}
		}
		if last >= 0 && page.Rows[last].Banner == banner && page.Rows[last].Column+page.Rows[last].Count == column {
			page.Rows[last].Count++
		} else {
			page.Rows = append(page.Rows, PageRow{day, 1, column, banner})
		}
	}
	return page
}

// pageAround joins a short festival to the month before it or, at the start of a year, to the one after.
func (c *Calendar) pageAround(day Day, columns int) (main, first, last Day) {
	year := c.yearOf(day)
	start, end := c.yearStart(year), c.yearStart(year+1)
	main, first = start, start
	hasMain := false
	for at := start; at < end; {
		span := c.monthOf(at)
		if length := span.numbered; length > 1 && (!c.spec.Months[span.month].Festival || length > columns) {
			if hasMain && at > day {
				return main, first, at - 1
			}
			if hasMain {
				first = at
			}
			main, hasMain = at, true
		}
		at = span.end()
	}
	return main, first, end - 1
}
