package gui

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"bedrest/gui/timeline"
	"bedrest/gui/widgets"
	"bedrest/persistence"
	"bedrest/rules"
	"bedrest/rules/scenario"
)

// dm drives a window as its user would: by keys, by menu items and by reading the screen.
type dm struct {
	*mainWindow
	t testing.TB
	// posted holds what other goroutines have asked of the window's thread.
	posted chan func()
}

func startWith(t testing.TB, c *rules.Campaign) dm {
	t.Helper()
	folder := t.TempDir()
	app := test.NewTempApp(t)
	app.Preferences().SetString("folder", folder)
	d := dm{newMainWindow(app), t, make(chan func(), 1000)}
	d.ProgressDelay, d.SyncWait = time.Hour, time.Hour
	d.Post = func(f func()) { d.posted <- f }
	d.Window.Resize(fyne.NewSize(1366, 740))
	t.Cleanup(func() {
		if d.Doc != nil {
			d.Doc.Close()
		}
	})
	path := ""
	if c != nil {
		path = filepath.Join(folder, "Test.bedrest")
		scenario.Must(t, persistence.Create(t.Context(), path, c))
	}
	d.files.Open(path)
	return d
}

func start(t testing.TB, script string) dm {
	t.Helper()
	return startWith(t, scenario.New(t, script))
}

func (d dm) press(keys ...fyne.KeyName) {
	for _, name := range keys {
		c, key := d.Window.Canvas(), &fyne.KeyEvent{Name: name}
		switch {
		case name == fyne.KeyTab:
			c.FocusNext()
		case c.Focused() != nil:
			c.Focused().TypedKey(key)
		default:
			c.OnTypedKey()(key)
		}
	}
}

// write types text, with \t for Tab and \n for Enter.
func (d dm) write(text string) {
	for _, r := range text {
		switch r {
		case '\t':
			d.press(fyne.KeyTab)
		case '\n':
			d.press(fyne.KeyReturn)
		default:
			if focused := d.Window.Canvas().Focused(); focused != nil {
				focused.TypedRune(r)
			} else {
				d.Window.Canvas().OnTypedRune()(r)
			}
		}
	}
}

// pick runs the menu item whose label starts so.
func (d dm) pick(menu, label string) {
	d.t.Helper()
	var find func(items []*fyne.MenuItem) bool
	find = func(items []*fyne.MenuItem) bool {
		return slices.ContainsFunc(items, func(item *fyne.MenuItem) bool {
			if item.ChildMenu == nil && strings.HasPrefix(item.Label, label) {
				item.Action()
				return true
			}
			return item.ChildMenu != nil && find(item.ChildMenu.Items)
		})
	}
	if !slices.ContainsFunc(d.Window.MainMenu().Items, func(m *fyne.Menu) bool { return m.Label == menu && find(m.Items) }) {
		d.t.Fatalf("no %s > %s", menu, label)
	}
}

// walk visits what is visible in front: the top dialog, or else the window.
func (d dm) walk(visit func(fyne.CanvasObject)) {
	var descend func(fyne.CanvasObject)
	descend = func(object fyne.CanvasObject) {
		if !object.Visible() {
			return
		}
		visit(object)
		var children []fyne.CanvasObject
		switch object := object.(type) {
		case *fyne.Container:
			children = object.Objects
		case *container.Scroll:
			children = []fyne.CanvasObject{object.Content}
		case fyne.Widget:
			children = test.WidgetRenderer(object).Objects()
		}
		for _, child := range children {
			descend(child)
		}
	}
	if top := d.Window.Canvas().Overlays().Top(); top != nil {
		descend(top)
	} else {
		descend(d.Window.Content())
	}
}

func (d dm) click(label string) {
	d.t.Helper()
	var found *widgets.Button
	d.walk(func(object fyne.CanvasObject) {
		if button, ok := object.(*widgets.Button); ok && button.Text == label {
			found = button
		}
	})
	if found == nil {
		d.t.Fatalf("no button %q in: %s", label, d.screen())
	}
	test.Tap(found)
}

func (d dm) screen() string {
	var texts []string
	d.walk(func(object fyne.CanvasObject) {
		if text, ok := object.(*canvas.Text); ok && text.Text != "" {
			texts = append(texts, text.Text)
		}
	})
	return strings.Join(texts, " ")
}

func (d dm) sees(texts ...string) {
	d.t.Helper()
	for _, text := range texts {
		if !strings.Contains(d.screen(), text) {
			d.t.Fatalf("%q is not on the screen: %s", text, d.screen())
		}
	}
}

func (d dm) seesNo(text string) {
	d.t.Helper()
	if strings.Contains(d.screen(), text) {
		d.t.Fatalf("%q is on the screen: %s", text, d.screen())
	}
}

// saved asks questions of the campaign as it is on the disk.
func (d dm) saved(questions string) *rules.Campaign {
	d.t.Helper()
	if d.Dialogs.Top() != nil {
		d.t.Fatalf("a dialog is still open: %s", d.screen())
	}
	file, err := persistence.Open(d.Doc.Path())
	scenario.Must(d.t, err)
	defer file.Close()
	scenario.Check(d.t, file.Campaign(), questions)
	return file.Campaign()
}

// choosesOption picks an option in the drop-down that offers another.
func (d dm) choosesOption(other, option string) {
	d.walk(func(object fyne.CanvasObject) {
		if field, ok := object.(*widgets.Select); ok && slices.Contains(field.Options, other) {
			field.Pick(slices.Index(field.Options, option))
		}
	})
}

// find returns the last object of a type that is in view and wanted.
func find[T fyne.CanvasObject](d dm, wanted func(T) bool) (found T) {
	d.walk(func(object fyne.CanvasObject) {
		if typed, ok := object.(T); ok && wanted(typed) {
			found = typed
		}
	})
	return found
}

func (d dm) timeline() *timeline.Timeline {
	return find(d, func(*timeline.Timeline) bool { return true })
}

func (d dm) tick(label string) {
	find(d, func(check *widgets.Check) bool { return check.Text == label }).SetChecked(true)
}

func (d dm) backUp(when time.Time) error {
	file, err := persistence.Open(d.Doc.Path())
	if err != nil {
		return err
	}
	defer file.Close()
	return file.BackUp(d.t.Context(), when, true)
}

// await does what other goroutines ask of the window, as its thread would, until something holds.
func (d dm) await(what string, done func() bool) {
	d.t.Helper()
	for !done() {
		select {
		case f := <-d.posted:
			f()
		case <-time.After(time.Minute):
			d.t.Fatalf("never saw %s: %s", what, d.screen())
		}
	}
}
