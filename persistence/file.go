// Package persistence keeps a campaign in one SQLite file, saving each change at once with what undoes it.
package persistence

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	_ "modernc.org/sqlite" // the database/sql driver

	"bedrest/persistence/safefile"
	"bedrest/rules"
)

// Extension ends the name of a campaign file.
const Extension = ".bedrest"

// File is an open campaign. Its methods may be called from any goroutine.
type File struct {
	path     string
	identity os.FileInfo // tells this file from another that takes its name
	current  atomic.Pointer[Snapshot]
	closed   atomic.Bool
	// notUpgraded says why a file of an earlier format could not be upgraded, and so takes no changes.
	notUpgraded error

	backingUp sync.Mutex
	rescues   map[revision]Backup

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

// Open reads a campaign to work on, and upgrades one of an earlier format.
// A file that is foreign, damaged or too new is refused untouched.
func Open(path string) (*File, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	f := &File{path: path, rescues: map[revision]Backup{}}
	if f.identity, err = checkHeader(path); err != nil {
		return nil, explain(path, err)
	}
	if f.db, err = connect(path, mayWrite); err != nil {
		return nil, explain(path, err)
	}
	if err := f.loadAndUpgrade(); err != nil {
		return nil, errors.Join(explain(path, err), f.db.Close())
	}
	return f, nil
}

// loadAndUpgrade upgrades a file only once a copy of it has upgraded and loaded whole, and it has been backed up.
func (f *File) loadAndUpgrade() error {
	snapshot, err := loadAnyFormat(f.db)
	if err != nil {
		return err
	}
	f.current.Store(snapshot)
	outdated, err := isOutdated(f.db)
	if err != nil || !outdated {
		return err
	}
	err = copyDatabase(context.Background(), f.path, freeBackup(f.path, time.Now(), beforeUpgrade).Path)
	if err == nil {
		err = explain(f.path, upgrade(f.db))
	}
	if errors.Is(err, ErrDamaged) || errors.Is(err, ErrBusy) {
		return refusal{err}
	}
	if err != nil {
		f.notUpgraded = fmt.Errorf("is from an earlier Bedrest, and takes no changes until it can be upgraded: %w", err)
	}
	return nil
}

// Read returns the campaign in a file without upgrading it.
func Read(path string) (*rules.Campaign, error) { return read(path, mayWrite) } // SQLite may have a killed write to roll back

func read(path string, mode access) (*rules.Campaign, error) {
	if _, err := checkHeader(path); err != nil {
		return nil, explain(path, err)
	}
	db, err := connect(path, mode)
	if err != nil {
		return nil, explain(path, err)
	}
	defer db.Close()
	snapshot, err := loadAnyFormat(db)
	if err != nil {
		return nil, explain(path, err)
	}
	return snapshot.Campaign, nil
}

// access is SQLite's mode for opening a file. Neither mode creates one.
type access string

const (
	mayWrite   access = "rw"
	neverWrite access = "ro"
)

// lockWait is how long to wait for another program's lock. A backup is only looked at, and one that is busy is passed over.
func (a access) lockWait() time.Duration {
	if a == neverWrite {
		return 200 * time.Millisecond
	}
	return 5 * time.Second
}

func connect(path string, mode access) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	// The default rollback journal keeps the one file whole between changes, so a sync folder copies all of it.
	options := url.Values{
		"mode": {string(mode)}, "_txlock": {"immediate"}, "_error_rc": {"1"},
		"_pragma": {fmt.Sprintf("busy_timeout(%d)", mode.lockWait().Milliseconds()), "trusted_schema(0)", "cache_size(-512)", "synchronous(extra)", "fullfsync(1)"},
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
	f.closed.Store(true)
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
	if f.notUpgraded != nil || f.seen != nil && f.seen.ModTime().Equal(info.ModTime()) && f.seen.Size() == info.Size() && modTimeIsOld(info) {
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
	case f.closed.Load():
		return nil, ErrClosed
	case errors.Is(err, os.ErrNotExist):
		return nil, ErrDeleted
	case err == nil && !os.SameFile(info, f.identity):
		return nil, ErrReplaced
	}
	return info, err
}

// catchUp reloads the campaign if the file has moved on along the same history.
func (f *File) catchUp(tx *sql.Tx) (changed bool, err error) {
	// SQLite trusts its cached pages if the file has had as many writes, which a copy written over it may have too.
	if _, err := tx.Exec("PRAGMA shrink_memory"); err != nil {
		return false, err
	}
	if err := checkVersion(tx); err != nil {
		return false, err
	}
	known := f.Snapshot().revision
	found, err := readRevision(tx)
	if err != nil || found == known {
		return false, err
	}
	if err := checkDescent(tx, known); err != nil {
		return false, err
	}
	snapshot, err := load(tx)
	if err != nil {
		return false, err
	}
	f.current.Store(snapshot)
	return true, nil
}

// Lost reports whether an error means that this file may no longer hold the campaign, so that memory has the only copy.
func (f *File) Lost(err error) bool {
	var onFile *safefile.Error
	if !errors.As(err, &onFile) || onFile.Path != f.path {
		return false
	}
	return slices.ContainsFunc([]error{ErrDeleted, ErrReplaced, ErrDamaged, ErrNewer, safefile.ErrMissing, safefile.ErrForbidden, errDisk}, func(loss error) bool { return errors.Is(err, loss) })
}
