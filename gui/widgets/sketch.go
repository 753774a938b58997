package widgets

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/widget"

	"bedrest/gui/theme"
)

// Sketch is a widget that a function draws afresh on each Refresh.
type Sketch struct {
	widget.BaseWidget
	// Minimum is the minimum size.
	Minimum fyne.Size

	self     fyne.Widget
	paint    func(*Pen)
	pen      Pen
	overLink bool
}

// NewSketch returns a sketch of a minimum size.
func NewSketch(width, height float32, paint func(*Pen)) *Sketch {
	s := &Sketch{Minimum: fyne.NewSize(width, height)}
	s.Extend(s, paint)
	return s
}

// Extend readies a Sketch that is embedded in another widget.
func (s *Sketch) Extend(self fyne.Widget, paint func(*Pen)) {
	s.self, s.paint = self, paint
	s.ExtendBaseWidget(self)
}

// Area is the sketch's size in units.
func (s *Sketch) Area() Box {
	return Box{0, 0, s.Size().Width / theme.Scale(), s.Size().Height / theme.Scale()}
}

// AccessibilityLabel implements fyne.Accessible, with all that the sketch last wrote.
func (s *Sketch) AccessibilityLabel() string {
	var texts []string
	for _, text := range s.pen.texts[:s.pen.textsUsed] {
		texts = append(texts, text.Text)
	}
	return strings.Join(texts, ", ")
}

// AccessibilityRole implements fyne.Accessible.
func (s *Sketch) AccessibilityRole() fyne.AccessibleRole {
	if s.pen.textsUsed == 0 {
		return fyne.AccessibleRoleContainer
	}
	return fyne.AccessibleRoleText
}

// InUnits converts a pointer's position.
func InUnits(at fyne.Position) fyne.Position {
	return fyne.NewPos(at.X/theme.Scale(), at.Y/theme.Scale())
}

// Follow follows the link under a pointer, and reports whether there was one.
func (s *Sketch) Follow(at fyne.Position) bool {
	follow := s.pen.linkAt(InUnits(at))
	if follow != nil {
		follow()
	}
	return follow != nil
}

// Tapped implements fyne.Tappable.
func (s *Sketch) Tapped(e *fyne.PointEvent) { s.Follow(e.Position) }

// MouseIn implements desktop.Hoverable.
func (s *Sketch) MouseIn(*desktop.MouseEvent) {}

// MouseMoved implements desktop.Hoverable.
func (s *Sketch) MouseMoved(e *desktop.MouseEvent) {
	s.overLink = s.pen.linkAt(InUnits(e.Position)) != nil
}

// MouseOut implements desktop.Hoverable.
func (s *Sketch) MouseOut() {}

// Cursor implements desktop.Cursorable.
func (s *Sketch) Cursor() desktop.Cursor {
	if s.overLink {
		return desktop.PointerCursor
	}
	return desktop.DefaultCursor
}

// CreateRenderer implements fyne.Widget.
func (s *Sketch) CreateRenderer() fyne.WidgetRenderer { return &sketchRenderer{Sketch: s} }

type sketchRenderer struct {
	*Sketch
	drawn fyne.Size
}

func (r *sketchRenderer) Destroy() {}

func (r *sketchRenderer) Objects() []fyne.CanvasObject { return r.pen.objects }

func (r *sketchRenderer) MinSize() fyne.Size {
	return fyne.NewSize(r.Minimum.Width*theme.Scale(), r.Minimum.Height*theme.Scale())
}

func (r *sketchRenderer) Layout(size fyne.Size) {
	if size != r.drawn {
		r.Refresh()
	}
}

func (r *sketchRenderer) Refresh() {
	r.drawn = r.Size()
	r.pen.begin(r.drawn)
	if r.drawn.Width > 0 && r.drawn.Height > 0 {
		r.paint(&r.pen)
	}
	canvas.Refresh(r.self)
}

// FocusableSketch is a Sketch that takes the keyboard's focus.
type FocusableSketch struct {
	Sketch
	Hooks
	Focused bool
}

// FocusGained implements fyne.Focusable.
func (k *FocusableSketch) FocusGained() {
	k.Focused = true
	k.focused()
	k.Refresh()
}

// FocusLost implements fyne.Focusable.
func (k *FocusableSketch) FocusLost() {
	k.Focused = false
	k.Refresh()
}

// TypedRune implements fyne.Focusable, by passing the letter to the window.
func (k *FocusableSketch) TypedRune(r rune) {
	if c := canvasOf(k.self); c != nil && c.OnTypedRune() != nil {
		c.OnTypedRune()(r)
	}
}

// TypedKey implements fyne.Focusable, by passing the key to the window.
func (k *FocusableSketch) TypedKey(e *fyne.KeyEvent) { passKeyToWindow(k.self, e) }

// TakeFocus moves the keyboard's focus here.
func (k *FocusableSketch) TakeFocus() {
	if c, self := canvasOf(k.self), k.self.(fyne.Focusable); c != nil && c.Focused() != self {
		c.Focus(self)
	}
}

// Modifiers returns the modifier keys that are held down.
func Modifiers() fyne.KeyModifier {
	if driver, ok := fyne.CurrentApp().Driver().(desktop.Driver); ok {
		return driver.CurrentKeyModifiers()
	}
	return 0
}
