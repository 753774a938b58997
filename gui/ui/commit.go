package ui

import (
	"context"
	"errors"
	"slices"

	"bedrest/gui/document"
	"bedrest/rules"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
)

// Commit is the one route by which the window changes a campaign. `done`, which may be nil, runs only once the change is saved.
func (u *UI) Commit(ch rules.Change, done func()) {
	if done == nil {
		done = func() {}
	}
	u.proceed(u.Doc.Draft(ch), done)
}

// proceed asks the next question that a draft raises, or saves it if there is none.
func (u *UI) proceed(draft document.Draft, done func()) {
	u.Work("Saving", draft.Preview, func() {
		switch bleeding, succumbing := draft.Bleeding(), draft.Succumbing(); {
		case len(succumbing) > 0:
			u.askAboutDeaths(draft, succumbing, done)
		case len(bleeding) > 0:
			u.askAboutAid(draft, bleeding, done)
		case len(draft.Passage.Given) > 0 && !draft.RollsSeen:
			u.showRolls(draft, done)
		case draft.Passage.Change.Empty() && draft.GivesToday:
			u.Fail(errors.New("there are no cures to give today; an order of care, or a planned cure, brings them"))
		default:
			u.Work("Saving", draft.Save, func() {
				u.Doc.Reload()
				u.Toast.Say(prose.Join("\n", prose.Saved(draft.Before, u.Campaign(), draft.Change), prose.NotGiven(draft.Passage)))
				done()
				if !draft.RollsSeen { // whose table has told it
					u.remind(draft.Before.Today)
				}
			})
		}
	})
}

// CommitEntries saves new entries, unless none of them could apply, in which case it says why.
func (u *UI) CommitEntries(ch rules.Change) {
	if err := u.Campaign().CheckEffect(ch); err != nil {
		u.Fail(err)
		return
	}
	u.Commit(ch, nil)
}

// CommitOrAsk saves a change at once, unless it would cause a death or a problem, which the DM sees first.
func (u *UI) CommitOrAsk(ch rules.Change) {
	seen := u.Campaign()
	after, err := seen.With(ch)
	if err != nil {
		u.Fail(err)
		return
	}
	consequences := prose.Consequences(seen, after, "")
	if !slices.ContainsFunc(consequences, func(c prose.Consequence) bool { return c.Grave }) {
		u.Commit(ch, func() {
			news := prose.Balances(seen, u.Campaign(), ch)
			if len(consequences) > 0 {
				news = prose.Join("\n", consequences[0].Text, news)
			}
			if news != "" {
				u.Toast.Say(news)
			}
		})
		return
	}
	u.NewChangeDialog(ch.Name+"?", "Go ahead", NarrowDialog).Open(func() (rules.Change, error) {
		if u.Campaign() != seen {
			return ch, errors.New("the campaign has changed since; cancel, and try again")
		}
		return ch, nil
	})
}

// DeleteEntry deletes an entry, with any that belong to it, asking first only if that does harm.
func (u *UI) DeleteEntry(e *journal.Entry) {
	if err := u.Campaign().CheckUnchanged(e); err != nil {
		u.Fail(err)
		return
	}
	doomed := edit.WithLinked(u.Campaign(), []*journal.Entry{u.Campaign().Entry(e.Moment)})
	u.CommitOrAsk(edit.DeleteEntries(u.Campaign(), "Delete "+u.Formatter().EntryName(e), doomed))
}

// Undo takes back the latest change.
func (u *UI) Undo() { u.stepHistory("Undid “"+u.Doc.UndoName()+"”.", u.Doc.Undo) }

// Redo makes the change that was last undone again.
func (u *UI) Redo() { u.stepHistory("Redid “"+u.Doc.RedoName()+"”.", u.Doc.Redo) }

func (u *UI) stepHistory(news string, step func(context.Context, *rules.Campaign) error) {
	seen := u.Campaign()
	u.Work("Saving", func(ctx context.Context) error { return step(ctx, seen) }, func() {
		u.Doc.Reload()
		u.Toast.Say(news)
	})
}
