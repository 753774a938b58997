package setup

import (
	"fyne.io/fyne/v2"

	"bedrest/gui/widgets"
	"bedrest/rules/prose"
)

// ruleEffects is the house rules' aside: what a change does to each character, above an example.
type ruleEffects struct {
	*fyne.Container
	example *ruleExample
	table   *widgets.List
}

const effectRowHeight, effectHPAt, effectFullAt = 38, 112, 196

func newRuleEffects() *ruleEffects {
	e := &ruleEffects{example: newRuleExample(), table: widgets.NewList()}
	head := widgets.NewSketch(0, 0, func(p *widgets.Pen) {
		p.Text(0, p.H/2, "Who changes", widgets.Small())
		p.Text(effectHPAt, p.H/2, "HP today", widgets.Small())
		p.Text(effectFullAt, p.H/2, "At full HP", widgets.Small())
		p.Rule(0, p.H-1, p.W)
	})
	e.Container = widgets.Arrange(func(area widgets.Box) {
		const headHeight, leastExample = 22, 150
		var top float32
		rows := min(e.table.ContentHeight(), area.H-leastExample-headHeight)
		if rows > 0 {
			top = headHeight + rows + widgets.Gap
		}
		widgets.Place(head, widgets.Box{W: area.W, H: min(top, headHeight)})
		widgets.Place(e.table, widgets.Box{Y: headHeight, W: area.W, H: max(0, rows)})
		widgets.Place(e.example, widgets.Box{Y: top, W: area.W, H: area.H - top})
	}, head, e.table, e.example)
	return e
}

func (e *ruleEffects) show(effects []prose.Shift) {
	rows := widgets.UniformRows(len(effects), effectRowHeight, func(p *widgets.Pen, row int, b widgets.Box) {
		effect := effects[row]
		p.TextWithin(0, effectHPAt-4, b.Y+11, effect.Name, widgets.Body().Strong())
		drawChange(p, widgets.Box{X: effectHPAt, Y: b.Y, W: effectFullAt - effectHPAt - 4}, effect.HP, effect.WasHP)
		drawChange(p, widgets.Box{X: effectFullAt, Y: b.Y, W: b.W - effectFullAt - widgets.Gap}, effect.Full, effect.WasFull)
		p.Rule(0, b.Bottom()-1, b.W)
	})
	rows.Selectable = nil
	e.table.Set(rows)
	widgets.Rearrange(e.Container)
}

func drawChange(p *widgets.Pen, cell widgets.Box, now, was string) {
	p.TextWithin(cell.X, cell.Right(), cell.Y+11, now, widgets.Body())
	if was != now {
		p.TextWithin(cell.X, cell.Right(), cell.Y+27, "was "+was, widgets.Small().Sized(11))
	}
}
