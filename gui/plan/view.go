package plan

import (
	"fmt"

	"bedrest/gui/theme"
	"bedrest/gui/widgets"
	"bedrest/rules/calendar"
	"bedrest/rules/care"
	"bedrest/rules/edit"
	"bedrest/rules/prose"
)

const cardHeight = 150

func summaryCards(area widgets.Box) (plan, odds widgets.Box) {
	plan, odds = area, area
	plan.W = float32(int(area.W * 0.5))
	odds.X, odds.W = plan.Right()+widgets.Gap, area.W-plan.W-widgets.Gap
	return plan, odds
}

func (t *Tab) drawSummary(p *widgets.Pen) {
	card, odds := summaryCards(p.All())
	p.Round(card, 8, p.Selected)
	p.Round(odds, 8, p.Panel)
	plan, words, box := t.plan, t.ui.Formatter(), card.Inset(12, 0)
	if plan == nil {
		p.Lines(box.X, 12, widgets.Body().Wrap(t.waiting, box.W, 4), widgets.Body().Colored(p.Muted))
		return
	}
	title, font := prose.Capital(prose.Target(plan.Target))+", on average", widgets.Heading().Sized(17).Colored(p.Accent)
	if len(plan.LeftOut) > 0 {
		title = fmt.Sprintf("%d of %d %s, on average", len(plan.Counted), len(plan.For), prose.Target(plan.Target))
	}
	date := font.FirstThatFits(box.W, words.FitOn(plan.Ready), words.Date(plan.Ready))
	if len(plan.Counted) == 0 {
		title, date, font = prose.Capital(prose.Target(plan.Target)), "Nobody can make it", font.Colored(p.Blood)
	}
	p.TextWithin(box.X, box.Right(), 18, title, widgets.Small())
	p.Text(box.X, 42, date, font)
	p.TextWithin(box.X, box.Right(), 66, prose.Spending(plan), widgets.Body())
	if len(plan.Counted) > 0 {
		p.TextWithin(box.X, box.Right(), 88, "Rest alone: "+words.FitOn(plan.RestAlone), widgets.Body().Colored(p.Muted))
		drawOdds(p, odds.Inset(12, 0), words, plan, t.odds)
	}
	if plan.Accepted(t.asked.campaign) {
		p.TextWithin(box.X, box.Right(), card.Bottom()-24, "Accepted: the orders are given", widgets.Body().Strong().Colored(p.Fit))
	}
}

// drawOdds draws a bar for the chance of being ready by each date.
func drawOdds(p *widgets.Pen, box widgets.Box, t prose.Formatter, plan *care.Plan, odds *care.Odds) {
	const barWidth, unlikely = 38, 0.005
	top, floor := box.Y+66, box.Bottom()-24
	p.TextWithin(box.X, box.Right(), box.Y+18, "The odds, with real dice", widgets.Small())
	if odds == nil || plan.Ready == calendar.Never {
		return
	}
	p.TextWithin(box.X, box.Right(), box.Y+40, t.Surely(*odds), widgets.Heading().Sized(14))
	bars := calendar.Day(box.W / barWidth)
	first, width, small := max(odds.First, min(plan.Ready, odds.Day(unlikely))-1, plan.Ready-bars/3), box.W/float32(bars), widgets.Small().Sized(11)
	for i := range bars {
		day, x, fill := first+i, box.X+float32(i)*width, theme.Faded(p.Accent, 0.35)
		if odds.Chance(day-1) == 1 {
			break
		}
		if day == plan.Ready || day == odds.Day(care.Sure) {
			fill = p.Accent
		}
		height := max(1, (floor-top)*float32(odds.Chance(day)))
		p.Fill(widgets.Box{X: x + 3, Y: floor - height, W: width - 6, H: height}, fill)
		p.TextCentred(x+width/2, floor-height-8, prose.Percent(odds.Chance(day)), small)
		p.TextCentred(x+width/2, floor+11, t.Calendar.Numeral(day), small)
	}
}

// showSteps lists who is left out, the orders that are running, and who would cast what on whom, day by day.
func (t *Tab) showSteps() {
	plan, words := t.plan, t.ui.Formatter()
	if plan == nil {
		t.steps.SetItems(nil)
		return
	}
	m := widgets.ItemMaker{List: t.steps, Width: max(100, t.steps.Area().W-2*widgets.Margin)}
	var items []widgets.Item
	for _, left := range plan.LeftOut {
		items = append(items, m.Card(theme.Colors().Notice, left.Who.Name+" cannot make it", words.LeftOut(plan, left), widgets.Action{}))
	}
	for _, warning := range prose.StillDoomed(plan) {
		items = append(items, m.Card(theme.Colors().Alarm, "The plan does not save them", warning, widgets.Action{}))
	}
	if running := edit.OrdersFor(words.Campaign, plan.For...); len(running) > 0 {
		end := func() { t.ui.CommitOrAsk(edit.EndOrders(t.ui.Campaign(), "End the orders of care", running)) }
		items = append(items, m.Heading("Orders now running", widgets.Action{Label: "End them", Do: end}))
		for _, order := range running {
			items = append(items, m.Editable(m.Line(words.Date(order.Day), words.Order(order), ""), false, func() { t.do.EditOrder(t.ui, order) }, func() { t.ui.DeleteEntry(order) }))
		}
	}
	if plan.Replaced > 0 && t.accept.Visible() {
		items = append(items, m.Line("", "Accepting replaces the care that is arranged so far.", ""))
	}
	day := calendar.Never
	for _, line := range words.Care(plan.Cures) {
		if line.Day != day {
			day, items = line.Day, append(items, m.Heading(prose.Capital(words.Date(line.Day)+", "+prose.Distance(line.Day, words.Today)), widgets.Action{}))
		}
		items = append(items, m.Line("", line.Text, ""))
	}
	if len(plan.Cures) == 0 && len(plan.LeftOut) == 0 {
		items = append(items, m.Heading("Nothing to cast", widgets.Action{}), m.Line("", whyNothing(plan), ""))
	}
	t.steps.SetItems(items)
}

func whyNothing(plan *care.Plan) string {
	switch {
	case plan.RestAlone == plan.Resting.Today:
		return "Everyone is ready."
	case plan.By != calendar.Never:
		return "Rest alone meets the date."
	}
	return "Nothing that may be spent beats rest alone. Own spells come from clerics, druids, paladins and the daily cures under Sources; potions come from the Purse."
}
