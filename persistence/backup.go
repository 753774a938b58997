package persistence

import (
	"cmp"
	"database/sql"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"bedrest/rules"
	"bedrest/rules/calendar"
)

const (
	backupTime = "2006-01-02 15.04.05"
	// The last backup of each of so many days is kept, and of each of so many months.
	daysKept, monthsKept = 14, 12
	// backupEvery spaces the backups of a campaign that is being worked on.
	backupEvery = 10 * time.Minute

	beforeUpgrade, beforeRestore = "before upgrade", "before restore"
)

// Backup is an earlier copy of a campaign, itself a campaign file.
type Backup struct {
	Path  string
	Taken time.Time
	// Occasion is empty for an automatic backup. One that has an occasion is never rotated away.
	Occasion string
}

// BackupFolder is beside the campaign, so that it moves and syncs with it.
func BackupFolder(path string) string {
	return filepath.Join(filepath.Dir(path), NameOf(path)+" backups")
}

func backupPath(path string, now time.Time, occasion string) string {
	return filepath.Join(BackupFolder(path), strings.TrimSpace(now.Format(backupTime)+" "+occasion)+Extension)
}

// Backups lists a campaign's backups, the newest first. Other files in their folder are left alone.
func Backups(path string) []Backup {
	var backups []Backup
	files, _ := os.ReadDir(BackupFolder(path)) // no folder, no backups
	for _, file := range slices.Backward(files) {
		name, ours := strings.CutSuffix(file.Name(), Extension)
		if taken, err := time.ParseInLocation(backupTime, name[:min(len(name), len(backupTime))], time.Local); ours && err == nil {
			backups = append(backups, Backup{filepath.Join(BackupFolder(path), file.Name()), taken, strings.TrimSpace(name[len(backupTime):])})
		}
	}
	return backups
}

// Today reads the campaign's date in a backup, without loading the rest.
func (b Backup) Today() (string, error) {
	date, _, err := peek(b.Path)
	return date, explain(b.Path, err)
}

func peek(path string) (date string, at revision, err error) {
	if _, err := checkHeader(path); err != nil {
		return "", at, err
	}
	db, err := connect(path)
	if err != nil {
		return "", at, err
	}
	defer db.Close()
	var (
		today rules.Day
		text  string
		spec  calendar.Spec
	)
	err = transact(db, readOnly, func(tx *sql.Tx) error {
		if err := checkTables(tx); err != nil {
			return err
		}
		return unreadable(tx.QueryRow("SELECT revision, token, today, calendar FROM campaign").Scan(&at.count, &at.token, &today, &text))
	})
	if err = cmp.Or(err, decode(text, &spec)); err != nil {
		return "", at, err
	}
	cal, err := calendar.New(spec)
	if err != nil || !cal.Holds(today) {
		return "", at, ErrDamaged
	}
	return cal.Long(today), at, nil
}

// NewestGoodBackup is the newest backup that opens whole.
func NewestGoodBackup(path string) (Backup, bool) {
	for _, backup := range Backups(path) {
		if file, err := Open(backup.Path); err == nil {
			return backup, file.Close() == nil
		}
	}
	return Backup{}, false
}

// BackUp takes a backup if the campaign has changed since the last one, unless that was only minutes ago and
// it is not `closing`. It uses a connection of its own, and may run beside other work.
func (f *File) BackUp(now time.Time, closing bool) error {
	f.backingUp.Lock()
	defer f.backingUp.Unlock()
	if _, err := f.checkInPlace(); err != nil {
		return explain(f.path, err)
	}
	automatic := slices.DeleteFunc(Backups(f.path), func(b Backup) bool { return b.Occasion != "" || b.Taken.After(now) })
	if len(automatic) > 0 {
		_, at, err := peek(automatic[0].Path)
		if err == nil && (at == f.Snapshot().revision || !closing && now.Sub(automatic[0].Taken) < backupEvery) {
			return nil
		}
	}
	taken := Backup{Path: backupPath(f.path, now, ""), Taken: now}
	if err := copyDatabase(f.path, taken.Path); err != nil {
		return err
	}
	rotate(append([]Backup{taken}, slices.DeleteFunc(automatic, func(b Backup) bool { return b.Path == taken.Path })...))
	return nil
}

// copyDatabase fails if any page of the original is damaged, so a bad copy never takes a good one's place.
func copyDatabase(from, to string) error {
	if err := os.MkdirAll(filepath.Dir(to), 0o777); err != nil {
		return explainWrite(filepath.Dir(to), err)
	}
	return place(to, true, func(temporary *os.File) error {
		db, err := connect(from)
		if err != nil {
			return err
		}
		defer db.Close()
		var verdict string
		if err := db.QueryRow("PRAGMA quick_check(1)").Scan(&verdict); err != nil || verdict != "ok" {
			return refusal{explain(from, cmp.Or(err, ErrDamaged))}
		}
		_, err = db.Exec("VACUUM INTO ?", temporary.Name())
		return err
	})
}

func rotate(newestFirst []Backup) {
	days, months := map[string]bool{}, map[string]bool{}
	for _, backup := range newestFirst {
		day, month := backup.Taken.Format(time.DateOnly), backup.Taken.Format("2006-01")
		keep := !days[day] && len(days) < daysKept || !months[month] && len(months) < monthsKept
		if days[day], months[month] = true, true; !keep {
			_ = os.Remove(backup.Path) // one too many does no harm
		}
	}
}

// Restore puts a backup in a campaign's place, and keeps the file that it replaces among the backups, byte for byte.
// The campaign must not be open in this window.
func Restore(backup Backup, path string, now time.Time) error {
	file, err := Open(backup.Path)
	if err != nil {
		return err
	}
	if err := file.Close(); err != nil {
		return err
	}
	kept := backupPath(path, now, beforeRestore)
	for exists(kept) {
		now = now.Add(time.Second)
		kept = backupPath(path, now, beforeRestore)
	}
	for _, suffix := range []string{"", journalSuffix} {
		if exists(path + suffix) {
			if err := copyFile(path+suffix, kept+suffix, false); err != nil {
				return err
			}
		}
	}
	if err := os.Remove(path + journalSuffix); err != nil && !errors.Is(err, os.ErrNotExist) {
		return explainWrite(path, err)
	}
	return copyFile(backup.Path, path, true)
}

func copyFile(from, to string, replace bool) error {
	original, err := os.Open(from)
	if err != nil {
		return explain(from, err)
	}
	defer original.Close()
	return place(to, replace, func(temporary *os.File) error {
		_, err := io.Copy(temporary, original)
		return err
	})
}
