package persistence_test

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"bedrest/persistence"
	"bedrest/rules"
	"bedrest/rules/journal"
	"bedrest/rules/scenario"
)

const party = "Aldric 5/30\nBrenna 20/20 class=Cleric\n1 Aldric damage 3\n2 Aldric cure 2 by=Brenna"

func create(t *testing.T, name string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	scenario.Must(t, persistence.Create(t.Context(), path, scenario.New(t, party)))
	return path
}

func open(t *testing.T, path string) *persistence.File {
	t.Helper()
	file, err := persistence.Open(path)
	scenario.Must(t, err)
	t.Cleanup(func() { scenario.Must(t, file.Close()) })
	return file
}

func wound(file *persistence.File) error {
	return file.Commit(context.Background(), file.Campaign(), rules.Record("Wound", journal.NewEntry(3, 2, journal.Damage).WithAmount(1)))
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	scenario.Must(t, err)
	return data
}

func tamper(t *testing.T, path, statement string) {
	t.Helper()
	db, err := sql.Open("sqlite", path)
	scenario.Must(t, err)
	_, err = db.Exec(statement)
	scenario.Must(t, errors.Join(err, db.Close()))
}

func TestUndoAndRedoRestoreTheExactStateAcrossRestarts(t *testing.T) {
	folder := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		ctx, path := context.Background(), filepath.Join(folder, "undo.bedrest")
		scenario.Must(t, persistence.Create(ctx, path, scenario.Random(t)))
		defer os.Remove(path)
		session := func(act func(*persistence.File) error) rules.Change {
			file, err := persistence.Open(path)
			scenario.Must(t, err)
			defer file.Close()
			scenario.Must(t, act(file))
			return file.Campaign().AsChange()
		}
		states := []rules.Change{session(func(*persistence.File) error { return nil })}
		for range 2 {
			states = append(states, session(func(f *persistence.File) error { return f.Commit(ctx, f.Campaign(), scenario.Change(t, f.Campaign())) }))
		}
		for _, step := range []struct {
			flip func(*persistence.File, context.Context, *rules.Campaign) error
			want int
		}{{(*persistence.File).Undo, 1}, {(*persistence.File).Undo, 0}, {(*persistence.File).Redo, 1}, {(*persistence.File).Redo, 2}} {
			if diff := cmp.Diff(states[step.want], session(func(f *persistence.File) error { return step.flip(f, ctx, f.Campaign()) })); diff != "" {
				t.Fatal(diff)
			}
		}
	})
}

func TestANewChangeEndsRedo(t *testing.T) {
	file := open(t, create(t, "a.bedrest"))
	scenario.Must(t, errors.Join(wound(file), file.Undo(t.Context(), file.Campaign())))
	if s := file.Snapshot(); s.Undo != "" || s.Redo != "Wound" {
		t.Errorf("undo %q, redo %q", s.Undo, s.Redo)
	}
	scenario.Must(t, wound(file))
	if err := file.Redo(t.Context(), file.Campaign()); !errors.Is(err, persistence.ErrNothingToRedo) {
		t.Errorf("got %v", err)
	}
}

