package report

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
	"bedrest/rules/values"
)

// Handout is what is told of a party on a day: to its players, or with more to the DM.
type Handout struct {
	prose.Formatter
	title   string
	games   []rules.Game
	turnout []Line
	parties []partyNews
	// private holds what only the DM's own sheet has.
	private []Line
}

type partyNews struct {
	name, fitness string
	care          []Line
	members       []member
}

// Line is a line of a handout, whose lead is set in bold. One with a lead alone is a heading.
type Line struct{ Lead, Rest string }

// Handout gathers a party's news.
func (p Public) Handout(party rules.Party, day calendar.Day) *Handout {
	return newHandout(p.view.Campaign, party, day)
}

func newHandout(known *rules.Campaign, party rules.Party, day calendar.Day) *Handout {

	h := &Handout{Formatter: prose.For(known).AsOf(day), title: prose.Join(", ", known.Settings.Name, party.Name) + ": " + known.Calendar.Long(day)}
	present := values.Without(members(known, party, day), func(m member) bool { return m.Departed() })
	for _, game := range h.NextGames(party) {
		if lines := h.whoCanCome(game, present); len(lines) > 0 {
			h.games, h.turnout = append(h.games, game), append(append(h.turnout, Line{Lead: h.Game(game)}), lines...)
		}
	}
	for _, m := range present {
		at := slices.IndexFunc(h.parties, func(news partyNews) bool { return journal.SameName(news.name, m.Party) })
		if at < 0 {
			at, h.parties = len(h.parties), append(h.parties, partyNews{name: m.Party})
		}
		h.parties[at].members = append(h.parties[at].members, m)
	}
	for i := range h.parties {
		h.describe(&h.parties[i])
	}
	return h
}

func (h *Handout) describe(party *partyNews) {
	var roster []*replay.History
	for _, m := range party.members {
		roster = append(roster, m.who)
	}
	party.fitness = h.FitDate(rules.FitnessAmong(roster, rules.PartyNamed(party.name), h.Today))
	for _, text := range h.CareToCome(roster) {
		party.care = append(party.care, Line{"Care", ": " + text})
	}
}

// whoCanCome lists those who can, several to a line, and then each who cannot.
func (h *Handout) whoCanCome(game rules.Game, present []member) []Line {
	const longestLine = 400
	var can, cannot []Line
	for _, m := range present {
		if !game.Invites(m.who) {
			continue
		}
		f := m.who.Forecast(game.Day)
		if m.Condition == journal.Dead && f.Condition == journal.Dead {
			continue
		}
		switch coming, last := m.who.Name+" ("+prose.BriefHP(&f.State)+")", len(can)-1; {
		case !f.CanPlay():
			cannot = append(cannot, Line{m.who.Name + " cannot come", ": " + h.Excuse(m.who, &f) + "."})
		case last >= 0 && len(can[last].Rest) < longestLine:
			can[last].Rest += ", " + coming
		default:
			can = append(can, Line{"Can come", ": " + coming})
		}
	}
	return append(can, cannot...)
}

func (h *Handout) heading(party *partyNews) string {
	if party.name == "" && len(h.parties) > 1 {
		return "In no party"
	}
	return cmp.Or(party.name, "The party")
}

// Lines words the handout: its title, who can come to the next game, and then each party.
func (h *Handout) Lines() []Line {
	lines := append([]Line{{Lead: h.title}}, h.turnout...)
	for i := range h.parties {
		party := &h.parties[i]
		lines = append(lines, Line{Lead: h.heading(party)})
		if party.fitness != "" {
			lines = append(lines, Line{Rest: party.fitness})
		}
		for _, m := range party.members {
			lines = append(lines, m.line(h.Formatter))
		}
		lines = append(lines, party.care...)
	}
	return lines
}

func (m *member) line(t prose.Formatter) Line {
	return Line{m.who.Name, " (" + prose.Introduction(m.who, &m.State) + "): " + t.News(m.who, &m.Forecast)}
}

// Standing is one character's news with "why that date", as chat for their player.
func (p Public) Standing(who journal.CharacterID, day calendar.Day) (string, error) {
	h, t := p.view.Campaign.History(who), prose.For(p.view.Campaign).AsOf(day)
	if h == nil || h.Joined > day {
		return "", errors.New("the players do not know of this character")
	}
	m := member{h, h.Forecast(day)}
	lines := []Line{{Lead: h.Name + ": " + t.Calendar.Long(day)}, {Rest: prose.Introduction(h, &m.State) + ". " + t.News(h, &m.Forecast)}}
	for _, game := range t.NextGames(rules.PartyNamed(m.Party)) {
		if !game.Invites(h) {
			continue
		}
		f := h.Forecast(game.Day)
		answer := "can come, with " + prose.BriefHP(&f.State)
		if !f.CanPlay() {
			answer = "cannot come. " + t.Excuse(h, &f)
		}
		lines = append(lines, Line{Rest: t.Game(game) + ": " + answer + "."})
	}
	if title, story := t.Why(h, day); title != "" {
		lines = append(lines, Line{Lead: title})
		for _, step := range story {
			lines = append(lines, Line{step.When, ": " + step.What + " (" + prose.Number(step.HP) + " HP)"})
		}
	}
	return strings.Join(chat(lines), "\n"), nil
}
