package timeline

import (
	"cmp"
	"slices"

	"bedrest/gui/theme"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
)

func (t *Timeline) draw(p *widgets.Pen) {
	if t.view.Campaign == nil {
		return
	}
	first, last := t.view.Campaign.Calendar.Range()
	t.left = max(float64(first), min(t.left, float64(last)))
	t.offset = max(0, min(t.offset, t.contentHeight()-t.rowsBox().H))
	symbolsBefore := t.symbols
	t.bars, t.symbols = t.bars[:0], nil
	a, c := t.axis(), cmp.Or(t.drag.preview, t.view.Campaign)
	for i := t.rowAt(HeaderHeight); i < len(t.view.Rows); i++ {
		box := widgets.Box{Y: HeaderHeight + t.rowTop(i) - t.offset, W: p.W, H: t.bottoms[i] - t.rowTop(i)}
		if box.Y >= p.H {
			break
		}
		if row := t.view.Rows[i]; row.Who == 0 {
			drawGroup(p, a, box, row.Group, row.Note(c))
		} else {
			t.drawCharacter(p, a, box, c, c.History(row.Who))
		}
		p.Rule(0, box.Bottom()-1, a.Right())
	}
	if len(t.view.Rows) == 0 {
		p.TextCentred(p.W/2, HeaderHeight+(p.H-HeaderHeight)*0.4, widgets.Body().Fit(t.view.Empty, p.W-2*margin), widgets.Body().Colored(p.Muted))
	}
	t.drawColumns(p, a)
	t.drawHeader(p, a)
	p.Thumb(t.rowsBox(), t.contentHeight(), t.offset)
	t.drawTip(p, a)
	if t.OnSymbols != nil && !slices.Equal(symbolsBefore, t.symbols) {
		t.OnSymbols(t.symbols)
	}
}

// flags lists today and the view's flags, in date order.
func (t *Timeline) flags() []Flag {
	flags := append([]Flag{{t.view.Campaign.Today, "Today"}}, t.view.Flags...)
	slices.SortStableFunc(flags, func(a, b Flag) int { return cmp.Compare(a.Day, b.Day) })
	merged := flags[:1]
	for _, flag := range flags[1:] {
		if last := &merged[len(merged)-1]; last.Day == flag.Day {
			last.Label += ": " + flag.Label
		} else {
			merged = append(merged, flag)
		}
	}
	return merged
}

func drawGroup(p *widgets.Pen, a axis, box widgets.Box, name, note string) {
	box.W = a.Right()
	p.Fill(box, p.Panel)
	end := p.TextWithin(margin, a.X-margin, box.Middle(), name, widgets.Body().Strong())
	p.TextWithin(end+12, a.Right(), box.Middle(), note, widgets.Small())
}

func (t *Timeline) drawCharacter(p *widgets.Pen, a axis, box widgets.Box, c *rules.Campaign, h *replay.History) {
	if at := slices.Index(t.view.Selected, h.ID); at >= 0 {
		p.Fill(widgets.Box{Y: box.Y, W: a.Right(), H: box.H}, p.Selected)
		if t.Focused && at == len(t.view.Selected)-1 {
			p.Fill(widgets.Box{Y: box.Y, W: 3, H: box.H}, p.Accent)
		}
	}
	f, roster := h.Forecast(c.Today), widgets.Box{X: margin, Y: box.Y, W: a.X - 2*margin, H: box.H}
	if t.view.Compact {
		drawCompactRoster(p, roster, prose.For(c), h, &f)
	} else {
		drawRoster(p, roster, prose.For(c), h, &f, t.shortBars)
	}
	t.drawTimeline(p, a, box, c.Today, h)
}

// drawName writes a character's name, and their HP at the right.
func drawName(p *widgets.Pen, box widgets.Box, line float32, h *replay.History, f *replay.Forecast, font widgets.Font) (nameEnd, hpStart float32) {
	hp := prose.Vitals(&f.State)
	if !f.Condition.Living() || f.Retired {
		font = font.Colored(p.Muted)
	}
	hpStart = p.TextRight(box.Right(), line, hp, font.Sized(font.Size-1))
	const leastName = 60
	if tag := widgets.Small().Sized(11).Strong().Colored(p.WoundInk); f.ScarDue && hpStart-box.X-tag.Width("Scar")-28 >= min(leastName, font.Width(h.Name)) {
		hpStart -= tag.Width("Scar") + 20
		p.Round(widgets.Box{X: hpStart, Y: line - 8, W: tag.Width("Scar") + 12, H: 17}, 4, p.Notice)
		p.Text(hpStart+6, line, "Scar", tag)
	}
	return p.TextWithin(box.X, hpStart-8, line, h.Name, font), hpStart
}

func drawRoster(p *widgets.Pen, box widgets.Box, t prose.Formatter, h *replay.History, f *replay.Forecast, shortBar bool) {
	const nameLine, barTop, statusLine = 16, 30, 48
	nameEnd, hpStart := drawName(p, box, box.Y+nameLine, h, f, widgets.Heading())
	if hpStart-nameEnd > 50 {
		p.TextWithin(nameEnd+7, hpStart-8, box.Y+nameLine+1, prose.ClassAndLevel(h, &f.State), widgets.Small())
	}
	if f.Condition == journal.Dead {
		p.Text(box.X, box.Y+statusLine-8, widgets.Small().FirstThatFits(box.W, t.Outlook(f)...), widgets.Small())
		return
	}
	track := widgets.Box{X: box.X, Y: box.Y + barTop, W: box.W, H: 6}
	if shortBar {
		track.W *= 0.45
		font := widgets.Small().Sized(11)
		p.TextRight(box.Right(), track.Middle(), font.Fit(prose.Standing(h, &f.State), box.W-track.W-8), font)
	}
	p.Round(track, 3, theme.Faded(p.Muted, 0.2))
	if f.HP > 0 {
		track.W = max(6, track.W*float32(f.Share()))
		p.Round(track, 3, p.Of(f.Health()))
	}
	drawStatus(p, box, box.Y+statusLine, t, h, f)
}

// drawStatus writes a character's state, and at the right when they are back.
func drawStatus(p *widgets.Pen, box widgets.Box, line float32, t prose.Formatter, h *replay.History, f *replay.Forecast) {
	font, outlook := widgets.Small(), t.Outlook(f)
	if _, pressing := t.DeadlineOf(h, f.Day); pressing {
		font = font.Strong().Colored(p.Blood)
	}
	statusEnd := max(box.X+box.W/3, box.Right()-font.Width(outlook[len(outlook)-1])-9) // the date comes before the state
	end := p.TextWithin(box.X, statusEnd, line, t.Status(h, &f.State), widgets.Small().Strong().Colored(p.InkOf(f.Health())))
	p.TextRight(box.Right(), line, font.FirstThatFits(box.Right()-end-8, outlook...), font)
}

func drawCompactRoster(p *widgets.Pen, box widgets.Box, t prose.Formatter, h *replay.History, f *replay.Forecast) {
	if box.H > compactHeight {
		drawName(p, box, box.Y+13, h, f, widgets.Body().Strong())
		drawStatus(p, box, box.Y+30, t, h, f)
		return
	}
	name := box
	name.W *= 0.58
	drawName(p, name, box.Middle(), h, f, widgets.Body().Strong())
	if f.Condition != journal.Dead {
		p.TextWithin(name.Right()+10, box.Right()+10, box.Middle(), t.Status(h, &f.State), widgets.Small().Colored(p.InkOf(f.Health())))
	}
}
