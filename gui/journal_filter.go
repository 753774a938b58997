package gui

import (
	"slices"
	"strconv"
	"strings"

	"bedrest/rules"
	"bedrest/rules/prose"
)

// entryKind is one answer to "which kind of entry?".
type entryKind struct {
	label string
	has   func(*rules.Campaign, *rules.Entry) bool
}

func ofEvents(events ...rules.Event) func(*rules.Campaign, *rules.Entry) bool {
	return func(_ *rules.Campaign, e *rules.Entry) bool { return slices.Contains(events, e.Event) }
}

const problemsKind = 1

var entryKinds = []entryKind{
	{"All kinds", nil},
	problemsKind: {"Problems", func(c *rules.Campaign, e *rules.Entry) bool { return c.FaultOf(e) != rules.NoFault }},
	{"Wounds and aid", ofEvents(rules.Damage, rules.SetHP, rules.Rounds, rules.Aid)},
	{"Healing", ofEvents(rules.Cure, rules.Heal, rules.Raise)},
	{"Rest and activities", ofEvents(rules.Rest, rules.Activity, rules.BedRest)},
	{"Character changes", ofEvents(rules.Correct, rules.SetMaxHP, rules.SetCon, rules.SetLevel, rules.JoinParty, rules.Retire, rules.Unretire)},
	{"Notes and scars", ofEvents(rules.Note, rules.Scar)},
	{"Still to come", func(c *rules.Campaign, e *rules.Entry) bool { return e.Day > c.Today || e.Planned }},
	{"Secret", func(_ *rules.Campaign, e *rules.Entry) bool { return e.Secret }},
}

// journalQuery is everything that decides the journal's rows.
type journalQuery struct {
	campaign *rules.Campaign
	party    rules.Party
	who      rules.CharacterID
	kind     int
	search   string
}

// rows filters the journal. `notes` remembers each note in its searchable form.
func (q journalQuery) rows(notes map[string]string) []*rules.Entry {
	c := q.campaign
	if q == (journalQuery{campaign: c}) {
		return c.Journal()
	}
	wanted := newCharacterSet(c, func(h *rules.History) bool {
		return h.ID == q.who || q.who == 0 && (!q.party.Only || q.party.Has(new(h.On(c.Today))))
	})
	var words []searchWord
	for _, word := range searchWords(q.search) {
		words = append(words, newSearchWord(c, word, notes))
	}
	var rows []*rules.Entry
	kind := entryKinds[q.kind].has
	for _, e := range c.Journal() {
		if (wanted.has(e.Who) || wanted.has(e.By) || e.Who == 0 && q.who == 0) && (kind == nil || kind(c, e)) && allFind(words, e) {
			rows = append(rows, e)
		}
	}
	return rows
}

// characterSet is quick enough to ask of every entry in a long journal.
type characterSet struct {
	low  []bool
	high map[rules.CharacterID]bool
}

func newCharacterSet(c *rules.Campaign, member func(*rules.History) bool) characterSet {
	set := characterSet{make([]bool, 2*len(c.Roster)+1), map[rules.CharacterID]bool{}}
	for _, h := range c.Roster {
		if int(h.ID) < len(set.low) {
			set.low[h.ID] = member(h)
		} else {
			set.high[h.ID] = member(h)
		}
	}
	return set
}

func (s *characterSet) has(id rules.CharacterID) bool {
	if int(id) < len(s.low) {
		return s.low[id]
	}
	return s.high[id]
}

// searchWord is matched against the parts that an entry's sentence is made of, since wording them all would take too long.
type searchWord struct {
	text               string
	number             rules.Optional
	names              characterSet
	events, activities []bool
	effects            map[*rules.Entry]bool
	notes              map[string]string
}

func newSearchWord(c *rules.Campaign, text string, notes map[string]string) searchWord {
	has := func(texts ...string) bool { return allIn([]string{text}, texts...) }
	w := searchWord{text: text, notes: notes, names: newCharacterSet(c, func(h *rules.History) bool { return has(h.Name) })}
	if n, err := strconv.Atoi(text); err == nil {
		w.number = rules.Some(n)
	}
	for _, event := range rules.Events() {
		w.events = append(w.events, has(event.String(), prose.Event(event)))
	}
	for kind := range rules.ActivityKind(len(activityKinds)) {
		w.activities = append(w.activities, has(kind.String()))
	}
	for word, condition := range map[string]rules.Condition{"dying": rules.Dying, "dead": rules.Dead, "coma": rules.Coma, "knocked": rules.Unconscious} {
		if len(text) >= 3 && strings.HasPrefix(word, text) {
			w.effects = entriesThatBring(c, condition)
		}
	}
	return w
}

func entriesThatBring(c *rules.Campaign, condition rules.Condition) map[*rules.Entry]bool {
	entries := map[*rules.Entry]bool{}
	for _, h := range c.Roster {
		for i := range h.Steps {
			if step := &h.Steps[i]; step.Condition == condition && step.From != condition && step.Own() {
				entries[step.Entry] = true
			}
		}
	}
	return entries
}

func allFind(words []searchWord, e *rules.Entry) bool {
	for i := range words {
		w := &words[i]
		if !w.events[e.Event] && !w.names.has(e.Who) && !w.names.has(e.By) && (!w.number.Set || e.Amount != w.number) &&
			(e.Event != rules.Activity || !w.activities[e.Activity]) && !w.in(e.Note) && !w.in(e.Label) && (w.effects == nil || !w.effects[e]) {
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
		folded = fold(text)
		w.notes[text] = folded
	}
	return strings.Contains(folded, w.text)
}
