package ui

import (
	"context"
	"errors"
	"slices"

	"bedrest/gui/document"
	"bedrest/rules"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
)

// Commit is the one route by which the window changes a campaign. `done`, which may be nil, runs only once the change is saved.
func (w *UI) Commit(ch rules.Change, done func()) {
	w.proceed(w.Doc.Draft(ch), func() {
		if done != nil {
			done()
		}
	})
}

// proceed asks the next question that a draft raises, or saves it if there is none.
func (w *UI) proceed(draft document.Draft, done func()) {
	w.Work("Saving", draft.Preview, func() {
		switch bleeding := draft.Bleeding(); {
		case len(bleeding) > 0:
			w.askAboutAid(draft, bleeding, done)
		case draft.NeedsRolls():
			w.askForRolls(draft, done)
		default:
			w.Work("Saving", draft.Save, func() {
				w.Doc.Reload()
				w.Toast.Say(prose.Saved(draft.Before, w.Campaign(), draft.Change))
				done()
			})
		}
	})
}

// CommitEntries saves new entries, unless none of them could apply, in which case it says why.
func (w *UI) CommitEntries(ch rules.Change) {
	if err := w.Campaign().CheckEffect(ch); err != nil {
		w.Fail(err)
		return
	}
	w.Commit(ch, nil)
}

// CommitOrAsk saves a change at once, unless it would cause a death or a problem, which the DM sees first.
func (w *UI) CommitOrAsk(ch rules.Change) {
	seen := w.Campaign()
	after, err := seen.With(ch)
	if err != nil {
		w.Fail(err)
		return
	}
	consequences := prose.Consequences(seen, after, "")
	if !slices.ContainsFunc(consequences, func(c prose.Consequence) bool { return c.Grave }) {
		w.Commit(ch, func() {
			if len(consequences) > 0 {
				w.Toast.Say(consequences[0].Text)
			}
		})
		return
	}
	w.NewChangeDialog(ch.Name+"?", "Go ahead", NarrowDialog).Open(func() (rules.Change, error) {
		if w.Campaign() != seen {
			return ch, errors.New("the campaign has changed since; cancel, and try again")
		}
		return ch, nil
	})
}

// DeleteEntry deletes an entry, asking first only if that does harm.
func (w *UI) DeleteEntry(e *journal.Entry) {
	if err := w.Campaign().CheckUnchanged(e); err != nil {
		w.Fail(err)
		return
	}
	w.CommitOrAsk(rules.Change{Name: "Delete " + w.Formatter().EntryName(e), Remove: []journal.Moment{e.Moment}})
}

// Undo takes back the latest change.
func (w *UI) Undo() { w.stepHistory("Undid “"+w.Doc.UndoName()+"”.", w.Doc.Undo) }

// Redo makes the change that was last undone again.
func (w *UI) Redo() { w.stepHistory("Redid “"+w.Doc.RedoName()+"”.", w.Doc.Redo) }

func (w *UI) stepHistory(news string, step func(context.Context, *rules.Campaign) error) {
	seen := w.Campaign()
	w.Work("Saving", func(ctx context.Context) error { return step(ctx, seen) }, func() {
		w.Doc.Reload()
		w.Toast.Say(news)
	})
}
