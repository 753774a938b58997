package gui

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"bedrest/gui/widgets"
	"bedrest/persistence"
	"bedrest/persistence/safefile"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/dice"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
)

// saving is a change on its way to the file. It may stop to ask about the dying, or about dice that are due.
type saving struct {
	w      *Window
	before *rules.Campaign
	change rules.Change
	// unaided holds the deaths that the DM has confirmed.
	unaided []death
	done    func()
}

type death struct {
	who journal.CharacterID
	day calendar.Day
}

// commit is the one route by which the window changes a campaign. `done` runs only once the change is saved.
func (w *Window) commit(ch rules.Change, done func()) {
	s := saving{w: w, before: w.campaign, change: ch, done: done}
	s.proceed()
}

func (s saving) proceed() {
	w := s.w
	var after *rules.Campaign
	w.work("Saving", func(ctx context.Context) (err error) {
		s.change = s.before.Complete(s.change, dice.Random)
		after, err = s.before.With(s.change)
		return cmp.Or(err, ctx.Err())
	}, func() {
		bleeding := slices.DeleteFunc(edit.Unaided(s.before, after), func(b edit.Bleeding) bool {
			return slices.Contains(s.unaided, death{b.Who.ID, b.State.Day})
		})
		switch {
		case len(bleeding) > 0:
			w.askAboutAid(s, after, bleeding)
		case after.Today > s.before.Today && len(after.Due()) > 0:
			w.askForRolls(s, after)
		default:
			s.save()
		}
	})
}

// with goes on with an answer folded into the change, and closes the question once all is saved.
func (s saving) with(answer rules.Change, question *widgets.Dialog) {
	s.change.Include(answer)
	done := s.done
	s.done = func() {
		question.Close()
		if done != nil {
			done()
		}
	}
	s.proceed()
}

func (s saving) save() {
	w := s.w
	w.work("Saving", func(ctx context.Context) error { return w.file.Commit(ctx, s.before, s.change) }, func() {
		w.trouble = nil
		w.reload()
		w.toast.say(s.news())
		if s.done != nil {
			s.done()
		}
	})
}

// news tells what a saved change did, with any die that was rolled for it.
func (s saving) news() string {
	const mostTold = 3
	after := s.w.campaign
	if after.Today != s.before.Today {
		return prose.Passed(s.before, after)
	}
	if len(s.change.Add) > mostTold {
		return ""
	}
	var lines []string
	for i := range s.change.Add {
		if e := after.Entry(s.change.Add[i].Moment); e != nil && e.Who != 0 {
			when := ""
			if e.Day != after.Today {
				when = ", " + s.w.teller().Date(e.Day)
			}
			lines = append(lines, after.NameOf(e.Who)+when+". "+s.w.teller().Entry(e, after.StepOf(e))+".")
		}
	}
	return prose.Join("\n", lines...)
}

// commitEntries saves new entries, unless none of them could apply, in which case it says why.
func (w *Window) commitEntries(ch rules.Change, done func()) {
	if err := w.campaign.CheckEffect(ch); err != nil {
		w.fail(err)
		return
	}
	w.commit(ch, done)
}

// commitOrAsk saves a change at once, unless it would cause a death or a problem, which the DM sees first.
func (w *Window) commitOrAsk(ch rules.Change) {
	after, err := w.campaign.With(ch)
	if err != nil {
		w.fail(err)
		return
	}
	consequences := prose.Consequences(w.campaign, after, "")
	if !slices.ContainsFunc(consequences, func(c prose.Consequence) bool { return c.Grave }) {
		w.commit(ch, func() {
			if len(consequences) > 0 {
				w.toast.say(consequences[0].Text)
			}
		})
		return
	}
	seen := w.campaign
	w.newChangeDialog(ch.Name+"?", "Go ahead", narrow).show(func() (rules.Change, error) {
		if w.campaign != seen {
			return ch, errors.New("the campaign has changed since; cancel, and try again")
		}
		return ch, nil
	})
}

func (w *Window) undo() { w.flip(w.file.Snapshot().Undo, "Undid", w.file.Undo) }
func (w *Window) redo() { w.flip(w.file.Snapshot().Redo, "Redid", w.file.Redo) }

func (w *Window) flip(name, verb string, flip func(context.Context, *rules.Campaign) error) {
	seen := w.campaign
	w.work("Saving", func(ctx context.Context) error { return flip(ctx, seen) }, func() {
		w.reload()
		w.toast.say(verb + " “" + name + "”.")
	})
}

// fail tells the DM why something could not be done, where they are looking.
func (w *Window) fail(err error) {
	if w.file != nil && w.file.Campaign() != w.campaign {
		w.reload()
	}
	if errors.Is(err, persistence.ErrStale) {
		w.dialogs.CloseFollowUps() // they were asked of a campaign that is gone
	}
	var onFile *safefile.Error
	switch top := w.dialogs.Top(); {
	case errors.Is(err, context.Canceled):
	case errors.As(err, &onFile) && w.file != nil && onFile.Path == w.file.Path() && stopsSaving(err):
		w.showTrouble(err)
	case top != nil:
		top.SetPreview(warning(err))
	case w.file == nil:
		w.inform("That did not work", prose.Sentence(err))
	default:
		w.toast.say(prose.Sentence(err))
	}
}

// tell gives news where the DM is looking.
func (w *Window) tell(text string) {
	if top := w.dialogs.Top(); top != nil {
		top.SetPreview(widgets.Note{Text: text, Tone: widgets.Strong})
	} else {
		w.toast.say(text)
	}
}

func warning(err error) widgets.Note {
	return widgets.Note{Text: prose.Sentence(err), Tone: widgets.Warning}
}
