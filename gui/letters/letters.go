// Package letters sets plain text in Fyne's typeface from glyphs that it remembers. Fyne sets up a shaper and fills
// outlines afresh for every text, which is most of the cost of a new screen. It is for one goroutine at a time.
package letters

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
	"strings"
	"sync"
	"unicode"

	"fyne.io/fyne/v2/theme"
	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// overhang is the room on each side of a text, in ems, for letters such as j that reach past their width.
const overhang = 0.15

// phases is how many places within a pixel a glyph may start at.
const phases = 4

// Typeface is one weight, at any size.
type Typeface struct {
	// Height is that of a line, in ems.
	Height float32

	ascent  float32
	font    *sfnt.Font
	em      fixed.Int26_6
	buffer  sfnt.Buffer
	letters map[rune]letter
	kerning map[[2]sfnt.GlyphIndex]float32
	faces   map[float32]font.Face
	masks   map[maskKey]*image.Alpha
}

// letter has the index 0 if it is not plain.
type letter struct {
	index   sfnt.GlyphIndex
	advance float32
}

type maskKey struct {
	letter rune
	size   float32
	phase  int32
}

// The two weights.
var (
	Regular = sync.OnceValue(func() *Typeface { return parse(theme.DefaultTextFont().Content()) })
	Bold    = sync.OnceValue(func() *Typeface { return parse(theme.DefaultTextBoldFont().Content()) })
)

func parse(data []byte) *Typeface {
	t := &Typeface{
		font: must(sfnt.Parse(data)), letters: map[rune]letter{}, kerning: map[[2]sfnt.GlyphIndex]float32{},
		faces: map[float32]font.Face{}, masks: map[maskKey]*image.Alpha{},
	}
	t.em = fixed.Int26_6(t.font.UnitsPerEm())
	metrics := must(t.font.Metrics(&t.buffer, t.em, font.HintingNone))
	t.ascent, t.Height = t.ems(metrics.Ascent), t.ems(metrics.Height)
	return t
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err) // the fonts are embedded, so only a broken build gets here
	}
	return value
}

func (t *Typeface) ems(length fixed.Int26_6) float32 { return float32(length) / float32(t.em) }

func (t *Typeface) letter(r rune) letter {
	l, known := t.letters[r]
	if !known {
		if unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Common) && unicode.IsGraphic(r) && !unicode.IsMark(r) {
			l.index = must(t.font.GlyphIndex(&t.buffer, r))
			l.advance = t.ems(must(t.font.GlyphAdvance(&t.buffer, l.index, t.em, font.HintingNone)))
		}
		t.letters[r] = l
	}
	return l
}

func (t *Typeface) kern(left, right sfnt.GlyphIndex) float32 {
	pair := [2]sfnt.GlyphIndex{left, right}
	kern, known := t.kerning[pair]
	if !known {
		length, _ := t.font.Kern(&t.buffer, left, right, t.em, font.HintingNone) // most pairs are not found, and get 0
		kern = t.ems(length)
		t.kerning[pair] = kern
	}
	return kern
}

// Plain reports whether a text needs neither shaping nor another font. No other can be measured or drawn here.
func (t *Typeface) Plain(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return t.letter(r).index == 0 })
}

// walk tells where each letter starts, in ems.
func (t *Typeface) walk(text string, place func(r rune, x float32)) (width float32) {
	var last letter
	for _, r := range text {
		next := t.letter(r)
		width += t.kern(last.index, next.index)
		place(r, width)
		width, last = width+next.advance, next
	}
	return width
}

// Width measures a text in ems.
func (t *Typeface) Width(text string) float32 { return t.walk(text, func(rune, float32) {}) }

// Bounds is the room that a plain text takes at a size in pixels, about the top left corner of its line.
func (t *Typeface) Bounds(text string, size float32) image.Rectangle {
	return image.Rect(-ceil(overhang*size), 0, ceil((t.Width(text)+overhang)*size), ceil(t.Height*size))
}

func ceil(length float32) int { return int(math.Ceil(float64(length))) }

// Draw writes a plain text, given the top left corner of its bounds.
func (t *Typeface) Draw(on *image.RGBA, corner image.Point, text string, size float32, ink color.Color) {
	source, start := image.NewUniform(ink), corner.Add(image.Pt(ceil(overhang*size), ceil(t.ascent*size)))
	t.walk(text, func(r rune, x float32) {
		at := int32(x*size*phases + 0.5)
		mask := t.mask(maskKey{r, size, at % phases})
		draw.DrawMask(on, mask.Rect.Add(start).Add(image.Pt(int(at/phases), 0)), source, image.Point{}, mask, mask.Rect.Min, draw.Over)
	})
}

func (t *Typeface) mask(key maskKey) *image.Alpha {
	if t.masks[key] == nil {
		if t.faces[key.size] == nil {
			t.faces[key.size] = must(opentype.NewFace(t.font, &opentype.FaceOptions{Size: float64(key.size), DPI: 72}))
		}
		bounds, reused, _, _, _ := t.faces[key.size].Glyph(fixed.Point26_6{X: fixed.Int26_6(key.phase * 64 / phases)}, key.letter)
		t.masks[key] = &image.Alpha{Pix: slices.Clone(reused.(*image.Alpha).Pix), Stride: bounds.Dx(), Rect: bounds}
	}
	return t.masks[key]
}
