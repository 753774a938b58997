package sheets

import (
	"slices"
	"strings"
)

// Besides yes and no, a cell may say in words whether its row is secret.
var (
	secretWords = strings.Fields("secret dmonly gmonly dm gm private hidden hide confidential spoiler")
	publicWords = strings.Fields("public visible known shown show players everyone all open")
)

// markedSecret reports whether any column says that the row is secret.
func (r *record) markedSecret() bool {
	secret := false
	for _, column := range r.secrecyColumns {
		field, text := r.fields[column], unlessNothing(r.row.Cell(column))
		switch word := Key(text); {
		case slices.Contains(secretWords, word):
			secret = true
		case slices.Contains(publicWords, word):
		default:
			yes, err := parseFlag(text)
			r.fail(field, err)
			secret = secret || yes == (field == fieldSecret)
		}
	}
	return secret
}

// secret also holds for a row that a workbook hides.
func (r *record) secret() bool { return r.markedSecret() || r.row.Hidden }
