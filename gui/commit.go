package gui

import (
	"context"
	"errors"
	"slices"

	"bedrest/gui/document"
	"bedrest/rules"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
)

// commit is the one route by which the window changes a campaign. `done`, which may be nil, runs only once the change is saved.
func (w *UI) commit(ch rules.Change, done func()) {
	w.proceed(w.Doc.Draft(ch), func() {
		if done != nil {
			done()
		}
	})
}

// proceed asks the next question that a draft raises, or saves it if there is none.
func (w *UI) proceed(draft document.Draft, done func()) {
	w.work("Saving", draft.Preview, func() {
		switch bleeding := draft.Bleeding(); {
		case len(bleeding) > 0:
			w.askAboutAid(draft, bleeding, done)
		case draft.NeedsRolls():
			w.askForRolls(draft, done)
		default:
			w.work("Saving", draft.Save, func() {
				w.Doc.Reload()
				w.Toast.say(prose.Saved(draft.Before, w.Campaign(), draft.Change))
				done()
			})
		}
	})
}

// commitEntries saves new entries, unless none of them could apply, in which case it says why.
func (w *UI) commitEntries(ch rules.Change) {
	if err := w.Campaign().CheckEffect(ch); err != nil {
		w.fail(err)
		return
	}
	w.commit(ch, nil)
}

// commitOrAsk saves a change at once, unless it would cause a death or a problem, which the DM sees first.
func (w *UI) commitOrAsk(ch rules.Change) {
	seen := w.Campaign()
	after, err := seen.With(ch)
	if err != nil {
		w.fail(err)
		return
	}
	consequences := prose.Consequences(seen, after, "")
	if !slices.ContainsFunc(consequences, func(c prose.Consequence) bool { return c.Grave }) {
		w.commit(ch, func() {
			if len(consequences) > 0 {
				w.Toast.say(consequences[0].Text)
			}
		})
		return
	}
	w.newChangeDialog(ch.Name+"?", "Go ahead", narrow).show(func() (rules.Change, error) {
		if w.Campaign() != seen {
			return ch, errors.New("the campaign has changed since; cancel, and try again")
		}
		return ch, nil
	})
}

// deleteEntry deletes an entry, asking first only if that does harm.
func (w *UI) deleteEntry(e *journal.Entry) {
	if err := w.Campaign().CheckUnchanged(e); err != nil {
		w.fail(err)
		return
	}
	w.commitOrAsk(rules.Change{Name: "Delete " + w.teller().EntryName(e), Remove: []journal.Moment{e.Moment}})
}

// undo takes back the latest change.
func (w *UI) undo() { w.stepHistory("Undid “"+w.Doc.UndoName()+"”.", w.Doc.Undo) }

// redo makes the change that was last undone again.
func (w *UI) redo() { w.stepHistory("Redid “"+w.Doc.RedoName()+"”.", w.Doc.Redo) }

func (w *UI) stepHistory(news string, step func(context.Context, *rules.Campaign) error) {
	seen := w.Campaign()
	w.work("Saving", func(ctx context.Context) error { return step(ctx, seen) }, func() {
		w.Doc.Reload()
		w.Toast.say(news)
	})
}
