package sheets

import (
	"encoding"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"bedrest/rules"
	"bedrest/rules/dice"
)

// record reads one row's cells by field, and keeps the first error.
type record struct {
	campaign *rules.Campaign
	table    *Table
	index    map[Field]int
	dates    map[string]rules.Day // a journal repeats its dates, and its dice
	amounts  map[string]dice.Dice
	row      Row
	err      error
}

func (r *record) fail(field Field, err error) {
	if r.err == nil && err != nil {
		r.err = fmt.Errorf("%s: %w", field, err)
	}
}

func (r *record) raw(field Field) string {
	if i, ok := r.index[field]; ok && i < len(r.row.Cells) {
		return r.row.Cells[i]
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

// value is a cell that holds a number or a keyword, with the usual marks for "nothing here" read as blank.
func (r *record) value(field Field) string {
	text := strings.TrimPrefix(r.raw(field), "'")
	if len(text) <= len("unknown") && slices.Contains([]string{"-", "--", "–", "—", "?", "n/a", "na", "none", "null", "unknown"}, strings.ToLower(text)) {
		return ""
	}
	return text
}

func (r *record) optional(field Field) rules.Optional {
	text := r.value(field)
	if text == "" {
		return rules.Optional{}
	}
	n, err := parseWhole(text)
	r.fail(field, err)
	return rules.Some(n)
}

func (r *record) flag(field Field, blank bool) bool {
	switch text := r.value(field); strings.ToLower(text) {
	case "":
		return blank
	case "yes", "y", "true", "t", "1", "1.0", "x", "on", "✓", "✔":
		return true
	case "no", "n", "false", "f", "0", "0.0", "off":
		return false
	default:
		r.fail(field, fmt.Errorf("%.40q is neither yes nor no", text))
		return false
	}
}

func (r *record) date(field Field) rules.Day {
	text := r.text(field)
	day, known := r.dates[text]
	if !known {
		var err error
		day, err = r.campaign.Calendar.Parse(text, r.campaign.Today)
		if err != nil {
			day, err = r.campaign.Calendar.Parse(r.table.dateText(text), r.campaign.Today)
		}
		if text == earlyDate {
			err = errors.New("spreadsheets disagree on dates before 1583; save the sheet as CSV, or type its dates as text")
		}
		r.fail(field, err)
		r.dates[text] = day
	}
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
	"untilup": "up", "untilfull": "full",
}

func keyword(text string) []byte {
	if name, ok := keywords[key(text)]; ok {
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
	plainSigns      = strings.NewReplacer("−", "-", "–", "-", "\u00a0", " ", "\u202f", " ")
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
		return strconv.Atoi(key(plain))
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
		return fmt.Errorf("%q is too large, or the spreadsheet has turned it into a date; format the column as text", text)
	}
	if isDateCell(text) {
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
	if len(parts) > 3 || len(parts) == 3 && slices.Max(parts) > rules.MaxLevel || slices.Max(parts) > 3*rules.MaxHP {
		return nil, turned()
	}
	return parts, nil
}

// A spreadsheet runs a cell that starts like a formula. A leading apostrophe keeps it text,
// and an import takes that apostrophe off again.

func startsLikeFormula(text string) bool {
	text = strings.TrimLeft(text, "'")
	return text != "" && strings.IndexByte("=+-@\t\r", text[0]) >= 0
}

func guard(text string) string {
	if startsLikeFormula(text) {
		return "'" + text
	}
	return text
}

func unguard(text string) string {
	if startsLikeFormula(text) {
		return strings.TrimPrefix(text, "'")
	}
	return text
}
