package persistence

import (
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
)

// upgrades[n] takes a file from format n+1 to the next. A released format's fixture in testdata must open whole for good.
var upgrades = []func(*sql.Tx) error{upgradeToFormat2}

func formatVersion() int { return len(upgrades) + 1 }

func isOutdated(db *sql.DB) (bool, error) {
	var version int
	err := db.QueryRow("PRAGMA user_version").Scan(&version)
	return version >= 1 && version < formatVersion(), err
}

// upgrade brings a file to the current format in one transaction.
func upgrade(db *sql.DB) error {
	return transact(db, readWrite, func(tx *sql.Tx) error {
		var version int
		// Asked under the lock, in case another window got here first.
		if err := tx.QueryRow("PRAGMA user_version").Scan(&version); err != nil {
			return err
		}
		if err := checkTables(tx); err != nil {
			return err
		}
		for ; version < formatVersion(); version++ {
			if err := upgrades[version-1](tx); err != nil {
				return err
			}
			if _, err := tx.Exec(fmt.Sprintf("PRAGMA user_version = %d", version+1)); err != nil {
				return err
			}
		}
		return nil
	})
}

// loadUpgradedCopy reads a file of an earlier format, and leaves it as it is.
func loadUpgradedCopy(db *sql.DB) (*Snapshot, error) {
	folder, err := os.MkdirTemp("", "bedrest")
	if err != nil {
		return nil, refusal{err}
	}
	defer os.RemoveAll(folder)
	path := filepath.Join(folder, "copy")
	if _, err := db.Exec("VACUUM INTO ?", path); err != nil {
		return nil, err
	}
	copied, err := connect(path, mayWrite)
	if err != nil {
		return nil, err
	}
	defer copied.Close()
	if err := upgrade(copied); err != nil {
		return nil, err
	}
	return loadAnyFormat(copied)
}

func loadAnyFormat(db *sql.DB) (snapshot *Snapshot, err error) {
	outdated, err := isOutdated(db)
	if err != nil {
		return nil, err
	}
	if outdated {
		return loadUpgradedCopy(db)
	}
	err = transact(db, readOnly, func(tx *sql.Tx) error {
		if err := checkVersion(tx); err != nil {
			return err
		}
		snapshot, err = load(tx)
		return err
	})
	return snapshot, err
}
