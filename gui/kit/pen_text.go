package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"bedrest/gui/look"
)

// Text writes from x, centred on the line `middle`, and returns where it ends.
func (p *Pen) Text(x, middle float32, text string, font Font) float32 {
	if text == "" {
		return x
	}
	size, fontSize := font.measure(text, p.scale), look.TextSize(font.Size, p.scale)
	top := middle - size.Height/p.scale/2
	if face := font.typeface(); face.Plain(text) {
		p.add(mark{face.Bounds(text, fontSize*p.density).Add(p.pixel(x, top)), font.Color, text, face, fontSize * p.density})
	} else {
		if p.nOther == len(p.others) {
			p.others = append(p.others, &canvas.Text{})
		}
		t := p.others[p.nOther]
		p.nOther++
		t.Text, t.TextSize, t.TextStyle, t.Color = text, fontSize, styleFor(text, font.Bold), font.Color
		t.Move(fyne.NewPos(p.snap(x), p.snap(top)))
		t.Resize(size)
		p.objects = append(p.objects, t)
	}
	p.texts = append(p.texts, text)
	return x + size.Width/p.scale
}

// TextWithin is Text cut to end before `right`.
func (p *Pen) TextWithin(x, right, middle float32, text string, font Font) float32 {
	return p.Text(x, middle, font.Fit(text, right-x), font)
}

// TextRight writes up to x, and returns where it starts.
func (p *Pen) TextRight(x, middle float32, text string, font Font) float32 {
	x -= font.Width(text)
	p.Text(x, middle, text, font)
	return x
}

// TextCentred writes around x.
func (p *Pen) TextCentred(x, middle float32, text string, font Font) {
	p.Text(x-font.Width(text)/2, middle, text, font)
}

// Lines writes lines down from `top`, and returns where they end.
func (p *Pen) Lines(x, top float32, lines []string, font Font) float32 {
	for _, line := range lines {
		p.Text(x, top+font.LineHeight()/2, line, font)
		top += font.LineHeight()
	}
	return top
}
