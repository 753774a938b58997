package gui

import (
	"image/color"

	"bedrest/gui/kit"
	"bedrest/gui/look"
)

// action is a labelled thing to do.
type action struct {
	label string
	do    func()
}

// itemMaker makes the rows of a side panel's list, wrapping their text to a width.
type itemMaker struct {
	story *kit.List
	width float32
}

// editable gives a line Edit and Delete, which show while it is pointed at or selected.
func (m itemMaker) editable(item kit.Item, problem bool, edit, remove func()) kit.Item {
	paint := item.Paint
	item.Open, item.Delete = edit, remove
	item.Paint = func(pen *kit.Pen, b kit.Box) {
		paint(pen, b)
		if row := m.story.RowAt(b.Middle()); row == m.story.Hovered || row == m.story.Selected {
			pen.LinkRight(pen.LinkRight(b.Right()-margin, b.Y+13, "Delete", remove)-12, b.Y+13, "Edit", edit)
		} else if problem {
			pen.TextRight(b.Right()-margin, b.Y+13, "Problem", kit.Small().Strong().In(pen.Blood))
		}
	}
	return item
}

func (m itemMaker) heading(title string, link action) kit.Item {
	return kit.Item{Height: 36, Open: link.do, Paint: func(pen *kit.Pen, b kit.Box) {
		right := b.Right() - margin
		if link.do != nil {
			right = pen.LinkRight(right, b.Y+22, link.label, link.do)
		}
		pen.TextWithin(margin, right, b.Y+22, title, kit.Heading().Sized(14))
	}}
}

// line is a small caption over a text, with a figure at the right.
func (m itemMaker) line(caption, text, figure string) kit.Item {
	const mostLines = 6
	width, top := m.width, float32(4)
	if figure != "" {
		width -= kit.Body().Strong().Width(figure) + 10
	}
	if caption != "" {
		top = 21
	}
	lines := kit.Body().Wrap(text, width, mostLines)
	return kit.Item{Height: top + float32(len(lines))*kit.Body().LineHeight() + 7, Paint: func(pen *kit.Pen, b kit.Box) {
		pen.TextWithin(margin, b.Right()-margin, b.Y+13, caption, kit.Small())
		end := pen.Lines(margin, b.Y+top, lines, kit.Body())
		pen.TextRight(b.Right()-margin, end-kit.Body().LineHeight()/2, figure, kit.Body().Strong())
		pen.Rule(margin, b.Bottom()-1, b.W-2*margin)
	}}
}

func (m itemMaker) card(fill color.NRGBA, title, text string, link action) kit.Item {
	font := kit.Small().In(look.Colors().Ink)
	lines := font.Wrap(text, m.width-20, 4)
	return kit.Item{Height: 48 + float32(len(lines))*font.LineHeight(), Open: link.do, Paint: func(pen *kit.Pen, b kit.Box) {
		b = b.Inset(margin, 4)
		pen.Round(b, 6, fill)
		right := b.Right() - 10
		if link.do != nil {
			right = pen.LinkRight(right, b.Y+17, link.label, link.do)
		}
		pen.TextWithin(b.X+10, right-4, b.Y+17, title, kit.Body().Strong())
		pen.Lines(b.X+10, b.Y+30, lines, font)
	}}
}
