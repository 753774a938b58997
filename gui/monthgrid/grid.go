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
	// Band tints the line's whole width, for something that runs over several days.
	Bold, Band bool
}

// Grid shows the page that holds its selected day.
type Grid struct {
	widgets.FocusableSketch
	// Lines supplies the text of the days in view. A grid with none is drawn small.
	Lines    func(first, last calendar.Day) map[calendar.Day][]Line
	OnSelect func(calendar.Day)
	// OnOpen hears Enter, or a double click; on a small grid, any click.
	OnOpen func(calendar.Day)

	calendar   *calendar.Calendar
	today, day calendar.Day
	page       calendar.Page
	offset     float32
	follow     bool // scroll to the selected day when next drawn
	clicks     widgets.Clicks
}

// New returns a grid with nothing on it.
func New() *Grid {
	g := &Grid{}
	g.Extend(g, g.draw)
	return g
}

// Set shows a day of a calendar.
func (g *Grid) Set(cal *calendar.Calendar, today, day calendar.Day) {
	if cal != g.calendar || day < g.page.First || day > g.page.Last {
		g.page, g.offset, g.follow = cal.Page(day), 0, true
	}
	g.calendar, g.today, g.day, g.follow = cal, today, day, g.follow || day != g.day
	g.Refresh()
}

// Title names the page.
func (g *Grid) Title() string { return g.calendar.FullMonthTitle(g.page.Main) }

// Turn selects the same day of the next page, or with -1 of the one before.
func (g *Grid) Turn(direction int) {
	edge := g.page.Last + 1
	if direction < 0 {
		edge = g.page.First - 1
	}
	if g.calendar.Holds(edge) {
		next := g.calendar.Page(edge)
		g.pick(min(next.Last, next.Main+max(0, g.day-g.page.Main)))
	}
}

func (g *Grid) pick(day calendar.Day) {
	if g.calendar.Holds(day) {
		g.OnSelect(day)
	}
}

// rowHeights shares the height among the rows, a banner taking less, down to a size below which the page scrolls.
func (g *Grid) rowHeights() (row, banner, total float32) {
	const bannerShare = 0.62
	least, most, shares := float32(78), float32(170), float32(0)
	if g.Lines == nil {
		least, most = 30, 36
	}
	for _, row := range g.page.Rows {
		shares++
		if row.Banner && g.Lines != nil {
			shares -= 1 - bannerShare
		}
	}
	row = float32(int(min(most, max(least, (g.Area().H-headHeight-1)/shares))))
	banner = row
	if g.Lines != nil {
		banner *= bannerShare
	}
	return row, banner, row * shares
}

// eachRow visits the rows with their boxes, before scrolling.
func (g *Grid) eachRow(visit func(row calendar.PageRow, box widgets.Box)) {
	height, banner, _ := g.rowHeights()
	box := widgets.Box{Y: headHeight, W: g.Area().W - 1}
	for _, row := range g.page.Rows {
		box.H = height
		if row.Banner {
			box.H = banner
		}
		visit(row, box)
		box.Y += box.H
	}
}

func (g *Grid) cell(row calendar.PageRow, box widgets.Box, day calendar.Day) widgets.Box {
	box.W /= float32(g.page.Columns)
	if row.Banner {
		box.W *= float32(g.page.Columns) / float32(row.Count)
	}
	box.X, box.Y = box.W*float32(row.Column+int(day-row.First)), box.Y-g.offset
	return box
}

// Tapped implements fyne.Tappable.
func (g *Grid) Tapped(e *fyne.PointEvent) {
	at, picked, found := widgets.InUnits(e.Position), g.day, false
	g.eachRow(func(row calendar.PageRow, box widgets.Box) {
		for day := row.First; day < row.First+calendar.Day(row.Count); day++ {
			if at.Y >= headHeight && g.cell(row, box, day).Contains(at) {
				picked, found = day, true
			}
		}
	})
	g.TakeFocus()
	if found {
		g.pick(picked)
		if g.clicks.Double(e) || g.Lines == nil {
			g.OnOpen(picked)
		}
	}
}

// Scrolled implements fyne.Scrollable.
func (g *Grid) Scrolled(e *fyne.ScrollEvent) {
	g.offset -= e.Scrolled.DY * widgets.WheelSpeed
	g.Refresh()
}

// TypedKey implements fyne.Focusable.
func (g *Grid) TypedKey(key *fyne.KeyEvent) {
	week := calendar.Day(g.page.Columns)
	steps := map[fyne.KeyName]calendar.Day{fyne.KeyLeft: -1, fyne.KeyRight: 1, fyne.KeyUp: -week, fyne.KeyDown: week}
	switch {
	case steps[key.Name] != 0:
		g.pick(g.day + steps[key.Name])
	case key.Name == fyne.KeyPageUp:
		g.Turn(-1)
	case key.Name == fyne.KeyPageDown:
		g.Turn(1)
	case widgets.IsEnter(key):
		g.OnOpen(g.day)
	default:
		g.FocusableSketch.TypedKey(key)
	}
}
