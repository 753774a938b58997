package plan

import (
	"bedrest/gui/theme"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/care"
	"bedrest/rules/prose"
)

const cardHeight = 114

// summaryCards puts the odds beside the other two, or beneath them if the area is higher than one card.
func summaryCards(area widgets.Box) (rest, plan, odds widgets.Box) {
	stacked := area.H > cardHeight+1
	area.H = cardHeight
	rest, plan, odds = area, area, area
	if stacked {
		rest.W, odds.Y = area.W*0.38, area.Bottom()+widgets.Gap
		plan.X, plan.W = rest.Right()+widgets.Gap, area.W-rest.W-widgets.Gap
		return rest, plan, odds
	}
	rest.W, plan.W = area.W*0.24, area.W*0.36
	plan.X = rest.Right() + widgets.Gap
	odds.X = plan.Right() + widgets.Gap
	odds.W = area.Right() - odds.X
	return rest, plan, odds
}

func drawCard(p *widgets.Pen, box widgets.Box, title string, fit rules.Fitness, t prose.Formatter, font widgets.Font, lines ...string) {
	box = box.Inset(12, 0)
	p.TextWithin(box.X, box.Right(), 18, title, widgets.Small())
	p.Text(box.X, 42, font.FirstThatFits(box.W, t.FitOn(fit.On), t.Date(fit.On)), font)
	for i, line := range lines {
		p.TextWithin(box.X, box.Right()-float32(i)*140, 66+float32(i)*24, line, widgets.Body())
	}
}

func (t *Tab) drawSummary(p *widgets.Pen) {
	rest, card, odds := summaryCards(p.All())
	p.Round(rest, 8, p.Panel)
	p.Round(card, 8, p.Selected)
	p.Round(odds, 8, p.Panel)
	plan := t.plan
	words := t.ui.Formatter()
	font := widgets.Heading().Sized(17)
	if plan == nil {
		p.Lines(card.X+12, 12, widgets.Body().Wrap(t.waiting, card.W-24, 4), widgets.Body().Colored(p.Muted))
		return
	}
	last, title, gain := "", "With this plan, at average rolls", ""
	if plan.RestAlone.Last != nil {
		last = plan.RestAlone.Last.Name + " is last"
	}
	switch saved := int(plan.RestAlone.On - plan.Fit.On); {
	case len(plan.Cures) > 0 && t.accepted():
		gain = "Accepted, and in the journal"
	case saved > 0 && plan.RestAlone.On != calendar.Never:
		gain = prose.Count(saved, "day") + " sooner"
	}
	font = font.Colored(p.Accent)
	if plan.Fit.On > plan.By {
		title, font = words.Date(plan.By)+" cannot be met. The soonest is", font.Colored(p.Blood)
	}
	drawCard(p, rest, "Fit with rest alone", plan.RestAlone, words, font.Colored(p.Ink), last)
	drawCard(p, card, title, plan.Fit, words, font, prose.Spending(plan), gain)
	drawOdds(p, odds.Inset(12, 0), words, t.odds)
}

// drawOdds draws a bar for the chance of being fit by each date.
func drawOdds(p *widgets.Pen, box widgets.Box, t prose.Formatter, odds *care.Odds) {
	const likely, nineInTen, mostBars = 0.5, 0.9, 12
	title, top, floor := box.Y+18, box.Y+44, box.Y+94
	if odds == nil || odds.Day(likely) == calendar.Never {
		text := "No date has an even chance."
		if odds == nil {
			text = "Working out the odds…"
		}
		p.TextWithin(box.X, box.Right(), title, text, widgets.Small())
		return
	}
	font := widgets.Small().Strong().Colored(p.Ink)
	verdict := "Likely " + t.Date(odds.Day(likely)) + "; nine in ten by " + t.Date(odds.Day(nineInTen))
	p.Text(box.X, title, font.FirstThatFits(box.W, "Chance of being fit. "+verdict, verdict), font)
	bars := min(mostBars, calendar.Day(box.W/36))
	first := max(odds.First, odds.Day(0.005)-1, odds.Day(likely)-bars/2)
	width := box.W / float32(bars)
	small := widgets.Small().Sized(11)
	for i := range bars {
		if odds.Chance(first+i-2) == 1 {
			break
		}
		day, x, fill := first+i, box.X+float32(i)*width, theme.Faded(p.Accent, 0.35)
		if day == odds.Day(likely) || day == odds.Day(nineInTen) {
			fill = p.Accent
		}
		height := max(1, (floor-top)*float32(odds.Chance(day)))
		p.Fill(widgets.Box{X: x + 3, Y: floor - height, W: width - 6, H: height}, fill)
		if odds.Chance(day-1) < 1 {
			p.TextCentred(x+width/2, floor-height-8, prose.Percent(odds.Chance(day)), small)
		}
		p.TextCentred(x+width/2, floor+10, prose.Number(t.Calendar.Date(day).Day), small)
	}
}

// showSteps lists what is in the way, then who casts what on whom, day by day.
func (t *Tab) showSteps() {
	plan := t.plan
	words := t.ui.Formatter()
	m := widgets.ItemMaker{List: t.steps, Width: max(100, t.steps.Area().W-2*widgets.Margin)}
	if plan == nil {
		t.steps.SetItems(nil)
		return
	}
	var items []widgets.Item
	for _, h := range plan.Fit.Dying {
		items = append(items, m.Card(theme.Colors().Alarm, h.Name+" is dying", "Bind the wounds first. Until then the plan leaves them out.", widgets.Action{}))
	}
	for _, obstacle := range plan.Obstacles {
		items = append(items, m.Card(theme.Colors().Notice, "In the way", words.Obstacle(plan, obstacle), widgets.Action{}))
	}
	day := calendar.Never
	for _, line := range words.Care(plan.Cures) {
		if line.Day != day {
			day, items = line.Day, append(items, m.Heading(prose.Capital(words.Date(line.Day)+", "+prose.Distance(line.Day, words.Today)), widgets.Action{}))
		}
		items = append(items, m.Line("", line.Text, ""))
	}
	switch replaced := len(plan.Change.Remove); {
	case len(plan.Cures) == 0 && len(plan.Obstacles) == 0:
		items = append(items, m.Heading("Nothing to cast", widgets.Action{}), m.Line("", t.whyNothing(), ""))
	case replaced > 0 && len(plan.Cures) > 0 && !t.accepted():
		items = append(items, m.Line("", "Accepting replaces the "+prose.Count(replaced, "cure")+" planned so far.", ""))
	}
	t.steps.SetItems(items)
}

func (t *Tab) whyNothing() string {
	switch {
	case t.plan.RestAlone.Last == nil:
		return "Everyone is fit."
	case t.plan.By != calendar.Never:
		return "Rest alone meets the date."
	}
	return "Nothing that may be spent beats rest alone. Own spells come from clerics, druids, paladins and the daily cures under Sources; potions come from the Purse."
}
