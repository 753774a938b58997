package persistence

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"time"

	"bedrest/persistence/safefile"
)

// Restore puts a backup in a campaign's place, and keeps the file that it replaces among the backups, byte for byte.
// It calls `release`, which must close the campaign if it is open, once the backup is known to be good.
// After that it cannot be cancelled.
func Restore(ctx context.Context, backup Backup, path string, now time.Time, release func()) error {
	if err := cmp.Or(backup.check(), ctx.Err()); err != nil {
		return err
	}
	release()
	kept := freeBackup(path, now, beforeRestore).Path
	for _, suffix := range []string{"", journalSuffix} {
		if !safefile.Exists(path + suffix) {
			continue
		}
		if err := safefile.WriteAtomic(kept+suffix, false, func(to *os.File) error { return copyInto(to, path+suffix) }); err != nil {
			return err
		}
	}
	return safefile.WriteAtomic(path, true, func(to *os.File) error {
		if err := copyInto(to, backup.Path); err != nil {
			return err
		}
		// SQLite would play the old file's journal into the restored one.
		if err := os.Remove(path + journalSuffix); !errors.Is(err, os.ErrNotExist) {
			return err
		}
		return nil
	})
}

func copyInto(to io.Writer, path string) error {
	original, err := os.Open(path)
	if err != nil {
		return explain(path, err)
	}
	defer original.Close()
	_, err = io.Copy(to, original)
	return err
}
