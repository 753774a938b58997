package persistence_test

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"bedrest/persistence"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/scenario"
)

var noon = time.Date(2027, 1, 1, 12, 0, 0, 0, time.Local)

func TestBackupsAreDailyAndRotated(t *testing.T) {
	path := create(t, "what?#1.bedrest")
	file := open(t, path)
	count := func() int { return len(persistence.Backups(path)) }
	scenario.Must(t, errors.Join(file.BackUp(t.Context(), noon, false), file.BackUp(t.Context(), noon.AddDate(0, 0, 1), true)))
	if count() != 1 {
		t.Fatalf("%d backups of a campaign that has not changed", count())
	}
	mine := filepath.Join(persistence.BackupFolder(path), "mine.bedrest")
	scenario.Must(t, os.WriteFile(mine, nil, 0o600))
	for day := 1; day < 90; day++ {
		scenario.Must(t, errors.Join(wound(file), file.BackUp(t.Context(), noon.AddDate(0, 0, day), false)))
	}
	scenario.Must(t, errors.Join(wound(file), file.BackUp(t.Context(), noon.AddDate(0, 0, 89).Add(time.Minute), true)))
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
		scenario.Must(t, errors.Join(wound(file), file.BackUp(t.Context(), noon.AddDate(0, 0, day), false)))
	}
	for _, spoiled := range []string{path, persistence.Backups(path)[0].Path} {
		scenario.Must(t, os.Truncate(spoiled, 5000))
	}
	damaged := read(t, path)
	if err := file.BackUp(t.Context(), noon.AddDate(0, 0, 3), true); !errors.Is(err, persistence.ErrDamaged) {
		t.Errorf("backing up a damaged file gave %v", err)
	}
	t.Chdir(filepath.Dir(path)) // as when it is named on the command line
	good, unread := persistence.NewestGoodBackup(filepath.Base(path))
	if _, err := good.Today(); len(unread) > 0 || good.Taken.Day() != 2 || err != nil {
		t.Fatalf("got %v, %v", good, err)
	}
	scenario.Must(t, persistence.Restore(t.Context(), good, path, noon.AddDate(0, 0, 4), func() {}))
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

func entriesInBackups(t *testing.T, path string) (counts []int) {
	for _, backup := range persistence.Backups(path) {
		c, err := persistence.Read(backup.Path)
		scenario.Must(t, err)
		counts = append(counts, len(c.Journal()))
	}
	slices.Sort(counts)
	return counts
}

func TestABackupGoesOnlyWhenADescendantIsKept(t *testing.T) {
	for name, other := range map[string]func(t *testing.T, older []byte) []byte{
		"another campaign of that name": func(t *testing.T, _ []byte) []byte { return read(t, create(t, "b.bedrest")) },
		"an older copy":                 func(_ *testing.T, older []byte) []byte { return older },
	} {
		for _, later := range []time.Duration{0, time.Hour} {
			t.Run(name, func(t *testing.T) {
				path := create(t, "a.bedrest")
				older, file := read(t, path), open(t, path)
				scenario.Must(t, errors.Join(wound(file), file.BackUp(t.Context(), noon, true), file.Close()))
				scenario.Must(t, os.WriteFile(path, other(t, older), 0o600))
				file = open(t, path)
				scenario.Must(t, file.BackUp(t.Context(), noon.Add(later), true))
				// It now goes further than the first did, but another way.
				scenario.Must(t, errors.Join(wound(file), wound(file), file.BackUp(t.Context(), noon.Add(2*time.Hour), true)))
				if got := entriesInBackups(t, path); !slices.Equal(got, []int{3, 4}) {
					t.Errorf("the backups hold %v entries", got)
				}
			})
		}
	}
}

func TestACopyThatWentAnotherWayIsNeverTakenForTheOpenCampaign(t *testing.T) {
	for changesElsewhere := range 3 {
		path, elsewhere := create(t, "a.bedrest"), filepath.Join(t.TempDir(), "a.bedrest")
		scenario.Must(t, os.WriteFile(elsewhere, read(t, path), 0o600))
		file, other := open(t, path), open(t, elsewhere)
		for range changesElsewhere {
			scenario.Must(t, wound(other))
		}
		scenario.Must(t, errors.Join(wound(file), os.WriteFile(path, read(t, elsewhere), 0o600)))
		_, refreshErr := file.Refresh()
		for _, err := range []error{refreshErr, wound(file), file.BackUp(t.Context(), noon, true)} {
			if !errors.Is(err, persistence.ErrReplaced) || !file.Lost(err) {
				t.Errorf("with %d changes elsewhere: %v", changesElsewhere, err)
			}
		}
	}
}

func TestALostCampaignIsRescuedOnceAndElsewhereIfNeedBe(t *testing.T) {
	path, elsewhere := create(t, "a.bedrest"), t.TempDir()
	file := open(t, path)
	scenario.Must(t, errors.Join(wound(file), os.Remove(path), os.WriteFile(persistence.BackupFolder(path), nil, 0o600)))
	for range 2 {
		_, err := file.Rescue(t.Context(), noon, elsewhere)
		scenario.Must(t, err)
	}
	if got := entriesInBackups(t, filepath.Join(elsewhere, "a.bedrest")); !slices.Equal(got, []int{3}) {
		t.Errorf("the backups hold %v entries", got)
	}
}

func TestABackupIsNeverWrittenTo(t *testing.T) {
	path := create(t, "a.bedrest")
	old := filepath.Join(persistence.BackupFolder(path), "2026-01-01 12.00.00.bedrest")
	fixture := read(t, "testdata/format-1.bedrest")
	scenario.Must(t, errors.Join(os.Mkdir(filepath.Dir(old), 0o700), os.WriteFile(old, fixture, 0o600)))
	good, _ := persistence.NewestGoodBackup(path)
	_, listErr := good.Today()
	_, readErr := persistence.Read(old)
	scenario.Must(t, errors.Join(listErr, readErr, persistence.Restore(t.Context(), good, path, noon, func() {})))
	scenario.Must(t, open(t, path).BackUp(t.Context(), noon, true))
	if !bytes.Equal(read(t, old), fixture) || len(persistence.Backups(old)) > 0 {
		t.Error("the backup was upgraded in place")
	}
}

func TestACancelledTaskChangesNothing(t *testing.T) {
	path := create(t, "a.bedrest")
	file := open(t, path)
	scenario.Must(t, errors.Join(file.BackUp(t.Context(), noon, true), wound(file)))
	before := read(t, path)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for name, err := range map[string]error{
		"advancing":  file.Commit(ctx, file.Campaign(), rules.Change{Today: new(calendar.Day(9))}),
		"undoing":    file.Undo(ctx, file.Campaign()),
		"backing up": file.BackUp(ctx, noon.Add(time.Hour), true),
		"restoring":  persistence.Restore(ctx, persistence.Backups(path)[0], path, noon, func() { t.Error("the campaign was closed") }),
		"creating":   persistence.Create(ctx, filepath.Join(filepath.Dir(path), "b.bedrest"), scenario.New(t, "")),
	} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%s: %v", name, err)
		}
	}
	if files, _ := os.ReadDir(filepath.Dir(path)); !bytes.Equal(before, read(t, path)) || len(files) != 2 || len(persistence.Backups(path)) != 1 {
		t.Errorf("something changed: %v", files)
	}
}
