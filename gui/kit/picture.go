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

// Merge makes one object of the fills, or of the texts, that `paint` draws, since each object costs the renderer a pass.
// They must not overlap. A round box is not merged, and ends up beneath them.
func (p *Pen) Merge(paint func()) {
	p.merging = true
	paint()
	p.merging = false
	p.flush()
}

func (p *Pen) add(m mark) {
	if p.marks = append(p.marks, m); !p.merging {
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
	pic.raster.Move(fyne.NewPos(float32(bounds.Min.X)/p.density, float32(bounds.Min.Y)/p.density))
	pic.raster.Resize(fyne.NewSize(float32(pic.size.X)/p.density, float32(pic.size.Y)/p.density))
	p.objects = append(p.objects, &pic.raster)
}

// pixel converts a place in units.
func (p *Pen) pixel(x, y float32) image.Point {
	return image.Pt(int(math.Round(float64(p.snap(x)*p.density))), int(math.Round(float64(p.snap(y)*p.density))))
}
