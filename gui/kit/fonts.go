package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"bedrest/gui/letters"
)

// LoadFonts parses the fonts now, and not at the first text. Fyne copies its 4 MB emoji font for each text style,
// so the style of menus and fields is loaded with a small one in its place; fullStyle has the real one.
func LoadFonts() {
	if emoji, ok := theme.DefaultEmojiFont().(*fyne.StaticResource); ok {
		defer func(whole []byte) { emoji.StaticContent = whole }(emoji.StaticContent)
		emoji.StaticContent = theme.DefaultSymbolFont().Content()
	}
	fyne.MeasureText("Bedrest", Body().Size, fyne.TextStyle{})
	letters.Regular()
	letters.Bold()
}

// fullStyle is for text that is not plain. Stating the usual tab width makes it a style of its own to Fyne, loaded at first use.
func fullStyle(bold bool) fyne.TextStyle { return fyne.TextStyle{Bold: bold, TabWidth: 4} }

func (f Font) typeface() *letters.Typeface {
	if f.Bold {
		return letters.Bold()
	}
	return letters.Regular()
}
