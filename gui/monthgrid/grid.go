// Package monthgrid draws a page of a wall calendar, large for the Month tab or small for picking a date.
package monthgrid

import (
	"image/color"

	"fyne.io/fyne/v2"

	"bedrest/gui/widgets"
	"bedrest/rules/calendar"
)

const headHeight = 24

// Line is a line of text in a day's cell.
type Line struct {
	// Lead is a name, which is cut short before Text is.
	Lead, Text string
	Color      color.NRGBA
	Bold       bool
}

// Grid shows the page that holds its selected day.
type Grid struct {
	widgets.FocusableSketch
	// Lines supplies the text of the days in view. A wall with none is drawn small.
	Lines    func(first, last calendar.Day) map[calendar.Day][]Line
	OnSelect func(calendar.Day)
	// OnOpen hears Enter, or a double click; on a small wall, any click.
	OnOpen func(calendar.Day)

	calendar   *calendar.Calendar
	today, day calendar.Day
	page       calendar.Page
	offset     float32
	follow     bool // scroll to the selected day when next drawn
	clicks     widgets.Clicks
}

// New returns a wall with nothing on it.
func New() *Grid {
	w := &Grid{}
	w.Extend(w, w.draw)
	return w
}

// Set shows a day of a calendar.
func (w *Grid) Set(cal *calendar.Calendar, today, day calendar.Day) {
	if cal != w.calendar || day < w.page.First || day > w.page.Last {
		w.page, w.offset, w.follow = cal.Page(day), 0, true
	}
	w.calendar, w.today, w.day, w.follow = cal, today, day, w.follow || day != w.day
	w.Refresh()
}

// Title names the page.
func (w *Grid) Title() string { return w.calendar.FullMonthTitle(w.page.Main) }

// Turn selects the same day of the next page, or with -1 of the one before.
func (w *Grid) Turn(direction int) {
	edge := w.page.Last + 1
	if direction < 0 {
		edge = w.page.First - 1
	}
	if w.calendar.Holds(edge) {
		next := w.calendar.Page(edge)
		w.pick(min(next.Last, next.Main+max(0, w.day-w.page.Main)))
	}
}

func (w *Grid) pick(day calendar.Day) {
	if w.calendar.Holds(day) {
		w.OnSelect(day)
	}
}

// rowHeights shares the height among the rows, a banner taking less, down to a size below which the page scrolls.
func (w *Grid) rowHeights() (row, banner, total float32) {
	const bannerShare = 0.62
	least, most, shares := float32(78), float32(170), float32(0)
	if w.Lines == nil {
		least, most = 30, 36
	}
	for _, row := range w.page.Rows {
		if shares++; row.Banner && w.Lines != nil {
			shares -= 1 - bannerShare
		}
	}
	row = float32(int(min(most, max(least, (w.Area().H-headHeight-1)/shares))))
	if banner = row; w.Lines != nil {
		banner *= bannerShare
	}
	return row, banner, row * shares
}

// eachRow visits the rows with their boxes, before scrolling.
func (w *Grid) eachRow(visit func(row calendar.PageRow, box widgets.Box)) {
	height, banner, _ := w.rowHeights()
	box := widgets.Box{Y: headHeight, W: w.Area().W - 1}
	for _, row := range w.page.Rows {
		if box.H = height; row.Banner {
			box.H = banner
		}
		visit(row, box)
		box.Y += box.H
	}
}

func (w *Grid) cell(row calendar.PageRow, box widgets.Box, day calendar.Day) widgets.Box {
	if box.W /= float32(w.page.Columns); row.Banner {
		box.W *= float32(w.page.Columns) / float32(row.Count)
	}
	box.X, box.Y = box.W*float32(row.Column+int(day-row.First)), box.Y-w.offset
	return box
}

// Tapped implements fyne.Tappable.
func (w *Grid) Tapped(e *fyne.PointEvent) {
	at, picked, found := widgets.InUnits(e.Position), w.day, false
	w.eachRow(func(row calendar.PageRow, box widgets.Box) {
		for day := row.First; day < row.First+calendar.Day(row.Count); day++ {
			if at.Y >= headHeight && w.cell(row, box, day).Contains(at) {
				picked, found = day, true
			}
		}
	})
	if w.TakeFocus(); found {
		if w.pick(picked); w.clicks.Double(e) || w.Lines == nil {
			w.OnOpen(picked)
		}
	}
}

// Scrolled implements fyne.Scrollable.
func (w *Grid) Scrolled(e *fyne.ScrollEvent) {
	w.offset -= e.Scrolled.DY * widgets.WheelSpeed
	w.Refresh()
}

// TypedKey implements fyne.Focusable.
func (w *Grid) TypedKey(key *fyne.KeyEvent) {
	week := calendar.Day(w.page.Columns)
	steps := map[fyne.KeyName]calendar.Day{fyne.KeyLeft: -1, fyne.KeyRight: 1, fyne.KeyUp: -week, fyne.KeyDown: week}
	switch {
	case steps[key.Name] != 0:
		w.pick(w.day + steps[key.Name])
	case key.Name == fyne.KeyPageUp:
		w.Turn(-1)
	case key.Name == fyne.KeyPageDown:
		w.Turn(1)
	case widgets.IsEnter(key):
		w.OnOpen(w.day)
	default:
		w.FocusableSketch.TypedKey(key)
	}
}
