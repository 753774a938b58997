package persistence

import (
	"cmp"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"bedrest/persistence/safefile"
	"bedrest/persistence/stored"
	"bedrest/rules/calendar"
)

const backupTime = "2006-01-02 15.04.05"

// Occasion says why a backup was taken. One that has an occasion is never removed.
type Occasion string

const (
	routine       Occasion = ""
	beforeUpgrade Occasion = "before upgrade"
	beforeRestore Occasion = "before restore"
	rescued       Occasion = "rescued"
)

// Backup is an earlier copy of a campaign, itself a campaign file. Nothing here ever writes to one.
type Backup struct {
	Path     string
	Taken    time.Time
	Occasion Occasion
}

// BackupFolder is beside the campaign, so that it moves and syncs with it.
func BackupFolder(path string) string {
	return filepath.Join(filepath.Dir(path), NameOf(path)+" backups")
}

// freeBackup names a new backup, a second later for each name that is taken.
func freeBackup(path string, now time.Time, occasion Occasion) Backup {
	for taken := now.Truncate(time.Second); ; taken = taken.Add(time.Second) {
		name := strings.TrimSpace(taken.Format(backupTime)+" "+string(occasion)) + Extension
		if backup := (Backup{filepath.Join(BackupFolder(path), name), taken, occasion}); !safefile.Exists(backup.Path) {
			return backup
		}
	}
}

// Backups lists a campaign's backups, the newest first. Other files in their folder are left alone.
func Backups(path string) []Backup {
	var backups []Backup
	files, _ := os.ReadDir(BackupFolder(path)) // no folder, no backups
	for _, file := range files {
		name, ours := strings.CutSuffix(file.Name(), Extension)
		taken, err := time.ParseInLocation(backupTime, name[:min(len(name), len(backupTime))], time.Local)
		if ours && err == nil {
			occasion := Occasion(strings.TrimSpace(name[len(backupTime):]))
			backups = append(backups, Backup{filepath.Join(BackupFolder(path), file.Name()), taken, occasion})
		}
	}
	// Within one second, a backup with an occasion is the later: it was taken of what the routine one led to.
	slices.SortFunc(backups, func(a, b Backup) int { return cmp.Or(b.Taken.Compare(a.Taken), cmp.Compare(b.Occasion, a.Occasion)) })
	return backups
}

// Today reads the campaign's date in a backup, without loading the rest.
func (b Backup) Today() (string, error) {
	if _, err := checkHeader(b.Path); err != nil {
		return "", explain(b.Path, err)
	}
	var (
		today calendar.Day
		spec  stored.Calendar
	)
	err := inspect(b.Path, neverWrite, func(tx *sql.Tx) error {
		var text string
		if err := tx.QueryRow("SELECT today, calendar FROM campaign").Scan(&today, &text); err != nil {
			return unreadable(err)
		}
		return decode(text, &spec)
	})
	if err != nil {
		return "", err
	}
	cal, err := calendar.New(spec.Value())
	if err != nil || !cal.Holds(today) {
		return "", &safefile.Error{Path: b.Path, Err: ErrDamaged}
	}
	return cal.Long(today), nil
}

func (b Backup) revision() (r revision, err error) {
	if _, err := checkHeader(b.Path); err != nil {
		return r, err
	}
	err = inspect(b.Path, neverWrite, func(tx *sql.Tx) error {
		r, err = readRevision(tx)
		return err
	})
	return r, err
}

// check reads a backup whole.
func (b Backup) check() error {
	_, err := read(b.Path, neverWrite)
	return err
}

// inspect reads from a file over a connection of its own.
func inspect(path string, mode access, look func(*sql.Tx) error) error {
	db, err := connect(path, mode)
	if err != nil {
		return explain(path, err)
	}
	defer db.Close()
	return explain(path, transact(db, readOnly, func(tx *sql.Tx) error {
		if err := checkTables(tx); err != nil {
			return err
		}
		return look(tx)
	}))
}

// NewestGoodBackup is the newest backup that opens whole, or has no Path if none does.
// `unread` says why any newer one that is not known to be damaged was passed over.
func NewestGoodBackup(path string) (good Backup, unread []error) {
	for _, backup := range Backups(path) {
		err := backup.check()
		if err == nil {
			return backup, unread
		}
		if !errors.Is(err, ErrDamaged) && !errors.Is(err, ErrForeign) {
			unread = append(unread, err)
		}
	}
	return Backup{}, unread
}
