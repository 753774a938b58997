package rules

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync"

	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/parallel"
	"bedrest/rules/replay"
	"bedrest/rules/values"
)

// What a change meets when it was built on a campaign that has moved on.
var (
	ErrEntryGone     = errors.New("that entry is no longer in the journal")
	ErrEntryChanged  = errors.New("that entry has been changed elsewhere; cancel, and open it again")
	ErrCharacterGone = errors.New("that character is no longer in the campaign")
	errDateRange     = fmt.Errorf("dates must lie within %d years of year 0", calendar.MaxYear)
)

// With returns the campaign after a change, replaying only the characters it touches.
// It is both the preview and the commit. The change's lists must not be modified afterwards.
func (c *Campaign) With(ch Change) (*Campaign, error) {
	ch = c.AssignSeq(ch)
	u := update{Campaign: *c, before: c, pending: map[journal.CharacterID]*pending{}, care: map[journal.CharacterID]replay.Care{}}
	u.Roster = slices.Clone(c.Roster)
	for _, stage := range []func(*Change) error{(*Change).Validate, u.setHeader, u.setRoster, u.setJournal, u.checkDates} {
		if err := stage(&ch); err != nil {
			return nil, err
		}
	}
	u.replayPending()
	u.updateLedger(c, u.removed, u.added)
	u.forecastOrders(&ch)
	after := u.Campaign
	return &after, nil
}

// Foresee is With for a preview. If the change moves today on, the days that pass are as the forecast has them.
// The result is only for looking at.
func (c *Campaign) Foresee(ch Change) (*Campaign, error) {
	if ch.Today == nil || *ch.Today <= c.Today || len(c.Wards) == 0 {
		return c.With(ch)
	}
	today := *ch.Today
	ch.Today = nil
	after, err := c.With(ch)
	if err == nil {
		after.Today = today
	}
	return after, err
}

// Supposing replays one character with some more entries of their own, and nobody else. It is much less work than With.
func (c *Campaign) Supposing(h *replay.History, entries []journal.Entry) *replay.History {
	entries = c.WithSeq(slices.Clone(entries))
	added := make([]*journal.Entry, len(entries))
	for i := range entries {
		added[i] = &entries[i]
	}
	slices.SortFunc(added, journal.Compare)
	earlier := values.Without(h.Care.Expected, func(e *journal.Entry) bool { return e.Day >= added[0].Day })
	return replay.Run(h.Character, journal.Patch(h.Entries, added, nil), c.Rules, replay.Links{Caster: c.History, Care: replay.Care{Expected: earlier}})
}

// update is a campaign part-way through a change.
type update struct {
	Campaign
	before         *Campaign
	pending        map[journal.CharacterID]*pending
	added, removed []*journal.Entry
	// care holds what the orders are now expected to do. Anyone else who is replayed loses their part in them.
	care map[journal.CharacterID]replay.Care
}

// pending is what a character who must be replayed gains and loses, each in journal order.
type pending struct{ added, removed []*journal.Entry }

func (u *update) touch(id journal.CharacterID) *pending {
	p := u.pending[id]
	if p == nil {
		p = &pending{}
		u.pending[id] = p
	}
	return p
}

func (u *update) setHeader(ch *Change) (err error) {
	if ch.Calendar != nil {
		if u.Calendar, err = calendar.New(*ch.Calendar); err != nil {
			return err
		}
	}
	if ch.Today != nil {
		u.Today = *ch.Today
	}
	if ch.Settings != nil {
		u.Settings = *ch.Settings
	}
	if ch.Rules != nil {
		u.Rules = ch.Rules
		for _, h := range u.Roster {
			u.touch(h.ID)
		}
	}
	if u.Calendar == nil {
		return errors.New("the campaign has no calendar")
	}
	if ch.Rules != nil || u.Rules == nil {
		err = u.Rules.Validate()
	}
	if ch.Settings != nil {
		err = cmp.Or(err, u.Settings.validate())
	}
	return err
}

func (u *update) setRoster(ch *Change) error {
	for _, id := range ch.Drop {
		i, found := u.rosterIndex(id)
		if !found {
			return ErrCharacterGone
		}
		u.Roster = slices.Delete(u.Roster, i, i+1)
		u.touch(id)
	}
	for i := range ch.Put {
		who := &ch.Put[i]
		if who.ID <= 0 || slices.Contains(ch.Drop, who.ID) {
			return ErrCharacterGone
		}
		if at, found := u.rosterIndex(who.ID); found {
			u.Roster[at] = &replay.History{Character: who, Entries: u.Roster[at].Entries, Casts: u.Roster[at].Casts}
		} else {
			u.Roster = slices.Insert(u.Roster, at, &replay.History{Character: who})
		}
		u.touch(who.ID)
	}
	if len(u.Roster) > journal.MaxCharacters {
		return fmt.Errorf("a campaign holds at most %d characters", journal.MaxCharacters)
	}
	if len(ch.Put) == 0 {
		return nil
	}
	taken := make(map[string]*replay.History, len(u.Roster))
	for _, h := range u.Roster {
		key := journal.NameKey(h.Name)
		if other := taken[key]; other != nil {
			return fmt.Errorf("there is already a character named %s", other.Name)
		}
		taken[key] = h
	}
	return nil
}

