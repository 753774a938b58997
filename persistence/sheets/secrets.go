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
		says, err := saysSecret(r.fields[column], unlessNothing(r.row.Cell(column)))
		r.fail(r.fields[column], err)
		secret = secret || says
	}
	return secret
}

func saysSecret(field Field, text string) (bool, error) {
	switch word := Key(text); {
	case slices.Contains(secretWords, word):
		return true, nil
	case slices.Contains(publicWords, word):
		return false, nil
	}
	yes, err := parseFlag(text)
	return yes == (field == fieldSecret), err
}

// PropertyHides reports whether a note's property, such as dm_only: true, would mark a table's row as secret.
func PropertyHides(name, value string) bool {
	for _, c := range columns[Roster] {
		if key := Key(name); c.field.marksSecrecy() && (key == string(c.field) || slices.Contains(strings.Fields(c.headers), key)) {
			secret, err := saysSecret(c.field, value)
			return secret && err == nil
		}
	}
	return false
}

// secret also holds for a row that a workbook hides.
func (r *record) secret() bool { return r.markedSecret() || r.row.Hidden }
