package sheets

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"bedrest/rules/prose"
)

const headerSearchRows = 50

// Kind says what a table holds.
type Kind string

// The kinds of table.
const (
	Roster  Kind = "roster"
	Journal Kind = "journal"
)

// Field is what a column means, under the header that Bedrest exports it with.
type Field string

// The fields. Ignored is a column that is left out.
const (
	Ignored Field = ""

	fieldName       Field = "name"
	fieldMaxHP      Field = "max_hp"
	fieldHP         Field = "start_hp"
	fieldRestDays   Field = "rest_days"
	fieldBedRest    Field = "bed_rest_days"
	fieldKind       Field = "kind"
	fieldDyingRules Field = "dying_rules"
	fieldClass      Field = "class"
	fieldPlayer     Field = "player"
	fieldParty      Field = "party"
	fieldNotes      Field = "notes"
	fieldLevel      Field = "level"
	fieldCon        Field = "con"
	fieldWis        Field = "wis"
	fieldConAdj     Field = "con_adj"
	fieldJoined     Field = "joined"
	fieldSecret     Field = "secret"

	fieldDate      Field = "date"
	fieldCharacter Field = "character"
	fieldEvent     Field = "event"
	fieldAmount    Field = "amount"
	fieldRoll      Field = "roll"
	fieldNote      Field = "note"
	fieldBy        Field = "by"
	fieldActivity  Field = "activity_type"
	fieldDice      Field = "dice"
	fieldLabel     Field = "label"
	fieldSource    Field = "source"
	fieldCost      Field = "cost"
	fieldPlanned   Field = "planned"
	fieldID        Field = "id"
)

// column is a field and the other headers that people give it, without case or punctuation.
type column struct {
	field   Field
	headers string
}

var columns = map[Kind][]column{
	Roster: {
		{fieldName, "character charactername char charname pc pcname hero"},
		{fieldKind, "type charactertype"}, {fieldClass, "classes characterclass profession"},
		{fieldLevel, "lvl lv lev levels"},
		{fieldMaxHP, "hpmax maximumhp maxhitpoints maximumhitpoints hitpointsmax hitpointmaximum hpmaximum max maximum totalhp hptotal fullhp mhp maxhits"},
		{fieldHP, plainHP + " currenthp hpcurrent curhp currhp hpcur hpcurr current currenthitpoints hitpointscurrent hpnow hpleft remaininghp hpremaining startinghp hpcurmax hpcurrentmax hpmaxhp"},
		{fieldCon, "constitution conscore"}, {fieldWis, "wisdom wisscore"},
		{fieldConAdj, "conadjustment conmod conmodifier conbonus constitutionadjustment"},
		{fieldRestDays, "daysrested daysofrest rested"}, {fieldBedRest, "bedrest daysinbed daysofbedrest"},
		{fieldDyingRules, ""}, {fieldPlayer, "playername playedby owner"}, {fieldParty, "group company partyname"},
		{fieldJoined, "joindate datejoined joinedon"}, {fieldSecret, "hidden"}, {fieldNotes, "note comment comments remarks"},
	},
	Journal: {
		{fieldDate, "day when gamedate"}, {fieldCharacter, "name charactername char who pc target"},
		{fieldEvent, "type eventtype action what entry kind"}, {fieldAmount, "value amt qty points " + plainHP},
		{fieldRoll, "die dieroll diceroll"}, {fieldNote, "notes comment comments description remarks details"},
		{fieldBy, "caster castby healer"}, {fieldActivity, "activity"}, {fieldSecret, "hidden"},
		{fieldDice, ""}, {fieldLabel, "remedy"}, {fieldSource, ""}, {fieldCost, ""}, {fieldPlanned, ""}, {fieldID, "entryid"},
	},
}

// plainHP holds the headers that do not say whether HP is current or maximum.
const plainHP = "hp hps hitpoints hitpts hits"

// Fields lists a kind of table's fields, in the order of an export.
func (k Kind) Fields() []Field {
	var fields []Field
	for _, c := range columns[k] {
		fields = append(fields, c.field)
	}
	return fields
}

// Layout says how to read a table.
type Layout struct {
	Kind Kind
	// Header is the index of the header among the table's rows; the data follows it.
	Header int
	// Fields holds the meaning of each column.
	Fields []Field
}

