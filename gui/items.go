package gui

import (
	"image/color"

	"bedrest/gui/theme"
	"bedrest/gui/widgets"
)

// action is a labelled thing to do.
type action struct {
	label string
	do    func()
}

// itemMaker makes the rows of a side panel's list, wrapping their text to a width.
type itemMaker struct {
	story *widgets.List
	width float32
}

// editable gives a line Edit and Delete, which show while it is pointed at or selected.
func (m itemMaker) editable(item widgets.Item, problem bool, edit, remove func()) widgets.Item {
	paint := item.Paint
	item.Open, item.Delete = edit, remove
	item.Paint = func(pen *widgets.Pen, b widgets.Box) {
		paint(pen, b)
		if row := m.story.RowAt(b.Middle()); row == m.story.Hovered || row == m.story.Selected {
			pen.LinkRight(pen.LinkRight(b.Right()-margin, b.Y+13, "Delete", remove)-12, b.Y+13, "Edit", edit)
		} else if problem {
			pen.TextRight(b.Right()-margin, b.Y+13, "Problem", widgets.Small().Strong().Colored(pen.Blood))
		}
	}
	return item
}

func (m itemMaker) heading(title string, link action) widgets.Item {
	return widgets.Item{Height: 36, Open: link.do, Paint: func(pen *widgets.Pen, b widgets.Box) {
		right := b.Right() - margin
		if link.do != nil {
			right = pen.LinkRight(right, b.Y+22, link.label, link.do)
		}
		pen.TextWithin(margin, right, b.Y+22, title, widgets.Heading().Sized(14))
	}}
}

// line is a small caption over a text, with a figure at the right.
func (m itemMaker) line(caption, text, figure string) widgets.Item {
	const mostLines = 6
	width, top := m.width, float32(4)
	if figure != "" {
		width -= widgets.Body().Strong().Width(figure) + 10
	}
	if caption != "" {
		top = 21
	}
	lines := widgets.Body().Wrap(text, width, mostLines)
	return widgets.Item{Height: top + float32(len(lines))*widgets.Body().LineHeight() + 7, Paint: func(pen *widgets.Pen, b widgets.Box) {
		pen.TextWithin(margin, b.Right()-margin, b.Y+13, caption, widgets.Small())
		end := pen.Lines(margin, b.Y+top, lines, widgets.Body())
		pen.TextRight(b.Right()-margin, end-widgets.Body().LineHeight()/2, figure, widgets.Body().Strong())
		pen.Rule(margin, b.Bottom()-1, b.W-2*margin)
	}}
}

func (m itemMaker) card(fill color.NRGBA, title, text string, link action) widgets.Item {
	font := widgets.Small().Colored(theme.Colors().Ink)
	lines := font.Wrap(text, m.width-20, 4)
	return widgets.Item{Height: 48 + float32(len(lines))*font.LineHeight(), Open: link.do, Paint: func(pen *widgets.Pen, b widgets.Box) {
		b = b.Inset(margin, 4)
		pen.Round(b, 6, fill)
		right := b.Right() - 10
		if link.do != nil {
			right = pen.LinkRight(right, b.Y+17, link.label, link.do)
		}
		pen.TextWithin(b.X+10, right-4, b.Y+17, title, widgets.Body().Strong())
		pen.Lines(b.X+10, b.Y+30, lines, font)
	}}
}

// The sizes that every tab shares.
const margin, footerHeight = 16, 50

// panelWidth is the width of a tab's side panel in a window of a width.
func panelWidth(window float32) float32 { return float32(int(min(360, max(270, window*0.227)))) }
