package persistence

import (
	"cmp"
	"context"
	"database/sql"
	"os"
	"path/filepath"
	"slices"
	"time"

	"bedrest/persistence/safefile"
)

const (
	// The last backup of each of so many days is kept, and of each of so many months.
	daysKept, monthsKept = 14, 12
	// backupEvery spaces the backups of a campaign that is being worked on.
	backupEvery = 10 * time.Minute
)

// BackUp takes a backup if the campaign has changed since the last one, unless that was only minutes ago and
// it is not `closing`. It uses a connection of its own, and may run beside other work.
func (f *File) BackUp(ctx context.Context, now time.Time, closing bool) error {
	f.backingUp.Lock()
	defer f.backingUp.Unlock()
	if _, err := f.checkInPlace(); err != nil || f.notUpgraded != nil {
		return explain(f.path, err)
	}
	due, err := f.backupDue(now, closing)
	if err != nil || !due {
		return err
	}
	taken := freeBackup(f.path, now, routine)
	if err := copyDatabase(ctx, f.path, taken.Path); err != nil {
		return err
	}
	rotate(taken, routineBackups(f.path))
	return nil
}

func routineBackups(path string) []Backup {
	return slices.DeleteFunc(Backups(path), func(b Backup) bool { return b.Occasion != routine })
}

// backupDue compares the file with the newest backup that it descends from.
func (f *File) backupDue(now time.Time, closing bool) (due bool, err error) {
	known := f.Snapshot().revision
	var current revision
	err = inspect(f.path, mayWrite, func(tx *sql.Tx) error {
		if err := checkVersion(tx); err != nil {
			return err
		}
		if err := checkDescent(tx, known); err != nil {
			return err
		}
		current, err = readRevision(tx)
		return err
	})
	if err != nil {
		return false, err
	}
	for _, backup := range routineBackups(f.path) {
		if at, isAncestor := backup.ancestorOf(f.path, mayWrite); isAncestor {
			recent := now.Sub(backup.Taken).Abs() < backupEvery
			return at != current && (closing || !recent), nil
		}
	}
	return true, nil
}

// ancestorOf reports whether a file is known to descend from the backup, and the backup's revision.
func (b Backup) ancestorOf(path string, mode access) (at revision, isAncestor bool) {
	at, err := b.revision()
	if err == nil {
		err = inspect(path, mode, func(tx *sql.Tx) error { return checkDescent(tx, at) })
	}
	return at, err == nil
}

// rotate thins out the backups that the one just taken descends from. Any other may be the only copy of something.
func rotate(taken Backup, newestFirst []Backup) {
	days, months := map[string]bool{}, map[string]bool{}
	for _, backup := range newestFirst {
		if _, isAncestor := backup.ancestorOf(taken.Path, neverWrite); !isAncestor || backup.Taken.After(taken.Taken) {
			continue
		}
		day, month := backup.Taken.Format(time.DateOnly), backup.Taken.Format("2006-01")
		keep := !days[day] && len(days) < daysKept || !months[month] && len(months) < monthsKept
		days[day], months[month] = true, true
		if !keep && backup.Path != taken.Path {
			_ = os.Remove(backup.Path) // one too many does no harm
		}
	}
}

// copyDatabase fails if any page of the original is damaged, so a bad copy never takes a good one's place.
func copyDatabase(ctx context.Context, from, to string) error {
	if err := os.MkdirAll(filepath.Dir(to), 0o777); err != nil {
		return safefile.ExplainWrite(filepath.Dir(to), err)
	}
	return safefile.WriteAtomic(to, false, func(temporary *os.File) error {
		db, err := connect(from, mayWrite)
		if err != nil {
			return err
		}
		defer db.Close()
		var verdict string
		if err := db.QueryRow("PRAGMA quick_check(1)").Scan(&verdict); err != nil || verdict != "ok" {
			return explain(from, cmp.Or(err, ErrDamaged))
		}
		_, err = db.Exec("VACUUM INTO ?", temporary.Name())
		return explain(to, cmp.Or(err, ctx.Err()))
	})
}

// Rescue writes the campaign from memory to a backup, for when the file is lost. If the file's own folder cannot
// take it, it goes under `otherFolder`. Asked again, it returns the same backup, if that is still there.
func (f *File) Rescue(ctx context.Context, now time.Time, otherFolder string) (Backup, error) {
	f.backingUp.Lock()
	defer f.backingUp.Unlock()
	held := f.Snapshot()
	if backup, done := f.rescues[held.revision]; done && safefile.Exists(backup.Path) {
		return backup, nil
	}
	var firstErr error
	for _, path := range []string{f.path, filepath.Join(otherFolder, filepath.Base(f.path))} {
		backup := freeBackup(path, now, rescued)
		err := safefile.ExplainWrite(BackupFolder(path), os.MkdirAll(BackupFolder(path), 0o777))
		if err == nil {
			err = Create(ctx, backup.Path, held.Campaign)
		}
		if err == nil {
			f.rescues[held.revision] = backup
			return backup, nil
		}
		firstErr = cmp.Or(firstErr, err)
	}
	return Backup{}, firstErr
}
