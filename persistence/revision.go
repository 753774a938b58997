package persistence

import (
	"database/sql"
	"math/rand/v2"
)

// revision names the state of a campaign after so many writes. The random token tells apart two campaigns,
// or two copies of one that have gone separate ways. A file lists every revision that it has been through.
type revision struct{ count, token int64 }

func readRevision(tx *sql.Tx) (r revision, err error) {
	err = tx.QueryRow("SELECT revision, token FROM campaign").Scan(&r.count, &r.token)
	return r, unreadable(err)
}

func startRevision(tx *sql.Tx, count int64) (revision, error) {
	r := revision{count, rand.Int64()}
	if _, err := tx.Exec("UPDATE campaign SET revision = ?, token = ?", r.count, r.token); err != nil {
		return r, err
	}
	_, err := tx.Exec("INSERT INTO revisions (count, token) VALUES (?, ?)", r.count, r.token)
	return r, err
}

// descendsFrom reports whether a file is the same campaign as a revision, at that point of its history or further along.
func descendsFrom(tx *sql.Tx, r revision) (descends bool, err error) {
	err = tx.QueryRow("SELECT EXISTS (SELECT 1 FROM revisions WHERE count = ? AND token = ?)", r.count, r.token).Scan(&descends)
	return descends, unreadable(err)
}

// checkDescent returns ErrReplaced unless a file descends from a revision.
func checkDescent(tx *sql.Tx, r revision) error {
	descends, err := descendsFrom(tx, r)
	if err == nil && !descends {
		return ErrReplaced
	}
	return err
}