func (u *update) setJournal(ch *Change) error {
	if len(u.Journal())+len(ch.Add)-len(ch.Remove) > journal.MaxEntries {
		return fmt.Errorf("a campaign holds at most %d entries", journal.MaxEntries)
	}
	added, removed := make([]*journal.Entry, len(ch.Add)), make([]*journal.Entry, len(ch.Remove))
	for i, at := range ch.Remove {
		removed[i] = u.Entry(at)
		if removed[i] == nil {
			return ErrEntryGone
		}
	}
	for i := range ch.Add {
		e := &ch.Add[i]
		if u.lacks(e.Who) || u.lacks(e.By) || u.lacks(e.Account.Who) || e.Terms != nil && slices.ContainsFunc(e.Terms.Named(), u.lacks) {
			return ErrCharacterGone
		}
		if e.Expected() {
			return ErrEntryGone
		}
		added[i], u.lastSeq = e, max(u.lastSeq, e.Seq)
	}
	slices.SortFunc(added, journal.Compare)
	slices.SortFunc(removed, journal.Compare)
	old := u.Journal()
	u.added, u.removed = added, removed
	if !journal.Fits(old, added, removed) {
		return errors.New("two entries claim the same place in the journal")
	}
	u.journal = sync.OnceValue(func() []*journal.Entry { return journal.Patch(old, added, removed) })
	notOrder := func(e *journal.Entry) bool { return e.Event != journal.Care }
	notPlanned := func(e *journal.Entry) bool { return !e.Planned }
	u.orders = journal.Patch(u.orders, values.Without(added, notOrder), values.Without(removed, notOrder))
	u.planned = journal.Patch(u.planned, values.Without(added, notPlanned), values.Without(removed, notPlanned))
	u.share(added, func(p *pending, e *journal.Entry) { p.added = append(p.added, e) })
	u.share(removed, func(p *pending, e *journal.Entry) { p.removed = append(p.removed, e) })
	for _, id := range ch.Drop {
		if len(u.pending[id].removed) != len(u.before.History(id).Entries) {
			return errors.New("a character cannot be deleted without their entries")
		}
	}
	return nil
}

func (u *update) lacks(id journal.CharacterID) bool { return id != 0 && u.History(id) == nil }

// share hands each entry to the character it is about, and to its caster.
func (u *update) share(entries []*journal.Entry, give func(*pending, *journal.Entry)) {
	for _, e := range entries {
		if e.Who != 0 {
			give(u.touch(e.Who), e)
		}
		if e.By != 0 && e.By != e.Who {
			give(u.touch(e.By), e)
		}
	}
}

func (u *update) checkDates(ch *Change) error {
	first, last := u.Calendar.Range()
	earliest, latest := u.Today, u.Today
	for i := range ch.Add {
		earliest, latest = min(earliest, ch.Add[i].Day), max(latest, ch.Add[i].Day)
	}
	if ch.Calendar != nil && len(u.Journal()) > 0 {
		earliest, latest = min(earliest, u.Journal()[0].Day), max(latest, u.Journal()[len(u.Journal())-1].Day)
	}
	for _, h := range u.Roster {
		earliest, latest = min(earliest, h.Joined), max(latest, h.Joined)
	}
	for _, edition := range u.Rules[1:] {
		earliest, latest = min(earliest, edition.From), max(latest, edition.From)
	}
	for _, game := range u.Settings.Games {
		earliest, latest = min(earliest, game.Day), max(latest, game.Day)
	}
	if earliest < first || latest > last {
		return errDateRange
	}
	return nil
}

// replayPending replays the touched characters, then anyone whose caster's answer changed, until none does.
// That ends, because each round settles at least the earliest cure still in doubt.
func (u *update) replayPending() {
	for len(u.pending) > 0 {
		var places []int
		for id := range u.pending {
			if i, found := u.rosterIndex(id); found {
				places = append(places, i)
			}
		}
		replayed := make([]*replay.History, len(places))
		parallel.Each(len(places), func(i int) { replayed[i] = u.replayOne(u.Roster[places[i]]) })
		clear(u.pending)
		for i, h := range replayed {
			u.touchPatients(u.Roster[places[i]], h)
			u.touchPatients(h, u.Roster[places[i]])
			u.Roster[places[i]] = h
		}
	}
}

func (u *update) replayOne(old *replay.History) *replay.History {
	p := u.pending[old.ID]
	return replay.Run(old.Character, journal.Patch(old.Entries, p.added, p.removed), u.Rules, replay.Links{Caster: u.History, Care: u.care[old.ID]})
}

// touchPatients marks everyone with a cure that one version of its caster casts otherwise than the other.
func (u *update) touchPatients(caster, other *replay.History) {
	for e, cast := range caster.Casts {
		if other.Casts[e] != cast {
			u.touch(e.Who)
		}
	}
}