func TestARefusedOrCancelledChangeSavesNothing(t *testing.T) {
	path := create(t, "a.bedrest")
	file, before := open(t, path), read(t, path)
	good := journal.NewEntry(1, 1, journal.Damage).WithAmount(1)
	bad := journal.NewEntry(1, 9, journal.Damage).WithAmount(1)
	if err := file.Commit(t.Context(), file.Campaign(), rules.Record("Half", good, bad)); err == nil {
		t.Error("an entry for nobody was saved")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := file.Commit(ctx, file.Campaign(), rules.Record("Cancelled", good)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	if !bytes.Equal(before, read(t, path)) || len(file.Campaign().Journal()) != 2 {
		t.Error("the campaign changed")
	}
}

func TestBadFilesAreRefusedUntouched(t *testing.T) {
	overwrite := func(edit func([]byte) []byte) func(*testing.T, string) {
		return func(t *testing.T, path string) { scenario.Must(t, os.WriteFile(path, edit(read(t, path)), 0o600)) }
	}
	run := func(statement string) func(*testing.T, string) {
		return func(t *testing.T, path string) { tamper(t, path, statement) }
	}
	for name, c := range map[string]struct {
		spoil func(*testing.T, string)
		want  error
	}{
		"empty":           {overwrite(func([]byte) []byte { return nil }), persistence.ErrForeign},
		"text":            {overwrite(func([]byte) []byte { return []byte("name,hp\n") }), persistence.ErrForeign},
		"other database":  {run("PRAGMA application_id = 7"), persistence.ErrForeign},
		"newer":           {run("PRAGMA user_version = 99"), persistence.ErrNewer},
		"cut off":         {overwrite(func(b []byte) []byte { return b[:len(b)/2] }), persistence.ErrDamaged},
		"zeroed":          {overwrite(func(b []byte) []byte { return append(b[:4096], make([]byte, len(b)-4096)...) }), persistence.ErrDamaged},
		"missing table":   {run("DROP TABLE entries"), persistence.ErrDamaged},
		"no header row":   {run("DELETE FROM campaign"), persistence.ErrDamaged},
		"endless trigger": {run("CREATE TRIGGER t AFTER INSERT ON entries BEGIN SELECT 1; END"), persistence.ErrDamaged},
		"far today":       {run("UPDATE campaign SET today = 9223372036854775807"), persistence.ErrDamaged},
		"far entry":       {run("UPDATE entries SET day = -9223372036854775807"), persistence.ErrDamaged},
		"no rules":        {run("UPDATE campaign SET rules = '[]'"), persistence.ErrDamaged},
		"a wild rule":     {run("UPDATE campaign SET rules = json_set(rules, '$[0].recovery.bed_rest_days', -1)"), persistence.ErrDamaged},
		"no months":       {run("UPDATE campaign SET calendar = '{}'"), persistence.ErrDamaged},
		"zero maximum":    {run("UPDATE characters SET sheet = json_set(sheet, '$.max_hp', 0)"), persistence.ErrDamaged},
		"unknown event":   {run(`UPDATE entries SET details = '{"event":"smite"}'`), persistence.ErrDamaged},
		"huge dice":       {run(`UPDATE entries SET details = '{"event":"cure","dice":"999999999d9"}'`), persistence.ErrDamaged},
		"orphan entry":    {run("DELETE FROM characters WHERE id = 2"), persistence.ErrDamaged},
	} {
		t.Run(name, func(t *testing.T) {
			path := create(t, "a.bedrest")
			c.spoil(t, path)
			before := read(t, path)
			if _, err := persistence.Open(path); !errors.Is(err, c.want) {
				t.Errorf("got %v, want %v", err, c.want)
			}
			if !bytes.Equal(before, read(t, path)) {
				t.Error("the file was changed")
			}
		})
	}
}

func TestOddPathsOpenTheirOwnFile(t *testing.T) {
	for _, name := range []string{"what?mode=ro.bedrest", "#1.bedrest", "100%25 %.bedrest", "Château d'Amber.bedrest"} {
		path := create(t, name)
		scenario.Must(t, wound(open(t, path)))
		files, _ := os.ReadDir(filepath.Dir(path))
		if len(files) != 1 || files[0].Name() != name || len(open(t, path).Campaign().Journal()) != 3 {
			t.Errorf("%s: the folder holds %v", name, files)
		}
	}
}

func TestNothingOverwritesACampaignOrAnythingUnasked(t *testing.T) {
	campaign := create(t, "renamed.csv")
	before, notes := read(t, campaign), filepath.Join(filepath.Dir(campaign), "notes.txt")
	write := func(w io.Writer) error { _, err := io.WriteString(w, "export"); return err }
	scenario.Must(t, os.WriteFile(notes, []byte("notes"), 0o600))
	for name, err := range map[string]error{
		"a new campaign over one":     persistence.Create(t.Context(), campaign, scenario.New(t, "")),
		"a new campaign over a file":  persistence.Create(t.Context(), notes, scenario.New(t, "")),
		"an export over a campaign":   persistence.Export(campaign, true, write),
		"an export over a file":       persistence.Export(notes, false, write),
		"an export named as one":      persistence.Export(notes+".bedrest", true, write),
		"an export that fails midway": persistence.Export(notes, true, func(w io.Writer) error { return errors.Join(write(w), io.ErrShortWrite) }),
	} {
		if err == nil {
			t.Errorf("%s was allowed", name)
		}
	}
	if files, _ := os.ReadDir(filepath.Dir(campaign)); len(files) != 2 || !bytes.Equal(before, read(t, campaign)) || string(read(t, notes)) != "notes" {
		t.Errorf("the folder changed: %v", files)
	}
	scenario.Must(t, persistence.Export(notes, true, write))
	if string(read(t, notes)) != "export" {
		t.Error("an export that was asked for did not replace the file")
	}
}

func TestTwoWritersNeverOverwriteEachOther(t *testing.T) {
	path := create(t, "a.bedrest")
	first, second := open(t, path), open(t, path)
	scenario.Must(t, wound(first))
	if err := wound(second); !errors.Is(err, persistence.ErrStale) {
		t.Fatalf("a change built on an old campaign gave %v", err)
	}
	scenario.Must(t, wound(second))
	if err := first.Undo(t.Context(), first.Campaign()); !errors.Is(err, persistence.ErrStale) {
		t.Fatalf("undoing an unseen change gave %v", err)
	}
	scenario.Must(t, wound(first))
	if changed, err := second.Refresh(); err != nil || !changed || len(second.Campaign().Journal()) != 5 {
		t.Errorf("changed %v, %v, with %d entries", changed, err, len(second.Campaign().Journal()))
	}
}
