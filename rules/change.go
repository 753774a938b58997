package rules

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"bedrest/rules/calendar"
	"bedrest/rules/dice"
	"bedrest/rules/journal"
	"bedrest/rules/parallel"
	"bedrest/rules/ruleset"
)

// Change is one action: everything in it happens, or nothing does. Nil fields are left as they are.
// An edit to an entry removes it and adds its new form.
type Change struct {
	// Name is what Undo calls it.
	Name     string
	Today    *calendar.Day
	Calendar *calendar.Spec
	Rules    ruleset.Rulebook
	Settings *Settings
	Put      []journal.Character
	Drop     []journal.CharacterID
	Add      []journal.Entry
	Remove   []journal.Moment
}

// Record returns a change that adds entries.
func Record(name string, entries ...journal.Entry) Change { return Change{Name: name, Add: entries} }

// Replace puts an edited entry in the place of an old one.
func (ch *Change) Replace(old *journal.Entry, edited journal.Entry) {
	ch.Remove = append(ch.Remove, old.Moment)
	ch.Add = append(ch.Add, edited)
}

// Empty reports whether the change does nothing.
func (ch *Change) Empty() bool {
	return ch.Today == nil && ch.Calendar == nil && ch.Rules == nil && ch.Settings == nil &&
		len(ch.Put)+len(ch.Drop)+len(ch.Add)+len(ch.Remove) == 0
}

// Complete gives new entries their place, their ID and their dice, so that the change can be stored.
func (c *Campaign) Complete(ch Change, roll dice.Roller) Change {
	ch.Add = c.WithSeq(slices.Clone(ch.Add))
	for i, e := range ch.Add {
		for e.ID == 0 {
			e.ID = journal.EntryID(rand.Int64())
		}
		ch.Add[i] = e.Rolled(roll)
	}
	return ch
}

// WithSeq puts each unplaced entry last in its day, in the order given.
func (c *Campaign) WithSeq(entries []journal.Entry) []journal.Entry {
	last := c.lastSeq
	for i := range entries {
		last = max(last, entries[i].Seq)
	}
	for i := range entries {
		if entries[i].Seq == 0 {
			last++
			entries[i].Seq = last
		}
	}
	return entries
}

// Inverse returns the change that undoes a complete one, which must apply to this campaign.
func (c *Campaign) Inverse(ch Change) Change {
	undo := Change{Name: ch.Name, Remove: make([]journal.Moment, len(ch.Add))}
	if ch.Today != nil {
		undo.Today = &c.Today
	}
	if ch.Calendar != nil {
		spec := c.Calendar.Spec()
		undo.Calendar = &spec
	}
	if ch.Rules != nil {
		undo.Rules = c.Rules
	}
	if ch.Settings != nil {
		undo.Settings = &c.Settings
	}
	for _, id := range ch.Drop {
		undo.Put = append(undo.Put, *c.History(id).Character)
	}
	for i := range ch.Put {
		if old := c.History(ch.Put[i].ID); old != nil {
			undo.Put = append(undo.Put, *old.Character)
		} else {
			undo.Drop = append(undo.Drop, ch.Put[i].ID)
		}
	}
	for i := range ch.Add {
		undo.Remove[i] = ch.Add[i].Moment
	}
	for _, at := range ch.Remove {
		undo.Add = append(undo.Add, *c.Entry(at))
	}
	return undo
}

// Validate names the first character or entry of the change whose form is wrong.
func (ch *Change) Validate() error {
	for i := range ch.Put {
		if err := ch.Put[i].Validate(); err != nil {
			return err
		}
	}
	const batchSize = 4096
	batches := slices.Collect(slices.Chunk(ch.Add, batchSize))
	errs := make([]error, len(batches))
	parallel.EachLong(len(batches), func(batch int) {
		for i := 0; i < len(batches[batch]) && errs[batch] == nil; i++ {
			errs[batch] = batches[batch][i].Validate()
		}
	})
	return cmp.Or(errs...)
}

// AssignSeq gives a change's new entries the places that With would, so that a preview can find them.
func (c *Campaign) AssignSeq(ch Change) Change {
	if slices.ContainsFunc(ch.Add, func(e journal.Entry) bool { return e.Seq == 0 }) {
		ch.Add = c.WithSeq(slices.Clone(ch.Add))
	}
	return ch
}

// CheckEffect says why a change is invalid, or why none of its new entries would have any effect.
func (c *Campaign) CheckEffect(ch Change) error {
	ch = c.AssignSeq(ch)
	after, err := c.With(ch)
	if err != nil {
		return err
	}
	for i := range ch.Add {
		step := after.StepOf(&ch.Add[i])
		if step == nil || !step.Fault.Voids() {
			return nil
		}
		err = step.Fault.Err()
	}
	return err
}

// Include folds a later change into this one. It may edit entries that this one adds, once they are placed.
func (ch *Change) Include(later Change) {
	ch.Add, ch.Remove = slices.Clone(ch.Add), slices.Clone(ch.Remove)
	for _, at := range later.Remove {
		if i := slices.IndexFunc(ch.Add, func(e journal.Entry) bool { return e.Moment == at }); i >= 0 {
			ch.Add = slices.Delete(ch.Add, i, i+1)
		} else {
			ch.Remove = append(ch.Remove, at)
		}
	}
	ch.Add = append(ch.Add, later.Add...)
	if later.Settings != nil {
		ch.Settings = later.Settings
	}
}
