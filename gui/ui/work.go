package ui

import (
	"cmp"
	"context"
	"time"

	"fyne.io/fyne/v2/widget"

	"bedrest/gui/widgets"
)

// Work runs a task off the window's thread, then `done` back on it; an error goes to fail instead.
// A quick task finishes before work returns. A slow one gets a progress dialog, whose Cancel ends its context.
// A task that has been cancelled must undo what it did and return an error, or else finish.
func (u *UI) Work(title string, task func(context.Context) error, done func()) {
	ctx, cancel := context.WithCancel(context.Background())
	result := make(chan error, 1)
	go func() { result <- task(ctx) }()
	finish := func(err error) {
		cancelled := ctx.Err()
		cancel()
		if err != nil {
			u.Fail(cmp.Or(cancelled, err))
		} else {
			done()
		}
	}
	select {
	case err := <-result:
		finish(err)
	case <-time.After(u.ProgressDelay):
		dialog, bar := widgets.NewDialog(title+"…", "", NarrowDialog), widget.NewProgressBarInfinite()
		dialog.Add(widgets.Captioned("", bar))
		dialog.Cancel.Text, dialog.StaysOnCancel, dialog.HoldsWork = "Cancel", true, true
		dialog.OnCancel = func() {
			cancel()
			dialog.SetPreview(widgets.Note{Text: "Stopping…", Tone: widgets.Quiet})
		}
		u.Dialogs.Show(dialog)
		go func() {
			err := <-result
			u.Post(func() {
				bar.Stop()
				dialog.Close()
				finish(err)
			})
		}()
	}
}

// Compute is work for a task that saves nothing, and so can be walked away from on Cancel.
func Compute[T any](u *UI, title string, task func(context.Context) (T, error), done func(T)) {
	var value T
	u.Work(title, func(ctx context.Context) error {
		result := make(chan error, 1)
		go func() {
			var err error
			value, err = task(ctx)
			result <- err
		}()
		select {
		case err := <-result:
			return err
		case <-ctx.Done():
			return ctx.Err()
		}
	}, func() { done(value) })
}

// InBackground runs a task that the DM need not wait for, and drops its result if the context has ended.
// A very quick one is shown at once, which spares a flicker.
func InBackground[T any](ctx context.Context, u *UI, task func() (T, error), done func(T, error)) {
	var (
		value    T
		err      error
		finished = make(chan struct{})
	)
	go func() {
		value, err = task()
		close(finished)
	}()
	select {
	case <-finished:
		done(value, err)
	case <-time.After(u.SyncWait):
		go func() {
			<-finished
			u.Post(func() {
				if ctx.Err() == nil {
					done(value, err)
				}
			})
		}()
	}
}
