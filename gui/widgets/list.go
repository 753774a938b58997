package widgets

import (
	"sort"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"bedrest/gui/theme"
)

// Rows is what a List shows. Only the visible rows are ever drawn.
type Rows struct {
	Count  int
	Height func(row int) float32
	Paint  func(p *Pen, row int, b Box)
	// Selectable is nil if no row is.
	Selectable func(row int) bool
}

// UniformRows returns rows of one height, all of which can be selected.
func UniformRows(count int, height float32, paint func(p *Pen, row int, b Box)) Rows {
	return Rows{Count: count, Height: func(int) float32 { return height }, Paint: paint, Selectable: func(int) bool { return true }}
}

// Item is one row of a short list whose rows differ.
type Item struct {
	Height float32
	Paint  func(p *Pen, b Box)
	// Open and Delete answer Enter or a double click, and the Delete key. A row that can be opened can be selected.
	Open, Delete func()
}

// List is a scrolling list that works from the keyboard.
type List struct {
	FocusableSketch
	// Selected is -1 for none.
	Selected int
	// Hovered is the row under the pointer, or -1.
	Hovered                    int
	OnSelect, OnOpen, OnDelete func(row int)
	// Highlighted, if set, reports which other rows are drawn as selected.
	Highlighted func(row int) bool
	// Clicking holds while OnSelect hears of a click, and not of a key.
	Clicking bool
	// Empty is shown when there are no rows.
	Empty string

	rows    Rows
	bottoms []float32
	offset  float32
	clicks  Clicks
}

// NewList returns an empty list.
func NewList() *List {
	l := &List{Selected: -1, Hovered: -1}
	l.Extend(l, l.draw)
	return l
}

// Set replaces the rows, keeping the scroll position.
func (l *List) Set(rows Rows) {
	l.rows, l.bottoms = rows, l.bottoms[:0]
	bottom := float32(0)
	for row := range rows.Count {
		bottom += rows.Height(row)
		l.bottoms = append(l.bottoms, bottom)
	}
	if !l.selectable(l.Selected) {
		l.Selected = -1
	}
	l.Refresh()
}

// SetItems replaces the rows with items.
func (l *List) SetItems(items []Item) {
	l.OnOpen = func(row int) { items[row].Open() }
	l.OnDelete = func(row int) {
		if items[row].Delete != nil {
			items[row].Delete()
		}
	}
	l.Set(Rows{
		Count:      len(items),
		Height:     func(row int) float32 { return items[row].Height },
		Paint:      func(p *Pen, row int, b Box) { items[row].Paint(p, b) },
		Selectable: func(row int) bool { return items[row].Open != nil },
	})
}

// ContentHeight is the height of all the rows.
func (l *List) ContentHeight() float32 { return l.top(len(l.bottoms)) }

func (l *List) top(row int) float32 {
	if row == 0 {
		return 0
	}
	return l.bottoms[row-1]
}

// RowAt returns the row at a height in the list, which is past the last if there is none.
func (l *List) RowAt(y float32) int {
	return sort.Search(len(l.bottoms), func(row int) bool { return l.bottoms[row] > y+l.offset })
}

func (l *List) selectable(row int) bool {
	return row >= 0 && row < l.rows.Count && l.rows.Selectable != nil && l.rows.Selectable(row)
}

func (l *List) draw(p *Pen) {
	l.offset = max(0, min(l.offset, l.ContentHeight()-p.H))
	if l.rows.Count == 0 {
		p.Lines(16, 16, Body().Wrap(l.Empty, p.W-32, mostNoteLines), Body().Colored(p.Muted))
	}
	for row := l.RowAt(0); row < l.rows.Count && l.top(row) < l.offset+p.H; row++ {
		b := Box{0, l.top(row) - l.offset, p.W, l.bottoms[row] - l.top(row)}
		if row == l.Selected && l.Highlighted == nil || l.Highlighted != nil && l.Highlighted(row) {
			p.Fill(b, p.Selected)
		} else if row == l.Hovered && l.selectable(row) {
			p.Fill(b, theme.Faded(p.Ink, 0.04))
		}
		if row == l.Selected && l.Focused {
			p.Fill(Box{0, b.Y, 3, b.H}, p.Accent)
		}
		l.rows.Paint(p, row, b)
	}
	p.Thumb(p.All(), l.ContentHeight(), l.offset)
}

// ScrollTo puts an offset at the top.
func (l *List) ScrollTo(offset float32) {
	l.offset = offset
	l.Refresh()
}

