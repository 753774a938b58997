package document

import (
	"cmp"
	"context"
	"maps"
	"math/rand/v2"
	"slices"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/dice"
	"bedrest/rules/edit"
	"bedrest/rules/replay"
)

// Draft is a change on its way to the file. It may stop to ask about the dying, and to show what passing time has rolled.
type Draft struct {
	// Before is the campaign that the change was built against, and After what it makes of it, once previewed.
	Before, After *rules.Campaign
	// Change is what the DM asked for. Passage, once previewed, adds what is given in the time that it passes.
	Change  rules.Change
	Passage *edit.Passage

	document *Document
	rolls    edit.Rolls
	// GivesToday marks the change that gives today's cures.
	GivesToday         bool
	unaided            []edit.Bleeding // the deaths that the DM has confirmed
	deadlinesConfirmed bool
	// RollsSeen holds once the DM has had the table of what was given.
	RollsSeen bool
}

// Draft starts a change to the campaign that is shown.
func (d *Document) Draft(ch rules.Change) Draft {
	return Draft{Before: d.Campaign(), Change: ch, document: d, rolls: edit.Rolls{Seed: rand.Uint64()}}
}

// DraftTodaysCures starts the change that gives them.
func (d *Document) DraftTodaysCures() Draft {
	draft := d.Draft(rules.Change{})
	draft.GivesToday = true
	return draft
}

// Preview rolls the dice that the change lacks, and sets Passage and After.
func (d *Draft) Preview(ctx context.Context) (err error) {
	d.Change = d.Before.Complete(d.Change, dice.Random)
	if d.GivesToday {
		d.Passage, err = edit.GiveToday(d.Before, d.rolls)
	} else {
		d.Passage, err = edit.PassTime(d.Before, d.Change, d.rolls)
	}
	if err != nil {
		return err
	}
	d.Passage.Change = d.Before.Complete(d.Passage.Change, dice.Random)
	d.After, err = d.Before.With(d.Passage.Change)
	return cmp.Or(err, ctx.Err())
}

// Retyped returns the draft with one roll as the DM has typed it. It must be previewed again.
func (d Draft) Retyped(key edit.RollKey, total int) Draft {
	typed := map[edit.RollKey]int{}
	maps.Copy(typed, d.rolls.Typed)
	typed[key] = total
	d.rolls.Typed = typed
	return d
}

// Bleeding lists those whom the change would let bleed to death, and whom the DM has yet to be asked about.
func (d *Draft) Bleeding() []edit.Bleeding {
	return slices.DeleteFunc(edit.Unaided(d.Before, d.After), func(b edit.Bleeding) bool {
		return slices.ContainsFunc(d.unaided, func(known edit.Bleeding) bool {
			return known.Who.ID == b.Who.ID && known.State.Day == b.State.Day
		})
	})
}

// Answered returns the draft with the DM's answer folded in, and with some deaths confirmed.
func (d Draft) Answered(answer rules.Change, unaided ...edit.Bleeding) Draft {
	d.Change.Include(answer)
	d.unaided = slices.Concat(d.unaided, unaided)
	return d
}

// Save writes the change, unless another writer came first. Document.Reload then shows it.
func (d *Draft) Save(ctx context.Context) error {
	return d.document.file.Load().Commit(ctx, d.Before, d.Passage.Change)
}

// Succumbing lists the afflictions that kill in the time that the change passes, until the DM has confirmed them.
func (d *Draft) Succumbing() []replay.Affliction {
	if d.deadlinesConfirmed {
		return nil
	}
	return edit.Succumbing(d.Before, d.After)
}

// DeathsConfirmed returns the draft with those deaths allowed.
func (d Draft) DeathsConfirmed() Draft {
	d.deadlinesConfirmed = true
	return d
}

// StoppedOn returns the draft passing time only to an earlier day. It reports false unless that is still an advance, and all that it does.
func (d Draft) StoppedOn(day calendar.Day) (Draft, bool) {
	stop, err := edit.MoveToday(d.Before, day)
	possible := err == nil && day > d.Before.Today && d.Change.Settings == nil && len(d.Change.Add) == 0
	d.Change = stop
	return d, possible
}
