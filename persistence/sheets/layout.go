package sheets

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"bedrest/rules/journal"
	"bedrest/rules/prose"
)

const headerSearchRows, rowsSampled = 50, 1000

// Kind says what a table holds.
type Kind string

// The kinds of table.
const (
	Roster  Kind = "roster"
	Journal Kind = "journal"
	// Ledger is derived from the journal, and so only ever exported.
	Ledger Kind = "ledger"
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
	fieldPlace      Field = "place"
	fieldNotes      Field = "notes"
	fieldLevel      Field = "level"
	fieldCon        Field = "con"
	fieldWis        Field = "wis"
	fieldConAdj     Field = "con_adj"
	fieldJoined     Field = "joined"
	fieldSecret     Field = "secret"

	// These two are read, and never exported.
	fieldWounds  Field = "wounds"
	fieldVisible Field = "visible"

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
	fieldAccount   Field = "account"
	fieldGain      Field = "gain"
	fieldStarts    Field = "starts"
	fieldGame      Field = "game"
	fieldRealDate  Field = "real_date"
	fieldOnset     Field = "onset"
	fieldFatal     Field = "fatal"
	fieldEffects   Field = "effects"
	fieldTerms     Field = "terms"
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
		{fieldMaxHP, "hpmax maximumhp maxhitpoints maximumhitpoints hitpointsmax hitpointmaximum hpmaximum max maximum totalhp hptotal fullhp mhp maxhits maxhealth healthmax maximumhealth totalhealth"},
		{fieldHP, plainHP + " currenthp hpcurrent curhp currhp hpcur hpcurr current currenthitpoints hitpointscurrent hpnow hpleft remaininghp hpremaining startinghp hpcurmax hpcurrentmax hpmaxhp currenthealth healthcurrent"},
		{fieldCon, "constitution conscore"}, {fieldWis, "wisdom wisscore"},
		{fieldConAdj, "conadjustment conmod conmodifier conbonus constitutionadjustment"},
		{fieldRestDays, "daysrested daysofrest rested"}, {fieldBedRest, "bedrest daysinbed daysofbedrest"},
		{fieldDyingRules, ""}, {fieldPlayer, "playername playedby owner"}, {fieldParty, "group company partyname"},
		{fieldJoined, "joindate datejoined joinedon"}, {fieldSecret, secretHeaders}, {fieldNotes, "note comment comments remarks"},
		{fieldPlace, "location whereabouts"},
		{fieldWounds, "wound damage dmg damagetaken woundstaken hplost losthp missinghp hpmissing"}, {fieldVisible, visibleHeaders},
	},
	Journal: {
		{fieldDate, "day when gamedate"}, {fieldCharacter, "name charactername char who pc target"},
		{fieldEvent, "type eventtype action what entry kind"}, {fieldAmount, "value amt qty points " + plainHP},
		{fieldRoll, "die dieroll diceroll"}, {fieldNote, "notes comment comments description remarks details"},
		{fieldBy, "caster castby healer"}, {fieldActivity, "activity"}, {fieldSecret, secretHeaders},
		{fieldDice, ""}, {fieldLabel, "remedy"}, {fieldSource, ""}, {fieldCost, ""}, {fieldPlanned, ""}, {fieldID, "entryid"},
		{fieldAccount, "purse paidby"}, {fieldGain, "hpgain hpgained"}, {fieldStarts, ""}, {fieldGame, "gamenumber gameno"}, {fieldRealDate, "playedon"},
		{fieldOnset, "incubation"}, {fieldFatal, ""}, {fieldEffects, ""}, {fieldTerms, ""},
		{fieldVisible, visibleHeaders},
	},
}

// plainHP holds the headers that do not say whether HP is current or maximum.
const plainHP = "hp hps hitpoints hitpts hits health"

// The headers of a column in which yes means secret, and of one in which yes means known to the players.
const (
	secretHeaders = "hidden hide private confidential spoiler secrets secrecy issecret ishidden isprivate dmonly gmonly onlydm onlygm refereeonly " +
		"dmsecret gmsecret dmeyesonly gmeyesonly dmseyesonly gmseyesonly fordmonly forgmonly hidefromplayers hiddenfromplayers secretfromplayers visibility"
	visibleHeaders = "public isvisible ispublic playervisible visibletoplayers showplayers showtoplayers knowntoplayers playersknow revealed"
)

func (f Field) marksSecrecy() bool { return f == fieldSecret || f == fieldVisible }

