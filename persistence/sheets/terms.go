package sheets

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"bedrest/rules"
	"bedrest/rules/journal"
)

// An order's terms share one cell, with a "key: value" on each line. No name holds a line break, so nothing needs quoting.

// termNumbers pairs each figure of some terms with its key.
func termNumbers(t *journal.Terms) map[string]*int {
	return map[string]*int{"within": &t.Within, "rest first": &t.RestFirst, "potions": &t.Potions, "gold": &t.Gold}
}

func writeTerms(c *rules.Campaign, t journal.Terms) string {
	var lines []string
	add := func(key, value string) { lines = append(lines, key+": "+value) }
	if t.Target != (journal.Target{}) {
		add("goal", t.Target.String())
	}
	numbers := termNumbers(&t)
	for _, key := range slices.Sorted(maps.Keys(numbers)) {
		if *numbers[key] != 0 {
			add(key, strconv.Itoa(*numbers[key]))
		}
	}
	if t.Ranked {
		add("ranked", "yes")
	}
	for _, id := range t.Patients {
		add("patient", c.NameOf(id))
	}
	for _, id := range t.Others {
		add("spare spells for", c.NameOf(id))
	}
	for _, mark := range t.Earmarks {
		add("set aside for", c.NameOf(mark.Who))
		add(mark.Source.String(), strconv.Itoa(mark.Count)+" "+mark.Remedy)
	}
	return strings.Join(lines, "\n")
}

func (jr *journalReader) readTerms(r *record) journal.Terms {
	var (
		t        journal.Terms
		earmarks journal.CharacterID
	)
	for line := range strings.Lines(r.text(fieldTerms)) {
		key, value, _ := strings.Cut(line, ":")
		key, value = strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value)
		var (
			source journal.Source
			err    error
		)
		switch number := termNumbers(&t)[key]; {
		case unlessNothing(key) == "":
		case number != nil:
			*number, err = parseWhole(value)
		case key == "goal":
			err = t.Target.UnmarshalText(keyword(value))
		case key == "ranked":
			t.Ranked, err = parseFlag(value)
		case key == "patient":
			t.Patients = append(t.Patients, jr.character(r, fieldTerms, value))
		case key == "spare spells for":
			t.Others = append(t.Others, jr.character(r, fieldTerms, value))
		case key == "set aside for":
			earmarks = jr.character(r, fieldTerms, value)
		case earmarks != 0 && source.UnmarshalText([]byte(key)) == nil:
			count, remedy, _ := strings.Cut(value, " ")
			t.Earmarks = append(t.Earmarks, journal.Earmark{Who: earmarks, Source: source, Remedy: remedy})
			t.Earmarks[len(t.Earmarks)-1].Count, err = parseWhole(count)
		default:
			err = fmt.Errorf("%.40q is not a term of an order; write one to a line, such as patient: NAME, goal: up, potions: 2 or gold: 500", key)
		}
		r.fail(fieldTerms, err)
	}
	return t
}
