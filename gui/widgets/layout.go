package widgets

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"bedrest/gui/theme"
)

// Place sets an object's position and size.
func Place(object fyne.CanvasObject, b Box) {
	scale := theme.Scale()
	x, y := snap(b.X, scale), snap(b.Y, scale)
	object.Move(fyne.NewPos(x, y))
	object.Resize(fyne.NewSize(snap(b.Right(), scale)-x, snap(b.Bottom(), scale)-y))
}

// MinBox is an object's minimum size in units.
func MinBox(object fyne.CanvasObject) Box {
	size := object.MinSize()
	return Box{W: ceil(size.Width) / theme.Scale(), H: ceil(size.Height) / theme.Scale()}
}

func ceil(length float32) float32 { return float32(math.Ceil(float64(length) - 0.01)) }

// Arrange returns a container whose objects a function places. Its own minimum size is nothing,
// so that no text inside it can widen the window.
func Arrange(arrange func(area Box), objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(arrangement{arrange: arrange, least: func() Box { return Box{} }}, objects...)
}

// ArrangeAtLeast is Arrange with a minimum size.
func ArrangeAtLeast(least func() Box, arrange func(area Box), objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(arrangement{arrange, least}, objects...)
}

type arrangement struct {
	arrange func(Box)
	least   func() Box
}

func (a arrangement) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	if size.Width > 0 {
		a.arrange(Box{W: size.Width / theme.Scale(), H: size.Height / theme.Scale()})
	}
}

func (a arrangement) MinSize([]fyne.CanvasObject) fyne.Size {
	least := a.least()
	return fyne.NewSize(least.W*theme.Scale(), least.H*theme.Scale())
}

// Rearrange lays a container out again without redrawing what is in it.
func Rearrange(c *fyne.Container) { c.Layout.Layout(c.Objects, c.Size()) }

// Column stacks the visible objects, each at its minimum height.
func Column(gap float32, objects ...fyne.CanvasObject) *fyne.Container {
	var column *fyne.Container
	stack := func(width float32) (height float32) {
		for _, object := range column.Objects {
			if h := MinBox(object).H; object.Visible() && h > 0 {
				if width > 0 {
					Place(object, Box{0, height, width, h})
				}
				height += h + gap
			}
		}
		return max(0, height-gap)
	}
	column = ArrangeAtLeast(func() Box { return Box{H: stack(0)} }, func(area Box) { stack(area.W) }, objects...)
	return column
}

// Gap is the space between neighbouring controls.
const Gap = 8

// Row sets the visible objects side by side. They share the width by weight; a weight of 0 keeps an object at its minimum.
func Row(weights []float32, objects ...fyne.CanvasObject) *fyne.Container {
	least := func() (least Box) {
		for i, object := range objects {
			if size := MinBox(object); object.Visible() {
				least.H = max(least.H, size.H)
				least.W += Gap
				if weights[i] == 0 {
					least.W += size.W
				}
			}
		}
		least.W = max(0, least.W-Gap)
		return least
	}
	return ArrangeAtLeast(least, func(area Box) {
		spare, total := area.W-least().W, float32(0)
		for i, object := range objects {
			if object.Visible() {
				total += weights[i]
			}
		}
		for i, object := range objects {
			if !object.Visible() {
				continue
			}
			size := MinBox(object)
			if weights[i] > 0 {
				size.W = spare * weights[i] / total
			}
			if _, isText := object.(*Notes); isText {
				size.Y = (area.H - size.H) / 2
			}
			Place(object, Box{area.X, size.Y, size.W, size.H})
			area.X += size.W + Gap
		}
	}, objects...)
}

// PackedRow sets objects side by side at their minimum widths.
func PackedRow(objects ...fyne.CanvasObject) *fyne.Container {
	return Row(make([]float32, len(objects)), objects...)
}

// EvenRow sets objects side by side at equal widths.
func EvenRow(objects ...fyne.CanvasObject) *fyne.Container {
	weights := make([]float32, len(objects))
	for i := range weights {
		weights[i] = 1
	}
	return Row(weights, objects...)
}

// Backdrop fills its area with one of the palette's colours.
func Backdrop(pick func(*theme.Palette) color.NRGBA) *Sketch {
	return NewSketch(0, 0, func(p *Pen) { p.Fill(p.All(), pick(p.Palette)) })
}

// SetVisible shows or hides an object, redrawing only if that is a change.
func SetVisible(object fyne.CanvasObject, visible bool) {
	if visible && !object.Visible() {
		object.Show()
	} else if !visible && object.Visible() {
		object.Hide()
	}
}
