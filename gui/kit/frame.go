package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"bedrest/gui/look"
)

// Frame fills a window with one object at a time.
type Frame struct {
	Container *fyne.Container
	prepare   func()
}

// NewFrame returns an empty frame of a minimum size, which larger text does not raise.
func NewFrame(width, height float32) *Frame {
	f := &Frame{}
	f.Container = ArrangeAtLeast(func() Box {
		if prepare := f.prepare; prepare != nil {
			f.prepare = nil
			prepare()
		}
		return Box{W: width / look.Scale(), H: height / look.Scale()}
	}, func(area Box) {
		for _, object := range f.Container.Objects {
			Place(object, area)
		}
	})
	return f
}

// BeforeFirstPaint runs `prepare` inside Window.Show, between making the window and painting it, so that no frame is
// spent on an empty one. Fyne has no such event, but that is when it next asks for the minimum size.
func (f *Frame) BeforeFirstPaint(prepare func()) { f.prepare = prepare }

// Hold replaces what the frame shows.
func (f *Frame) Hold(object fyne.CanvasObject) {
	f.Container.Objects = []fyne.CanvasObject{object}
	Rearrange(f.Container)
	canvas.Refresh(f.Container)
}
