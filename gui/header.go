package gui

import (
	"fyne.io/fyne/v2"

	"bedrest/gui/game"
	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules/calendar"
)

// header shows today and the party's fit date, and holds the buttons that move time.
type header struct {
	ui      *ui.UI
	object  *fyne.Container
	text    *widgets.Sketch
	buttons widgets.Box

	today, shortToday, urgent, fitness, game, turnout string
}

func newHeader(u *ui.UI) *header {
	h := &header{ui: u}
	h.text = widgets.NewSketch(0, 0, h.draw)
	session := widgets.NewButton("", func() { game.EndSession(u) }).Primary()
	buttons := widgets.PackedRow(
		widgets.NewButton("+1 day", func() { game.AdvanceBy(u, 1) }),
		widgets.NewButton("+7 days", func() { game.AdvanceBy(u, 7) }),
		widgets.NewButton("Advance to…", func() { game.Advance(u) }),
		session,
	)
	h.object = widgets.Arrange(func(area widgets.Box) {
		const roomy = 1000
		if area.W >= roomy {
			session.Relabel("End of game session")
		} else {
			session.Relabel("End session")
		}
		h.buttons = widgets.MinBox(buttons)
		h.buttons.X, h.buttons.Y = (area.W-h.buttons.W)/2+20, 11
		if area.W < roomy {
			h.buttons.X = area.W - h.buttons.W - widgets.Margin
		}
		widgets.Place(buttons, h.buttons)
		widgets.Place(h.text, area)
	}, h.text, buttons)
	return h
}

func (h *header) refresh() {
	c := h.ui.Campaign()
	h.today, h.fitness = c.Calendar.Long(c.Today), h.ui.Formatter().Fitness(h.ui.Selection.Party, c.Today)
	h.urgent = h.ui.Formatter().Urgent(h.ui.Selection.Party)
	h.shortToday = c.Calendar.Text(c.Today)
	h.game, h.turnout = "Set the next game…", ""
	if games := c.NextGames(h.ui.Selection.Party); len(games) > 0 {
		h.game = h.ui.Formatter().Game(games[0])
		h.turnout = h.ui.Formatter().Turnout(games[0], h.ui.Selection.Party)
	}
	h.text.Refresh()
}

func (h *header) draw(p *widgets.Pen) {
	const titleLine, secondLine = 26, 53
	font := widgets.Title()
	if font.Width(h.today) > h.buttons.X-2*widgets.Margin {
		font = font.Sized(15)
	}
	p.Text(widgets.Margin, titleLine, font.FirstThatFits(h.buttons.X-8-widgets.Margin, h.today, h.shortToday), font)
	quiet, right := widgets.Body().Colored(p.Muted), p.W-widgets.Margin
	font = widgets.Body().Strong()
	if h.turnout == "" {
		font = font.Colored(p.Accent)
	}
	title, turnout := font.Fit(h.game, right-h.buttons.Right()-12), h.turnout
	if right-h.buttons.Right() < 130 { // no room beside the buttons
		title, turnout = "", h.game
	}
	left := min(p.TextRight(right, titleLine, title, font), p.TextRight(right, secondLine, quiet.Fit(turnout, p.W*0.4), quiet))
	p.Link(widgets.Box{X: left, Y: 12, W: right - left, H: p.H - 16}, func() { game.SetNext(h.ui, calendar.Never) })
	start, end := float32(widgets.Margin), right-quiet.Width(quiet.Fit(turnout, p.W*0.4))-widgets.Margin
	if h.urgent != "" {
		start = p.TextWithin(start, end, secondLine, h.urgent, widgets.Body().Strong().Colored(p.Blood)) + widgets.Gap
	}
	p.TextWithin(start, end, secondLine, h.fitness, quiet)
}
