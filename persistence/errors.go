package persistence

import (
	"errors"
	"fmt"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"

	"bedrest/persistence/safefile"
)

// What can be wrong with a campaign's file. Each reads as the rest of a sentence that starts with its name.
var (
	ErrForeign  = errors.New("is not a Bedrest campaign")
	ErrDamaged  = errors.New("is damaged")
	ErrNewer    = errors.New("was saved by a newer Bedrest; update Bedrest to open it")
	ErrDeleted  = errors.New("was deleted or moved while it was open")
	ErrReplaced = errors.New("was replaced by another copy while it was open")
	ErrBusy     = errors.New("is being written by another program; try again in a moment")
	ErrStale    = errors.New("was just changed by another window or an import; check it and try again")

	ErrClosed = errors.New("is no longer open")

	errHalfWritten = errors.New("cannot be read: a change to it was cut short, and only opening it can take that back")
	errTooLarge    = errors.New("is larger than the limit of 1 GB")
	errDisk        = errors.New("cannot be read or written: the disk reports an error")
)

// refusal carries an error that is about a change, past explain.
type refusal struct{ error }

func damaged(cause error) error { return fmt.Errorf("%w (%w)", ErrDamaged, cause) }

// explain puts a failure of a campaign's file in plain words, under its name.
func explain(path string, err error) error {
	var (
		refused refusal
		failure *sqlite.Error
	)
	if errors.As(err, &refused) {
		return refused.error
	}
	if !errors.Is(err, ErrDamaged) && errors.As(err, &failure) {
		err = explainSQLite(failure)
	}
	return safefile.Explain(path, err)
}

func explainSQLite(err *sqlite.Error) error {
	const primaryCode = 0xff
	switch err.Code() {
	case codes.SQLITE_READONLY_DBMOVED:
		return ErrReplaced
	case codes.SQLITE_READONLY_ROLLBACK:
		return errHalfWritten
	}
	switch err.Code() & primaryCode {
	case codes.SQLITE_FULL:
		return safefile.ErrDiskFull
	case codes.SQLITE_READONLY, codes.SQLITE_CANTOPEN, codes.SQLITE_PERM:
		return safefile.ErrReadOnly
	case codes.SQLITE_BUSY, codes.SQLITE_LOCKED:
		return ErrBusy
	case codes.SQLITE_IOERR:
		return errDisk
	case codes.SQLITE_CORRUPT, codes.SQLITE_NOTADB:
		return ErrDamaged
	case codes.SQLITE_ERROR, codes.SQLITE_CONSTRAINT, codes.SQLITE_MISMATCH: // its tables are not as Bedrest made them
		return damaged(err)
	}
	return fmt.Errorf("cannot be used: %w", err)
}

// unreadable counts a row that is missing, or of the wrong shape, as damage.
func unreadable(err error) error {
	var failure *sqlite.Error
	if err == nil || errors.Is(err, ErrDamaged) || errors.As(err, &failure) {
		return err
	}
	return damaged(err)
}
