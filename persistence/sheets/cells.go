package sheets

import (
	"cmp"
	"encoding"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/dice"
	"bedrest/rules/journal"
	"bedrest/rules/values"
)

// record reads one row's cells by field, and keeps the first error.
type record struct {
	campaign *rules.Campaign
	fields   []Field
	header   Row
	index    map[Field]int
	// secrecyColumns may be several, since none that marks a secret is ever left out.
	secrecyColumns []int
	dates          *dateReader
	amounts        map[string]dice.Dice // a journal repeats its dice
	row            Row
	err            error
}

func newRecord(c *rules.Campaign, layout Layout, header Row, dates *dateReader) *record {
	r := &record{campaign: c, header: header, fields: layout.Fields, index: map[Field]int{}, dates: dates, amounts: map[string]dice.Dice{}}
	for column, field := range layout.Fields {
		r.index[field] = column
		if field.marksSecrecy() {
			r.secrecyColumns = append(r.secrecyColumns, column)
		}
	}
	return r
}

// moveTo makes a row the one that is read, and refuses it if a cell that is used shows a spreadsheet's error.
func (r *record) moveTo(row Row) error {
	r.row, r.err = row, nil
	if err := r.checkFormulas(); err != nil {
		return err
	}
	for column, cell := range row.Cells[:min(len(row.Cells), len(r.fields))] {
		if r.fields[column] != Ignored && isErrorValue(cell) {
			r.fail(r.fields[column], fmt.Errorf("%.40q is the spreadsheet's error; mend that cell", cell))
		}
	}
	return r.err
}

// fail names the column as the table does.
func (r *record) fail(field Field, err error) {
	if r.err != nil || err == nil {
		return
	}
	name := string(field)
	if column, has := r.index[field]; has {
		name = cmp.Or(r.header.Cell(column), name)
	}
	r.err = fmt.Errorf("%.40s: %w", name, err)
}

func (r *record) raw(field Field) string {
	if column, ok := r.index[field]; ok {
		return r.row.Cell(column)
	}
	return ""
}

func (r *record) text(field Field) string { return unguard(r.raw(field)) }

// name is text on one line, with accents spelled one way so that equal names match.
func (r *record) name(field Field) string {
	text := r.text(field)
	if strings.ContainsAny(text, "\n\t\u00a0") || strings.Contains(text, "  ") {
		text = strings.Join(strings.Fields(text), " ")
	}
	return norm.NFC.String(text)
}

// value is a cell that holds a number or a keyword.
func (r *record) value(field Field) string {
	text := unlessNothing(r.raw(field))
	if strings.HasSuffix(text, ")") && slices.Contains([]Field{fieldHP, fieldMaxHP, fieldCon, fieldWis, fieldLevel}, field) {
		return withoutRemark(text)
	}
	return text
}

// figureWithRemark does not match "12 (30)", in which either figure could be meant.
var figureWithRemark = regexp.MustCompile(`^([^(]*\d) ?\([^()]*[^()\d ][^()]*\)$`)

// withoutRemark reads "16 (+2)" as 16, and "21 (3d10)" as 21.
func withoutRemark(text string) string {
	if m := figureWithRemark.FindStringSubmatch(text); m != nil {
		return m[1]
	}
	return text
}

// unlessNothing reads the usual marks for "nothing here" as blank.
func unlessNothing(text string) string {
	text = strings.TrimPrefix(text, "'")
	if len(text) <= len("unknown") && slices.Contains([]string{"-", "--", "–", "—", "?", "n/a", "na", "none", "null", "unknown"}, strings.ToLower(text)) {
		return ""
	}
	return text
}

func (r *record) optional(field Field) values.Optional {
	text := r.value(field)
	if text == "" {
		return values.Optional{}
	}
	n, err := parseWhole(text)
	r.fail(field, err)
	return values.Some(n)
}

// sum is optional for money, which may also be written as 2500-800.
func (r *record) sum(field Field) values.Optional {
	if _, err := parseWhole(r.value(field)); err != nil {
		if total, err := values.ParseSum(r.value(field)); err == nil {
			return values.Some(total)
		}
	}
	return r.optional(field)
}

func (r *record) flag(field Field, blank bool) bool {
	text := r.value(field)
	if text == "" {
		return blank
	}
	yes, err := parseFlag(text)
	r.fail(field, err)
	return yes
}

func parseFlag(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "yes", "y", "true", "t", "1", "1.0", "x", "on", "✓", "✔", "☑", "✅", "[x]":
		return true, nil
	case "", "no", "n", "false", "f", "0", "0.0", "off", "☐", "[ ]":
		return false, nil
	}
	return false, fmt.Errorf("%.40q is neither yes nor no", text)
}

