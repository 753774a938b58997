package widgets

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"bedrest/gui/theme"
)

// Entry is a text field.
type Entry struct {
	widget.Entry
	Hooks
	// OnKey may take a key before the field or the dialog does.
	OnKey func(*fyne.KeyEvent) (taken bool)
	// OnEdit hears every change of the text.
	OnEdit func()

	hint            string
	marked, pressed bool
}

// NewEntry returns a field with a text, and a hint for when it is empty.
func NewEntry(text, hint string) *Entry {
	e := &Entry{hint: hint}
	e.Text, e.PlaceHolder, e.Wrapping = text, hint, fyne.TextWrap(fyne.TextTruncateClip)
	e.OnChanged = func(string) {

		if e.OnEdit != nil {
			e.OnEdit()
		}
		e.Changed()
	}

	e.ExtendBaseWidget(e)
	return e
}

// NewTextArea returns a field of several lines, in which Enter starts a new one.
func NewTextArea(text, hint string, lines int) *Entry {
	e := NewEntry(text, hint)
	e.MultiLine, e.Wrapping = true, fyne.TextWrapWord
	e.SetMinRowsVisible(lines)
	return e
}

// SetHint changes what an empty field shows.
func (e *Entry) SetHint(hint string) {
	e.hint = hint
	e.fitHint()
}

// SetMarked puts a red edge round the field, or takes it away.
func (e *Entry) SetMarked(marked bool) {
	if marked != e.marked {
		e.marked = marked
		e.Refresh()
	}
}

// Marked reports whether the field is marked as wrong.
func (e *Entry) Marked() bool { return e.marked }

func (e *Entry) markColor() color.NRGBA {
	if e.marked {
		return theme.Colors().Blood
	}
	return color.NRGBA{}
}

// Resize cuts the hint to fit, since Fyne would give a long one a scroll bar.
func (e *Entry) Resize(size fyne.Size) {
	e.Entry.Resize(size)
	e.fitHint()
}

func (e *Entry) fitHint() {
	hint, padding := e.hint, float32(17)
	if e.ActionItem != nil {
		padding += MinBox(e.ActionItem).W
	}
	if width := InUnits(fyne.NewPos(e.Size().Width, 0)).X; width > 0 {
		hint = Body().Fit(hint, width-padding)
	}
	if hint != e.PlaceHolder {
		e.SetPlaceHolder(hint)
	}
}

// Value is the text without surrounding space.
func (e *Entry) Value() string { return strings.TrimSpace(e.Text) }

// AcceptsTab keeps Tab for moving between fields.
func (e *Entry) AcceptsTab() bool { return false }

// FocusGained selects the text, so that typing replaces it.
func (e *Entry) FocusGained() {
	e.Entry.FocusGained()
	if !e.MultiLine {
		e.TypedShortcut(&fyne.ShortcutSelectAll{})
	}
	if !e.pressed {
		e.focused()
	}
}

// MouseDown keeps the form from scrolling to the field, since Fyne drops the focus if the button comes up elsewhere.
func (e *Entry) MouseDown(event *desktop.MouseEvent) {
	e.pressed = true
	e.Entry.MouseDown(event)
	e.pressed = false
}

// MouseUp implements desktop.Mouseable.
func (e *Entry) MouseUp(event *desktop.MouseEvent) {
	e.Entry.MouseUp(event)
	e.focused()
}

// TypedKey implements fyne.Focusable.
func (e *Entry) TypedKey(key *fyne.KeyEvent) {
	switch {
	case e.OnKey != nil && e.OnKey(key):
	case endsDialog(key) && (!e.MultiLine || !IsEnter(key)):
		passKeyToWindow(e, key)
	default:
		e.Entry.TypedKey(key)
	}
}

// CreateRenderer lays a wheel over a one-line field, whose own scroller would keep the form from scrolling.
func (e *Entry) CreateRenderer() fyne.WidgetRenderer {
	if e.MultiLine {
		return e.Entry.CreateRenderer()
	}
	w := &wheel{hooks: &e.Hooks}
	w.ExtendBaseWidget(w)
	return &layeredRenderer{outlined(e.Entry.CreateRenderer(), 2, e.markColor), w, func() {}}
}

type wheel struct {
	widget.BaseWidget
	hooks *Hooks
}

func (w *wheel) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(&fyne.Container{})
}

func (w *wheel) Scrolled(e *fyne.ScrollEvent) {
	if w.hooks.onWheel != nil {
		w.hooks.onWheel(e)
	}
}
