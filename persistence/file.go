// Package persistence keeps a campaign in one SQLite file, saving each change at once with what undoes it.
package persistence

import (
	"database/sql"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"

	"bedrest/rules"

	_ "modernc.org/sqlite" // the database/sql driver
)

// Extension ends the name of a campaign file.
const Extension = ".bedrest"

// File is an open campaign. Its methods may be called from any goroutine.
type File struct {
	path     string
	identity os.FileInfo // tells this file from another that takes its name
	current  atomic.Pointer[Snapshot]

	backingUp sync.Mutex

	mutex sync.Mutex
	db    *sql.DB
	seen  os.FileInfo // as of the last look for outside changes
}

// Snapshot is what a file held when it was last read or written.
type Snapshot struct {
	Campaign *rules.Campaign
	// Undo and Redo name the changes that those would act on; each is empty when there is none.
	Undo, Redo string
	revision   revision
}

// revision counts writes. The random token tells apart two copies that have each had as many.
type revision struct{ count, token int64 }

// Open reads a campaign. A file that is foreign, damaged or too new is refused untouched.
func Open(path string) (*File, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	f := &File{path: path}
	if f.identity, err = checkHeader(path); err != nil {
		return nil, explain(path, err)
	}
	if f.db, err = connect(path); err != nil {
		return nil, explain(path, err)
	}
	if err = explain(path, f.upgrade()); err == nil {
		_, err = f.Refresh()
	}
	if err != nil {
		return nil, errors.Join(err, f.db.Close())
	}
	return f, nil
}

func connect(path string) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	// The default rollback journal keeps the one file whole between changes, so a sync folder copies all of it.
	options := url.Values{
		"mode": {"rw"}, "_txlock": {"immediate"}, "_error_rc": {"1"},
		"_pragma": {"busy_timeout(5000)", "trusted_schema(0)", "cache_size(-512)", "synchronous(extra)", "fullfsync(1)"},
	}
	location := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: options.Encode()}
	db, err := sql.Open("sqlite", location.String())
	if err == nil {
		db.SetMaxOpenConns(1)
	}
	return db, err
}

// Path is the file's absolute path.
func (f *File) Path() string { return f.path }

// Snapshot returns what the file held when it was last read or written.
func (f *File) Snapshot() *Snapshot { return f.current.Load() }

// Campaign is short for Snapshot().Campaign.
func (f *File) Campaign() *rules.Campaign { return f.Snapshot().Campaign }

// Close releases the file. There is nothing left to save.
func (f *File) Close() error {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return f.db.Close()
}

// Refresh picks up what another window or an import has written, and reports whether there was anything.
// It costs one stat when there is not.
func (f *File) Refresh() (changed bool, err error) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	info, err := f.checkInPlace()
	if err != nil {
		return false, explain(f.path, err)
	}
	if f.seen != nil && f.seen.ModTime().Equal(info.ModTime()) && f.seen.Size() == info.Size() && settled(info) {
		return false, nil
	}
	err = transact(f.db, readOnly, func(tx *sql.Tx) (err error) {
		changed, err = f.catchUp(tx)
		return err
	})
	if err == nil {
		f.seen = info
	}
	return changed, explain(f.path, err)
}

// checkInPlace makes sure that the path still leads to the file that was opened.
func (f *File) checkInPlace() (os.FileInfo, error) {
	info, err := os.Stat(f.path)
	switch {
	case errors.Is(err, os.ErrNotExist):
		return nil, ErrDeleted
	case err == nil && !os.SameFile(info, f.identity):
		return nil, ErrReplaced
	}
	return info, err
}

// catchUp reloads the campaign if the file has moved on.
func (f *File) catchUp(tx *sql.Tx) (changed bool, err error) {
	if err := checkVersion(tx); err != nil {
		return false, err
	}
	if known := f.Snapshot(); known != nil {
		switch found, err := readRevision(tx); {
		case err != nil || found == known.revision:
			return false, err
		case found.count <= known.revision.count:
			return false, ErrReplaced // another copy was written over it
		}
	}
	snapshot, err := load(tx)
	if err == nil {
		f.current.Store(snapshot)
	}
	return err == nil, err
}
