package persistence

import (
	"database/sql"
	"fmt"
	"time"
)

// upgrades[n] takes a file from format n+1 to the next. A released format's fixture in testdata must open whole for good.
var upgrades []string

func formatVersion() int { return len(upgrades) + 1 }

// upgrade brings an older file to the current format in one transaction, after backing it up.
func (f *File) upgrade() error {
	var version int
	if err := f.db.QueryRow("PRAGMA user_version").Scan(&version); err != nil || version < 1 || version >= formatVersion() {
		return err
	}
	if err := copyDatabase(f.path, backupPath(f.path, time.Now(), beforeUpgrade)); err != nil {
		return refusal{err}
	}
	return transact(f.db, readWrite, func(tx *sql.Tx) error {
		// Asked again under the lock, in case another window got here first.
		if err := tx.QueryRow("PRAGMA user_version").Scan(&version); err != nil {
			return err
		}
		for ; version < formatVersion(); version++ {
			if _, err := tx.Exec(fmt.Sprintf("%s; PRAGMA user_version = %d", upgrades[version-1], version+1)); err != nil {
				return err
			}
		}
		return nil
	})
}
