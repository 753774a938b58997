package ui

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"golang.org/x/text/unicode/norm"

	"bedrest/gui/widgets"
)

// Fold makes text comparable whatever its case and accents.
func Fold(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return strings.ToLower(text)
	}
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
}

// SearchWords splits a search into folded words.
func SearchWords(query string) []string { return strings.Fields(Fold(query)) }

// AllIn reports whether each word of a search is in one of some texts.
func AllIn(words []string, texts ...string) bool {
	if len(words) == 0 {
		return true
	}
	text := Fold(strings.Join(texts, " "))
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
}

// LeavesSearch has Enter and Down go from a search field to what it found, and Escape clear it as well.
func LeavesSearch(field *widgets.Entry, leave func()) func(*fyne.KeyEvent) bool {
	return func(key *fyne.KeyEvent) bool {
		switch {
		case key.Name == fyne.KeyEscape:
			field.SetText("")
		case key.Name != fyne.KeyDown && !widgets.IsEnter(key):
			return false
		}
		leave()
		return true
	}
}
