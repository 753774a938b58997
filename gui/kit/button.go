package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/widget"

	"bedrest/gui/look"
)

// Button is a button that Enter presses too.
type Button struct {
	widget.Button
	Hooks
	narrow, hasFocus bool
}

// NewButton returns a plain button.
func NewButton(label string, press func()) *Button {
	b := &Button{}
	b.Text, b.OnTapped = label, press
	b.ExtendBaseWidget(b)
	return b
}

// Primary makes the button stand out.
func (b *Button) Primary() *Button {
	b.Importance = widget.HighImportance
	return b
}

// Narrow leaves little room beside the label.
func (b *Button) Narrow() *Button {
	b.narrow = true
	return b
}

// Relabel changes the text, redrawing only if it is new.
func (b *Button) Relabel(label string) {
	if b.Text != label {
		b.SetText(label)
	}
}

// MinSize leaves room beside the label.
func (b *Button) MinSize() fyne.Size {
	if b.narrow || len([]rune(b.Text)) < 2 {
		return b.Button.MinSize().AddWidthHeight(4, 0).Max(fyne.NewSize(31*look.Scale(), 0))
	}
	return b.Button.MinSize().AddWidthHeight(18*look.Scale(), 0)
}

// FocusGained implements fyne.Focusable.
func (b *Button) FocusGained() {
	b.hasFocus = true
	b.Refresh()
	b.focused()
}

// FocusLost implements fyne.Focusable.
func (b *Button) FocusLost() {
	b.hasFocus = false
	b.Refresh()
}

// TypedKey implements fyne.Focusable.
func (b *Button) TypedKey(key *fyne.KeyEvent) {
	if IsEnter(key) || key.Name == fyne.KeySpace {
		b.Tapped(nil)
	} else {
		passOn(b, key)
	}
}

// CreateRenderer adds a focus ring, since Fyne's tint does not show on a primary button.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	r := &ringRenderer{WidgetRenderer: b.Button.CreateRenderer(), button: b, ring: &canvas.Rectangle{StrokeWidth: 2, CornerRadius: 5}}
	r.colorRing()
	return r
}

type ringRenderer struct {
	fyne.WidgetRenderer
	button *Button
	ring   *canvas.Rectangle
}

func (r *ringRenderer) colorRing() {
	if r.ring.StrokeColor = look.Colors().Accent; r.button.Importance == widget.HighImportance {
		r.ring.StrokeColor = look.Colors().Ink
	}
}

func (r *ringRenderer) Layout(size fyne.Size) {
	r.WidgetRenderer.Layout(size)
	r.ring.Resize(size)
}

func (r *ringRenderer) Refresh() {
	r.colorRing()
	r.WidgetRenderer.Refresh()
}

func (r *ringRenderer) Objects() []fyne.CanvasObject {
	if r.button.hasFocus {
		return append(slices.Clip(r.WidgetRenderer.Objects()), r.ring)
	}
	return r.WidgetRenderer.Objects()
}
