package persistence

import (
	"database/sql"
	"slices"
	"testing"
)

// FillDisk makes SQLite answer as it does when the disk has no room for another page.
func (f *File) FillDisk() error {
	_, err := f.db.Exec("PRAGMA max_page_count = 1")
	return err
}

// AddUpgrade stands in a later format for the length of a test.
func AddUpgrade(t *testing.T, statement string) {
	released := upgrades
	upgrades = slices.Concat(released, []func(*sql.Tx) error{func(tx *sql.Tx) error {
		_, err := tx.Exec(statement)
		return err
	}})
	t.Cleanup(func() { upgrades = released })
}
