package gui

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"
	"golang.org/x/text/search"

	"bedrest/gui/board"
	"bedrest/rules"
	"bedrest/rules/prose"
)

// recentlyDead is how many days the dead keep their row, since they may yet be raised.
const recentlyDead = 14

type (
	order    string
	grouping string
)

const (
	rosterOrder order = ""
	nameOrder   order = "name"
	hurtOrder   order = "hurt"
	returnOrder order = "return"

	ungrouped grouping = "none"
	byParty   grouping = "party"
	byPlayer  grouping = "player"
)

// rosterView is how the DM likes the roster arranged.
type rosterView struct {
	order             order
	grouping          grouping
	compact, showGone bool
}

// rosterQuery is everything that decides the roster's rows.
type rosterQuery struct {
	campaign *rules.Campaign
	rosterView
	party  rules.Party
	search string
	keep   rules.CharacterID
}

// listing is a character with what the roster sorts and groups by.
type listing struct {
	who   *rules.History
	group string
	rank  float64
	gone  bool
}

func (q rosterQuery) gone(s *rules.State) bool {
	return s.Retired || s.Condition == rules.Dead && s.DaysDead() > recentlyDead
}

// rows also counts the dead and retired that it leaves out. A search finds those too.
func (q rosterQuery) rows() (rows []board.Row, hidden int) {
	var listed []listing
	matches := matcher(q.search)
	for _, h := range q.campaign.Roster {
		state := h.On(q.campaign.Today)
		switch {
		case !q.party.Has(&state) || !matches(h.Name, h.Player, state.Party, h.Class):
		case q.gone(&state) && !q.showGone && q.search == "" && h.ID != q.keep:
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
		if a.gone != b.gone {
			return map[bool]int{true: 1, false: -1}[a.gone]
		}
		return cmp.Compare(a.rank, b.rank)
	})
	return q.grouped(listed), hidden
}

func (q rosterQuery) list(h *rules.History, s *rules.State) listing {
	l := listing{who: h, gone: s.Retired || s.Condition == rules.Dead}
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
	default:
	}
	return l
}

// grouped puts each group under a heading, unless there is only one.
func (q rosterQuery) grouped(listed []listing) []board.Row {
	var (
		names   []string
		members = map[string][]board.Row{}
	)
	for _, l := range listed {
		key := rules.NameKey(l.group)
		if members[key] == nil {
			names = append(names, l.group)
		}
		members[key] = append(members[key], board.Row{Who: l.who.ID})
	}
	var rows []board.Row
	for _, name := range names {
		if len(names) > 1 {
			rows = append(rows, q.heading(name, len(members[rules.NameKey(name)])))
		}
		rows = append(rows, members[rules.NameKey(name)]...)
	}
	return rows
}

func (q rosterQuery) heading(name string, size int) board.Row {
	var (
		note  = prose.Count(size, "character")
		noted *rules.Campaign
	)
	return board.Row{Group: cmp.Or(name, "No "+string(q.grouping)), Note: func(c *rules.Campaign) string {
		if q.grouping == byParty && c != noted {
			note, noted = prose.For(c).FitDate(rules.PartyNamed(name), c.Today), c
		}
		return note
	}}
}

// matcher reports whether each word of a search is in one of some texts, ignoring case and accents.
func matcher(query string) func(texts ...string) bool {
	words := strings.Fields(strings.ToLower(query))
	loose := search.New(language.Und, search.Loose)
	return func(texts ...string) bool {
		if len(words) == 0 {
			return true
		}
		text := strings.ToLower(strings.Join(texts, " "))
		accented := strings.ContainsFunc(text, func(r rune) bool { return r > '~' && r != '−' })
		return !slices.ContainsFunc(words, func(word string) bool {
			if strings.Contains(text, word) {
				return false
			}
			if !accented {
				return true
			}
			start, _ := loose.IndexString(text, word)
			return start < 0
		})
	}
}
