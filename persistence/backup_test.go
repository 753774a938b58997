package persistence_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"bedrest/persistence"
	"bedrest/rules/scenario"
)

var noon = time.Date(2027, 1, 1, 12, 0, 0, 0, time.Local)

func TestBackupsAreDailyAndRotated(t *testing.T) {
	path := create(t, "what?#1.bedrest")
	file := open(t, path)
	count := func() int { return len(persistence.Backups(path)) }
	scenario.Must(t, errors.Join(file.BackUp(noon, false), file.BackUp(noon.AddDate(0, 0, 1), true)))
	if count() != 1 {
		t.Fatalf("%d backups of a campaign that has not changed", count())
	}
	mine := filepath.Join(persistence.BackupFolder(path), "mine.bedrest")
	scenario.Must(t, os.WriteFile(mine, nil, 0o600))
	for day := 1; day < 90; day++ {
		scenario.Must(t, errors.Join(wound(file), file.BackUp(noon.AddDate(0, 0, day), false)))
	}
	scenario.Must(t, errors.Join(wound(file), file.BackUp(noon.AddDate(0, 0, 89).Add(time.Minute), true)))
	backups := persistence.Backups(path)
	if date, err := backups[0].Today(); count() != 14+2 || backups[15].Taken.Format(time.DateOnly) != "2027-01-31" || date != "Day 1" || err != nil {
		t.Errorf("got %v, %q, %v", backups, date, err)
	}
	if _, err := os.Stat(mine); err != nil || len(open(t, backups[0].Path).Campaign().Journal()) != 92 {
		t.Errorf("the newest backup is not whole, or another file was removed: %v", err)
	}
}

func TestADamagedFileIsRestoredFromTheNewestGoodBackupAndKept(t *testing.T) {
	path := create(t, "a.bedrest")
	file := open(t, path)
	for day := range 3 {
		scenario.Must(t, errors.Join(wound(file), file.BackUp(noon.AddDate(0, 0, day), false)))
	}
	for _, spoiled := range []string{path, persistence.Backups(path)[0].Path} {
		scenario.Must(t, os.Truncate(spoiled, 5000))
	}
	damaged := read(t, path)
	if err := file.BackUp(noon.AddDate(0, 0, 3), true); !errors.Is(err, persistence.ErrDamaged) {
		t.Errorf("backing up a damaged file gave %v", err)
	}
	t.Chdir(filepath.Dir(path)) // as when it is named on the command line
	good, found := persistence.NewestGoodBackup(filepath.Base(path))
	if _, err := good.Today(); !found || good.Taken.Day() != 2 || err != nil {
		t.Fatalf("got %v, %v", good, err)
	}
	scenario.Must(t, persistence.Restore(good, path, noon.AddDate(0, 0, 4)))
	if kept := persistence.Backups(path)[0]; len(open(t, path).Campaign().Journal()) != 4 || !bytes.Equal(read(t, kept.Path), damaged) {
		t.Errorf("the campaign was not restored, or the damaged file was not kept as %v", kept)
	}
}

func TestAnUpgradeIsBackedUpAndAllOrNothing(t *testing.T) {
	path := create(t, "a.bedrest")
	before := read(t, path)
	t.Run("failing", func(t *testing.T) {
		persistence.AddUpgrade(t, "DELETE FROM entries; SELECT nonsense")
		if _, err := persistence.Open(path); err == nil || !bytes.Equal(before, read(t, path)) {
			t.Errorf("got %v, or the file changed", err)
		}
	})
	t.Run("working", func(t *testing.T) {
		persistence.AddUpgrade(t, "UPDATE campaign SET today = 5")
		if today := open(t, path).Campaign().Today; today != 5 {
			t.Errorf("today is %d", today)
		}
	})
	if backup := persistence.Backups(path)[0]; backup.Occasion != "before upgrade" || open(t, backup.Path).Campaign().Today != 1 {
		t.Errorf("got %v", backup)
	}
}
