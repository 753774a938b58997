package persistence

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"bedrest/persistence/safefile"
	"bedrest/rules"
)

var errWouldOverwriteCampaign = errors.New("is a campaign, or is named like one; an export never overwrites a campaign")

// Create writes a campaign to a new file, with nothing to undo. It never overwrites.
func Create(ctx context.Context, path string, c *rules.Campaign) error {
	return safefile.WriteAtomic(path, false, func(temporary *os.File) error {
		db, err := connect(temporary.Name(), mayWrite)
		if err != nil {
			return err
		}
		err = transact(db, readWrite, func(tx *sql.Tx) error {
			marks := fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d;", applicationID, formatVersion())
			if _, err := tx.Exec(marks + schema); err != nil {
				return err
			}
			if _, err := startRevision(tx, 0); err != nil {
				return err
			}
			whole := c.AsChange()
			return store(ctx, tx, &whole)
		})
		closeErr := db.Close()
		if !safefile.Exists(path) {
			_ = os.Remove(path + journalSuffix) // SQLite would play an earlier file's journal into this one
		}
		return explain(path, cmp.Or(err, closeErr, ctx.Err()))
	})
}

// Export writes a file that is not a campaign. It replaces another file only if told to, and a campaign never.
func Export(path string, replace bool, write func(io.Writer) error) error {
	_, err := checkHeader(path)
	name := strings.ToLower(path)
	if strings.HasSuffix(strings.TrimSuffix(name, journalSuffix), Extension) || err == nil || errors.Is(err, ErrNewer) || errors.Is(err, errTooLarge) {
		return &safefile.Error{Path: path, Err: errWouldOverwriteCampaign}
	}
	if errors.Is(err, os.ErrPermission) {
		return explain(path, err) // it might be one
	}
	return safefile.WriteAtomic(path, replace, func(temporary *os.File) error { return write(temporary) })
}

const journalSuffix = "-journal"

// NameOf is the name of a campaign that is called after its file.
func NameOf(path string) string {
	name := filepath.Base(path)
	if strings.EqualFold(filepath.Ext(name), Extension) && len(name) > len(Extension) {
		return name[:len(name)-len(Extension)]
	}
	return name
}