// Select selects a row and brings it into view.
func (l *List) Select(row int) {
	if !l.selectable(row) {
		return
	}
	l.Selected = row
	l.ScrollTo(min(l.top(row), max(l.offset, l.bottoms[row]-l.Area().H)))
	if l.OnSelect != nil {
		l.OnSelect(row)
	}
}

// Scrolled implements fyne.Scrollable.
func (l *List) Scrolled(e *fyne.ScrollEvent) { l.ScrollTo(l.offset - WheelSpeed*e.Scrolled.DY) }

// WheelSpeed turns Fyne's wheel steps into units.
const WheelSpeed = 2.5

// Dragged moves the scroll bar.
func (l *List) Dragged(e *fyne.DragEvent) {
	if at, area := InUnits(e.Position), l.Area(); at.X > area.W-4*ThumbWidth && l.ContentHeight() > area.H {
		l.ScrollTo(ThumbOffset(area, l.ContentHeight(), at.Y))
	}
}

// DragEnd implements fyne.Draggable.
func (l *List) DragEnd() {}

// Tapped implements fyne.Tappable.
func (l *List) Tapped(e *fyne.PointEvent) {
	if l.Follow(e.Position) {
		return
	}
	row := l.RowAt(InUnits(e.Position).Y)
	l.Clicking = true
	l.Select(row)
	l.Clicking = false
	l.TakeFocus()
	if l.clicks.Double(e) && l.selectable(row) && l.OnOpen != nil {
		l.OnOpen(row)
	}
}

// MouseMoved implements desktop.Hoverable.
func (l *List) MouseMoved(e *desktop.MouseEvent) {
	l.hover(l.RowAt(InUnits(e.Position).Y))
	l.FocusableSketch.MouseMoved(e)
}

// MouseOut implements desktop.Hoverable.
func (l *List) MouseOut() { l.hover(-1) }

func (l *List) hover(row int) {
	if row != l.Hovered {
		l.Hovered = row
		l.Refresh()
	}
}

// TypedKey implements fyne.Focusable.
func (l *List) TypedKey(key *fyne.KeyEvent) {
	page := l.Area().H * 0.9
	switch selected := l.selectable(l.Selected); {
	case !selected && (key.Name == fyne.KeyDown || key.Name == fyne.KeyUp) && l.rows.Selectable != nil && l.selectable(l.RowAt(1)):
		l.Select(l.RowAt(1))
	case key.Name == fyne.KeyDown:
		l.step(l.Selected+1, 1, 40)
	case key.Name == fyne.KeyUp:
		l.step(l.Selected-1, -1, -40)
	case key.Name == fyne.KeyPageDown:
		l.jump(l.offset+page, 1)
	case key.Name == fyne.KeyPageUp:
		l.jump(l.offset-page, 1)
	case key.Name == fyne.KeyHome:
		l.jump(0, 1)
	case key.Name == fyne.KeyEnd:
		l.step(l.rows.Count-1, -1, 0)
		l.ScrollTo(l.ContentHeight())
	case selected && IsEnter(key) && l.OnOpen != nil:
		l.OnOpen(l.Selected)
	case selected && (key.Name == fyne.KeyDelete || key.Name == fyne.KeyBackspace) && l.OnDelete != nil:
		l.OnDelete(l.Selected)
	default:
		l.FocusableSketch.TypedKey(key)
	}
}

// step selects the next selectable row in a direction, or scrolls if there is none.
func (l *List) step(from, direction int, scroll float32) {
	for row := from; row >= 0 && row < l.rows.Count; row += direction {
		if l.selectable(row) {
			l.Select(row)
			return
		}
	}
	l.ScrollTo(l.offset + scroll)
}

func (l *List) jump(offset float32, direction int) {
	l.ScrollTo(offset)
	if row := l.RowAt(1); l.selectable(row) {
		l.step(row, direction, 0)
	}
}

// Clicks tells a double click without Fyne's DoubleTappable, which delays every single one.
type Clicks struct {
	at   fyne.Position
	when time.Time
}

// Double notes a click, and reports whether it is the second of two.
func (c *Clicks) Double(e *fyne.PointEvent) bool {
	const reach, interval = 5, 400 * time.Millisecond
	double := time.Since(c.when) < interval && Box{c.at.X - reach, c.at.Y - reach, 2 * reach, 2 * reach}.Contains(e.Position)
	*c = (Clicks{e.Position, time.Now()})
	if double {
		*c = Clicks{}
	}
	return double
}
