package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"bedrest/gui/look"
)

const buttonHeight = 32

// Button is a button that Enter presses too.
type Button struct {
	Keyed
	Text string

	press                          func()
	primary, narrow, hovered, held bool
}

// NewButton returns a plain button.
func NewButton(label string, press func()) *Button {
	b := &Button{Text: label, press: press}
	b.Extend(b, b.draw)
	return b
}

// Primary makes the button stand out.
func (b *Button) Primary() *Button {
	b.primary = true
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
		b.Text = label
		b.Refresh()
	}
}

// MinSize leaves room beside the label.
func (b *Button) MinSize() fyne.Size {
	room := float32(32)
	if b.narrow || len([]rune(b.Text)) < 2 {
		room = 18
	}
	return fyne.NewSize(max(31, Body().Strong().Width(b.Text)+room)*look.Scale(), buttonHeight*look.Scale())
}

func (b *Button) draw(p *Pen) {
	fill, ink, ring := p.Button, p.Ink, p.Accent
	if b.primary {
		fill, ink, ring = p.Accent, p.OnAccent, p.Ink
	}
	if b.held {
		fill = look.Blend(fill, p.Ink, 0.2)
	} else if b.hovered {
		fill = look.Blend(fill, p.Ink, 0.07)
	}
	p.Round(p.All(), 5, fill)
	p.TextCentred(p.W/2, p.H/2, Body().Strong().Fit(b.Text, p.W-4), Body().Strong().In(ink))
	if b.Focused {
		p.Outline(p.All(), 5, 2, ring)
	}
}

// Tapped implements fyne.Tappable.
func (b *Button) Tapped(*fyne.PointEvent) { b.press() }

// TypedKey implements fyne.Focusable.
func (b *Button) TypedKey(key *fyne.KeyEvent) {
	if IsEnter(key) || key.Name == fyne.KeySpace {
		b.press()
	} else {
		b.Keyed.TypedKey(key)
	}
}

// TypedRune implements fyne.Focusable, so that the Space that presses a button types nothing.
func (b *Button) TypedRune(rune) {}

// MouseIn implements desktop.Hoverable.
func (b *Button) MouseIn(*desktop.MouseEvent) { b.feel(true, false) }

// MouseOut implements desktop.Hoverable.
func (b *Button) MouseOut() { b.feel(false, false) }

// MouseDown implements desktop.Mouseable.
func (b *Button) MouseDown(e *desktop.MouseEvent) {
	b.feel(b.hovered, e.Button == desktop.MouseButtonPrimary)
}

// MouseUp implements desktop.Mouseable.
func (b *Button) MouseUp(*desktop.MouseEvent) { b.feel(b.hovered, false) }

func (b *Button) feel(hovered, held bool) {
	b.hovered, b.held = hovered, held
	b.Refresh()
}