// Detect finds the header row, and reads what it can of it.
func Detect(t *Table) Layout {
	best, bestScore := Layout{Kind: Roster}, -1
	for i := range t.Rows[:min(len(t.Rows), headerSearchRows)] {
		for _, kind := range []Kind{Roster, Journal} {
			layout := As(kind, t, i)
			score := layout.known()
			if layout.missing() == nil {
				score += maxColumns
			}
			// A journal may call its amount "HP", but a roster has no dated events.
			if kind == Journal && layout.missing() == nil && !slices.Contains(As(Roster, t, i).Fields, fieldMaxHP) {
				score += maxColumns
			}
			if score > bestScore {
				best, bestScore = layout, score
			}
		}
		if bestScore >= maxColumns {
			break
		}
	}
	return best
}

// As reads one row as the header of a kind of table.
func As(kind Kind, t *Table, header int) Layout {
	cells := t.Rows[header].Cells
	layout, keys := Layout{kind, header, make([]Field, len(cells))}, make([]string, len(cells))
	for i, cell := range cells {
		const longestHeader = 200 // a workbook can repeat a long text in every cell at no cost
		keys[i] = key(cell[:min(len(cell), longestHeader)])
	}
	for _, c := range columns[kind] {
		own, headers := key(string(c.field)), strings.Fields(c.headers)
		// A column under Bedrest's own header wins; but of "Name" and "Character", either may be the player.
		if slices.Contains(keys, own) && c.field != fieldName {
			headers = nil
		}
		for i, k := range keys {
			if k == own || slices.Contains(headers, k) {
				layout.Fields[i] = c.field
			}
		}
	}
	// Beside "Current HP", a plain "HP" is the maximum.
	if first := slices.Index(layout.Fields, fieldHP); first >= 0 && !layout.has(fieldMaxHP) && slices.Contains(layout.Fields[first+1:], fieldHP) {
		if plain := slices.IndexFunc(keys, func(k string) bool { return slices.Contains(strings.Fields(plainHP), k) }); plain >= 0 && !slices.Contains(keys[plain+1:], keys[plain]) {
			layout.Fields[plain] = fieldMaxHP
		}
	}
	return layout
}

// key reduces a header or a keyword to its lower-case letters and digits.
func key(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}

func (l Layout) has(field Field) bool { return slices.Contains(l.Fields, field) }

func (l Layout) known() (count int) {
	for _, field := range l.Fields {
		if field != Ignored {
			count++
		}
	}
	return count
}

func (l Layout) missing() error {
	switch {
	case l.Kind == Journal && (!l.has(fieldDate) || !l.has(fieldCharacter) || !l.has(fieldEvent)):
		return errors.New("a journal needs the columns date, character and event")
	case l.Kind == Roster && (!l.has(fieldName) || !l.has(fieldMaxHP) && !l.has(fieldHP)):
		return errors.New("a roster needs the columns name and max_hp, and a journal needs date, character and event")
	}
	return nil
}

func (l Layout) check(t *Table) error {
	if len(t.Rows) == 0 {
		return fmt.Errorf("%s is empty", t.Source)
	}
	header := t.Rows[l.Header]
	if err := l.missing(); err != nil {
		return t.errorAt(header.Number, err)
	}
	for i, field := range l.Fields {
		if first := slices.Index(l.Fields, field); field != Ignored && first < i {
			return t.errorAt(header.Number, fmt.Errorf("the columns %q and %q could both be %s; rename or remove one", header.Cells[first], header.Cells[i], field))
		}
	}
	return t.checkFormulas(l)
}

// IgnoredHeaders names the columns that an import leaves out.
func (l Layout) IgnoredHeaders(t *Table) []string {
	var headers []string
	for i, field := range l.Fields {
		if header := t.Rows[l.Header].Cells[i]; field == Ignored && header != "" {
			headers = append(headers, header)
		}
	}
	return headers
}

// Title names a field for the DM.
func (f Field) Title() string {
	titles := map[Field]string{Ignored: "Leave out", fieldMaxHP: "Maximum HP", fieldHP: "HP, or 12/30", fieldConAdj: "Con adjustment", fieldBy: "Cast by", fieldID: "ID"}
	return cmp.Or(titles[f], prose.Capital(strings.ReplaceAll(string(f), "_", " ")))
}
