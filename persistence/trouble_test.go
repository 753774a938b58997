//go:build linux

package persistence_test

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"bedrest/persistence"
	"bedrest/persistence/safefile"
	"bedrest/rules"
	"bedrest/rules/journal"
	"bedrest/rules/scenario"
)

// asOrdinaryUser lets permissions bite even when the tests run as root.
func asOrdinaryUser(t *testing.T) {
	const nobody = 65534
	if os.Geteuid() == 0 {
		scenario.Must(t, syscall.Seteuid(nobody))
		t.Cleanup(func() { scenario.Must(t, syscall.Seteuid(0)) })
	}
}

func TestTroubleWithTheDiskIsPlainAndLosesNothing(t *testing.T) {
	asOrdinaryUser(t)
	lock := func(t *testing.T, path string, mode os.FileMode) {
		scenario.Must(t, os.Chmod(path, mode))
		t.Cleanup(func() { _ = os.Chmod(path, 0o700) })
	}
	for name, c := range map[string]struct {
		before func(*testing.T, string)
		after  func(*testing.T, *persistence.File) error
		want   error
	}{
		"full disk":        {after: func(_ *testing.T, f *persistence.File) error { return f.FillDisk() }, want: safefile.ErrDiskFull},
		"read-only file":   {before: func(t *testing.T, path string) { lock(t, path, 0o400) }, want: safefile.ErrReadOnly},
		"read-only folder": {before: func(t *testing.T, path string) { lock(t, filepath.Dir(path), 0o500) }, want: safefile.ErrReadOnly},
		"deleted":          {after: func(_ *testing.T, f *persistence.File) error { return os.Remove(f.Path()) }, want: persistence.ErrDeleted},
		"replaced": {after: func(t *testing.T, f *persistence.File) error {
			return os.Rename(create(t, "other.bedrest"), f.Path())
		}, want: persistence.ErrReplaced},
		"written over": {after: func(t *testing.T, f *persistence.File) error {
			other := create(t, "other.bedrest")
			scenario.Must(t, errors.Join(wound(open(t, other)), wound(f), f.Undo(t.Context(), f.Campaign())))
			return os.WriteFile(f.Path(), read(t, other), 0o600)
		}, want: persistence.ErrReplaced},
	} {
		t.Run(name, func(t *testing.T) {
			path := create(t, "a.bedrest")
			if c.before != nil {
				c.before(t, path)
			}
			file := open(t, path)
			if c.after != nil {
				scenario.Must(t, c.after(t, file))
			}
			note := journal.NewEntry(1, 0, journal.Note)
			note.Note = strings.Repeat("long ", 4000)
			if err := file.Commit(t.Context(), file.Campaign(), rules.Record("Note", note)); !errors.Is(err, c.want) || err.Error() != "a.bedrest "+c.want.Error() {
				t.Fatalf("got %v, want %v", err, c.want)
			}
			elsewhere := filepath.Join(t.TempDir(), "copy.bedrest")
			scenario.Must(t, persistence.Create(t.Context(), elsewhere, file.Campaign()))
			if got, want := scenario.Describe(open(t, elsewhere).Campaign()), scenario.Describe(scenario.New(t, party)); got != want {
				t.Error("the copy is not the campaign")
			}
		})
	}
}

func TestARealFullDisk(t *testing.T) {
	folder := t.TempDir()
	if syscall.Mount("tmpfs", folder, "tmpfs", 0, "size=128k") != nil {
		t.Skip("needs the right to mount a small disk")
	}
	t.Cleanup(func() { scenario.Must(t, syscall.Unmount(folder, 0)) })
	path := filepath.Join(folder, "a.bedrest")
	scenario.Must(t, persistence.Create(t.Context(), path, scenario.New(t, party)))
	file, filler := open(t, path), filepath.Join(folder, "filler")
	if os.WriteFile(filler, make([]byte, 1<<20), 0o600) == nil {
		t.Fatal("the disk did not fill")
	}
	for _, err := range []error{wound(file), persistence.Create(t.Context(), filepath.Join(folder, "b.bedrest"), file.Campaign())} {
		if !errors.Is(err, safefile.ErrDiskFull) {
			t.Errorf("got %v", err)
		}
	}
	scenario.Must(t, errors.Join(os.Remove(filler), wound(file)))
	if len(open(t, path).Campaign().Journal()) != 3 {
		t.Error("the campaign did not go on once there was room")
	}
}

func TestABusyOrUnreadableBackupIsNotCalledDamaged(t *testing.T) {
	asOrdinaryUser(t)
	path := create(t, "a.bedrest")
	file := open(t, path)
	for day := range 3 {
		scenario.Must(t, errors.Join(wound(file), file.BackUp(t.Context(), noon.AddDate(0, 0, day), true)))
	}
	backups := persistence.Backups(path)
	writer, err := sql.Open("sqlite", backups[0].Path)
	scenario.Must(t, err)
	defer writer.Close()
	_, err = writer.Exec("BEGIN EXCLUSIVE")
	scenario.Must(t, errors.Join(err, os.Chmod(backups[1].Path, 0)))
	good, unread := persistence.NewestGoodBackup(path)
	if good != backups[2] || len(unread) != 2 || !errors.Is(unread[0], persistence.ErrBusy) || !strings.Contains(unread[1].Error(), "permission") {
		t.Errorf("got %v, past %v", good, unread)
	}
}

func TestAnEarlierFormatOpensInAReadOnlyFolder(t *testing.T) {
	fixture := read(t, "testdata/format-1.bedrest")
	asOrdinaryUser(t)
	path := filepath.Join(t.TempDir(), "a.bedrest")
	scenario.Must(t, errors.Join(os.WriteFile(path, fixture, 0o600), os.Chmod(filepath.Dir(path), 0o500)))
	t.Cleanup(func() { _ = os.Chmod(filepath.Dir(path), 0o700) })
	file := open(t, path)
	if err := wound(file); len(file.Campaign().Roster) == 0 || !errors.Is(err, safefile.ErrReadOnly) || file.Lost(err) {
		t.Errorf("got %v", err)
	}
}
