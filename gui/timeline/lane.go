package timeline

import (
	"bedrest/gui/theme"
	"bedrest/gui/widgets"
	"bedrest/rules/calendar"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
)

const laneHeight = 16

// lane is the strip along the top of a row that holds bars and labels, and keeps them off each other.
type lane struct {
	*widgets.Pen
	axis
	top   float32
	curve widgets.Box // where HP is drawn
	taken []widgets.Box
	below float32 // how far down this day's figures have reached
}

func (t *Timeline) drawTimeline(p *widgets.Pen, a axis, row widgets.Box, today calendar.Day, h *replay.History) {
	chart := h.Chart(a.first, a.last, today)
	curve, l := widgets.Box{Y: row.Y + 24, H: row.H - 29}, lane{Pen: p, axis: a, top: row.Y + 4}
	thin := row.H <= compactHeight
	if thin {
		curve, l.top = widgets.Box{Y: row.Y + 3, H: row.H - 5}, row.Y+5
	}
	l.curve = curve
	t.drawLevels(p, a, curve, chart.HPRuns, today)
	if t.Spreads != nil && t.drag.preview == nil {
		if spread, known := t.Spreads.Of(t.view.Campaign, h); known {
			p.Round(a.across(replay.DayRange{First: spread.Early, End: spread.Sure}, l.top, laneHeight), 4, theme.Faded(p.Fit, 0.18))
		}
	}
	for _, mark := range chart.Marks {
		if mark.Full {
			p.Fill(widgets.Box{X: a.x(mark.Day) - 1, Y: l.top + 2, W: min(2, max(1, a.dayWidth/3)), H: curve.Bottom() - l.top - 2}, p.Fit)
		}
	}
	t.drawBars(&l, &chart, thin)
	if t.drag.sweeps(h.ID) {
		p.Round(a.across(t.drag.run, l.top, laneHeight), 4, p.Busy)
	}
	for _, mark := range chart.Marks {
		l.drawMark(mark, thin)
	}
}

func (t *Timeline) drawLevels(p *widgets.Pen, a axis, curve widgets.Box, levels []replay.HPRun, today calendar.Day) {
	for _, level := range levels {
		strength := float32(0.52)
		switch {
		case level.Health == replay.NotPresent:
			continue
		case level.Health == replay.Fit:
			strength = 0.2
		case t.view.Compact && !t.view.Squeeze:
			strength = 0.33
		case level.First <= today:
			strength = 0.82
		}
		height := max(2, curve.H*float32(level.Share))
		p.Fill(a.across(level.DayRange, curve.Bottom()-height, height), theme.Faded(p.Of(level.Health), strength))
	}
}

func (l *lane) drawMark(mark replay.Mark, thin bool) {
	font := widgets.Small().Sized(11).Strong()
	x := l.centre(mark.Day)
	l.below = 0
	if mark.Lost > 0 {
		l.figure(x, prose.Number(-mark.Lost), font.Colored(l.Blood), thin, true)
	}
	if mark.Gained > 0 {
		l.figure(x, prose.Signed(mark.Gained), font.Colored(l.Accent), thin, false)
	}
	switch after := max(l.x(mark.Day+1), x+10) + 3; {
	case mark.Died:
		l.write(after, "Died", font.Colored(l.Muted))
	case mark.Raised:
		l.write(x-font.Width("Raised")+8, "Raised", font.Colored(l.Bed))
	case mark.Full:
		if mark.Gained+mark.Lost == 0 {
			after = l.x(mark.Day) + 5
		}
		if !l.write(after, "Full", font.Colored(l.Fit)) && !thin && after+font.Width("Full") < l.Right() {
			l.Text(after, l.curve.Middle(), "Full", font.Colored(l.Fit))
		}
	}
}

// figure centres a wound or a cure on its day. Where the lane is taken it goes below, or in a thin row a wound goes on top; or it shrinks to a tick.
func (l *lane) figure(centre float32, text string, font widgets.Font, thin, wound bool) {
	chip := widgets.Box{X: centre - font.Width(text)/2 - 1, Y: l.top + laneHeight + 3 + l.below, W: font.Width(text) + 2, H: 14}
	if thin {
		chip.Y = l.top + 1
	}
	switch inView := chip.X >= l.X-1 && chip.Right() <= l.Right(); {
	case l.dayWidth >= 8 && l.write(chip.X+1, text, font):
	case l.dayWidth >= 20 && inView && (thin && wound || !thin && chip.Bottom() <= l.curve.Bottom()+4):
		l.Round(chip, 3, theme.Faded(l.Paper, 0.92))
		l.Text(chip.X+1, chip.Middle(), text, font)
		l.below += chip.H
	case centre > l.X && centre < l.Right():
		l.Fill(widgets.Box{X: centre - 1, Y: l.top + laneHeight, W: 2, H: 5}, font.Color)
	}
}

func (l *lane) write(x float32, text string, font widgets.Font) (written bool) {
	box := widgets.Box{X: x, W: font.Width(text)}
	if box.X < l.X-4 || box.Right() > l.Right()+2 {
		return false
	}
	for _, other := range l.taken {
		if box.X < other.Right() && other.X < box.Right() {
			return false
		}
	}
	l.Text(x, l.top+laneHeight/2, text, font)
	l.taken = append(l.taken, box)
	return true
}
