package persistence

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"syscall"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// What can be wrong with a file. Each reads as the rest of a sentence that starts with its name.
var (
	ErrForeign  = errors.New("is not a Bedrest campaign")
	ErrDamaged  = errors.New("is damaged")
	ErrNewer    = errors.New("was saved by a newer Bedrest; update Bedrest to open it")
	ErrMissing  = errors.New("does not exist")
	ErrExists   = errors.New("already exists")
	ErrDeleted  = errors.New("was deleted or moved while it was open")
	ErrReplaced = errors.New("was replaced by another copy while it was open")
	ErrReadOnly = errors.New("cannot be written: the file or its folder is read-only")
	ErrDiskFull = errors.New("cannot be written: the disk is full")
	ErrBusy     = errors.New("is being written by another program; try again in a moment")
	ErrStale    = errors.New("was just changed by another window or an import; check it and try again")

	ErrClosed = errors.New("is no longer open")

	errHalfWritten = errors.New("cannot be read: a change to it was cut short, and only opening it can take that back")
	errForbidden   = errors.New("cannot be read: permission is denied")
	errNoFolder    = errors.New("cannot be written: its folder does not exist")
	errTooLarge    = errors.New("is larger than the limit of 1 GB")
	errDisk        = errors.New("cannot be read or written: the disk reports an error")
)

// FileError is a fault of the file or the disk, as opposed to a change that was refused.
type FileError struct {
	Path string
	Err  error
}

func (e *FileError) Error() string { return filepath.Base(e.Path) + " " + e.Err.Error() }
func (e *FileError) Unwrap() error { return e.Err }

// refusal carries an error that is about a change, past explain.
type refusal struct{ error }

func damaged(cause error) error { return fmt.Errorf("%w (%w)", ErrDamaged, cause) }

// explain puts a failure in plain words, under the file's name.
func explain(path string, err error) error {
	var (
		refused refusal
		failure *sqlite.Error
		onPath  *fs.PathError
	)
	switch {
	case err == nil:
		return nil
	case errors.As(err, &refused):
		return refused.error
	case errors.Is(err, context.Canceled):
		return err
	case errors.Is(err, ErrDamaged):
	case errors.As(err, &failure):
		err = explainSQLite(failure)
	case errors.Is(err, fs.ErrNotExist):
		err = ErrMissing
	case errors.Is(err, fs.ErrPermission):
		err = errForbidden
	case errors.As(err, &onPath):
		err = fmt.Errorf("cannot be used: %w", onPath.Err)
	}
	return &FileError{path, err}
}

// explainWrite is explain for a failure to make or replace a file.
func explainWrite(path string, err error) error {
	switch {
	case errors.Is(err, fs.ErrExist):
		err = ErrExists
	case errors.Is(err, fs.ErrNotExist):
		err = errNoFolder
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		err = ErrReadOnly
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EFBIG):
		err = ErrDiskFull
	}
	return explain(path, err)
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
		return ErrDiskFull
	case codes.SQLITE_READONLY, codes.SQLITE_CANTOPEN, codes.SQLITE_PERM:
		return ErrReadOnly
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
