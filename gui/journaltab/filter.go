package journaltab

import (
	"slices"
	"strconv"
	"strings"

	"bedrest/gui/ui"
	"bedrest/rules"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
	"bedrest/rules/values"
)

// entryKind is one answer to "which kind of entry?".
type entryKind struct {
	label string
	has   func(*rules.Campaign, *journal.Entry) bool
}

const problemsKind = 1

var entryKinds = func() []entryKind {
	kinds := []entryKind{
		{"All kinds", nil},
		problemsKind: {"Problems", func(c *rules.Campaign, e *journal.Entry) bool { return c.FaultOf(e) != replay.NoFault }},
	}
	for _, group := range journal.Groups() {
		kinds = append(kinds, entryKind{string(group), func(_ *rules.Campaign, e *journal.Entry) bool { return e.Event.Spec().Group == group }})
	}
	return append(kinds,
		entryKind{"Still to come", func(c *rules.Campaign, e *journal.Entry) bool { return e.Day > c.Today || e.Planned }},
		entryKind{"Secret", func(_ *rules.Campaign, e *journal.Entry) bool { return e.Secret }},
	)
}()

var gamesKind = slices.IndexFunc(entryKinds, func(kind entryKind) bool { return kind.label == string(journal.GamesGroup) })

// journalQuery is everything that decides the journal's rows.
type journalQuery struct {
	campaign *rules.Campaign
	party    rules.Party
	who      journal.CharacterID
	kind     int
	search   string
	// game is the number of the one game whose entries show, or 0.
	game int
}

// rows filters the journal. `notes` remembers each note in its searchable form.
func (q journalQuery) rows(notes map[string]string) []*journal.Entry {
	c := q.campaign
	if q == (journalQuery{campaign: c}) {
		return c.Journal()
	}
	wanted := newCharacterSet(c, func(h *replay.History) bool {
		return h.ID == q.who || q.who == 0 && (!q.party.Only || q.party.Has(new(h.On(c.Today))))
	})
	var words []searchWord
	for _, word := range ui.SearchWords(q.search) {
		words = append(words, newSearchWord(c, word, notes))
	}
	var rows []*journal.Entry
	kind := entryKinds[q.kind].has
	for _, e := range c.Journal() {
		if q.game != 0 && e.Game != q.game || e.Who == 0 && !q.wantsAccount(e.Account) {
			continue
		}
		if (wanted.has(e.Who) || wanted.has(e.By) || e.Who == 0) && (kind == nil || kind(c, e)) && allFind(words, e) {
			rows = append(rows, e)
		}
	}
	return rows
}

// wantsAccount decides for an entry that is about no character.
func (q journalQuery) wantsAccount(account journal.Account) bool {
	if q.who != 0 {
		return account.Who == q.who
	}
	return account.IsBlank() || q.campaign.Concerns(q.party, account, q.campaign.Today)
}

// characterSet is quick enough to ask of every entry in a long journal.
type characterSet struct {
	low  []bool
	high map[journal.CharacterID]bool
}

func newCharacterSet(c *rules.Campaign, member func(*replay.History) bool) characterSet {
	set := characterSet{make([]bool, 2*len(c.Roster)+1), map[journal.CharacterID]bool{}}
	for _, h := range c.Roster {
		if int(h.ID) < len(set.low) {
			set.low[h.ID] = member(h)
		} else {
			set.high[h.ID] = member(h)
		}
	}
	return set
}

func (s *characterSet) has(id journal.CharacterID) bool {
	if int(id) < len(s.low) {
		return s.low[id]
	}
	return s.high[id]
}

// searchWord is matched against the parts that an entry's sentence is made of, since wording them all would take too long.
type searchWord struct {
	text               string
	number             values.Optional
	names              characterSet
	events, activities []bool
	effects            map[*journal.Entry]bool
	notes              map[string]string
}

func newSearchWord(c *rules.Campaign, text string, notes map[string]string) searchWord {
	has := func(texts ...string) bool { return ui.AllIn([]string{text}, texts...) }
	w := searchWord{text: text, notes: notes, names: newCharacterSet(c, func(h *replay.History) bool { return has(h.Name) })}
	if n, err := strconv.Atoi(text); err == nil {
		w.number = values.Some(n)
	}
	for _, event := range journal.Events() {
		w.events = append(w.events, has(event.String(), event.Spec().Title))
	}
	for kind := range journal.ActivityKind(len(journal.ActivityKinds())) {
		w.activities = append(w.activities, has(kind.String()))
	}
	for word, condition := range map[string]journal.Condition{"dying": journal.Dying, "dead": journal.Dead, "coma": journal.Coma, "knocked": journal.Unconscious} {
		if len(text) >= 3 && strings.HasPrefix(word, text) {
			w.effects = entriesThatBring(c, condition)
		}
	}
	return w
}

func entriesThatBring(c *rules.Campaign, condition journal.Condition) map[*journal.Entry]bool {
	entries := map[*journal.Entry]bool{}
	for _, h := range c.Roster {
		for i := range h.Steps {
			if step := &h.Steps[i]; step.Condition == condition && step.From != condition && step.Own() {
				entries[step.Entry] = true
			}
		}
	}
	return entries
}

func allFind(words []searchWord, e *journal.Entry) bool {
	for i := range words {
		w := &words[i]
		if !w.events[e.Event] && !w.names.has(e.Who) && !w.names.has(e.By) && (!w.number.Set || e.Amount != w.number) &&
			(!e.Event.Has(journal.ActivityField) || !w.activities[e.Activity]) && !w.in(e.Note) && !w.in(e.Label) && !w.in(e.Account.Party) && (w.effects == nil || !w.effects[e]) {
			return false
		}
	}
	return true
}

func (w *searchWord) in(text string) bool {
	if text == "" {
		return false
	}
	folded, known := w.notes[text]
	if !known {
		folded = ui.Fold(text)
		w.notes[text] = folded
	}
	return strings.Contains(folded, w.text)
}
