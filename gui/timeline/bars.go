package timeline

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"

	"bedrest/gui/theme"
	"bedrest/gui/widgets"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
)

// drawnBar is a bar where it was drawn.
type drawnBar struct {
	widgets.Box
	prose.Bar
}

func barColor(p *theme.Palette, kind prose.BarKind) color.NRGBA {
	return [...]color.NRGBA{
		prose.RestBar: theme.Blend(p.Paper, p.Accent, 0.2), prose.ActivityBar: p.Busy, prose.CareBar: p.Accent, prose.AfflictionBar: p.Ill, prose.BedBar: p.Bed,
	}[kind]
}

func barFont(p *theme.Palette, kind prose.BarKind) widgets.Font {
	if kind == prose.RestBar {
		return widgets.Small().Sized(11).Strong().Colored(p.Accent)
	}
	return widgets.Small().Sized(11).Strong().Colored(p.Paper)
}

// DrawSymbol draws a bar as a legend has it.
func DrawSymbol(p *widgets.Pen, box widgets.Box, bar prose.Bar) {
	p.Round(box, 4, barColor(p.Palette, bar.Kind))
	p.TextCentred(box.X+box.W/2, box.Middle(), bar.Symbol, barFont(p.Palette, bar.Kind).Sized(13))
}

// drawBar reports whether the bar had room only for its symbol. Its label keeps to the `uncovered` days.
func (l *lane) drawBar(bar prose.Bar, uncovered replay.DayRange) (box widgets.Box, bySymbol bool) {
	const padding, leastForSymbol, leastForCutLabel = 5, 9, 110
	box = l.across(bar.DayRange, l.top, laneHeight)
	if box.W > 6 {
		box = box.Inset(1, 0)
		l.Round(box.Inset(-1, 0), 4, l.Paper) // an edge keeps bars that overlap apart
	}
	l.Round(box, 4, barColor(l.Palette, bar.Kind))
	start := max(box.X, l.x(uncovered.First))
	font, room := barFont(l.Palette, bar.Kind), min(box.Right(), l.x(uncovered.End))-start
	if bar.Kind == prose.RestBar {
		room = box.W
	} else {
		l.taken = append(l.taken, box)
	}
	label := bar.Label
	if font.Width(label) > room-2*padding && room < leastForCutLabel {
		label = bar.Name
	}
	switch fits := font.Width(label) <= room-2*padding || room >= leastForCutLabel; {
	case fits && bar.Kind == prose.RestBar: // at the far end, clear of the bed rest that so often opens it
		start = l.TextRight(box.Right()-padding, box.Middle(), label, font)
		l.taken = append(l.taken, widgets.Box{X: start, W: box.Right() - start - padding})
	case fits:
		l.TextWithin(start+padding, start+room-2, box.Middle(), label, font)
	case room >= leastForSymbol:
		l.TextCentred(start+room/2, box.Middle(), bar.Symbol, font.Sized(13))
		return box, true
	}
	return box, false
}

func (t *Timeline) drawBars(l *lane, chart *replay.Chart, thin bool) {
	bars := prose.Bars(chart)
	for i, bar := range bars {
		uncovered := bar.Uncovered(l.first, bars[i+1:])
		if thin {
			uncovered = clearOfWounds(uncovered, chart.Marks)
		}
		box, bySymbol := l.drawBar(bar, uncovered)
		t.bars = append(t.bars, drawnBar{box, bar})
		if bySymbol && !slices.ContainsFunc(t.symbols, func(other prose.Bar) bool { return other.Name == bar.Name }) {
			t.symbols = append(t.symbols, prose.Bar{Kind: bar.Kind, Name: bar.Name, Symbol: bar.Symbol})
		}
	}
}

// clearOfWounds narrows some days to the first run with no wound, since a thin row writes its wounds over its bars.
func clearOfWounds(days replay.DayRange, marks []replay.Mark) replay.DayRange {
	for _, mark := range marks {
		if mark.Lost > 0 && mark.Day == days.First {
			days.First++
		} else if mark.Lost > 0 && mark.Day > days.First {
			days.End = min(days.End, mark.Day)
		}
	}
	return days
}

// barAt returns the top bar at a point, of those that are wanted.
func (t *Timeline) barAt(at fyne.Position, wanted func(*drawnBar) bool) (drawnBar, bool) {
	for i := len(t.bars) - 1; i >= 0 && at.Y >= HeaderHeight; i-- {
		if t.bars[i].Inset(-2, -3).Contains(at) && wanted(&t.bars[i]) {
			return t.bars[i], true
		}
	}
	return drawnBar{}, false
}

func editable(bar *drawnBar) bool { return bar.Span.Entry != nil && bar.Span.Scheduled() }

func anyBar(*drawnBar) bool { return true }

// drawTip names the bar under the pointer, with its dates.
func (t *Timeline) drawTip(p *widgets.Pen, a axis) {
	bar, onBar := t.barAt(t.pointer, anyBar)
	if !onBar || t.drag.grip != nothing {
		return
	}
	words, font := prose.For(t.view.Campaign), widgets.Small().Colored(p.Paper)
	text := bar.Label + ", " + words.Dates(bar.First, bar.End)
	switch { // a chart cuts bed rest at the edges of the view
	case bar.Kind == prose.BedBar && bar.End > a.last:
		text = bar.Label
	case bar.Kind == prose.BedBar && bar.First == a.first:
		text = bar.Label + ", until " + words.Date(bar.End-1)
	}
	text = font.Fit(text, a.W-20)
	box := widgets.Box{Y: bar.Y - 26, W: font.Width(text) + 16, H: 22}
	box.X = max(a.X, min(t.pointer.X-box.W/2, a.Right()-box.W))
	p.Round(box, 5, p.Ink)
	p.Text(box.X+8, box.Middle(), text, font)
}
