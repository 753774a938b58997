package report

import (
	"slices"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/ruleset"
)

// The DM's sheet looks this far back for secrets, and this far ahead for notes.
const secretsSince, notesUntil = 4 * ruleset.WeekDays, 4 * ruleset.WeekDays

// DMSheet is a handout of how things truly stand, followed by all that the players are not told.
func DMSheet(c *rules.Campaign, party rules.Party, day calendar.Day) *Handout {
	h := newHandout(c, party, day)
	h.title += " (for the DM only)"
	var deadlines, secrets []Line
	listed, secretGames := map[journal.CharacterID]bool{0: true}, c.SecretGames()
	for _, deadline := range c.Deadlines(party, day) {
		if deadline.Needs != rules.Lifting { // which is told with its affliction
			deadlines = append(deadlines, Line{deadline.Who.Name, ": " + prose.Capital(h.Deadline(deadline)[0]) + "."})
		}
	}
	for _, news := range h.parties {
		for i := range news.members {
			m := &news.members[i]
			deadlines, secrets, listed[m.who.ID] = append(deadlines, m.troubles(h.Formatter, secretGames)...), append(secrets, m.secrets()...), true
		}
	}
	var notes, accounts, faults []Line
	for _, e := range c.EntriesBetween(day-secretsSince, day+notesUntil) {
		switch {
		case e.Who == 0 && e.Event == journal.Note && e.Day >= day:
			notes = append(notes, Line{h.Date(e.Day), ": " + prose.OneLine(e.Note)})
		case e.Event == journal.Game && e.Note != "":
			secrets = append(secrets, Line{"Game " + prose.Number(e.Game) + ", " + h.Date(e.Day), ": " + prose.OneLine(e.Note)})
		case listed[e.Who] && (secretGames.Hide(e) || e.Who != 0 && e.Event == journal.Note):
			secrets = append(secrets, Line{prose.Join(", ", c.NameOf(e.Who), h.Date(e.Day)), ": " + prose.OneLine(h.Entry(e, c.StepOf(e)))})
		}
	}
	for _, book := range books(c, party, day) {
		accounts = append(accounts, Line{c.AccountName(book.Account), ": " + prose.Holdings(book, day)})
	}
	for _, p := range problems(c, party, day) {
		faults = append(faults, Line{Rest: h.Problem(p)})
	}
	h.private = slices.Concat(section("Deadlines and afflictions", deadlines), section("Secrets and notes", secrets),
		section("Coming up", notes), section("Accounts", accounts), section("Problems in the journal", faults))
	return h
}

func section(title string, lines []Line) []Line {
	if len(lines) == 0 {
		return nil
	}
	return append([]Line{{Lead: title}}, lines...)
}

func (m *member) troubles(t prose.Formatter, secretGames rules.SecretGames) (lines []Line) {
	for _, a := range m.Afflictions() {
		name := prose.Capital(a.Label)
		if secretGames.Hide(a.Entry) {
			name += ", secret"
		}
		lines = append(lines, Line{m.who.Name, ": " + name + ". " + t.Course(new(m.who.AsItTurnsOut(a)), m.Day)})
	}
	if m.ScarDue {
		lines = append(lines, Line{m.who.Name, ": A scar check is due. " + t.ScarCheck(m.who, &m.State)})
	}
	return lines
}

func (m *member) secrets() (lines []Line) {
	if m.who.Secret {
		lines = append(lines, Line{m.who.Name, ": The players do not know of this character."})
	}
	if m.who.Notes != "" {
		lines = append(lines, Line{m.who.Name, ": " + prose.OneLine(m.who.Notes)})
	}
	return lines
}
