package files

import (
	"context"

	"bedrest/gui/document"
	"bedrest/gui/ui"
	"bedrest/gui/widgets"
)

// leave backs up the open campaign before it is closed, and asks first if that fails or if the file is lost.
func (k *Keeper) leave(quitting bool, then func()) {
	doc := k.Doc
	if doc == nil {
		then()
		return
	}
	var safety document.Safety
	k.Work("Backing up", func(ctx context.Context) error {
		safety = doc.BackUp(ctx, true)
		return ctx.Err()
	}, func() { k.askBeforeLeaving(safety, quitting, then) })
}

func (k *Keeper) askBeforeLeaving(safety document.Safety, quitting bool, then func()) {
	toldAndRescued := safety.Lost && safety.RescueErr == nil && k.Doc.SaveErr() != nil
	if safety.Err == nil || toldAndRescued && !quitting {
		then()
		return
	}
	d := k.newCopyQuestion("No backup could be taken", safety)
	if safety.Lost {
		d.Title = "The campaign's file is lost"
		k.Doc.SetSaveErr(safety.Err)
	}
	label := "Go on anyway"
	if quitting {
		label, k.quitQuestion = "Quit anyway", d
	}
	d.AddButton(label, func() {
		d.Close()
		then()
	})
	k.Dialogs.Show(d)
}

// Quit closes the window, but never past unsaved work without asking. `typing` says that there is some outside any dialog.
func (k *Keeper) Quit(typing bool) {
	if top := k.Dialogs.Top(); top != nil && top == k.quitQuestion {
		return
	}
	leave := func() {
		k.leave(true, func() {
			k.Prefs.SetWindowSize(k.Window.Canvas().Size())
			k.Window.Close()
		})
	}
	if !typing && !k.Dialogs.HoldWork() {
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
	k.quitQuestion = d
	k.Dialogs.Show(d)
}
