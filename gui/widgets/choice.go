package widgets

import (
	"image/color"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"bedrest/gui/theme"
)

const controlHeight = 32

// Picker is what Choice and Select share: options, of which arrows or a first letter pick one.
type Picker struct {
	Options []string
	Index   int
	// OnEdit hears every change.
	OnEdit func()

	form   *Hooks
	redraw func()
}

// Pick picks an option.
func (p *Picker) Pick(index int) {
	if index == p.Index || index < 0 || index >= len(p.Options) {
		return
	}
	p.SetChoices(index, p.Options...)
	if p.OnEdit != nil {
		p.OnEdit()
	}
	p.form.Changed()
}

// SetChoices replaces the options, without counting as a change.
func (p *Picker) SetChoices(index int, options ...string) {
	p.Options, p.Index = options, index
	p.redraw()
}

// pickByArrow reports whether a key was an arrow.
func (p *Picker) pickByArrow(key *fyne.KeyEvent) bool {
	switch key.Name {
	case fyne.KeyLeft, fyne.KeyUp:
		p.Pick(p.Index - 1)
	case fyne.KeyRight, fyne.KeyDown:
		p.Pick(p.Index + 1)
	default:
		return false
	}
	return true
}

func (p *Picker) pickByLetter(letter rune) {
	for step := range p.Options {
		next := (p.Index + 1 + step) % len(p.Options)
		if strings.HasPrefix(strings.ToLower(p.Options[next]), string(unicode.ToLower(letter))) {
			p.Pick(next)
			return
		}
	}
}

// Choice shows a few options side by side.
type Choice struct {
	FocusableSketch
	Picker
}

// NewChoice returns a Choice with one option picked.
func NewChoice(index int, options ...string) *Choice {
	c := &Choice{}
	c.Picker = Picker{Options: options, Index: index, form: &c.Hooks, redraw: c.Refresh}
	c.Minimum = fyne.NewSize(c.textWidth()+float32(len(options))*16, controlHeight)
	c.Extend(c, c.draw)
	return c
}

// TypedKey implements fyne.Focusable.
func (c *Choice) TypedKey(key *fyne.KeyEvent) {
	if !c.pickByArrow(key) {
		passKeyToWindow(c, key)
	}
}

// TypedRune implements fyne.Focusable.
func (c *Choice) TypedRune(letter rune) { c.pickByLetter(letter) }

// AccessibilityLabel implements fyne.Accessible.
func (c *Choice) AccessibilityLabel() string {
	return c.Options[c.Index] + ", of: " + strings.Join(c.Options, ", ")
}

func (c *Choice) textWidth() (total float32) {
	for _, option := range c.Options {
		total += Body().Strong().Width(option)
	}
	return total
}

func (c *Choice) draw(p *Pen) {
	p.Round(p.All(), cornerRadius, p.Field)
	if c.Focused {
		p.Outline(p.All(), cornerRadius, 1, p.Accent)
	} else {
		p.Outline(p.All(), cornerRadius, 1, p.FieldEdge())
	}
	x, spare := float32(0), (p.W-c.textWidth())/float32(len(c.Options))
	for i, option := range c.Options {
		part, font := Box{x, 0, Body().Strong().Width(option) + spare, p.H}, Body()
		if i == c.Index {
			p.Round(part.Inset(3, 3), 4, theme.Faded(p.Accent, 0.18))
			font = font.Strong().Colored(p.Accent)
		}
		p.TextCentred(x+part.W/2, part.Middle(), font.Fit(option, part.W), font)
		p.Link(part, func() {
			c.TakeFocus()
			c.Pick(i)
		})
		x += part.W
	}
}

// Select is Fyne's drop-down, picked from by index, and with the keys of a Choice.
type Select struct {
	dropDown
	Picker
	Hooks
}

// dropDown is one level down, so that Picker's Options hide Fyne's.
type dropDown struct{ widget.Select }

// NewSelect returns a Select with one option picked.
func NewSelect(index int, options ...string) *Select {
	s := &Select{}
	s.Picker = Picker{form: &s.Hooks, redraw: s.showOptions}
	s.PlaceHolder = " "
	s.OnChanged = func(string) { s.Pick(s.SelectedIndex()) }
	s.ExtendBaseWidget(s)
	s.SetChoices(index, options...)
	return s
}

// showOptions pads any option that repeats another, since Fyne tells them apart by their text.
func (s *Select) showOptions() {
	labels, repeats := make([]string, len(s.Options)), map[string]int{}
	for i, option := range s.Options {
		labels[i] = option + strings.Repeat(" ", repeats[option])
		repeats[option]++
	}
	s.Selected = ""
	if s.Index >= 0 && s.Index < len(labels) {
		s.Selected = labels[s.Index]
	}
	s.SetOptions(labels)
}

// MinSize is as high as a field.
func (s *Select) MinSize() fyne.Size {
	return fyne.NewSize(60*theme.Scale(), controlHeight*theme.Scale())
}

// TypedKey implements fyne.Focusable.
func (s *Select) TypedKey(key *fyne.KeyEvent) {
	if key.Name == fyne.KeySpace {
		s.Select.TypedKey(key)
	} else if !s.pickByArrow(key) {
		passKeyToWindow(s, key)
	}
}

// TypedRune implements fyne.Focusable.
func (s *Select) TypedRune(letter rune) { s.pickByLetter(letter) }

// FocusGained implements fyne.Focusable.
func (s *Select) FocusGained() {
	s.Select.FocusGained()
	s.focused()
}

// CreateRenderer adds the edge that a field has.
func (s *Select) CreateRenderer() fyne.WidgetRenderer {
	return outlined(s.Select.CreateRenderer(), 1, func() color.NRGBA { return theme.Colors().FieldEdge() })
}

// AccessibilityLabel implements fyne.Accessible.
func (s *Select) AccessibilityLabel() string { return s.Selected }

// AccessibilityRole implements fyne.Accessible.
func (s *Select) AccessibilityRole() fyne.AccessibleRole { return fyne.AccessibleRoleButton }

// ShowMenu opens a menu below a control.
func ShowMenu(below fyne.CanvasObject, items []*fyne.MenuItem) {
	at := fyne.CurrentApp().Driver().AbsolutePositionForObject(below).AddXY(0, below.Size().Height)
	widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", items...), canvasOf(below), at)
}

// Labels words each of some values, to make the options of a Picker.
func Labels[T any](values []T, label func(T) string) []string {
	labels := make([]string, len(values))
	for i, value := range values {
		labels[i] = label(value)
	}
	return labels
}
