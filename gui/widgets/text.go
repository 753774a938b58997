// Package widgets holds the widgets that Bedrest's views are made of. They take data in and send callbacks out.
// Lengths are in units that grow with the text size.
package widgets

import (
	"image/color"
	"strings"

	"fyne.io/fyne/v2"

	"bedrest/gui/theme"
)

// Font is a text's size, weight and colour.
type Font struct {
	Size  float32
	Bold  bool
	Color color.NRGBA
}

// Body is the font of ordinary text.
func Body() Font { return Font{Size: 13, Color: theme.Colors().Ink} }

// Small is the font of captions and second lines.
func Small() Font { return Font{Size: 12, Color: theme.Colors().Muted} }

// Heading is the font of names and section titles.
func Heading() Font { return Font{Size: 15, Bold: true, Color: theme.Colors().Ink} }

// Title is the largest font.
func Title() Font { return Font{Size: 20, Bold: true, Color: theme.Colors().Ink} }

// Colored returns the font in another colour.
func (f Font) Colored(c color.NRGBA) Font {
	f.Color = c
	return f
}

// Strong returns the font in bold.
func (f Font) Strong() Font {
	f.Bold = true
	return f
}

// Sized returns the font at another size.
func (f Font) Sized(size float32) Font {
	f.Size = size
	return f
}

// LineHeight is the distance between lines of a paragraph.
func (f Font) LineHeight() float32 { return f.Size + 6 }

func (f Font) measure(text string, scale float32) fyne.Size {
	return fyne.MeasureText(text, theme.TextSize(f.Size, scale), fyne.TextStyle{Bold: f.Bold})
}

// Width measures a text.
func (f Font) Width(text string) float32 {
	if text == "" {
		return 0
	}
	scale := theme.Scale()
	return f.measure(text, scale).Width / scale
}

// Fit cuts a text to a width, with an ellipsis.
func (f Font) Fit(text string, width float32) string {
	const narrowestLetter = 0.25 // of the font's size; spares measuring what cannot fit
	runes := []rune(text)
	if most := max(0, int(width/(f.Size*narrowestLetter))); len(runes) > most {
		runes = runes[:most]
		text = string(runes) + "…"
	}
	for measured := f.Width(text); measured > width; measured = f.Width(text) {
		keep := min(len(runes)-1, int(float32(len(runes))*width/measured))
		if keep <= 0 {
			return ""
		}
		runes = runes[:keep]
		text = strings.TrimRight(string(runes), " ,") + "…"
	}
	return text
}

// FirstThatFits picks the first wording that fits, or cuts the last.
func (f Font) FirstThatFits(width float32, wordings ...string) string {
	for _, text := range wordings[:len(wordings)-1] {
		if f.Width(text) <= width {
			return text
		}
	}
	return f.Fit(wordings[len(wordings)-1], width)
}

// Wrap breaks a text into at most so many lines. Words are measured singly, since Fyne remembers each.
func (f Font) Wrap(text string, width float32, most int) []string {
	var lines []string
	space := f.Width("n n") - f.Width("nn")
	for paragraph := range strings.Lines(text) {
		line, used := "", float32(0)
		for word := range strings.FieldsSeq(paragraph) {
			if len(lines) >= most {
				lines[most-1] = f.Fit(lines[most-1]+" …", width)
				return lines[:most]
			}
			switch measured := f.Width(word); {
			case line != "" && used+space+measured <= width:
				line, used = line+" "+word, used+space+measured
			default:
				if line != "" {
					lines = append(lines, line)
				}
				lines, line = f.breakWord(lines, word, width)
				used = f.Width(line)
			}
		}
		lines = append(lines, line)
	}
	if len(lines) > most {
		lines[most-1] = f.Fit(lines[most-1]+" …", width)
	}
	return lines[:min(most, len(lines))]
}

// breakWord spreads a word wider than a line, such as a path or a sentence in Chinese, over several.
func (f Font) breakWord(lines []string, word string, width float32) (filled []string, rest string) {
	for {
		piece := strings.TrimSuffix(f.Fit(word, width), "…")
		if piece == "" || len(piece) >= len(word) || f.Width(word) <= width {
			return lines, word
		}
		lines, word = append(lines, piece), word[len(piece):]
	}
}
