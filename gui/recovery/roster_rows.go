package recovery

import (
	"cmp"
	"slices"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"bedrest/gui/timeline"
	"bedrest/gui/ui"
	"bedrest/rules"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
)

// rosterQuery is everything that decides the roster's rows.
type rosterQuery struct {
	campaign *rules.Campaign
	rosterView
	party  rules.Party
	search string
	keep   journal.CharacterID
}

// listing is a character with what the roster sorts and groups by.
type listing struct {
	who   *replay.History
	group string
	rank  float64
	gone  bool
}

// rows also counts the dead and retired that it leaves out. A search finds those too.
func (q rosterQuery) rows() (rows []timeline.Row, hidden int) {
	var listed []listing
	words := ui.SearchWords(q.search)
	for _, h := range q.campaign.Roster {
		state := h.On(q.campaign.Today)
		switch {
		case !q.party.Has(&state) || len(words) > 0 && !ui.AllIn(words, h.Name, h.Player, state.Party, state.Classes.Names(), prose.Standing(h, &state)):
		case state.Departed() && !q.showGone && q.search == "" && h.ID != q.keep:
			hidden++
		default:
			listed = append(listed, q.list(h, &state))
		}
	}
	if q.order == nameOrder {
		names := collate.New(language.Und, collate.Loose, collate.Numeric)
		slices.SortStableFunc(listed, func(a, b listing) int { return names.CompareString(a.who.Name, b.who.Name) })
	}
	slices.SortStableFunc(listed, func(a, b listing) int {
		if a.gone && !b.gone {
			return 1
		}
		if b.gone && !a.gone {
			return -1
		}
		return cmp.Compare(a.rank, b.rank)
	})
	return q.grouped(listed), hidden
}

func (q rosterQuery) list(h *replay.History, s *replay.State) listing {
	l := listing{who: h, gone: s.Retired || s.Condition == journal.Dead}
	switch q.order {
	case hurtOrder:
		l.rank = float64(s.HP) / float64(s.MaxHP)
	case returnOrder:
		l.rank = -float64(h.FullOn(s.Day))
	default:
	}
	switch q.grouping {
	case byParty:
		l.group = s.Party
	case byPlayer:
		l.group = h.Player
	case byPlace:
		l.group = s.Place
	default:
	}
	return l
}

// grouped puts each group under a heading, unless there is only one.
func (q rosterQuery) grouped(listed []listing) []timeline.Row {
	var (
		names   []string
		members = map[string][]timeline.Row{}
	)
	for _, l := range listed {
		key := journal.NameKey(l.group)
		if members[key] == nil {
			names = append(names, l.group)
		}
		members[key] = append(members[key], timeline.Row{Who: l.who.ID})
	}
	var rows []timeline.Row
	for _, name := range names {
		if len(names) > 1 {
			rows = append(rows, q.heading(name, len(members[journal.NameKey(name)])))
		}
		rows = append(rows, members[journal.NameKey(name)]...)
	}
	return rows
}

func (q rosterQuery) heading(name string, size int) timeline.Row {
	var (
		note  = prose.Count(size, "character")
		noted *rules.Campaign
	)
	return timeline.Row{Group: cmp.Or(name, "No "+string(q.grouping)), Note: func(c *rules.Campaign) string {
		if q.grouping == byParty && c != noted {
			note, noted = prose.For(c).FitDate(c.Fitness(rules.PartyNamed(name), c.Today)), c
		}
		return note
	}}
}