// exported lists the fields that an export writes.
func (k Kind) exported() []Field {
	return slices.DeleteFunc(k.Fields(), func(f Field) bool { return f == fieldWounds || f == fieldVisible })
}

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
		keys[i] = Key(cell[:min(len(cell), longestHeader)])
	}
	for _, c := range columns[kind] {
		own, headers := Key(string(c.field)), strings.Fields(c.headers)
		// A column under Bedrest's own header wins; but of "Name" and "Character", either may be the player.
		if slices.Contains(keys, own) && c.field != fieldName && !c.field.marksSecrecy() {
			headers = nil
		}
		for i, k := range keys {
			if k == own || slices.Contains(headers, k) {
				layout.Fields[i] = c.field
			}
		}
	}
	layout.ignoreFalseFriends(t.Rows[header+1:min(len(t.Rows), header+1+rowsSampled)], keys)
	// Beside "Current HP" or "Wounds", a plain "HP" is the maximum.
	first := slices.Index(layout.Fields, fieldHP)
	if first >= 0 && !layout.has(fieldMaxHP) && (slices.Contains(layout.Fields[first+1:], fieldHP) || layout.has(fieldWounds)) {
		if plain := slices.IndexFunc(keys, func(k string) bool { return slices.Contains(strings.Fields(plainHP), k) }); plain >= 0 && !slices.Contains(keys[plain+1:], keys[plain]) {
			layout.Fields[plain] = fieldMaxHP
		}
	}
	return layout
}

// ignoreFalseFriends leaves out each column whose header is known, but whose cells hold something else.
func (l Layout) ignoreFalseFriends(rows []Row, keys []string) {
	for column, field := range l.Fields {
		switch {
		case field == fieldWounds && !countsHP(rows, column),
			field == fieldKind && keys[column] != string(fieldKind) && !namesKinds(rows, column),
			keys[column] == "health" && !countsHealth(rows, column, keys):
			l.Fields[column] = Ignored
		}
	}
}

// countsHP tells a column of HP lost from one that holds a weapon's dice, or describes the wounds in words.
func countsHP(rows []Row, column int) bool {

	numbers, words := false, false
	for _, row := range rows {
		text := unlessNothing(row.Cell(column))
		if text == "" {
			continue
		}
		if _, err := parseWhole(text); err == nil {
			numbers = true
		} else if weaponDamage.MatchString(text) {
			return false
		} else {
			words = true
		}
	}
	return numbers || !words
}

// namesKinds tells a Type of PC or henchman from one of Humanoid.
func namesKinds(rows []Row, column int) bool {
	filled := false
	for _, row := range rows {
		if text := unlessNothing(row.Cell(column)); text != "" {
			filled = true
			if new(journal.Kind).UnmarshalText(keyword(text)) == nil {
				return true
			}
		}
	}
	return !filled
}

// countsHealth holds for a Health column of figures, in a table with no other plain HP.
func countsHealth(rows []Row, column int, keys []string) bool {
	otherHP := func(k string) bool {
		return k != "health" && slices.Contains(strings.Fields(plainHP+" amount starthp"), k)
	}
	return !slices.ContainsFunc(keys, otherHP) && slices.ContainsFunc(rows, func(row Row) bool { return strings.ContainsAny(row.Cell(column), "0123456789") })
}

var weaponDamage = regexp.MustCompile(`(?i)\bd\d|\dd\d|\d ?[-–] ?\d`)

// Key reduces a header or a keyword to its lower-case letters and digits.
func Key(text string) string {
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
	case l.Kind == Roster && l.has(fieldName) && !l.has(fieldMaxHP) && !l.has(fieldHP):
		return errors.New(`the table has names, but no column for HP; add one headed "HP" or "Max HP"`)
	case l.Kind == Roster && !l.has(fieldName):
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
		if first := slices.Index(l.Fields, field); field != Ignored && !field.marksSecrecy() && first < i {
			return t.errorAt(header.Number, fmt.Errorf("the columns %q and %q could both be %s; rename or remove one", header.Cells[first], header.Cells[i], field))
		}
	}
	return nil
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
	titles := map[Field]string{Ignored: "Leave out", fieldMaxHP: "Maximum HP", fieldHP: "HP, or 12/30", fieldConAdj: "Con adjustment", fieldBy: "Cast by", fieldID: "ID", fieldWounds: "HP lost", fieldVisible: "Known to players"}
	return cmp.Or(titles[f], prose.Capital(strings.ReplaceAll(string(f), "_", " ")))
}
