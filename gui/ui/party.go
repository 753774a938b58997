package ui

import (
	"cmp"
	"slices"

	"bedrest/gui/timeline"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
)

// NewPartySelect offers everyone, then each party.
func NewPartySelect(c *rules.Campaign, initial rules.Party) (field *widgets.Select, picked func() rules.Party) {
	parties := c.Parties(c.Today)
	at := slices.IndexFunc(parties, func(name string) bool { return journal.SameName(name, initial.Name) })
	field = widgets.NewSelect(at+1, append([]string{"Everyone"}, parties...)...)
	return field, func() rules.Party {
		if field.Index == 0 {
			return rules.Party{}
		}
		return rules.PartyNamed(parties[field.Index-1])
	}
}

// GameFlags marks the next games on a timeline.
func (u *UI) GameFlags() (flags []timeline.Flag) {
	for _, game := range u.Campaign().NextGames(u.Selection.Party) {
		flags = append(flags, timeline.Flag{Day: game.Day, Label: prose.GameLabel(game)})
	}
	return flags
}

// TurnoutItems lists who can play at a game, and with what HP. `open` may be nil.
func (u *UI) TurnoutItems(game rules.Game, open func(*replay.History)) (items []widgets.Item) {
	party := cmp.Or(game.Players(), u.Selection.Party)
	for _, h := range u.Campaign().Roster {
		s := h.On(game.Day)
		if !party.WaitsFor(&s) {
			continue
		}
		item := widgets.Item{Height: 26, Paint: func(p *widgets.Pen, b widgets.Box) {
			font := widgets.Small().Colored(p.Fit)
			if !s.CanPlay() {
				font = font.Colored(p.Blood)
			}
			p.TextWithin(widgets.Margin, b.W*0.33, b.Middle(), h.Name, widgets.Body().Strong())
			right := p.TextRight(b.Right()-widgets.Margin, b.Middle(), prose.Vitals(&s), widgets.Body())
			p.TextWithin(b.W*0.34, right-4, b.Middle(), u.Formatter().Availability(h, &s), font)
		}}
		if open != nil {
			item.Open = func() { open(h) }
		}
		items = append(items, item)
	}
	return items
}
