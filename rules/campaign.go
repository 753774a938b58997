package rules

import (
	"cmp"
	"fmt"
	"slices"
	"sort"

	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/ledger"
	"bedrest/rules/replay"
	"bedrest/rules/ruleset"
)

// Campaign is a roster, a journal and their replay. It never changes: With returns a new one
// that shares whatever the change left alone, so it is safe to read from any goroutine.
type Campaign struct {
	Settings Settings
	Today    calendar.Day
	Calendar *calendar.Calendar
	Rules    ruleset.Rulebook
	// Roster is in the order of joining the campaign.
	Roster []*replay.History
	Ledger ledger.Ledger
	// Debts holds the ledger's problems, in journal order.
	Debts []replay.Problem

	// Wards holds the orders of care that have yet to run out.
	Wards []*Ward
	// orders holds every care entry, and planned every cure that has yet to be given.
	orders, planned []*journal.Entry
	// journal is merged only when it is asked for, which a preview seldom does.
	journal func() []*journal.Entry
	lastSeq int64
}

// NewCampaign returns a campaign with nobody in it.
func NewCampaign(name string, cal *calendar.Calendar, today calendar.Day, rules ruleset.RuleSet) (*Campaign, error) {
	empty := Campaign{Settings: Settings{Name: name}, Today: today, Calendar: cal, Rules: ruleset.NewRulebook(rules)}
	return Build(empty.AsChange())
}

// Build makes a campaign from a change that sets everything.
func Build(whole Change) (*Campaign, error) { return new(Campaign).With(whole) }

// Journal lists the entries in the order in which they apply.
func (c *Campaign) Journal() []*journal.Entry {
	if c.journal == nil {
		return nil
	}
	return c.journal()
}

// History finds a character, or returns nil.
func (c *Campaign) History(id journal.CharacterID) *replay.History {
	if i, found := c.rosterIndex(id); found {
		return c.Roster[i]
	}
	return nil
}

func (c *Campaign) rosterIndex(id journal.CharacterID) (int, bool) {
	// IDs run from 1 with no gaps until someone is deleted.
	if i := int(id) - 1; i >= 0 && i < len(c.Roster) && c.Roster[i].ID == id {
		return i, true
	}
	return slices.BinarySearchFunc(c.Roster, id, func(h *replay.History, id journal.CharacterID) int { return cmp.Compare(h.ID, id) })
}

// Named finds a character by name, ignoring case, or returns nil.
func (c *Campaign) Named(name string) *replay.History {
	key := journal.NameKey(name)
	for _, h := range c.Roster {
		if journal.NameKey(h.Name) == key {
			return h
		}
	}
	return nil
}

// FindAll finds some characters by name.
func (c *Campaign) FindAll(names []string) (ids []journal.CharacterID, err error) {
	for _, name := range names {
		h := c.Named(name)
		if h == nil {
			return nil, fmt.Errorf("nobody in the campaign is named %.60q", name)
		}
		ids = append(ids, h.ID)
	}
	return ids, nil
}

// NameOf returns a character's name, or nothing for nobody.
func (c *Campaign) NameOf(id journal.CharacterID) string {
	if h := c.History(id); h != nil {
		return h.Name
	}
	return ""
}

// NextCharacterID is the ID for a new character.
func (c *Campaign) NextCharacterID() journal.CharacterID {
	if len(c.Roster) == 0 {
		return 1
	}
	return c.Roster[len(c.Roster)-1].ID + 1
}

// Entry finds the entry at a moment, or returns nil.
func (c *Campaign) Entry(at journal.Moment) *journal.Entry {
	if i, found := journal.Find(c.Journal(), at); found {
		return c.Journal()[i]
	}
	return nil
}

// EntriesBetween returns the journal from the first day through the last.
func (c *Campaign) EntriesBetween(first, last calendar.Day) []*journal.Entry {
	through := func(day calendar.Day) int {
		return sort.Search(len(c.Journal()), func(i int) bool { return c.Journal()[i].Day > day })
	}
	return c.Journal()[through(min(first-1, last)):through(last)]
}

// StepOf returns the step that an entry gave, or nil if it is about no character.
func (c *Campaign) StepOf(e *journal.Entry) *replay.Step {
	if h := c.History(e.Who); h != nil {
		return h.StepOf(e)
	}
	return nil
}

// Problems lists every problem, in journal order.
func (c *Campaign) Problems() []replay.Problem { return c.ProblemsOn(c.Today) }

