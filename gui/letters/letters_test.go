package letters_test

import (
	"image"
	"image/color"
	"math"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"

	"bedrest/gui/letters"
)

var samples = []string{"AVATAR To Wyvern", "full 22 Planting (11 days)", "–7, +1d8 or =12…", "Ångström Jóðynja", "Жук Ωμέγα", "“jiffy” ƒ", "Ẫ Ệ"}

// A field's text is Fyne's and its label is ours, so the two must agree.
func TestTextMeasuresAsFyneHasIt(t *testing.T) {
	test.NewTempApp(t).Settings().SetTheme(theme.DefaultTheme())
	const size = 13
	for bold, face := range map[bool]*letters.Typeface{false: letters.Regular(), true: letters.Bold()} {
		for _, text := range samples {
			want := fyne.MeasureText(text, size, fyne.TextStyle{Bold: bold})
			if w, h := face.Width(text)*size, face.Height*size; !face.Plain(text) || math.Abs(float64(w-want.Width)) > 0.5 || math.Abs(float64(h-want.Height)) > 0.1 {
				t.Errorf("%q, bold %v: got %v by %v, want %v", text, bold, w, h, want)
			}
		}
	}
}

func TestTextThatNeedsShapingOrAnotherFontIsNotPlain(t *testing.T) {
	for _, text := range []string{"Drake 🐉", "李白", "مرحبا", "हिन्दी", "E\u0301meric", "a\tb", "a\u200db", "\xff\x00"} {
		if letters.Regular().Plain(text) {
			t.Errorf("%q is taken as plain", text)
		}
	}
}

func TestNoInkFallsOutsideTheBounds(t *testing.T) {
	for _, size := range []float32{11, 16.25, 40} {
		for _, text := range samples {
			paper, corner := image.NewRGBA(image.Rect(0, 0, 900, 100)), image.Pt(20, 20)
			letters.Bold().Draw(paper, corner, text, size, color.Black)
			var inked image.Rectangle
			for i := range len(paper.Pix) / 4 {
				if x, y := i%900, i/900; paper.RGBAAt(x, y).A > 0 {
					inked = inked.Union(image.Rect(x, y, x+1, y+1))
				}
			}
			bounds := letters.Bold().Bounds(text, size)
			if bounds = bounds.Sub(bounds.Min).Add(corner); !inked.In(bounds) || inked.Dx() < bounds.Dx()-int(size) {
				t.Errorf("%q at %v: ink in %v, bounds %v", text, size, inked, bounds)
			}
		}
	}
}
