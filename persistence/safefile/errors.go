// Package safefile writes files whole or not at all, reads no more than a limit, and puts failures in plain words.
package safefile

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"runtime"
	"syscall"
)

// What can be wrong with any file. Each reads as the rest of a sentence that starts with its name.
var (
	ErrMissing   = errors.New("does not exist")
	ErrExists    = errors.New("already exists")
	ErrReadOnly  = errors.New("cannot be written: the file or its folder is read-only")
	ErrDiskFull  = errors.New("cannot be written: the disk is full")
	ErrForbidden = errors.New("cannot be read: permission is denied")
	ErrHeld      = errors.New("is open in another program, such as Excel, or is locked; close it there, and try again")
	errNotAFile  = errors.New("is a link, a folder or a device, which is never replaced")
	errNoFolder  = errors.New("cannot be written: its folder does not exist")
)

// Error is a fault of a file or the disk, as opposed to a change that was refused.
type Error struct {
	Path string
	Err  error
}

func (e *Error) Error() string { return filepath.Base(e.Path) + " " + e.Err.Error() }
func (e *Error) Unwrap() error { return e.Err }

// Explain puts a failure in plain words, under the file's name. One that is already explained is left as it is.
func Explain(path string, err error) error {
	var (
		explained *Error
		onPath    *fs.PathError
	)
	switch {
	case err == nil || errors.Is(err, context.Canceled) || errors.As(err, &explained):
		return err
	case runtime.GOOS == "windows" && (errors.Is(err, sharingViolation) || errors.Is(err, lockViolation)):
		err = ErrHeld
	case errors.Is(err, fs.ErrNotExist):
		err = ErrMissing
	case errors.Is(err, fs.ErrPermission):
		err = ErrForbidden
	case errors.As(err, &onPath):
		err = fmt.Errorf("cannot be used: %w", onPath.Err)
	}
	return &Error{path, err}
}

// ExplainWrite explains a failure to make or replace a file.
func ExplainWrite(path string, err error) error {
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
	return Explain(path, err)
}

// What Windows says of a file that another program holds.
const sharingViolation, lockViolation = syscall.Errno(32), syscall.Errno(33)