// ProblemsOn is Problems with the upkeep that has fallen due by another day than today.
func (c *Campaign) ProblemsOn(day calendar.Day) []replay.Problem {
	problems := c.LedgerThrough(day).Debts(day)
	for _, h := range c.Roster {
		problems = append(problems, h.Problems...)
	}
	slices.SortStableFunc(problems, func(a, b replay.Problem) int { return journal.Compare(a.Entry, b.Entry) })
	return problems
}

// Parties names the parties that have a member on a day, in roster order.
func (c *Campaign) Parties(day calendar.Day) []string {
	var names []string
	seen := map[string]bool{"": true}
	for _, h := range c.Roster {
		party := h.PartyOn(day)
		if !seen[party] && !seen[journal.NameKey(party)] {
			names = append(names, party)
			seen[journal.NameKey(party)] = true
		}
		seen[party] = true
	}
	return names
}

// AsChange returns the change from which Build makes this campaign again.
func (c *Campaign) AsChange() Change {
	spec := c.Calendar.Spec()
	whole := Change{Today: &c.Today, Calendar: &spec, Rules: c.Rules, Settings: &c.Settings}
	whole.Put, whole.Add = make([]journal.Character, len(c.Roster)), make([]journal.Entry, len(c.Journal()))
	for i, h := range c.Roster {
		whole.Put[i] = *h.Character
	}
	for i, e := range c.Journal() {
		whole.Add[i] = *e
	}
	return whole
}

// DayNotes returns the notes on a day itself.
func (c *Campaign) DayNotes(day calendar.Day) []*journal.Entry {
	return slices.DeleteFunc(slices.Clone(c.EntriesBetween(day, day)), func(e *journal.Entry) bool {
		return e.Who != 0 || e.Event != journal.Note
	})
}

// FindParty picks a party by name, ignoring case.
func (c *Campaign) FindParty(name string, day calendar.Day) (Party, error) {
	parties := c.Parties(day)
	if at := slices.IndexFunc(parties, func(party string) bool { return journal.SameName(party, name) }); at >= 0 {
		return PartyNamed(parties[at]), nil
	}
	return Party{}, fmt.Errorf("there is no party named %q; the parties are %q", name, parties)
}

// CheckUnchanged checks that an entry, read from an earlier campaign, is in this one unchanged.
func (c *Campaign) CheckUnchanged(old *journal.Entry) error {
	if now := c.Entry(old.Moment); now == nil || !now.Equal(old) {
		return ErrEntryChanged
	}
	return nil
}

// FaultOf returns what is wrong with an entry, for its character, its caster or its account.
func (c *Campaign) FaultOf(e *journal.Entry) replay.Fault {
	for _, id := range [...]journal.CharacterID{e.Who, e.By} {
		if h := c.History(id); h != nil {
			if fault := faultAmong(h.Problems, e); fault != replay.NoFault {
				return fault
			}
		}
	}
	return faultAmong(c.Debts, e)
}

func faultAmong(problems []replay.Problem, e *journal.Entry) replay.Fault {
	if at, found := slices.BinarySearchFunc(problems, e, func(p replay.Problem, e *journal.Entry) int { return journal.Compare(p.Entry, e) }); found {
		return problems[at].Fault
	}
	return replay.NoFault
}

// IsPlan reports whether an entry made now is healing that has yet to be given.
func (c *Campaign) IsPlan(e *journal.Entry) bool { return e.Event.IsHealing() && e.Day > c.Today }

// UsesPlaces reports whether anyone is somewhere today.
func (c *Campaign) UsesPlaces() bool {
	return slices.ContainsFunc(c.Roster, func(h *replay.History) bool { return h.On(c.Today).Place != "" })
}

// PartyNames lists every party that anyone is ever in, by the key of its name.
func (c *Campaign) PartyNames() map[string]string {
	names := map[string]string{}
	for _, h := range c.Roster {
		party := ""
		for i := range h.Steps {
			if h.Steps[i].Party != party {
				party = h.Steps[i].Party
				names[journal.NameKey(party)] = party
			}
		}
	}
	delete(names, "")
	return names
}

// Planned lists the cures that have yet to be given. The list must not be modified.
func (c *Campaign) Planned() []*journal.Entry { return c.planned }

// Due lists the planned cures whose day has come.
func (c *Campaign) Due() []*journal.Entry {
	through, _ := journal.Find(c.planned, journal.Moment{Day: c.Today + 1})
	return c.planned[:through]
}