// date reads a day, which if it has no year is not before `earliest`.
func (r *record) date(field Field, earliest calendar.Day) calendar.Day {
	day, err := r.dates.read(r.text(field), r.row.Number, earliest)
	r.fail(field, err)
	return day
}

func (r *record) amount(field Field, text string) dice.Dice {
	amount, known := r.amounts[text]
	if !known {
		var err error
		amount, err = dice.Parse(strings.TrimPrefix(text, "+"))
		r.fail(field, err)
		r.amounts[text] = amount
	}
	return amount
}

// keywords maps other spellings to the names that the rules use.
var keywords = map[string]string{
	"playercharacter": "pc", "player": "pc", "hench": "henchman", "henchmen": "henchman", "henchwoman": "henchman",
	"hireling": "henchman", "retainer": "henchman", "nonplayercharacter": "npc",
	"dmg": "damage", "wound": "damage", "round": "rounds", "bedrest": "bed-rest", "maxhp": "max-hp",
	"correction": "correct", "constitution": "con", "lvl": "level", "raisedead": "raise", "raised": "raise",
	"adventure": "adventuring", "travelling": "travel", "traveling": "travel", "train": "training", "cast": "casting",
	"affliction": "afflict", "lifted": "lift", "energydrain": "drain", "leveldrain": "drain", "restoration": "restore", "wisdom": "wis", "treasure": "gold", "carry": "carried",
	"untilup": "up", "untilfull": "full",
}

func keyword(text string) []byte {
	if name, ok := keywords[Key(text)]; ok {
		return []byte(name)
	}
	return []byte(strings.ToLower(text))
}

// choice reads a keyword, and leaves `into` alone if the cell is blank.
func (r *record) choice(field Field, into encoding.TextUnmarshaler) {
	if text := r.value(field); text != "" && into.UnmarshalText([]byte(text)) != nil {
		r.fail(field, into.UnmarshalText(keyword(text)))
	}
}

var (
	wholePattern    = regexp.MustCompile(`(?i)^([+-]?) ?(\d{1,9})(?:[.,]0+)?(?: ?(?:hp|gp|d|days?|rounds?|st|nd|rd|th))?$`)
	thousandPattern = regexp.MustCompile(`^[1-9]\d{0,2}[., '’]\d{3}$`)
	// shownAsDate is what a spreadsheet makes of 9/21 as it saves CSV.
	shownAsDate = regexp.MustCompile(`(?i)^(\d{1,2}[-. ]+)?(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*([-. ]+\d{1,4})?$`)
	plainSigns  = strings.NewReplacer("−", "-", "–", "-", "\u00a0", " ", "\u202f", " ")
)

// parseWhole reads a whole number as a spreadsheet or a typist writes it: 40, 40.0, +2, −3, 1,200.
func parseWhole(text string) (int, error) {
	if n, err := strconv.ParseInt(text, 10, 32); err == nil {
		return int(n), nil
	}
	plain := plainSigns.Replace(norm.NFKC.String(text))
	if thousandPattern.MatchString(plain) {
		if strings.HasSuffix(plain, ".000") || strings.HasSuffix(plain, ",000") || strings.HasSuffix(plain, "0") && strings.Contains(plain, ".") {
			return 0, fmt.Errorf("%q is ambiguous; write it with digits only", text)
		}
		return strconv.Atoi(Key(plain))
	}
	if m := wholePattern.FindStringSubmatch(plain); m != nil {
		return strconv.Atoi(m[1] + m[2])
	}
	// A workbook may hold 40 as 4E+1, or a formula's 40 as 39.999999999999993.
	if n, err := strconv.ParseFloat(plain, 64); err == nil && math.Abs(n) < math.MaxInt32 && math.Abs(n-math.Round(n)) < 1e-9 {
		return int(math.Round(n)), nil
	}
	return 0, fmt.Errorf("%.40q is not a whole number", text)
}

// parseParts reads "12/30" or "4/5" as its numbers.
func parseParts(text string) ([]int, error) {
	if text == "" {
		return nil, nil
	}
	turned := func() error {
		return fmt.Errorf("%q is too large, or the spreadsheet has turned it into a date; format the column as text, and type it again", text)
	}
	if isDateCell(text) || shownAsDate.MatchString(text) {
		return nil, turned()
	}
	var parts []int
	for part := range strings.SplitSeq(strings.Replace(text, " of ", "/", 1), "/") {
		n, err := parseWhole(strings.TrimSpace(part))
		if err != nil {
			return nil, err
		}
		parts = append(parts, n)
	}
	if len(parts) > 3 || len(parts) == 3 && slices.Max(parts) > journal.MaxLevel || slices.Max(parts) > 3*journal.MaxHP {
		return nil, turned()
	}
	return parts, nil
}

// A spreadsheet runs a cell that starts like a formula. A leading apostrophe keeps it text,
// and an import takes that apostrophe off again.
