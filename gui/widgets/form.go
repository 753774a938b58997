package widgets

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"bedrest/gui/theme"
)

// Form is a scrolling column of captioned controls.
type Form struct {
	// OnChange hears a change to any control.
	OnChange func()

	rows     *fyne.Container
	scroll   *container.Scroll
	first    fyne.Focusable
	captions map[fyne.CanvasObject]*Field
}

// Field is a control under its caption.
type Field struct {
	Caption string
	Control fyne.CanvasObject
	// Weight is the field's share of its row; 0 keeps it at its minimum width.
	Weight float32

	cell    fyne.CanvasObject
	caption *Sketch
}

// Captioned returns a field that takes an even share of its row.
func Captioned(caption string, control fyne.CanvasObject) Field {
	return Field{Caption: caption, Control: control, Weight: 1}
}

// Uncaptioned returns a field with no caption that lines up with captioned ones, at its minimum width.
func Uncaptioned(control fyne.CanvasObject) Field { return Field{Caption: " ", Control: control} }

// Weighted returns the field with another weight.
func (f Field) Weighted(weight float32) Field {
	f.Weight = weight
	return f
}

type hooked interface{ hooks() *Hooks }

const (
	rowGap      = 10
	scrollSpace = 10 // keeps controls clear of the scroll bar
)

// NewForm returns an empty form.
func NewForm() *Form {
	f := &Form{rows: Column(rowGap), captions: map[fyne.CanvasObject]*Field{}}
	f.scroll = container.NewVScroll(ArrangeAtLeast(
		func() Box { return MinBox(f.rows) },
		func(area Box) { Place(f.rows, Box{0, 0, area.W - scrollSpace, MinBox(f.rows).H}) }, f.rows))
	return f
}

// Object returns what shows the form, which is a little wider than its rows.
func (f *Form) Object() fyne.CanvasObject { return f.scroll }

// Height is the height at which nothing scrolls.
func (f *Form) Height() float32 { return MinBox(f.rows).H }

// Add appends a row of fields, and returns it.
func (f *Form) Add(fields ...Field) fyne.CanvasObject {
	weights, cells := make([]float32, len(fields)), make([]fyne.CanvasObject, len(fields))
	for i := range fields {
		field := &fields[i]
		field.cell = field.Control
		if field.Caption != "" {
			field.caption = NewSketch(0, 18, func(p *Pen) { p.TextWithin(1, p.W, 8, field.Caption, Small()) })
			column := Column(0, field.caption, field.Control)
			field.cell = ArrangeAtLeast(
				func() Box { return Box{W: MinBox(field.Control).W, H: MinBox(column).H} },
				func(area Box) { Place(column, area) }, column)
		}
		weights[i], cells[i], f.captions[field.Control] = field.Weight, field.cell, field
	}
	row := Row(weights, cells...)
	for _, field := range fields {
		f.Watch(field.Control)
	}
	f.rows.Objects = append(f.rows.Objects, row)
	return row
}

// AddWrapped appends fields in rows of so many.
func (f *Form) AddWrapped(perRow int, fields []Field) {
	for row := range slices.Chunk(fields, perRow) {
		for len(row) < perRow {
			row = append(row, Captioned("", NewSketch(0, 0, func(*Pen) {})))
		}
		f.Add(row...)
	}
}

// Text appends paragraphs.
func (f *Form) Text(width float32, notes ...Note) *Notes {
	text := NewNotes(width, notes...)
	f.rows.Objects = append(f.rows.Objects, text)
	return text
}

// Watch has the form hear from a control, or from those inside a container.
func (f *Form) Watch(object fyne.CanvasObject) {
	if group, ok := object.(*fyne.Container); ok {
		for _, child := range group.Objects {
			f.Watch(child)
		}
	}
	control, ok := object.(hooked)
	if !ok {
		return
	}
	*control.hooks() = Hooks{onWheel: f.scroll.Scrolled, onFocus: func() { f.reveal(object) }, onChange: func() {
		if f.OnChange != nil {
			f.OnChange()
		}
	}}
	if focusable, ok := object.(fyne.Focusable); ok && f.first == nil {
		f.first = focusable
	}
}

// Show shows or hides a control with its caption.
func (f *Form) Show(control fyne.CanvasObject, visible bool) {
	if cell := f.captions[control].cell; cell.Visible() != visible {
		SetVisible(cell, visible)
		f.Rearrange()
	}
}

// Recaption changes a control's caption.
func (f *Form) Recaption(control fyne.CanvasObject, caption string) {
	if field := f.captions[control]; field.Caption != caption {
		field.Caption = caption
		field.caption.Refresh()
	}
}

// MoveToEnd puts a row below those that were added after it.
func (f *Form) MoveToEnd(row fyne.CanvasObject) {
	f.rows.Objects = append(slices.DeleteFunc(f.rows.Objects, func(other fyne.CanvasObject) bool { return other == row }), row)
}

// Clear removes every row.
func (f *Form) Clear() {
	f.rows.Objects, f.first = nil, nil
	clear(f.captions)
	f.scroll.ScrollToTop()
}

// Rearrange lays the form out again after rows have come or gone.
func (f *Form) Rearrange() {
	Rearrange(f.rows)
	for _, row := range f.rows.Objects {
		if row, ok := row.(*fyne.Container); ok {
			Rearrange(row)
		}
	}
	f.scroll.Content.Resize(fyne.NewSize(f.scroll.Size().Width, max(f.scroll.Size().Height, f.rows.MinSize().Height)))
	f.scroll.Base.Refresh()
}

// reveal scrolls to a control that Tab has reached.
func (f *Form) reveal(control fyne.CanvasObject) {
	if f.rows.Size().Height <= f.scroll.Size().Height {
		return
	}
	driver, margin := fyne.CurrentApp().Driver(), 24*theme.Scale()
	top := driver.AbsolutePositionForObject(control).Y - driver.AbsolutePositionForObject(f.rows).Y
	offset := min(top-margin, max(f.scroll.Offset.Y, top+control.Size().Height+margin-f.scroll.Size().Height))
	f.scroll.ScrollToOffset(fyne.NewPos(0, max(0, offset)))
}
