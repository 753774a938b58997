package rules

import (
	"cmp"
	"fmt"
	"slices"
	"sort"

	"bedrest/rules/calendar"
)

// Campaign is a roster, a journal and their replay. It never changes: With returns a new one
// that shares whatever the change left alone, so it is safe to read from any goroutine.
type Campaign struct {
	Settings Settings
	Today    Day
	Calendar *calendar.Calendar
	Rules    Rulebook
	// Roster is in the order of joining the campaign.
	Roster []*History

	// journal is merged only when it is asked for, which a preview seldom does.
	journal func() []*Entry
	lastSeq int64
}

// NewCampaign returns a campaign with nobody in it.
func NewCampaign(name string, cal *calendar.Calendar, today Day, rules RuleSet) (*Campaign, error) {
	empty := Campaign{Settings: Settings{Name: name, Healing: DefaultHealing()}, Today: today, Calendar: cal, Rules: NewRulebook(rules)}
	return Build(empty.AsChange())
}

// Build makes a campaign from a change that sets everything.
func Build(whole Change) (*Campaign, error) { return new(Campaign).With(whole) }

// Journal lists the entries in the order in which they apply.
func (c *Campaign) Journal() []*Entry {
	if c.journal == nil {
		return nil
	}
	return c.journal()
}

// History finds a character, or returns nil.
func (c *Campaign) History(id CharacterID) *History {
	if i, found := c.rosterIndex(id); found {
		return c.Roster[i]
	}
	return nil
}

func (c *Campaign) rosterIndex(id CharacterID) (int, bool) {
	// IDs run from 1 with no gaps until someone is deleted.
	if i := int(id) - 1; i >= 0 && i < len(c.Roster) && c.Roster[i].ID == id {
		return i, true
	}
	return slices.BinarySearchFunc(c.Roster, id, func(h *History, id CharacterID) int { return cmp.Compare(h.ID, id) })
}

// Named finds a character by name, ignoring case, or returns nil.
func (c *Campaign) Named(name string) *History {
	key := NameKey(name)
	for _, h := range c.Roster {
		if NameKey(h.Name) == key {
			return h
		}
	}
	return nil
}

// NameOf returns a character's name, or nothing for nobody.
func (c *Campaign) NameOf(id CharacterID) string {
	if h := c.History(id); h != nil {
		return h.Name
	}
	return ""
}

// NextCharacterID is the ID for a new character.
func (c *Campaign) NextCharacterID() CharacterID {
	if len(c.Roster) == 0 {
		return 1
	}
	return c.Roster[len(c.Roster)-1].ID + 1
}

// Entry finds the entry at a moment, or returns nil.
func (c *Campaign) Entry(at Moment) *Entry {
	if i, found := findMoment(c.Journal(), at); found {
		return c.Journal()[i]
	}
	return nil
}

func findMoment(entries []*Entry, at Moment) (int, bool) {
	return slices.BinarySearchFunc(entries, at, func(e *Entry, at Moment) int { return e.Compare(at) })
}

// EntriesBetween returns the journal from the first day through the last.
func (c *Campaign) EntriesBetween(first, last Day) []*Entry {
	through := func(day Day) int {
		return sort.Search(len(c.Journal()), func(i int) bool { return c.Journal()[i].Day > day })
	}
	return c.Journal()[through(min(first-1, last)):through(last)]
}

// StepOf returns the step that an entry gave, or nil for a note on a day.
func (c *Campaign) StepOf(e *Entry) *Step {
	if h := c.History(e.Who); h != nil {
		return h.StepOf(e)
	}
	return nil
}

// Problems lists every problem, in journal order.
func (c *Campaign) Problems() []Problem {
	var problems []Problem
	for _, h := range c.Roster {
		problems = append(problems, h.Problems...)
	}
	slices.SortStableFunc(problems, func(a, b Problem) int { return compareEntries(a.Entry, b.Entry) })
	return problems
}

// Parties names the parties that have a member on a day, in roster order.
func (c *Campaign) Parties(day Day) []string {
	var names []string
	seen := map[string]bool{"": true}
	for _, h := range c.Roster {
		party := h.start.Party
		if played := h.stepsThrough(day); played > 0 {
			party = h.Steps[played-1].Party
		}
		if !seen[party] && !seen[NameKey(party)] {
			names = append(names, party)
			seen[NameKey(party)] = true
		}
		seen[party] = true
	}
	return names
}

// AsChange returns the change from which Build makes this campaign again.
func (c *Campaign) AsChange() Change {
	spec := c.Calendar.Spec()
	whole := Change{Today: &c.Today, Calendar: &spec, Rules: c.Rules, Settings: &c.Settings}
	whole.Put, whole.Add = make([]Character, len(c.Roster)), make([]Entry, len(c.Journal()))
	for i, h := range c.Roster {
		whole.Put[i] = *h.Character
	}
	for i, e := range c.Journal() {
		whole.Add[i] = *e
	}
	return whole
}

// DayNotes returns the notes on a day itself.
func (c *Campaign) DayNotes(day Day) []*Entry {
	return slices.DeleteFunc(slices.Clone(c.EntriesBetween(day, day)), func(e *Entry) bool { return e.Who != 0 })
}

// FindParty picks a party by name, ignoring case.
func (c *Campaign) FindParty(name string, day Day) (Party, error) {
	parties := c.Parties(day)
	if at := slices.IndexFunc(parties, func(party string) bool { return SameName(party, name) }); at >= 0 {
		return PartyNamed(parties[at]), nil
	}
	return Party{}, fmt.Errorf("there is no party named %q; the parties are %q", name, parties)
}

// CheckUnchanged checks that an entry, read from an earlier campaign, is in this one unchanged.
func (c *Campaign) CheckUnchanged(old *Entry) error {
	if now := c.Entry(old.Moment); now == nil || *now != *old {
		return errEntryChanged
	}
	return nil
}
