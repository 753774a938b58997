package kit

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"bedrest/gui/letters"
)

// picture is fills and plain texts that reach Fyne as one object. It is measured in the screen's own pixels.
type picture struct {
	raster canvas.Raster
	size   image.Point
	marks  []mark
}

// mark is a text, or with no typeface a fill.
type mark struct {
	bounds   image.Rectangle
	color    color.NRGBA
	text     string
	typeface *letters.Typeface
	size     float32
}

// scratch serves every picture in turn, since Fyne is done with one's pixels before it asks for the next.
var scratch []uint8

func (pic *picture) paint(_, _ int) image.Image {
	scratch = append(scratch[:0], make([]uint8, 4*pic.size.X*pic.size.Y)...)
	pixels := &image.RGBA{Pix: scratch, Stride: 4 * pic.size.X, Rect: image.Rectangle{Max: pic.size}}
	for _, m := range pic.marks {
		if m.typeface == nil {
			draw.Draw(pixels, m.bounds, image.NewUniform(m.color), image.Point{}, draw.Src)
		} else {
			m.typeface.Draw(pixels, m.bounds.Min, m.text, m.size, m.color)
		}
	}
	return pixels
}

// Batch makes one object of the fills, or of the texts, that `paint` draws, since each object costs the renderer a pass.
// They must not overlap. Round boxes, and text that is not plain, stay apart and end up beneath.
func (p *Pen) Batch(paint func()) {
	p.batching = true
	paint()
	p.batching = false
	p.flush()
}

func (p *Pen) add(m mark) {
	if p.marks = append(p.marks, m); !p.batching {
		p.flush()
	}
}

// flush turns the marks made so far into a picture. One that shows what it did last time keeps its texture.
func (p *Pen) flush() {
	marks, bounds := p.marks, image.Rectangle{}
	for _, m := range marks {
		bounds = bounds.Union(m.bounds)
	}
	if p.marks = p.marks[:0]; bounds.Empty() {
		return
	}
	for i := range marks {
		marks[i].bounds = marks[i].bounds.Sub(bounds.Min)
	}
	if p.nPicture == len(p.pictures) {
		pic := &picture{}
		pic.raster.Generator, pic.raster.ScaleMode = pic.paint, canvas.ImageScalePixels
		p.pictures = append(p.pictures, pic)
	}
	pic := p.pictures[p.nPicture]
	p.nPicture++
	if !slices.Equal(marks, pic.marks) {
		pic.size, pic.marks = bounds.Size(), append(pic.marks[:0], marks...)
		p.canvas.Refresh(&pic.raster)
	}
	const nudge = 0.01 // Fyne rounds each edge by itself, and on a half pixel they might part ways
	pic.raster.Move(fyne.NewPos((float32(bounds.Min.X)+nudge)/p.density, (float32(bounds.Min.Y)+nudge)/p.density))
	pic.raster.Resize(fyne.NewSize(float32(pic.size.X)/p.density, float32(pic.size.Y)/p.density))
	p.objects = append(p.objects, &pic.raster)
}

// pixel converts a place in units.
func (p *Pen) pixel(x, y float32) image.Point {
	return image.Pt(int(math.Round(float64(p.snap(x)*p.density))), int(math.Round(float64(p.snap(y)*p.density))))
}

func densityOf(c fyne.Canvas) float32 {
	const ruler = 10_000
	pixels, _ := c.PixelCoordinateForPosition(fyne.NewPos(ruler, 0))
	return float32(pixels) / ruler
}
