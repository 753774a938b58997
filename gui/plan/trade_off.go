package plan

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"bedrest/gui/theme"
	"bedrest/gui/widgets"
	"bedrest/rules/care"
	"bedrest/rules/prose"
)

// tradeOffChart has a bar for the cost of each date, from the soonest to rest alone. Picking one asks for its plan.
type tradeOffChart struct {
	widgets.FocusableSketch
	plans []*care.Plan
	// shown is the plan in view, which may be none of them, or nil.
	shown  *care.Plan
	onPick func(*care.Plan)
}

func newTradeOffChart(onPick func(*care.Plan)) *tradeOffChart {
	c := &tradeOffChart{onPick: onPick}
	c.Extend(c, c.draw)
	return c
}

func (c *tradeOffChart) picked() int {
	return slices.IndexFunc(c.plans, func(p *care.Plan) bool {
		return c.shown != nil && p.Ready == c.shown.Ready && p.Cost() == c.shown.Cost()
	})
}

// TypedKey picks the bar to the left or the right.
func (c *tradeOffChart) TypedKey(key *fyne.KeyEvent) {
	switch at := c.picked(); {
	case key.Name == fyne.KeyLeft && len(c.plans) > 0:
		c.onPick(c.plans[max(0, at-1)])
	case key.Name == fyne.KeyRight && len(c.plans) > 0:
		c.onPick(c.plans[min(len(c.plans)-1, at+1)])
	default:
		c.FocusableSketch.TypedKey(key)
	}
}

func (c *tradeOffChart) draw(p *widgets.Pen) {
	const widest = 90
	p.Round(p.All(), 8, p.Panel)
	if c.Focused {
		p.Outline(p.All(), 8, 1, p.Accent)
	}
	box, small := p.All().Inset(12, 0), widgets.Small().Sized(11)
	right, most, upkeep := box.Right(), 1, false
	for _, plan := range c.plans {
		most, upkeep = max(most, plan.Cost()+plan.Upkeep()), upkeep || plan.Upkeep() > 0
	}
	if upkeep {
		right = p.TextRight(right, 18, "Upkeep while waiting", small) - 15
		p.Round(widgets.Box{X: right, Y: 13, W: 10, H: 10}, 2, theme.Faded(p.Muted, 0.45))
	}
	p.Text(box.X, 18, widgets.Small().FirstThatFits(right-box.X-8, "What each date costs, in gp. Pick one to see its plan", "What each date costs, in gp", "Cost in gp"), widgets.Small())
	top, floor, width := box.Y+48, box.Bottom()-38, min(widest, box.W/float32(max(1, len(c.plans))))
	for i, plan := range c.plans {
		column := widgets.Box{X: box.X + float32(i)*width, Y: 30, W: width, H: p.H - 34}
		fill, font := theme.Faded(p.Accent, 0.45), small
		if i == c.picked() {
			p.Round(column, 5, p.Selected)
			fill, font = p.Accent, small.Strong().Colored(p.Ink)
		}
		cures, waiting := max(1, (floor-top)*float32(plan.Cost())/float32(most)), (floor-top)*float32(plan.Upkeep())/float32(most)
		bar, middle := column.Inset(min(12, width/8), 0), column.X+width/2
		p.Fill(widgets.Box{X: bar.X, Y: floor - cures, W: bar.W, H: cures}, fill)
		p.Fill(widgets.Box{X: bar.X, Y: floor - cures - waiting, W: bar.W, H: waiting}, theme.Faded(p.Muted, 0.45))
		total, words := plan.Cost()+plan.Upkeep(), prose.For(plan.Resting)
		p.TextCentred(middle, floor-cures-waiting-8, font.FirstThatFits(width, prose.Grouped(total), fmt.Sprintf("%.0fk", float64(total)/1000)), font)
		p.TextCentred(middle, floor+11, font.FirstThatFits(width-4, words.Date(plan.Ready), words.Calendar.Numeral(plan.Ready)), font)
		if len(plan.LeftOut) > len(c.plans[0].LeftOut) {
			p.TextCentred(middle, floor-cures-waiting-22, fmt.Sprintf("%d of %d", len(plan.Counted), len(plan.For)), small.Colored(p.Blood))
		}
		p.TextCentred(middle, floor+25, small.FirstThatFits(width-2, barNames(plan)...), small)
		p.Link(column, func() {
			c.TakeFocus()
			c.onPick(plan)
		})
	}
}

// barNames goes beneath a date, from the fullest wording to the shortest.
func barNames(plan *care.Plan) []string {
	days := int(plan.Ready - plan.Resting.Today)
	switch {
	case !plan.Spells:
		return []string{"rest alone", "rest"}
	case plan.Cost() == 0:
		return []string{"own spells", "spells"}
	}
	return []string{prose.Count(days, "day"), prose.Number(days) + " d"}
}
