package monthgrid

import (
	"fmt"
	"image/color"
	"slices"
	"strconv"

	"bedrest/gui/theme"
	"bedrest/gui/widgets"
	"bedrest/rules/calendar"
)

func (g *Grid) draw(p *widgets.Pen) {
	if g.calendar == nil {
		return
	}
	view := widgets.Box{Y: headHeight, W: p.W, H: p.H - headHeight}
	_, _, total := g.rowHeights()
	first, last := g.scroll(view, total)
	var lines map[calendar.Day][]Line
	if g.Lines != nil {
		lines = g.Lines(first, last)
	}
	var selected widgets.Box
	g.eachRow(func(row calendar.PageRow, box widgets.Box) {
		for day := max(first, row.First); day <= min(last, row.First+calendar.Day(row.Count)-1); day++ {
			cell := g.cell(row, box, day)
			g.drawCell(p, cell, day, lines[day])
			if day == g.day {
				selected = widgets.Box{X: cell.X, Y: cell.Y, W: cell.W + 1, H: cell.H + 1}
			}
		}
	})
	p.Outline(selected, 0, 2, p.Accent)
	p.Fill(widgets.Box{W: p.W, H: headHeight}, p.Paper)
	if g.page.Headed {
		g.drawWeekdays(p)
	}
	p.Thumb(view, total, g.offset)
}

// drawWeekdays shortens every name if any is too long.
func (g *Grid) drawWeekdays(p *widgets.Pen) {
	width, font, format := (p.W-1)/float32(g.page.Columns), widgets.Small().Sized(11), "%s"
	for column := range g.page.Columns {
		if font.Width(g.calendar.WeekdayLabel(column)) > width-2 {
			format = "%.3s"
		}
	}
	for column := range g.page.Columns {
		p.TextCentred((float32(column)+0.5)*width, headHeight/2, fmt.Sprintf(format, g.calendar.WeekdayLabel(column)), font)
	}
}

// scroll settles the offset, and returns the days in view.
func (g *Grid) scroll(view widgets.Box, total float32) (first, last calendar.Day) {
	g.eachRow(func(row calendar.PageRow, box widgets.Box) {
		if g.follow && g.day >= row.First && g.day < row.First+calendar.Day(row.Count) {
			g.offset = min(box.Y-view.Y, max(g.offset, box.Bottom()+1-view.Bottom()))
		}
	})
	g.offset, g.follow = max(0, min(g.offset, total+1-view.H)), false
	first, last = g.page.Last, g.page.First
	g.eachRow(func(row calendar.PageRow, box widgets.Box) {
		if box.Bottom()-g.offset > view.Y && box.Y-g.offset < view.Bottom() {
			first, last = min(first, row.First), row.First+calendar.Day(row.Count)-1
		}
	})
	return first, last
}

func (g *Grid) drawCell(p *widgets.Pen, cell widgets.Box, day calendar.Day, lines []Line) {
	fill, font := p.Field, widgets.Body().Strong()
	if day == g.today {
		fill, font = p.Selected, font.Colored(p.Accent)
	} else if g.calendar.Festival(day) {
		fill = theme.Blend(p.Field, p.Notice, 0.55)
	}
	p.Fill(widgets.Box{X: cell.X, Y: cell.Y, W: cell.W + 1, H: cell.H + 1}, p.Line)
	p.Fill(widgets.Box{X: cell.X + 1, Y: cell.Y + 1, W: cell.W - 1, H: cell.H - 1}, fill)
	label := g.label(day)
	if g.Lines == nil {
		p.TextCentred(cell.X+cell.W/2, cell.Middle(), font.FirstThatFits(cell.W-4, label, strconv.Itoa(g.calendar.Date(day).Day)), font)
		return
	}
	cell = cell.Inset(6, 3)
	right := g.drawMoons(p, cell, day)
	end := p.TextWithin(cell.X, right, cell.Y+11, label, font)
	if day == g.today && right-end > 40 {
		p.Text(end+5, cell.Y+12, "Today", widgets.Small().Sized(11).Strong().Colored(p.Accent))
	}
	var holidays []Line
	for _, name := range g.calendar.Holidays(day) {
		if name != label {
			holidays = append(holidays, Line{Text: name, Color: p.WoundInk})
		}
	}
	drawLines(p, cell, slices.Concat(holidays, lines))
}

