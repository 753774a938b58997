package widgets

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"bedrest/gui/theme"
)

// Box is a rectangle.
type Box struct{ X, Y, W, H float32 }

// Right is the box's right edge.
func (b Box) Right() float32 { return b.X + b.W }

// Bottom is the box's lower edge.
func (b Box) Bottom() float32 { return b.Y + b.H }

// Middle is the box's middle line.
func (b Box) Middle() float32 { return b.Y + b.H/2 }

// Inset returns the box shrunk on all sides.
func (b Box) Inset(x, y float32) Box { return Box{b.X + x, b.Y + y, b.W - 2*x, b.H - 2*y} }

// Contains reports whether a point is in the box.
func (b Box) Contains(p fyne.Position) bool {
	return p.X >= b.X && p.X < b.Right() && p.Y >= b.Y && p.Y < b.Bottom()
}

// Pen draws one frame of a Sketch. It reuses its primitives, so a frame costs only what is visible.
type Pen struct {
	// W and H are the size of the sketch.
	W, H float32
	*theme.Palette

	scale                float32 // the text size in use
	objects              []fyne.CanvasObject
	rects                []*canvas.Rectangle
	texts                []*canvas.Text
	rectsUsed, textsUsed int
	links                []link
}

type link struct {
	Box
	follow func()
}

func (p *Pen) begin(size fyne.Size) {
	p.objects, p.links = p.objects[:0], p.links[:0]
	p.rectsUsed, p.textsUsed = 0, 0
	p.Palette, p.scale = theme.Colors(), theme.Scale()
	p.W, p.H = size.Width/p.scale, size.Height/p.scale
}

// All is the whole sketch.
func (p *Pen) All() Box { return Box{0, 0, p.W, p.H} }

// snap puts an edge on a whole pixel, so that neighbours neither overlap nor leave a seam.
func snap(length, scale float32) float32 { return float32(math.Round(float64(length * scale))) }

func (p *Pen) snap(length float32) float32 { return snap(length, p.scale) }

// Fill paints a box.
func (p *Pen) Fill(b Box, c color.NRGBA) { p.Round(b, 0, c) }

// Rule paints a hairline along the top of a box.
func (p *Pen) Rule(x, y, width float32) { p.Fill(Box{x, y, width, 1}, p.Line) }

// Round paints a box with round corners.
func (p *Pen) Round(b Box, radius float32, c color.NRGBA) { p.rect(b, radius, c, color.NRGBA{}, 0) }

// HalfDisc paints the left or the right half of the disc in a square.
func (p *Pen) HalfDisc(disc Box, left bool, c color.NRGBA) {
	disc.W /= 2
	if !left {
		disc.X += disc.W
	}
	p.Fill(disc, c)
	if r, radius := p.rects[p.rectsUsed-1], disc.W*p.scale; left {
		r.TopLeftCornerRadius, r.BottomLeftCornerRadius = radius, radius
	} else {
		r.TopRightCornerRadius, r.BottomRightCornerRadius = radius, radius
	}
}

// Outline draws the edge of a box.
func (p *Pen) Outline(b Box, radius, width float32, c color.NRGBA) {
	p.rect(b, radius, color.NRGBA{}, c, width)
}

func (p *Pen) rect(b Box, radius float32, fill, stroke color.NRGBA, strokeWidth float32) {
	if b.W <= 0 || b.H <= 0 {
		return
	}
	if p.rectsUsed == len(p.rects) {
		p.rects = append(p.rects, &canvas.Rectangle{})
	}
	r := p.rects[p.rectsUsed]
	p.rectsUsed++
	x, y := p.snap(b.X), p.snap(b.Y)
	r.FillColor, r.StrokeColor, r.StrokeWidth, r.CornerRadius = fill, stroke, strokeWidth, radius*p.scale
	r.TopLeftCornerRadius, r.BottomLeftCornerRadius, r.TopRightCornerRadius, r.BottomRightCornerRadius = 0, 0, 0, 0
	r.Move(fyne.NewPos(x, y))
	r.Resize(fyne.NewSize(max(1, p.snap(b.Right())-x), max(1, p.snap(b.Bottom())-y)))
	p.objects = append(p.objects, r)
}

// Link makes a box clickable.
func (p *Pen) Link(b Box, follow func()) { p.links = append(p.links, link{b, follow}) }

// LinkRight writes a clickable text up to x, and returns where it starts.
func (p *Pen) LinkRight(x, middle float32, text string, follow func()) float32 {
	start := p.TextRight(x, middle, text, Small().Strong().Colored(p.Accent))
	p.Link(Box{start - 4, middle - 11, x - start + 8, 22}, follow)
	return start
}

func (p *Pen) linkAt(at fyne.Position) func() {
	for i := len(p.links) - 1; i >= 0; i-- {
		if p.links[i].Contains(at) {
			return p.links[i].follow
		}
	}
	return nil
}

// Thumb draws a scroll bar's thumb at the right of a box, if its content is taller.
func (p *Pen) Thumb(view Box, content, offset float32) {
	if content > view.H {
		length := max(24, view.H*view.H/content)
		top := view.Y + (view.H-length)*offset/(content-view.H)
		p.Round(Box{view.Right() - 6, top + 1, 4, length - 2}, 2, theme.Faded(p.Muted, 0.55))
	}
}

// ThumbWidth is how near the right edge a drag takes hold of the scroll bar.
const ThumbWidth = 12

// ThumbOffset is the scroll offset that puts the thumb under a pointer.
func ThumbOffset(view Box, content, y float32) float32 {
	length := max(24, view.H*view.H/content)
	return (y - view.Y - length/2) / (view.H - length) * (content - view.H)
}
