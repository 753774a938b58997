package gui

import (
	"fyne.io/fyne/v2"

	"bedrest/gui/widgets"
	"bedrest/rules/calendar"
)

// header shows today and the party's fit date, and holds the buttons that move time.
type header struct {
	w       *UI
	object  *fyne.Container
	text    *widgets.Sketch
	buttons widgets.Box

	today, shortToday, fitness, game, turnout string
}

func newHeader(w *UI) *header {
	h := &header{w: w}
	h.text = widgets.NewSketch(0, 0, h.draw)
	session := widgets.NewButton("", w.showSession).Primary()
	buttons := widgets.PackedRow(
		widgets.NewButton("+1 day", func() { w.advanceBy(1) }),
		widgets.NewButton("+7 days", func() { w.advanceBy(7) }),
		widgets.NewButton("Advance to…", w.showAdvance),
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
		if h.buttons.X, h.buttons.Y = (area.W-h.buttons.W)/2+20, 11; area.W < roomy {
			h.buttons.X = area.W - h.buttons.W - margin
		}
		widgets.Place(buttons, h.buttons)
		widgets.Place(h.text, area)
	}, h.text, buttons)
	return h
}

func (h *header) refresh() {
	c := h.w.Campaign()
	h.today, h.fitness = c.Calendar.Long(c.Today), h.w.teller().Fitness(h.w.Selection.Party, c.Today)
	h.shortToday = c.Calendar.Text(c.Today)
	h.game, h.turnout = "Set the next game…", ""
	if games := c.NextGames(h.w.Selection.Party); len(games) > 0 {
		h.game, h.turnout = h.w.teller().Game(games[0]), h.w.teller().Turnout(games[0], h.w.Selection.Party)
	}
	h.text.Refresh()
}

func (h *header) draw(p *widgets.Pen) {
	const titleLine, secondLine = 26, 53
	font := widgets.Title()
	if font.Width(h.today) > h.buttons.X-2*margin {
		font = font.Sized(15)
	}
	p.Text(margin, titleLine, font.FirstThatFits(h.buttons.X-8-margin, h.today, h.shortToday), font)
	quiet, right := widgets.Body().Colored(p.Muted), p.W-margin
	if font = widgets.Body().Strong(); h.turnout == "" {
		font = font.Colored(p.Accent)
	}
	game, turnout := font.Fit(h.game, right-h.buttons.Right()-12), h.turnout
	if right-h.buttons.Right() < 130 { // no room beside the buttons
		game, turnout = "", h.game
	}
	left := min(p.TextRight(right, titleLine, game, font), p.TextRight(right, secondLine, quiet.Fit(turnout, p.W*0.4), quiet))
	p.Link(widgets.Box{X: left, Y: 12, W: right - left, H: p.H - 16}, func() { h.w.showNextGame(calendar.Never) })
	p.TextWithin(margin, right-quiet.Width(quiet.Fit(turnout, p.W*0.4))-margin, secondLine, h.fitness, quiet)
}
