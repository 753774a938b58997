package files

import (
	"context"

	"bedrest/gui/document"
	"bedrest/gui/ui"
	"bedrest/gui/widgets"
)

// leave backs up the open campaign before it is closed, and asks first if that fails or if the file is lost.
func (w *Keeper) leave(quitting bool, then func()) {
	doc := w.Doc
	if doc == nil {
		then()
		return
	}
	var safety document.Safety
	w.Work("Backing up", func(ctx context.Context) error {
		safety = doc.BackUp(ctx, true)
		return ctx.Err()
	}, func() { w.askBeforeLeaving(safety, quitting, then) })
}

func (w *Keeper) askBeforeLeaving(safety document.Safety, quitting bool, then func()) {
	toldAndRescued := safety.Lost && safety.RescueErr == nil && w.Doc.SaveErr() != nil
	if safety.Err == nil || toldAndRescued && !quitting {
		then()
		return
	}
	d := w.newCopyQuestion("No backup could be taken", safety)
	if safety.Lost {
		d.Title = "The campaign's file is lost"
		w.Doc.SetSaveErr(safety.Err)
	}
	label := "Go on anyway"
	if quitting {
		label, w.quitQuestion = "Quit anyway", d
	}
	d.AddButton(label, func() {
		d.Close()
		then()
	})
	w.Dialogs.Show(d)
}

// Quit closes the window, but never past unsaved work without asking. `typing` says that there is some outside any dialog.
func (w *Keeper) Quit(typing bool) {
	if top := w.Dialogs.Top(); top != nil && top == w.quitQuestion {
		return
	}
	leave := func() {
		w.leave(true, func() {
			w.Prefs.SetWindowSize(w.Window.Canvas().Size())
			w.Window.Close()
		})
	}
	if !typing && !w.Dialogs.HoldWork() {
		leave()
		return
	}
	d := widgets.NewDialog("Quit without saving this?", "", ui.NarrowDialog)
	d.AddParagraph(widgets.Plain, "What you were entering has not been saved. Everything before it has.")
	d.Cancel.Text = "Go back"
	d.AddButton("Quit anyway", func() {
		d.Close()
		leave()
	})
	w.quitQuestion = d
	w.Dialogs.Show(d)
}
