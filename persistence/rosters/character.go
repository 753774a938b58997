package rosters

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"bedrest/rules/journal"
	"bedrest/rules/prose"
)

// character is a row of the roster that an import previews. Its figures are text, which the roster's own reader checks.
type character struct {
	name, hp, maxHP, wounds, class, level, con, wis, player, party, secret string
	kind                                                                   journal.Kind
}

var header = []string{"Name", "Kind", "Class", "Level", "Current HP", "Max HP", "Wounds", "Con", "Wis", "Player", "Party", "Secret"}

func (c *character) cells() []string {
	return []string{c.name, c.kind.String(), c.class, c.level, c.hp, c.maxHP, c.wounds, c.con, c.wis, c.player, c.party, c.secret}
}

// lookUp returns the value at the first of some paths that has one.
func lookUp(record gjson.Result, paths string) gjson.Result {
	for path := range strings.SplitSeq(paths, ",") {
		if value := record.Get(path); path != "" && value.Exists() && value.Type != gjson.Null && value.Raw != `""` {
			return value
		}
	}
	return gjson.Result{}
}

func formatOf(record gjson.Result, formats []format) (*format, bool) {
	at := slices.IndexFunc(formats, func(f format) bool { return lookUp(record, f.has).Exists() })
	return &formats[max(0, at)], at >= 0
}

// read reports false for a record that is no creature, such as a vehicle.
func (f *format) read(record gjson.Result) (character, bool) {
	text := func(paths string) string { return strings.TrimSpace(lookUp(record, paths).String()) }
	who := character{
		name: text(f.name), hp: text(f.hp), maxHP: text(f.maxHP), wounds: text(f.wounds), class: text(f.class), level: text(f.level),
		con: ability(text(f.con)), wis: ability(text(f.wis)), player: text(f.player),
	}
	if who.maxHP == "0" { // what a tool saves when nobody has typed one, beside a current 0 that is no wound either
		who.maxHP = ""
	}
	if who.maxHP == "" && who.hp == "0" {
		who.hp = ""
	}
	var names, levels []string
	for _, class := range lookUp(record, f.classes).Array() {
		if name := strings.TrimSpace(class.Get(f.className).String()); name != "" {
			names, levels = append(names, strings.ReplaceAll(name, "/", "-")), append(levels, cmp.Or(lookUp(class, f.classLevel).String(), "1"))
		}
	}
	if len(names) > 0 {
		who.class, who.level = "", ""
		for i, name := range names {
			who.class = prose.Join("/", who.class, name+" "+levels[i])
		}
	}
	kind, isCreature := f.kinds[text(f.kind)]
	switch {
	case lookUp(record, f.henchman).Bool():
		who.kind = journal.Henchman
	case lookUp(record, f.monster).Exists():
		who.kind = journal.Monster
	default:
		who.kind = kind
	}
	return who, isCreature || f.kinds == nil
}

// ability drops a score that Bedrest has no use for: a tool's 0 for none, or a giant's 30.
func ability(text string) string {
	if score, err := strconv.Atoi(text); err == nil && (score == 0 || score > journal.MaxAbility) {
		return ""
	}
	return text
}

func (f *found) add(who character, isCreature bool) {
	if isCreature {
		f.characters = append(f.characters, who)
	} else {
		f.remarks = append(f.remarks, fmt.Sprintf("Left out %.60s, which is not a creature.", who.name))
	}
}
