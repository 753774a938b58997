package report

import (
	"slices"
	"strings"
	"time"

	"codeberg.org/go-pdf/fpdf"
	"golang.org/x/image/font/sfnt"

	"bedrest/assets"
)

type shade struct{ r, g, b int }

var (
	ink, muted, rule = shade{34, 31, 26}, shade{104, 99, 90}, shade{214, 208, 195}
	white, accent    = shade{255, 255, 255}, shade{44, 106, 159}
	purple, red      = shade{111, 85, 168}, shade{181, 64, 47}
	plum             = shade{156, 63, 124}
	amber, green     = shade{176, 114, 8}, shade{53, 125, 78}
)

func (s shade) pale(strength float64) shade {
	mix := func(c int) int { return 255 - int(float64(255-c)*strength) }
	return shade{mix(s.r), mix(s.g), mix(s.b)}
}

type pen struct {
	size  float64
	bold  bool
	color shade
}

// paper is a PDF in millimetres, set in the window's own typeface.
type paper struct {
	*fpdf.Fpdf
	glyphs *sfnt.Font
	buffer sfnt.Buffer
	// missing holds the letters that the typeface lacks.
	missing []rune
}

const family = "text"

func newPaper() (*paper, error) {
	regular := assets.RegularFont
	glyphs, err := sfnt.Parse(regular)
	p := &paper{Fpdf: fpdf.New("L", "mm", "A4", ""), glyphs: glyphs}
	p.SetAutoPageBreak(false, 0)
	// The same handout is the same file, whenever it is made.
	p.SetCatalogSort(true)
	p.SetCreationDate(time.Unix(0, 0).UTC())
	p.SetModificationDate(time.Unix(0, 0).UTC())
	p.AddUTF8FontFromBytes(family, "", slices.Clone(regular)) // fpdf may write into what it is given
	p.AddUTF8FontFromBytes(family, "B", slices.Clone(assets.BoldFont))
	return p, err
}

func (p *paper) printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r <= '~' {
			return r
		}
		if index, err := p.glyphs.GlyphIndex(&p.buffer, r); err == nil && index != 0 && r <= 0xffff {
			return r
		}
		if !slices.Contains(p.missing, r) {
			p.missing = append(p.missing, r)
		}
		return '?'
	}, text)
}

// truncate sets the font, and truncates text to width mm.
func (p *paper) truncate(text string, width float64, with pen) string {
	style := ""
	if with.bold {
		style = "B"
	}
	p.SetFont(family, style, with.size)
	p.SetTextColor(with.color.r, with.color.g, with.color.b)
	text = p.printable(text)
	for runes := []rune(text); p.GetStringWidth(text) > width; text = string(runes) + "…" {
		runes = runes[:max(0, len(runes)-1)]
		if len(runes) == 0 {
			return ""
		}
	}
	return text
}

// write sets a text on a baseline within a width, and returns where it ends.
func (p *paper) write(x, y, width float64, text string, with pen) float64 {
	text = p.truncate(text, width, with)
	if text != "" {
		p.Text(x, y, text)
	}
	return x + p.GetStringWidth(text)
}

// writeAligned places a text's middle (0.5) or end (1) at x, and returns where it starts.
func (p *paper) writeAligned(x, y, width, align float64, text string, with pen) float64 {
	text = p.truncate(text, width, with)
	x -= p.GetStringWidth(text) * align
	p.write(x, y, width, text, with)
	return x
}

// fits reports whether a text needs no truncating.
func (p *paper) fits(text string, width float64, with pen) bool {
	return p.truncate(text, width, with) == p.printable(text)
}

// wrap breaks a text into lines of a width, of which the first has `indent` less.
func (p *paper) wrap(text string, indent, width float64, with pen) (lines []string) {
	p.truncate("", width, with)
	line := ""
	for word := range strings.SplitAfterSeq(p.printable(text), " ") {
		if line != "" && indent+p.GetStringWidth(line+word) > width {
			lines, line, indent = append(lines, line), "", 0
		}
		line += word
	}
	return append(lines, line)
}

func (p *paper) fill(x, y, width, height float64, color shade) {
	p.SetFillColor(color.r, color.g, color.b)
	p.Rect(x, y, width, height, "F")
}
