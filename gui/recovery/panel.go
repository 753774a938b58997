package recovery

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"

	"bedrest/gui/theme"
	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules/care"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
)

// panel is the side panel: the chosen character on the chosen day, and what can be done about it.
type panel struct {
	ui      *ui.UI
	do      *Actions
	content *fyne.Container
	title   *widgets.Sketch
	amount  *widgets.Entry
	preview *widgets.Notes
	buttons [4]*widgets.Button
	actions []widgets.Action
	top     *fyne.Container
	rows    [3]*fyne.Container
	widgets.ItemMaker

	who     *replay.History
	state   replay.State
	spreads *care.Spreads
	// entriesShown grows when the DM asks for earlier entries.
	entriesShown int
}

func newPanel(u *ui.UI, do *Actions) *panel {
	p := &panel{ui: u, do: do, spreads: new(care.Spreads), ItemMaker: widgets.ItemMaker{List: widgets.NewList(), Width: 278}}
	p.title = widgets.NewSketch(0, 46, p.drawTitle)
	p.amount = widgets.NewEntry("", "–7, +1d8, =12 or plague")
	p.amount.OnEdit, p.amount.OnKey = p.refreshPreview, p.onAmountKey
	p.preview = widgets.NewNotes(p.Width)
	for i := range p.buttons {
		p.buttons[i] = widgets.NewButton("", func() { p.actions[i].Do() }).Narrow()
	}
	p.rows = [...]*fyne.Container{
		widgets.Row([]float32{1, 0}, p.amount, widgets.NewButton("Apply", p.apply).Primary()),
		widgets.EvenRow(p.buttons[0], p.buttons[1]), widgets.EvenRow(p.buttons[2], p.buttons[3]),
	}
	p.top = widgets.Column(widgets.Gap, p.title, p.rows[0], p.preview, p.rows[1], p.rows[2])
	backdrop := widgets.Backdrop(func(p *theme.Palette) color.NRGBA { return p.Panel })
	p.content = widgets.Arrange(func(area widgets.Box) {
		top := widgets.Box{X: widgets.Margin, Y: 12, W: area.W - 2*widgets.Margin, H: widgets.MinBox(p.top).H}
		widgets.Place(backdrop, area)
		widgets.Place(p.top, top)
		widgets.Place(p.List, widgets.Box{Y: top.Bottom() + widgets.Gap, W: area.W, H: area.H - top.Bottom() - widgets.Gap})
		if top.W != p.Width {
			p.Width = top.W
			p.List.SetItems(p.items())
		}
	}, backdrop, p.top, p.List)
	return p
}

func (p *panel) refreshPanel() {
	who := p.ui.Selection.Chosen()
	if who == nil || p.who == nil || who.ID != p.who.ID {
		p.entriesShown, p.List.Selected = entriesAtFirst, -1
		p.List.SetItems(nil)
	}
	p.who = who
	if who != nil {
		p.state = who.On(p.ui.Selection.Day)
	}
	p.title.Minimum.Height = 46
	if p.ui.Selection.Day != p.ui.Campaign().Today {
		p.title.Minimum.Height += 32
	}
	p.actions = slices.DeleteFunc(p.currentActions(), func(a widgets.Action) bool { return a.Label == "" })
	for i, button := range p.buttons {
		widgets.SetVisible(button, i < len(p.actions))
		if i < len(p.actions) {
			button.Relabel(p.actions[i].Label)
		}
	}
	widgets.SetVisible(p.rows[0], who != nil && (p.state.Condition.Living() || len(p.ui.Selection.Characters) > 1))
	p.title.Refresh()
	p.List.SetItems(p.items())
	p.refreshPreview()
}

func (p *panel) rearrange() {
	for _, c := range []*fyne.Container{p.content, p.top, p.rows[1], p.rows[2]} {
		widgets.Rearrange(c)
	}
}

func (p *panel) currentActions() []widgets.Action {
	button := func(label string, run func(*ui.UI)) widgets.Action {
		return widgets.Action{Label: label, Do: p.ui.Bind(run)}
	}
	schedule, round := button("Schedule…", p.do.Schedule), button("Next round", p.do.NextRound)
	heal, cure := button("Heal spell", p.do.Heal), button("Cure…", p.do.Cure)
	if !p.ui.Campaign().Rules.On(p.ui.Selection.Day).Uses(journal.Heal) {
		heal = widgets.Action{}
	}
	switch {
	case p.who == nil:
		return nil
	case len(p.ui.Selection.Characters) > 1:
		return []widgets.Action{schedule, button("Set party…", p.do.SetParty)}
	}
	switch p.state.Condition {
	case journal.Absent:
		return []widgets.Action{{Label: "Edit character…", Do: p.editCharacter}}
	case journal.Dead:
		return []widgets.Action{button("Raise…", p.do.Raise)}
	case journal.Dying:
		return []widgets.Action{round, button("Bind wounds", p.do.GiveAid), cure, heal}
	case journal.Unconscious:
		return []widgets.Action{round, button("Revive", p.do.GiveAid), cure, heal}
	case journal.Coma:
		return []widgets.Action{round, button("Wait until awake", p.do.WaitUntilAwake), heal}
	default:
		if c := p.ui.Campaign(); care.IsHealer(c, p.who.ID) && !slices.ContainsFunc(edit.OrdersFor(c, p.who.ID), func(e *journal.Entry) bool { return e.Who == p.who.ID }) {
			return []widgets.Action{schedule, heal, button("Tend the party", p.do.Tend)}
		}
		return []widgets.Action{schedule, heal}
	}
}

func (p *panel) editCharacter() { p.do.EditCharacter(p.ui, p.who) }

func (p *panel) drawTitle(pen *widgets.Pen) {
	const nameLine, profileLine = 13, 37
	u := p.ui

	top := float32(0)
	if u.Selection.Day != u.Campaign().Today {
		banner := widgets.Box{W: pen.W, H: 26}
		pen.Round(banner, 5, theme.Faded(pen.Accent, 0.16))
		right := pen.LinkRight(pen.W-8, banner.Middle(), "Back to today", u.Selection.JumpToToday)
		pen.TextWithin(8, right-8, banner.Middle(), "On "+u.Formatter().Date(u.Selection.Day), widgets.Small().Strong().Colored(pen.Ink))
		top = 32
	}
	switch {
	case p.who == nil:
		pen.TextWithin(0, pen.W, top+nameLine, "Choose a character to see their recovery.", widgets.Body().Colored(pen.Muted))
	case len(u.Selection.Characters) > 1:
		pen.TextWithin(0, pen.W, top+nameLine, prose.Count(len(u.Selection.Characters), "character"), widgets.Title())
		pen.TextWithin(0, pen.W, top+profileLine, "What you type applies to each.", widgets.Body().Colored(pen.Muted))
	default:
		hp := prose.Vitals(&p.state)
		right := pen.TextRight(pen.W, top+nameLine, hp, widgets.Title().Colored(pen.InkOf(p.state.Health())))
		font := widgets.Title()
		if font.Width(p.who.Name) > right-8 {
			font = widgets.Heading()
		}
		pen.TextWithin(0, right-8, top+nameLine, p.who.Name, font)
		right = pen.LinkRight(pen.W, top+profileLine, "Edit", p.editCharacter)
		pen.TextWithin(0, right-8, top+profileLine, prose.Profile(p.who, &p.state), widgets.Body().Colored(pen.Muted))
	}
}
