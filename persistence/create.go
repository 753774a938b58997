package persistence

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"bedrest/rules"
)

var errWouldOverwriteCampaign = errors.New("is a campaign, or is named like one; an export never overwrites a campaign")

// Create writes a campaign to a new file, with nothing to undo. It never overwrites.
func Create(ctx context.Context, path string, c *rules.Campaign) error {
	return writeAtomic(path, false, func(temporary *os.File) error {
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
		return cmp.Or(err, closeErr, ctx.Err())
	})
}

// Export writes a file that is not a campaign. It replaces another file only if told to, and a campaign never.
func Export(path string, replace bool, write func(io.Writer) error) error {
	_, err := checkHeader(path)
	name := strings.ToLower(path)
	if strings.HasSuffix(strings.TrimSuffix(name, journalSuffix), Extension) || err == nil || errors.Is(err, ErrNewer) || errors.Is(err, errTooLarge) {
		return &FileError{path, errWouldOverwriteCampaign}
	}
	if errors.Is(err, os.ErrPermission) {
		return explain(path, err) // it might be one
	}
	return writeAtomic(path, replace, func(temporary *os.File) error { return write(temporary) })
}

const journalSuffix = "-journal"

// writeAtomic fills a temporary file and only then gives it its name, so that a failure leaves nothing half written.
func writeAtomic(path string, replace bool, fill func(temporary *os.File) error) error {
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	if info, err := os.Lstat(path); err == nil && (!replace || !info.Mode().IsRegular()) {
		return &FileError{path, ErrExists}
	}
	temporary, err := createNew(filepath.Join(filepath.Dir(path), ".bedrest-"+strconv.FormatUint(rand.Uint64(), 36)+".tmp"))
	if err != nil {
		return explainWrite(path, err)
	}
	defer os.Remove(temporary.Name())
	if err = fill(temporary); err == nil {
		err = temporary.Sync()
	}
	if err = cmp.Or(err, temporary.Close()); err == nil && !replace {
		err = claim(path)
	}
	if err == nil {
		err = os.Rename(temporary.Name(), path)
		syncFolder(filepath.Dir(path))
	}
	return explainWrite(path, err)
}

func createNew(path string) (*os.File, error) {
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
}

// claim takes a name that nobody else has, and clears any journal left by an earlier file of that name,
// which SQLite would otherwise play into the new one.
func claim(path string) error {
	file, err := createNew(path)
	if err != nil {
		return err
	}
	if strings.HasSuffix(path, Extension) {
		_ = os.Remove(path + journalSuffix)
	}
	return file.Close()
}

// syncFolder makes a new name outlast a power cut, where the system can; Windows cannot.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}

// NameOf is the name of a campaign that is called after its file.
func NameOf(path string) string {
	name := filepath.Base(path)
	if strings.EqualFold(filepath.Ext(name), Extension) && len(name) > len(Extension) {
		return name[:len(name)-len(Extension)]
	}
	return name
}

// FileName turns a campaign's name into one that every system allows for a file.
func FileName(name, extension string) string {
	safe := strings.Map(func(r rune) rune {
		if strings.ContainsRune(`<>:"/\|?*`, r) || r < ' ' {
			return '-'
		}
		return r
	}, name)
	const mostBytes = 200
	return strings.Trim(strings.ToValidUTF8(safe[:min(len(safe), mostBytes)], ""), ". ") + extension
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// FreePath numbers a name until no file in a folder has it.
func FreePath(folder, name, extension string) string {
	path := filepath.Join(folder, FileName(name, extension))
	for n := 2; exists(path); n++ {
		path = filepath.Join(folder, FileName(name, " "+strconv.Itoa(n)+extension))
	}
	return path
}
