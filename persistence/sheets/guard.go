package sheets

import (
	"regexp"
	"strings"
)

// A spreadsheet runs a cell that starts like a formula. One set to split on semicolons or tabs also starts a cell
// after each of those, and after a line break. An apostrophe there keeps it text, and an import takes it off again.
const (
	cellStart    = `(^|[;\t\r\n])`
	formulaStart = `([ "'\x{a0}\x{3000}]*[-=+@＝＋－＠])`
)

var (
	unguardedFormula = regexp.MustCompile(cellStart + formulaStart)
	guardedFormula   = regexp.MustCompile(cellStart + `'` + formulaStart)
	// errorValue is what a broken formula shows, such as #REF!, in any language; or a column too narrow for its number.
	errorValue = regexp.MustCompile(`^(?:#[¡¿]?\p{Lu}[\p{Lu}/0_ ]+[!?]|#N/[ABD]|#NV|#Н/Д|Err:\d{3}|#{3,})$`)
)

func isErrorValue(text string) bool {
	return (strings.HasPrefix(text, "#") || strings.HasPrefix(text, "Err:")) && errorValue.MatchString(text)
}

func guard(text string) string {
	switch {
	case isErrorValue(strings.TrimLeft(text, "'")):
		return "'" + text
	case !strings.ContainsAny(text, "-=+@＝＋－＠"):
		return text
	}
	return unguardedFormula.ReplaceAllString(text, "$1'$2")
}

func unguard(text string) string {
	switch {
	case !strings.Contains(text, "'"):
		return text
	case isErrorValue(strings.TrimLeft(text, "'")):
		return strings.TrimPrefix(text, "'")
	}
	return guardedFormula.ReplaceAllString(text, "$1$2")
}
