package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"bedrest/gui/theme"
)

// Button is Fyne's button, which Enter presses too.
type Button struct {
	widget.Button
	focused, narrow bool
}

// NewButton returns a plain button.
func NewButton(label string, press func()) *Button {
	b := &Button{Button: widget.Button{Text: label, OnTapped: press}}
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
	room := float32(32)
	if b.narrow || len([]rune(b.Text)) < 2 {
		room = 18
	}
	return fyne.NewSize(max(31, Body().Strong().Width(b.Text)+room)*theme.Scale(), controlHeight*theme.Scale())
}

// TypedKey implements fyne.Focusable.
func (b *Button) TypedKey(key *fyne.KeyEvent) {
	if IsEnter(key) || key.Name == fyne.KeySpace {
		b.OnTapped()
	} else {
		passKeyToWindow(b, key)
	}
}

// FocusGained implements fyne.Focusable.
func (b *Button) FocusGained() {
	b.focused = true
	b.Button.FocusGained()
}

// FocusLost implements fyne.Focusable.
func (b *Button) FocusLost() {
	b.focused = false
	b.Button.FocusLost()
}

// CreateRenderer adds a ring for the focus, since Fyne's tint does not show on a primary button.
func (b *Button) CreateRenderer() fyne.WidgetRenderer {
	return outlined(b.Button.CreateRenderer(), 2, func() color.NRGBA {
		if b.focused {
			return theme.Colors().Ink
		}
		return color.NRGBA{}
	})
}
