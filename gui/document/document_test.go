package document_test

import (
	"context"
	"errors"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"bedrest/gui/document"
	"bedrest/persistence"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/scenario"
)

func create(t *testing.T, script string) string {
	path := filepath.Join(t.TempDir(), "a.bedrest")
	scenario.Must(t, persistence.Create(t.Context(), path, scenario.New(t, script)))
	return path
}

func open(t *testing.T, path string) *document.Document {
	file, err := persistence.Open(path)
	scenario.Must(t, err)
	doc := document.New(file, time.Now, t.TempDir())
	t.Cleanup(doc.Close)
	return doc
}

func commit(t *testing.T, doc *document.Document, ch rules.Change) error {
	draft := doc.Draft(ch)
	err := errors.Join(draft.Preview(t.Context()), draft.Save(t.Context()))
	doc.Reload()
	return err
}

func TestTheSelectionFollowsAChangeAndSubscribersHearOfIt(t *testing.T) {
	doc, heard := open(t, create(t, "A 5/9 party=Grey\nB 5/9")), 0
	doc.Subscribe(func() { heard++ })
	doc.Selection.Choose([]journal.CharacterID{2, 1}, 3)
	doc.Selection.SetParty(rules.PartyNamed("Grey"))
	ch := edit.DeleteCharacters(doc.Campaign(), "Delete", doc.Campaign().Roster[:1])
	ch.Today = new(calendar.Day(9))
	scenario.Must(t, commit(t, doc, ch))
	if s := doc.Selection; heard != 1 || s.Chosen().Name != "B" || s.Day != 9 || s.Party.Only || doc.UndoName() != "Delete" {
		t.Errorf("heard %d times, with %+v selected", heard, s)
	}
}

func TestADraftAsksAboutEachDeathOnce(t *testing.T) {
	draft := open(t, create(t, "A 5/9\n1 A damage 6")).Draft(rules.Change{Today: new(calendar.Day(2))})
	scenario.Must(t, draft.Preview(t.Context()))
	bleeding := draft.Bleeding()
	answered := draft.Answered(rules.Change{}, bleeding...)
	if len(bleeding) != 1 || len(answered.Bleeding()) != 0 {
		t.Errorf("asked about %d, then %d", len(bleeding), len(answered.Bleeding()))
	}
}

func TestCheckingBesideTwoWritersLosesNoChange(t *testing.T) {
	path := create(t, "A 99/99")
	var group sync.WaitGroup
	for _, doc := range []*document.Document{open(t, path), open(t, path)} {
		group.Go(func() {
			for range 10 {
				if safety := doc.Check(t.Context()); safety.Err != nil || doc.BackUp(t.Context(), false).Lost {
					t.Errorf("the file was taken for lost: %v", safety.Err)
				}
			}
		})
		group.Go(func() {
			for saved := 0; saved < 10; {
				err := commit(t, doc, rules.Record("Wound", journal.NewEntry(1, 1, journal.Damage).WithAmount(1)))
				if err == nil {
					saved++
				} else if doc.StopsSaving(err) {
					t.Error(err)
					return
				}
			}
		})
	}
	group.Wait()
	scenario.Check(t, open(t, path).Campaign(), "? 1 A hp=79")
}

func TestACancelledOpeningClosesItsFile(t *testing.T) {
	opening := document.StartOpening(create(t, "A 5/9"))
	scenario.Must(t, opening.Wait(t.Context()))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if opening.Wait(ctx) == nil {
		t.Fatal("it was not cancelled")
	}
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		if _, err := opening.File.Refresh(); errors.Is(err, persistence.ErrClosed) {
			return
		}
	}
	t.Error("the file stayed open")
}
