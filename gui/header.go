package gui

import (
	"fyne.io/fyne/v2"

	"bedrest/gui/kit"
	"bedrest/rules"
)

// header shows today and the party's fit date, and holds the buttons that move time.
type header struct {
	w       *Window
	object  *fyne.Container
	text    *kit.Sketch
	buttons kit.Box

	today, fitness, game, turnout string
}

func newHeader(w *Window) *header {
	h := &header{w: w}
	h.text = kit.NewSketch(0, 0, h.draw)
	session := kit.NewButton("", w.showSession).Primary()
	buttons := kit.Snug(
		kit.NewButton("+1 day", func() { w.advanceBy(1) }),
		kit.NewButton("+7 days", func() { w.advanceBy(7) }),
		kit.NewButton("Advance to…", w.showAdvance),
		session,
	)
	h.object = kit.Arrange(func(area kit.Box) {
		const roomy = 1000
		session.Relabel(map[bool]string{true: "End of game session", false: "End session"}[area.W >= roomy])
		h.buttons = kit.Least(buttons)
		if h.buttons.X, h.buttons.Y = (area.W-h.buttons.W)/2+20, 11; area.W < roomy {
			h.buttons.X = area.W - h.buttons.W - margin
		}
		kit.Place(buttons, h.buttons)
		kit.Place(h.text, area)
	}, h.text, buttons)
	return h
}

func (h *header) refresh() {
	c := h.w.campaign
	h.today, h.fitness = c.Calendar.Long(c.Today), h.w.teller().Fitness(h.w.party, c.Today)
	h.game, h.turnout = "Set the next game…", ""
	if games := c.NextGames(h.w.party); len(games) > 0 {
		h.game, h.turnout = h.w.teller().Game(games[0]), h.w.teller().Turnout(games[0], h.w.party)
	}
	h.text.Refresh()
}

func (h *header) draw(p *kit.Pen) {
	const titleLine, secondLine = 26, 53
	font := kit.Title()
	if font.Width(h.today) > h.buttons.X-2*margin {
		font = font.Sized(15)
	}
	if c := h.w.campaign; c != nil {
		p.Text(margin, titleLine, font.First(h.buttons.X-8-margin, h.today, c.Calendar.Text(c.Today)), font)
	}
	quiet, right := kit.Body().In(p.Muted), p.W-margin
	if font = kit.Body().Strong(); h.turnout == "" {
		font = font.In(p.Accent)
	}
	game, turnout := font.Fit(h.game, right-h.buttons.Right()-12), h.turnout
	if right-h.buttons.Right() < 130 { // no room beside the buttons
		game, turnout = "", h.game
	}
	left := min(p.TextRight(right, titleLine, game, font), p.TextRight(right, secondLine, quiet.Fit(turnout, p.W*0.4), quiet))
	p.Link(kit.Box{X: left, Y: 12, W: right - left, H: p.H - 16}, func() { h.w.showNextGame(rules.Never) })
	p.TextWithin(margin, right-quiet.Width(quiet.Fit(turnout, p.W*0.4))-margin, secondLine, h.fitness, quiet)
}
