package kit

import (
	"strings"
	"sync"
	"unicode"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"bedrest/gui/letters"
)

// Fyne copies its 4 MB emoji font for each text style, though few campaigns have an emoji. So the style of its menus and
// fields is first loaded with a small font in that one's place, and is loaded again if a symbol turns up.
var reloadFonts = func() {}

// LoadFonts parses the fonts now, and not at the first text.
func LoadFonts() {
	if emoji, ok := theme.DefaultEmojiFont().(*fyne.StaticResource); ok {
		defer func(whole []byte) { emoji.StaticContent = whole }(emoji.StaticContent)
		emoji.StaticContent = theme.DefaultSymbolFont().Content()
	}
	fyne.MeasureText("Bedrest", Body().Size, fyne.TextStyle{})
	letters.Regular()
	letters.Bold()
	settings := fyne.CurrentApp().Settings()
	reloadFonts = sync.OnceFunc(func() { go fyne.Do(func() { settings.SetTheme(settings.Theme()) }) })
}

// styleFor is the style in which Fyne can draw a text that is not plain.
func styleFor(text string, bold bool) fyne.TextStyle {
	if !strings.ContainsFunc(text, func(r rune) bool { return unicode.In(r, unicode.So, unicode.Variation_Selector) }) {
		return fyne.TextStyle{Bold: bold}
	}
	reloadFonts()
	return fyne.TextStyle{Bold: bold, TabWidth: 4} // the usual width, but stating it makes a style that is loaded whole, and at once
}

func (f Font) typeface() *letters.Typeface {
	if f.Bold {
		return letters.Bold()
	}
	return letters.Regular()
}