// label is a day's number, with the name of its month if that is not the page's.
func (g *Grid) label(day calendar.Day) string {
	date := g.calendar.Date(day)
	if !g.calendar.Numbered(date) || date.Month != g.calendar.Date(g.page.Main).Month {
		return g.calendar.Short(day, day)
	}
	return strconv.Itoa(date.Day)
}

// drawLines fills a cell from the top, in columns if it is wide, and counts what does not fit.
func drawLines(p *widgets.Pen, cell widgets.Box, lines []Line) {
	const top, height, columnWidth = 22, 15, 170
	rows, columns := max(1, int((cell.H-top)/height)), max(1, int(cell.W/columnWidth))
	var wrapped []Line
	for _, line := range lines[:min(len(lines), rows+1)] {
		for _, text := range (widgets.Font{Size: 11, Bold: line.Bold}).Wrap(line.within(2*cell.W), cell.W+2, 3) {
			wrapped = append(wrapped, Line{Text: text, Color: line.Color, Bold: line.Bold, Band: line.Band})
		}
	}
	if len(wrapped) <= rows {
		lines = wrapped
	}
	if room := rows * columns; len(lines) > room {
		lines = append(lines[:room-1:room-1], Line{Text: "+" + strconv.Itoa(len(lines)-room+1) + " more", Color: p.Muted})
	}
	width := cell.W / float32(max(1, (len(lines)+rows-1)/rows))
	for i, line := range lines {
		x, font := cell.X+float32(i/rows)*width, widgets.Font{Size: 11, Bold: line.Bold, Color: line.Color}
		if line.Band {
			p.Fill(widgets.Box{X: x - 3, Y: cell.Y + top + float32(i%rows)*height, W: width + 6, H: height}, theme.Faded(line.Color, 0.14))
		}
		p.TextWithin(x, x+width+2, cell.Y+top+(float32(i%rows)+0.5)*height, line.within(width), font)
	}
}

// drawMoons marks the new, half and full moons, as a wall calendar does, and returns where they start.
func (g *Grid) drawMoons(p *widgets.Pen, cell widgets.Box, day calendar.Day) float32 {
	const size, gap, roomForNumber = 14, 3, 24
	dark, lit, right := theme.Dark.Field, color.NRGBA{R: 0xff, G: 0xe9, B: 0xa8, A: 0xff}, cell.Right()
	for _, phase := range slices.Backward(g.calendar.Phases(day)) {
		if !phase.New && !phase.Half && !phase.Full || right-size < cell.X+roomForNumber {
			continue
		}
		disc := widgets.Box{X: right - size, Y: cell.Y + 4, W: size, H: size}
		switch {
		case phase.Full:
			p.Round(disc, size/2, lit)
		case phase.New:
			p.Round(disc, size/2, dark)
		default:
			p.HalfDisc(disc, phase.Turn < 0.5, dark)
			p.HalfDisc(disc, phase.Turn >= 0.5, lit)
		}
		p.Outline(disc, size/2, 1, p.Muted)
		right -= size + gap
	}
	return right
}

// within shortens a long name to make room for the text. In a narrow cell it keeps only the name, and leaves the rest to its colour.
func (l Line) within(width float32) string {
	const narrow = 90
	font := widgets.Font{Size: 11}
	switch whole := l.Lead + " " + l.Text; {
	case l.Lead == "":
		return l.Text
	case width < narrow && font.Width(whole) > width:
		return l.Lead
	}
	return font.Fit(l.Lead, max(width*0.6, width-font.Width(l.Text)-4)) + " " + l.Text
}
