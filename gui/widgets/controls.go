package widgets

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"
)

// Fyne gives a key only to the focused widget. These controls pass Enter and Escape on to the
// window, which is how a dialog hears them.

func canvasOf(object fyne.CanvasObject) fyne.Canvas {
	driver := fyne.CurrentApp().Driver()
	if c := driver.CanvasForObject(object); c != nil {
		return c
	}
	if windows := driver.AllWindows(); len(windows) > 0 {
		return windows[0].Canvas() // Fyne learns an object's canvas only when it first draws it
	}
	return nil
}

func passKeyToWindow(from fyne.CanvasObject, e *fyne.KeyEvent) {
	if c := canvasOf(from); c != nil && c.OnTypedKey() != nil {
		c.OnTypedKey()(e)
	}
}

// IsEnter holds for both Enter keys.
func IsEnter(e *fyne.KeyEvent) bool { return e.Name == fyne.KeyReturn || e.Name == fyne.KeyEnter }

func endsDialog(e *fyne.KeyEvent) bool { return IsEnter(e) || e.Name == fyne.KeyEscape }

// Hooks lets a Form hear from a control.
type Hooks struct {
	onChange, onFocus func()
	onWheel           func(*fyne.ScrollEvent)
}

func (h *Hooks) hooks() *Hooks { return h }

// Changed tells the form that the control's value is new.
func (h *Hooks) Changed() {
	if h.onChange != nil {
		h.onChange()
	}
}

func (h *Hooks) focused() {
	if h.onFocus != nil {
		h.onFocus()
	}
}

// Check is a tick box.
type Check struct {
	widget.Check
	Hooks
	// OnEdit hears every change.
	OnEdit func()
}

// NewCheck returns a tick box.
func NewCheck(label string, ticked bool) *Check {
	c := &Check{}
	c.Text, c.Checked = label, ticked
	c.OnChanged = func(bool) {
		if c.OnEdit != nil {
			c.OnEdit()
		}
		c.Changed()
	}
	c.ExtendBaseWidget(c)
	return c
}

// FocusGained implements fyne.Focusable.
func (c *Check) FocusGained() {
	c.Check.FocusGained()
	c.focused()
}

// TypedKey implements fyne.Focusable.
func (c *Check) TypedKey(key *fyne.KeyEvent) { passKeyToWindow(c, key) }

// layeredRenderer is the renderer of one of Fyne's widgets, with one more object laid over it.
type layeredRenderer struct {
	fyne.WidgetRenderer
	top       fyne.CanvasObject
	updateTop func()
}

const cornerRadius = 5

// outlined lays an edge over a renderer.
func outlined(renderer fyne.WidgetRenderer, width float32, ink func() color.NRGBA) fyne.WidgetRenderer {
	edge := &canvas.Rectangle{StrokeWidth: width, CornerRadius: cornerRadius, StrokeColor: ink()}
	return &layeredRenderer{renderer, edge, func() { edge.StrokeColor = ink() }}
}

func (r *layeredRenderer) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	r.top.Resize(size)
}

func (r *layeredRenderer) Refresh() {
	r.updateTop()
	r.WidgetRenderer.Refresh()
}

func (r *layeredRenderer) Objects() []fyne.CanvasObject {
	return append(slices.Clip(r.WidgetRenderer.Objects()), r.top)
}
