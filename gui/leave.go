package gui

import (
	"context"
	"time"

	"bedrest/gui/widgets"
	"bedrest/persistence"
	"bedrest/rules/prose"
)

// safety says how a campaign stands after an attempt to back it up.
type safety struct {
	// err says why the file could not be backed up.
	err error
	// lost holds if the file no longer has the campaign. It is then in the backup `rescued`, or else only in memory.
	lost      bool
	rescued   persistence.Backup
	rescueErr error
}

// secure takes a closing backup, from the file if it still has the campaign, and otherwise from memory.
func secure(ctx context.Context, file *persistence.File, now time.Time, otherFolder string) safety {
	return rescueIfLost(ctx, file, file.BackUp(ctx, now, true), now, otherFolder)
}

func rescueIfLost(ctx context.Context, file *persistence.File, err error, now time.Time, otherFolder string) safety {
	s := safety{err: err, lost: file.Lost(err)}
	if s.lost {
		s.rescued, s.rescueErr = file.Rescue(ctx, now, otherFolder)
	}
	return s
}

// whereabouts says where the campaign is kept now.
func (s safety) whereabouts() string {
	switch {
	case !s.lost:
		return "Every change is in the campaign's own file."
	case s.rescueErr != nil:
		return "This window holds the only copy, and no backup of it could be written: " + s.rescueErr.Error() + "."
	}
	return "What the window shows has been saved as a backup, without its undo history: " + s.rescued.Path
}

// leave backs up the open campaign before it is closed, and asks first if that fails or if the file is lost.
func (w *Window) leave(quitting bool, then func()) {
	file, now, folder := w.file, w.now(), w.prefs.folder()
	if file == nil {
		then()
		return
	}
	var s safety
	w.work("Backing up", func(ctx context.Context) error {
		s = secure(ctx, file, now, folder)
		return ctx.Err()
	}, func() { w.askBeforeLeaving(s, quitting, then) })
}

func (w *Window) askBeforeLeaving(s safety, quitting bool, then func()) {
	toldAndRescued := s.lost && s.rescueErr == nil && w.trouble != nil
	if s.err == nil || toldAndRescued && !quitting {
		then()
		return
	}
	title, verb := "No backup could be taken", "Go on"
	if s.lost {
		title, w.trouble = "The campaign's file is lost", s.err
		w.status.refresh()
	}
	if quitting {
		verb = "Quit"
	}
	d := widgets.NewDialog(title, "Save a copy…", medium)
	d.AddParagraph(widgets.Plain, prose.Sentence(s.err))
	d.AddParagraph(widgets.Strong, s.whereabouts())
	d.AddButton(verb+" anyway", func() {
		d.Close()
		then()
	})
	d.OnConfirm = func() {
		d.Close()
		w.showSaveCopy()
	}
	if quitting {
		w.quitQuestion = d
	}
	w.dialogs.Show(d)
}

// quit closes the window, but never past unsaved work without asking.
func (w *Window) quit() {
	if top := w.dialogs.Top(); top != nil && top == w.quitQuestion {
		return
	}
	leave := func() {
		w.leave(true, func() {
			w.prefs.setWindowSize(w.window.Canvas().Size())
			w.window.Close()
		})
	}
	if !w.dialogs.HoldWork() && w.panel.amount.Value() == "" {
		leave()
		return
	}
	d := widgets.NewDialog("Quit without saving this?", "", narrow)
	d.AddParagraph(widgets.Plain, "What you were entering has not been saved. Everything before it has.")
	d.Cancel.Text = "Go back"
	d.AddButton("Quit anyway", func() {
		d.Close()
		leave()
	})
	w.quitQuestion = d
	w.dialogs.Show(d)
}
