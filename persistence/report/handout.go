package report

import (
	"slices"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/players"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
)

// Public is a campaign with nothing in it that is the DM's alone. Handouts can be made from nothing else.
type Public struct {
	view players.View
	// dm words what the DM is told about the handout, and is no part of it.
	dm prose.Formatter
}

// ForPlayers leaves out all that the players cannot know.
func ForPlayers(c *rules.Campaign) (Public, error) {
	view, err := players.ViewOf(c)
	return Public{view, prose.For(c)}, err
}

// Campaign is the campaign as the players know it.
func (p Public) Campaign() *rules.Campaign { return p.view.Campaign }

// Disclosures tells the DM where a party's handout for a day has had to take account of a secret.
func (p Public) Disclosures(party rules.Party, day calendar.Day) []string {
	shown := func(e *journal.Entry) bool {
		s := p.view.Campaign.History(e.Who).On(day)
		return party.Has(&s) && !s.Departed()
	}
	var lines []string
	for _, e := range p.view.Kept {
		if shown(e) {
			lines = append(lines, p.dm.KeptSecret(e))
		}
	}
	for _, e := range p.view.Outlived {
		if shown(e) {
			lines = append(lines, p.dm.OutlivedDeadline(e))
		}
	}
	for _, e := range p.view.Softened {
		if shown(e) {
			lines = append(lines, p.dm.SoftenedBlow(e))
		}
	}
	return lines
}

// Handout is what a party's players are told on a day.
type Handout struct {
	prose.Formatter
	title   string
	summary []string
	members []member
	games   []rules.Game
}

// Handout gathers a party's news.
func (p Public) Handout(party rules.Party, day calendar.Day) *Handout {
	c := new(*p.view.Campaign)
	c.Roster = slices.DeleteFunc(slices.Clone(c.Roster), func(h *replay.History) bool { return h.Joined > day }) // news for another day
	h := &Handout{Formatter: prose.For(c).AsOf(day)}
	h.title = prose.Join(", ", c.Settings.Name, party.Name) + ": " + c.Calendar.Long(day)
	h.members = slices.DeleteFunc(members(c, party, day), func(m member) bool { return m.Departed() })
	h.summary = []string{h.Fitness(party, day)}
	const mostGames = 3
	for _, game := range h.NextGames(party) {
		if known, _, _ := c.Turnout(game.Players(), game.Day); known > 0 && len(h.games) < mostGames {
			h.games, h.summary = append(h.games, game), append(h.summary, h.Game(game)+". "+h.Turnout(game, party)+".")
		}
	}
	return h
}

// Line is a line of a handout, whose lead is set in bold.
type Line struct{ Lead, Rest string }

// Lines words the handout: its title, a summary, and a line for each character.
func (h *Handout) Lines() []Line {
	lines := []Line{{Lead: h.title}}
	for _, text := range h.summary {
		lines = append(lines, Line{Rest: text})
	}
	for _, m := range h.members {
		state := h.Outlook(&m.Forecast)[0]
		if m.Condition != journal.Dead {
			state = prose.Join(". ", prose.Estimate(&m.State)+prose.Number(m.HP)+"/"+prose.Number(m.MaxHP)+" HP", h.Status(m.who, &m.State), prose.Capital(state))
		}
		lines = append(lines, Line{m.who.Name, " (" + prose.ClassAndLevel(m.who, &m.State) + "): " + state + "."})
	}
	return lines
}
