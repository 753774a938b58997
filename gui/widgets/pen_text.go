package widgets

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"bedrest/gui/theme"
)

// Text writes from x, centred on the line `middle`, and returns where it ends.
func (p *Pen) Text(x, middle float32, text string, font Font) float32 {
	if text == "" {
		return x
	}
	if p.textsUsed == len(p.texts) {
		p.texts = append(p.texts, &canvas.Text{})
	}
	t := p.texts[p.textsUsed]
	p.textsUsed++
	size := font.measure(text, p.scale)
	t.Text, t.Color = text, font.Color
	t.TextSize, t.TextStyle.Bold = theme.TextSize(font.Size, p.scale), font.Bold
	t.Move(fyne.NewPos(p.snap(x), p.snap(middle-size.Height/p.scale/2)))
	t.Resize(size)
	p.objects = append(p.objects, t)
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
