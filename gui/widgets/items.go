package widgets

import (
	"image/color"

	"bedrest/gui/theme"
)

// Action is a labelled thing to do.
type Action struct {
	Label string
	Do    func()
}

// ItemMaker makes the rows of a side panel's list, wrapping their text to a width.
type ItemMaker struct {
	List  *List
	Width float32
}

// Editable gives a line Edit and Delete, which show while it is pointed at or selected.
func (m ItemMaker) Editable(item Item, problem bool, edit, remove func()) Item {
	paint := item.Paint
	item.Open, item.Delete = edit, remove
	item.Paint = func(pen *Pen, b Box) {
		paint(pen, b)
		if row := m.List.RowAt(b.Middle()); row == m.List.Hovered || row == m.List.Selected {
			pen.LinkRight(pen.LinkRight(b.Right()-Margin, b.Y+13, "Delete", remove)-12, b.Y+13, "Edit", edit)
		} else if problem {
			pen.TextRight(b.Right()-Margin, b.Y+13, "Problem", Small().Strong().Colored(pen.Blood))
		}
	}
	return item
}

// Heading is a title, with a link at its right if the action has one.
func (m ItemMaker) Heading(title string, link Action) Item {
	return Item{Height: 36, Open: link.Do, Paint: func(pen *Pen, b Box) {
		right := b.Right() - Margin
		if link.Do != nil {
			right = pen.LinkRight(right, b.Y+22, link.Label, link.Do)
		}
		pen.TextWithin(Margin, right, b.Y+22, title, Heading().Sized(14))
	}}
}

// Line is a small caption over a text, with a figure at the right.
func (m ItemMaker) Line(caption, text, figure string) Item {
	const mostLines = 6
	width, top := m.Width, float32(4)
	if figure != "" {
		width -= Body().Strong().Width(figure) + 10
	}
	if caption != "" {
		top = 21
	}
	lines := Body().Wrap(text, width, mostLines)
	return Item{Height: top + float32(len(lines))*Body().LineHeight() + 7, Paint: func(pen *Pen, b Box) {
		pen.TextWithin(Margin, b.Right()-Margin, b.Y+13, caption, Small())
		end := pen.Lines(Margin, b.Y+top, lines, Body())
		pen.TextRight(b.Right()-Margin, end-Body().LineHeight()/2, figure, Body().Strong())
		pen.Rule(Margin, b.Bottom()-1, b.W-2*Margin)
	}}
}

// Card is a notice on a coloured ground.
func (m ItemMaker) Card(fill color.NRGBA, title, text string, link Action) Item {
	font := Small().Colored(theme.Colors().Ink)
	lines := font.Wrap(text, m.Width-20, 4)
	return Item{Height: 48 + float32(len(lines))*font.LineHeight(), Open: link.Do, Paint: func(pen *Pen, b Box) {
		b = b.Inset(Margin, 4)
		pen.Round(b, 6, fill)
		right := b.Right() - 10
		if link.Do != nil {
			right = pen.LinkRight(right, b.Y+17, link.Label, link.Do)
		}
		pen.TextWithin(b.X+10, right-4, b.Y+17, title, Body().Strong())
		pen.Lines(b.X+10, b.Y+30, lines, font)
	}}
}

// The sizes that every tab shares.
const (
	Margin       = 16
	FooterHeight = 50
)

// PanelWidth is the width of a tab's side panel in a window of a width.
func PanelWidth(window float32) float32 { return float32(int(min(360, max(270, window*0.227)))) }
