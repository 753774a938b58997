package persistence

import (
	"context"
	"database/sql"
	_ "embed"
	"encoding/binary"
	"errors"
	"io"
	"os"
	"time"

	"bedrest/persistence/safefile"
)

const (
	applicationID = 0x42656472 // "Bedr"
	maxFileSize   = 1 << 30
)

//go:embed schema.sql
var schema string

// checkHeader reads the marks in SQLite's file header directly, since opening a stranger's
// database could replay its journal or checkpoint it.
func checkHeader(path string) (os.FileInfo, error) {
	const magic, versionAt, applicationAt, headerSize = "SQLite format 3\x00", 60, 68, 100
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !safefile.IsFile(info.Mode()) {
		return nil, ErrForeign
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	header := make([]byte, headerSize)
	if _, err := io.ReadFull(file, header); err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, err
	}
	switch {
	case string(header[:len(magic)]) != magic || binary.BigEndian.Uint32(header[applicationAt:]) != applicationID:
		return nil, ErrForeign
	case int64(binary.BigEndian.Uint32(header[versionAt:])) > int64(formatVersion()):
		return nil, ErrNewer
	case info.Size() > maxFileSize:
		return nil, errTooLarge
	}
	return file.Stat()
}

// checkVersion repeats the check inside a transaction, in case a newer Bedrest has upgraded the open file.
func checkVersion(tx *sql.Tx) error {
	var version int
	switch err := tx.QueryRow("PRAGMA user_version").Scan(&version); {
	case err != nil:
		return err
	case version > formatVersion():
		return ErrNewer
	case version < 1:
		return damaged(errors.New("it has no format version"))
	case version < formatVersion():
		return ErrReplaced // it was upgraded when it was opened
	}
	return nil
}

// modTimeIsOld reports whether a file's time is old enough that a further write would change it,
// even on a disk that keeps times to two seconds.
func modTimeIsOld(info os.FileInfo) bool { return time.Since(info.ModTime()).Abs() > 4*time.Second }

var (
	readOnly  = &sql.TxOptions{ReadOnly: true}
	readWrite = &sql.TxOptions{}
)

func transact(db *sql.DB, mode *sql.TxOptions, work func(*sql.Tx) error) error {
	tx, err := db.BeginTx(context.Background(), mode)
	if err != nil {
		return err
	}
	if err := work(tx); err != nil {
		_ = tx.Rollback() // SQLite has often rolled back already, and the first error is the cause
		return err
	}
	return tx.Commit()
}
