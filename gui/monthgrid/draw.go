package monthgrid

import (
	"math"
	"slices"
	"strconv"

	"bedrest/gui/theme"
	"bedrest/gui/widgets"
	"bedrest/rules/calendar"
)

func (w *Grid) draw(p *widgets.Pen) {
	if w.calendar == nil {
		return
	}
	view := widgets.Box{Y: headHeight, W: p.W, H: p.H - headHeight}
	_, _, total := w.rowHeights()
	first, last := w.scroll(view, total)
	var lines map[calendar.Day][]Line
	if w.Lines != nil {
		lines = w.Lines(first, last)
	}
	var selected widgets.Box
	w.eachRow(func(row calendar.PageRow, box widgets.Box) {
		for day := max(first, row.First); day <= min(last, row.First+calendar.Day(row.Count)-1); day++ {
			cell := w.cell(row, box, day)
			if w.drawCell(p, cell, day, lines[day]); day == w.day {
				selected = widgets.Box{X: cell.X, Y: cell.Y, W: cell.W + 1, H: cell.H + 1}
			}
		}
	})
	p.Outline(selected, 0, 2, p.Accent)
	p.Fill(widgets.Box{W: p.W, H: headHeight}, p.Paper)
	if width, font := (p.W-1)/float32(w.page.Columns), widgets.Small(); w.page.Headed {
		for column := range w.page.Columns {
			name := w.calendar.WeekdayLabel(column)
			p.TextCentred((float32(column)+0.5)*width, headHeight/2, font.FirstThatFits(width-4, name, string([]rune(name)[:min(3, len([]rune(name)))])), font)
		}
	}
	p.Thumb(view, total, w.offset)
}

// scroll settles the offset, and returns the days in view.
func (w *Grid) scroll(view widgets.Box, total float32) (first, last calendar.Day) {
	w.eachRow(func(row calendar.PageRow, box widgets.Box) {
		if w.follow && w.day >= row.First && w.day < row.First+calendar.Day(row.Count) {
			w.offset = min(box.Y-view.Y, max(w.offset, box.Bottom()+1-view.Bottom()))
		}
	})
	w.offset, w.follow = max(0, min(w.offset, total+1-view.H)), false
	first, last = w.page.Last, w.page.First
	w.eachRow(func(row calendar.PageRow, box widgets.Box) {
		if box.Bottom()-w.offset > view.Y && box.Y-w.offset < view.Bottom() {
			first, last = min(first, row.First), row.First+calendar.Day(row.Count)-1
		}
	})
	return first, last
}

func (w *Grid) drawCell(p *widgets.Pen, cell widgets.Box, day calendar.Day, lines []Line) {
	fill, font := p.Field, widgets.Body().Strong()
	if day == w.today {
		fill, font = p.Selected, font.Colored(p.Accent)
	} else if w.calendar.Festival(day) {
		fill = theme.Blend(p.Field, p.Notice, 0.55)
	}
	p.Fill(widgets.Box{X: cell.X, Y: cell.Y, W: cell.W + 1, H: cell.H + 1}, p.Line)
	p.Fill(widgets.Box{X: cell.X + 1, Y: cell.Y + 1, W: cell.W - 1, H: cell.H - 1}, fill)
	label := w.label(day)
	if w.Lines == nil {
		p.TextCentred(cell.X+cell.W/2, cell.Middle(), font.FirstThatFits(cell.W-4, label, strconv.Itoa(w.calendar.Date(day).Day)), font)
		return
	}
	cell = cell.Inset(6, 3)
	right := w.drawMoons(p, cell, day)
	end := p.TextWithin(cell.X, right, cell.Y+11, label, font)
	if day == w.today && right-end > 40 {
		p.Text(end+5, cell.Y+12, "Today", widgets.Small().Sized(11).Strong().Colored(p.Accent))
	}
	var holidays []Line
	for _, name := range w.calendar.Holidays(day) {
		if name != label {
			holidays = append(holidays, Line{Text: name, Color: p.WoundInk})
		}
	}
	drawLines(p, cell, slices.Concat(holidays, lines))
}

// label is a day's number, with the name of its month if that is not the page's.
func (w *Grid) label(day calendar.Day) string {
	date := w.calendar.Date(day)
	if !w.calendar.Numbered(date) || date.Month != w.calendar.Date(w.page.Main).Month {
		return w.calendar.Short(day, day)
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
			wrapped = append(wrapped, Line{Text: text, Color: line.Color, Bold: line.Bold})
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
		p.TextWithin(x, x+width+2, cell.Y+top+(float32(i%rows)+0.5)*height, line.within(width), font)
	}
}

// drawMoons draws each moon's lit part, and returns where they start. A new or a full moon is drawn stronger.
func (w *Grid) drawMoons(p *widgets.Pen, cell widgets.Box, day calendar.Day) float32 {
	const size, gap = 11, 3
	right := cell.Right()
	phases := w.calendar.Phases(day)
	phases = phases[:min(len(phases), max(1, int((cell.W-40)/(size+gap))), 4)]
	for _, phase := range slices.Backward(phases) {
		disc, dark, lit := widgets.Box{X: right - size, Y: cell.Y + 5, W: size, H: size}, theme.Blend(p.Field, p.Muted, 0.3), theme.Blend(p.Field, p.Wound, 0.6)
		if p.Round(disc, size/2.0, dark); phase.New {
			p.Round(disc, size/2.0, theme.Dark.Field)
			p.Outline(disc, size/2.0, 1, p.Muted)
		}
		part := disc
		if part.W *= float32(1-math.Cos(2*math.Pi*phase.Turn)) / 2; phase.Turn < 0.5 {
			part.X = disc.Right() - part.W
		}
		if phase.Full {
			p.Round(disc, size/2.0, p.Wound)
		} else if !phase.New && part.W >= 1 {
			p.Round(part.Inset(0, (size-part.W)/5), part.W/2, lit)
		}
		right -= size + gap
	}
	return right
}

func (l Line) within(width float32) string {
	if l.Lead == "" {
		return l.Text
	}
	font := widgets.Font{Size: 11}
	return font.Fit(l.Lead, max(width*0.6, width-font.Width(l.Text)-4)) + " " + l.Text
}
