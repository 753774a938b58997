package setup

import (
	"slices"

	"bedrest/gui/theme"
	"bedrest/gui/widgets"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
	"bedrest/rules/ruleset"
)

// ruleExample shows what a rule set does to a 40 HP fighter.
type ruleExample struct {
	widgets.Sketch
	rules ruleset.RuleSet
}

func newRuleExample() *ruleExample {
	e := &ruleExample{rules: ruleset.DungeonHours()}
	e.Extend(e, e.draw)
	return e
}

func (e *ruleExample) show(set ruleset.RuleSet) {
	e.rules = set
	e.Refresh()
}

func (e *ruleExample) draw(p *widgets.Pen) {
	const days, daysSearched = 43, 400
	p.Round(p.All(), 8, p.Panel)
	box := p.All().Inset(12, 8)
	p.Text(box.X, box.Y+10, "A 40 HP fighter", widgets.Heading().Sized(14))
	y := box.Y + 26
	blows := []int{0, -2, -5}
	if !e.rules.HasDying() || p.H < 220 {
		blows = blows[:1]
	}
	for _, to := range blows {
		y = p.Lines(box.X, y, widgets.Small().Wrap(prose.Blow(new(replay.ExampleBlow(e.rules, to))), box.W, 2), widgets.Small().Colored(p.Ink))
	}
	curves := []struct {
		title     string
		con       int
		afterComa bool
	}{{"From 1 HP, Con 10", 10, false}, {"Con 18", 18, false}, {"Con 3", 3, false}, {"After dying", 10, true}}
	if !e.rules.HasDying() {
		curves = curves[:3]
	}
	if !e.rules.UsesConTerm() {
		curves = slices.Delete(curves, 1, 3)
		curves[0].title = "From 1 HP"
	}
	const leastHeight = 48
	curves = curves[:max(1, min(len(curves), int(box.Bottom()-y-18)/leastHeight))]
	height := min(84, (box.Bottom()-y-18)/float32(len(curves)))
	for _, curve := range curves {
		states, full, width := replay.ExampleRecovery(e.rules, curve.con, curve.afterComa, daysSearched), "not full in a year", box.W/days
		for day := daysSearched - 1; day >= 0; day-- {
			s := &states[day]
			if s.Full() {
				full = "full in " + prose.Count(day, "day")
			}
			if bar := max(1, (height-26)*float32(s.Share())); day < days {
				p.Fill(widgets.Box{X: box.X + float32(day)*width, Y: y + height - bar, W: width, H: bar}, theme.Faded(p.Of(s.Health()), 0.6))
			}
		}
		p.TextWithin(box.X, p.TextRight(box.Right(), y+15, full, widgets.Small().Strong().Colored(p.Ink))-4, y+15, curve.title, widgets.Small())
		y += height
	}
	for day := 0; day < days; day += ruleset.WeekDays {
		p.TextCentred(box.X+(float32(day)+0.5)*box.W/days, y+10, prose.Number(day), widgets.Small().Sized(11))
	}
}
