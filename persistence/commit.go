package persistence

import (
	"cmp"
	"context"
	"database/sql"
	"errors"

	"bedrest/persistence/safefile"
	"bedrest/persistence/stored"
	"bedrest/rules"
	"bedrest/rules/dice"
)

// ErrNothingToUndo and ErrNothingToRedo come at the two ends of the history.
var (
	ErrNothingToUndo = errors.New("there is nothing to undo")
	ErrNothingToRedo = errors.New("there is nothing to redo")
)

// Commit saves a change that was built against `seen`, rolling any dice it lacks.
// If the campaign has moved on since, it is refused with ErrStale.
func (f *File) Commit(ctx context.Context, seen *rules.Campaign, ch rules.Change) error {
	return f.Update(ctx, func(c *rules.Campaign) (rules.Change, error) {
		if c != seen {
			return ch, &safefile.Error{Path: f.path, Err: ErrStale}
		}
		return ch, nil
	})
}

// Update builds a change against the latest campaign, with other writers locked out, and saves it.
func (f *File) Update(ctx context.Context, build func(*rules.Campaign) (rules.Change, error)) error {
	return f.write(ctx, func(tx *sql.Tx, before *Snapshot) (*rules.Campaign, error) {
		ch, err := build(before.Campaign)
		if err != nil || ch.Empty() {
			return nil, refused(err)
		}
		ch = before.Campaign.Complete(ch, dice.Random)
		after, undo, err := apply(ctx, tx, before.Campaign, ch)
		if err != nil {
			return nil, err
		}
		if _, err := tx.Exec("DELETE FROM history WHERE undone = 1"); err != nil {
			return nil, err
		}
		_, err = tx.Exec("INSERT INTO history (name, flip) VALUES (?, ?)", cmp.Or(ch.Name, "Change"), undo)
		return after, err
	})
}

// Undo takes back the latest change of `seen`. If the campaign has moved on since, it is refused with ErrStale.
func (f *File) Undo(ctx context.Context, seen *rules.Campaign) error {
	return f.applyHistoryRow(ctx, seen, "SELECT id, flip FROM history WHERE undone = 0 ORDER BY id DESC LIMIT 1", ErrNothingToUndo)
}

// Redo makes the change that was last undone again, with the same rolls.
func (f *File) Redo(ctx context.Context, seen *rules.Campaign) error {
	return f.applyHistoryRow(ctx, seen, "SELECT id, flip FROM history WHERE undone = 1 ORDER BY id LIMIT 1", ErrNothingToRedo)
}

// applyHistoryRow applies a history row's change, and leaves the row holding the opposite one.
func (f *File) applyHistoryRow(ctx context.Context, seen *rules.Campaign, find string, none error) error {
	return f.write(ctx, func(tx *sql.Tx, before *Snapshot) (*rules.Campaign, error) {
		if before.Campaign != seen {
			return nil, ErrStale // the change on top is no longer the one that the DM saw named
		}
		var (
			id   int64
			text string
			ch   stored.Change
		)
		if err := tx.QueryRow(find).Scan(&id, &text); errors.Is(err, sql.ErrNoRows) {
			return nil, refusal{none}
		} else if err != nil {
			return nil, unreadable(err)
		}
		if err := decode(text, &ch); err != nil {
			return nil, err
		}
		after, opposite, err := apply(ctx, tx, before.Campaign, ch.Value())
		if err == nil {
			_, err = tx.Exec("UPDATE history SET undone = 1 - undone, flip = ? WHERE id = ?", opposite, id)
		}
		return after, err
	})
}

// apply replays a complete change and stores it, returning the new campaign and the change's opposite.
func apply(ctx context.Context, tx *sql.Tx, before *rules.Campaign, ch rules.Change) (after *rules.Campaign, opposite string, err error) {
	replayed := make(chan error, 1)
	go func() { // beside the writing, which is rolled back if the change is refused
		var err error
		after, err = before.With(ch)
		if err == nil {
			opposite, err = encode(stored.FromChange(before.Inverse(ch)))
		}
		replayed <- refused(err)
	}()
	storeErr := store(ctx, tx, &ch)
	err = cmp.Or(<-replayed, storeErr)
	return after, opposite, err
}

// write runs one transaction on the latest campaign. Memory follows only once the disk has it.
func (f *File) write(ctx context.Context, work func(tx *sql.Tx, before *Snapshot) (*rules.Campaign, error)) error {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if _, err := f.checkInPlace(); err != nil {
		return explain(f.path, err)
	}
	if f.notUpgraded != nil {
		return &safefile.Error{Path: f.path, Err: f.notUpgraded}
	}
	var next Snapshot
	err := transact(f.db, readWrite, func(tx *sql.Tx) (err error) {
		if _, err := f.catchUp(tx); err != nil {
			return err
		}
		before := f.Snapshot()
		next.Campaign, err = work(tx, before)
		if err != nil || next.Campaign == nil {
			return err
		}
		next.revision, err = startRevision(tx, before.revision.count+1)
		if err != nil {
			return err
		}
		return cmp.Or(next.readHistory(tx), ctx.Err())
	})
	if err == nil && next.Campaign != nil {
		f.current.Store(&next)
	}
	return explain(f.path, err)
}

func refused(err error) error {
	if err == nil {
		return nil
	}
	return refusal{err}
}
