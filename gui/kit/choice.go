package kit

import (
	"strings"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"bedrest/gui/look"
)

const controlHeight = 32

// picker is what Choice and Select share: options, of which arrows or a first letter pick one.
type picker struct {
	Keyed
	Options []string
	Index   int
	// OnEdit hears every change.
	OnEdit func()
}

// Pick picks an option.
func (p *picker) Pick(index int) {
	if index == p.Index || index < 0 || index >= len(p.Options) {
		return
	}
	p.Index = index
	p.Refresh()
	if p.OnEdit != nil {
		p.OnEdit()
	}
	p.Changed()
}

// Offer replaces the options, without counting as a change.
func (p *picker) Offer(index int, options ...string) {
	p.Options, p.Index = options, index
	p.Refresh()
}

// TypedKey implements fyne.Focusable.
func (p *picker) TypedKey(key *fyne.KeyEvent) {
	switch key.Name {
	case fyne.KeyLeft, fyne.KeyUp:
		p.Pick(p.Index - 1)
	case fyne.KeyRight, fyne.KeyDown:
		p.Pick(p.Index + 1)
	default:
		p.Keyed.TypedKey(key)
	}
}

// TypedRune picks the next option that starts with the letter.
func (p *picker) TypedRune(r rune) {
	for step := range p.Options {
		if i := (p.Index + 1 + step) % len(p.Options); strings.HasPrefix(strings.ToLower(p.Options[i]), string(unicode.ToLower(r))) {
			p.Pick(i)
			return
		}
	}
}

func (p *picker) paintFrame(pen *Pen) {
	pen.Round(pen.All(), 5, pen.Field)
	if p.Focused {
		pen.Outline(pen.All(), 5, 1, pen.Accent)
	} else {
		pen.Outline(pen.All(), 5, 1, look.Faded(pen.Muted, 0.4))
	}
}

// Choice shows a few options side by side.
type Choice struct{ picker }

// NewChoice returns a Choice with one option picked.
func NewChoice(index int, options ...string) *Choice {
	c := &Choice{picker{Options: options, Index: index}}
	c.Least = fyne.NewSize(c.textWidth()+float32(len(options))*16, controlHeight)
	c.Extend(c, c.draw)
	return c
}

func (c *Choice) textWidth() (total float32) {
	for _, option := range c.Options {
		total += Body().Strong().Width(option)
	}
	return total
}

func (c *Choice) draw(p *Pen) {
	c.paintFrame(p)
	x, spare := float32(0), (p.W-c.textWidth())/float32(len(c.Options))
	for i, option := range c.Options {
		part, font := Box{x, 0, Body().Strong().Width(option) + spare, p.H}, Body()
		if i == c.Index {
			p.Round(part.Inset(3, 3), 4, look.Faded(p.Accent, 0.18))
			font = font.Strong().In(p.Accent)
		}
		p.TextCentred(x+part.W/2, part.Middle(), font.Fit(option, part.W), font)
		p.Link(part, func() {
			c.TakeFocus()
			c.Pick(i)
		})
		x += part.W
	}
}

// Select shows one option, and the rest in a menu.
type Select struct{ picker }

// NewSelect returns a Select with one option picked.
func NewSelect(index int, options ...string) *Select {
	s := &Select{picker{Options: options, Index: index}}
	s.Least = fyne.NewSize(60, controlHeight)
	s.Extend(s, s.draw)
	return s
}

func (s *Select) draw(p *Pen) {
	s.paintFrame(p)
	if s.Index < len(s.Options) {
		p.TextWithin(8, p.W-22, p.H/2, s.Options[s.Index], Body())
	}
	for _, row := range []float32{0, 1, 2, 3} { // a small arrow
		p.Fill(Box{p.W - 17 + row, p.H/2 - 2 + row, 8 - 2*row, 1}, p.Muted)
	}
	p.Link(p.All(), s.open)
}

// TypedKey implements fyne.Focusable.
func (s *Select) TypedKey(key *fyne.KeyEvent) {
	if key.Name == fyne.KeySpace {
		s.open()
	} else {
		s.picker.TypedKey(key)
	}
}

func (s *Select) open() {
	s.TakeFocus()
	items := make([]*fyne.MenuItem, len(s.Options))
	for i, option := range s.Options {
		items[i] = fyne.NewMenuItem(Body().Fit(option, 500), func() { s.Pick(i) })
		items[i].Checked = i == s.Index
	}
	ShowMenu(s, items)
}

// ShowMenu opens a menu below a control.
func ShowMenu(below fyne.CanvasObject, items []*fyne.MenuItem) {
	at := fyne.CurrentApp().Driver().AbsolutePositionForObject(below).AddXY(0, below.Size().Height)
	widget.ShowPopUpMenuAtPosition(fyne.NewMenu("", items...), canvasOf(below), at)
}
