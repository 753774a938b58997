package timeline

import (
	"image/color"

	"bedrest/gui/theme"
	"bedrest/gui/widgets"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
)

const laneHeight = 16

// bar is a span where it was drawn.
type bar struct {
	widgets.Box
	span replay.Span
}

// lane is the strip along the top of a row that holds bars and labels, and keeps them off each other.
type lane struct {
	*widgets.Pen
	axis
	top   float32
	taken []widgets.Box
	below float32 // how far down this day's figures have reached
}

func (t *Timeline) drawTimeline(p *widgets.Pen, a axis, row widgets.Box, today calendar.Day, h *replay.History) {
	chart := h.Chart(a.first, a.last, today)
	curve, l := widgets.Box{Y: row.Y + 24, H: row.H - 29}, lane{Pen: p, axis: a, top: row.Y + 4}
	if t.view.Compact {
		curve, l.top = widgets.Box{Y: row.Y + 3, H: row.H - 5}, row.Y+5
	}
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
	t.drawBars(&l, &chart)
	if t.drag.sweeps(h.ID) {
		l.bar(t.drag.run, "", p.Busy, true)
	}
	for _, mark := range chart.Marks {
		l.drawMark(mark, t.view.Compact)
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
		case t.view.Compact:
			strength = 0.33
		case level.First <= today:
			strength = 0.82
		}
		height := max(2, curve.H*float32(level.Share))
		p.Fill(a.across(level.DayRange, curve.Bottom()-height, height), theme.Faded(p.Of(level.Health), strength))
	}
}

func (t *Timeline) drawBars(l *lane, chart *replay.Chart) {
	// Rests go below everything, since an activity or bed rest may lie inside one.
	for _, resting := range []bool{true, false} {
		for _, span := range chart.Spans {
			if span.Resting != resting {
				continue
			}
			label, fill := prose.SpanLabel(span), l.Busy
			if resting {
				fill = theme.Faded(l.Accent, 0.2)
			} else if span.Entry.Event == journal.Care {
				fill = l.Accent
			}
			if box := l.bar(replay.DayRange{First: span.First, End: span.End}, label, fill, !resting); span.Scheduled() {
				t.bars = append(t.bars, bar{box, span})
			}
		}
	}
	for _, a := range chart.Afflictions {
		l.bar(replay.DayRange{First: a.First, End: a.End}, prose.Capital(a.Label), l.Ill, true)
	}
	for _, run := range chart.BedRest {
		l.bar(run, "Bed rest", l.Bed, true)
	}
}

func (l *lane) bar(run replay.DayRange, label string, fill color.NRGBA, solid bool) widgets.Box {
	box := l.across(run, l.top, laneHeight)
	if box.W > 6 {
		box = box.Inset(1, 0)
	}
	if solid && box.W > 6 { // an edge keeps bars that overlap apart
		l.Round(box.Inset(-1, 0), 4, l.Paper)
	}
	l.Round(box, 4, fill)
	font := widgets.Small().Sized(11).Strong().Colored(l.Paper)
	switch {
	case box.W > 30:
		label = font.Fit(label, box.W-7)
	case box.W > 15 && solid && label != "":
		label = string([]rune(label)[0])
	default:
		label = ""
	}
	if solid {
		l.Text(box.X+5, box.Middle(), label, font)
		l.taken = append(l.taken, box)
	} else { // at the far end, clear of the bed rest that so often opens it
		start := l.TextRight(box.Right()-5, box.Middle(), label, font.Colored(l.Accent))
		l.taken = append(l.taken, widgets.Box{X: start, W: box.Right() - start - 4})
	}
	return box
}

func (l *lane) drawMark(mark replay.Mark, compact bool) {
	font := widgets.Small().Sized(11).Strong()
	x := l.centre(mark.Day)
	l.below = 0
	if mark.Lost > 0 {
		l.figure(x, prose.Number(-mark.Lost), font.Colored(l.Blood), compact)
	}
	if mark.Gained > 0 {
		l.figure(x, prose.Signed(mark.Gained), font.Colored(l.Accent), compact)
	}
	switch after := max(l.x(mark.Day+1), x+10) + 3; {
	case mark.Died:
		l.write(after, "Died", font.Colored(l.Muted))
	case mark.Raised:
		l.write(x-font.Width("Raised")+8, "Raised", font.Colored(l.Bed))
	case mark.Full && mark.Gained+mark.Lost > 0:
		l.write(after, "Full", font.Colored(l.Fit))
	case mark.Full:
		l.write(l.x(mark.Day)+5, "Full", font.Colored(l.Fit))
	}
}

// figure centres a wound or a cure on its day; where the lane is taken it goes below, or shrinks to a tick.
func (l *lane) figure(centre float32, text string, font widgets.Font, compact bool) {
	if l.dayWidth >= 8 {
		x := centre - font.Width(text)/2
		if l.write(x, text, font) {
			return
		}
		if l.dayWidth >= 20 && !compact && x >= l.X && x+font.Width(text) <= l.Right() {
			l.Round(widgets.Box{X: x - 1, Y: l.top + laneHeight + 3 + l.below, W: font.Width(text) + 2, H: 14}, 3, theme.Faded(l.Paper, 0.85))
			l.Text(x, l.top+laneHeight+10+l.below, text, font)
			l.below += 14
			return
		}
	}
	if centre > l.X && centre < l.Right() {
		l.Fill(widgets.Box{X: centre - 1, Y: l.top + laneHeight, W: 2, H: 5}, font.Color)
	}
}

func (l *lane) write(x float32, text string, font widgets.Font) (written bool) {
	box := widgets.Box{X: x, W: font.Width(text)}
	if box.X < l.X-4 || box.Right() > l.Right()+2 {
		return false
	}
	for _, other := range l.taken {
		if box.X < other.Right()-2 && other.X < box.Right()-2 {
			return false
		}
	}
	l.Text(x, l.top+laneHeight/2, text, font)
	l.taken = append(l.taken, box)
	return true
}
