package sheets

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/values"
)

func readCharacter(r *record, conAdjustments bool) journal.Character {
	who := journal.Character{
		ID: 1, Name: r.name(fieldName), Player: r.name(fieldPlayer), Party: r.name(fieldParty), Place: r.name(fieldPlace),
		Notes: r.text(fieldNotes), Secret: r.secret(), Joined: r.campaign.Today,
		RestDays: r.optional(fieldRestDays).Value, BedRest: r.optional(fieldBedRest).Value,
	}
	who.Con, who.ConAdjustment = readCon(r, conAdjustments)
	if !isAdjustment(r.value(fieldWis)) { // an adjustment does not tell the score
		who.Wis = readScore(r, fieldWis)
	}
	r.choice(fieldKind, &who.Kind)
	who.DyingRules = r.flag(fieldDyingRules, who.Kind.UsesDyingRules())
	if classes := readClasses(r); classes != nil {
		who.SetClasses(classes)
	}
	if r.value(fieldJoined) != "" {
		who.Joined = r.date(fieldJoined, r.dates.start)
	}
	if who.Name == "" {
		r.fail(fieldName, errors.New("a character needs a name"))
	}
	who.StartHP, who.MaxHP = readHP(r)
	if r.value(fieldWounds) != "" {
		who.StartHP, who.MaxHP = withWounds(r, who.StartHP, who.MaxHP)
	}
	return who
}

var errNoMaxHP = errors.New("maximum HP is missing")

// readSheet takes only what a row states. A lone figure for HP is the maximum, and says nothing of wounds.
func readSheet(r *record, who *journal.Character) edit.Sheet {
	sheet := edit.Sheet{Class: r.name(fieldClass), MaxHP: values.Some(who.MaxHP), Con: who.Con, Wis: who.Wis}
	sheet.Levels, _ = parseParts(r.value(fieldLevel)) // readCharacter has checked it
	current, most := r.value(fieldHP), r.value(fieldMaxHP)
	_, hasMaxColumn := r.index[fieldMaxHP]
	if isPair(current+most) || hasMaxColumn && current != "" || r.value(fieldWounds) != "" {
		sheet.HP = values.Some(who.StartHP)
	}
	return sheet
}

func isPair(hp string) bool { return strings.Contains(hp, "/") || strings.Contains(hp, " of ") }

// readClasses takes the levels from beside the classes, unless the level's own cell gives them.
func readClasses(r *record) journal.Classes {
	levels, err := parseParts(r.value(fieldLevel))
	r.fail(fieldLevel, err)
	classes, err := journal.ParseClasses(r.name(fieldClass), levels)
	if len(levels) > 0 {
		r.fail(fieldLevel, err)
	}
	r.fail(fieldClass, err)
	return classes
}

// isAdjustment reports whether a cell holds a small signed number, such as +2 or -1.
func isAdjustment(text string) bool {
	const highestAdjustment = 7
	n, err := parseWhole(text)
	return err == nil && n <= highestAdjustment && strings.IndexAny(text, "+-−–＋－") == 0
}

// holdsAdjustments reports whether a column is all adjustments, some of which a spreadsheet has stripped of their plus.
func holdsAdjustments(rows []Row, column int) bool {
	const highestUnsigned = 4
	signed := false
	for _, row := range rows {
		text := withoutRemark(unlessNothing(row.Cell(column)))
		if isAdjustment(text) {
			signed = true
		} else if n, err := parseWhole(text); err == nil && n > highestUnsigned {
			return false
		}
	}
	return signed
}

func readCon(r *record, allAdjustments bool) (score int, adjustment values.Optional) {
	adjustment = r.optional(fieldConAdj)
	if !allAdjustments && !isAdjustment(r.value(fieldCon)) {
		return readScore(r, fieldCon), adjustment
	}
	written := r.optional(fieldCon)
	if written.Set && adjustment.Set && written != adjustment {
		r.fail(fieldCon, fmt.Errorf("%q and the adjustment %q disagree", r.value(fieldCon), r.value(fieldConAdj)))
	}
	return 0, cmp.Or(written, adjustment)
}

func readScore(r *record, field Field) int {
	score := r.optional(field)
	if score.Set && score.Value == 0 {
		r.fail(field, fmt.Errorf("a score must be 1 to %d, or blank if unknown", journal.MaxAbility))
	}
	return score.Value
}

// readHP takes current and maximum HP from two columns or from one, which may hold "12/30".
func readHP(r *record) (hp, maxHP int) {
	current, err := parseParts(r.value(fieldHP))
	r.fail(fieldHP, err)
	most, err := parseParts(r.value(fieldMaxHP))
	r.fail(fieldMaxHP, err)
	_, hasMaxColumn := r.index[fieldMaxHP]
	switch {
	case r.err != nil:
	case r.raw(fieldHP) == "?" || strings.EqualFold(r.raw(fieldHP), "unknown"):
		r.fail(fieldHP, errors.New("HP must be known; a blank cell means full HP"))
	case len(current) > 2 || len(most) > 2:
		r.fail(fieldHP, errors.New("write HP as 12, or as 12/30"))
	case len(most) == 0 && (len(current) == 0 || len(current) == 1 && hasMaxColumn):
		r.fail(fieldMaxHP, errNoMaxHP)
	case len(most) == 0:
		return current[0], current[len(current)-1]
	case len(current) == 0:
		return most[0], most[len(most)-1]
	case len(current) == 2 && current[1] != most[len(most)-1], len(most) == 2 && current[0] != most[0]:
		r.fail(fieldHP, fmt.Errorf("%q and %q disagree", r.value(fieldHP), r.value(fieldMaxHP)))
	default:
		return current[0], most[len(most)-1]
	}
	return 0, 0
}

// withWounds gives the figure that the other columns lack, or checks the two that they have.
func withWounds(r *record, hp, maxHP int) (int, int) {
	lost := r.optional(fieldWounds).Value
	lost = max(lost, -lost) // some write what is lost as -12
	current, most := r.value(fieldHP), r.value(fieldMaxHP)
	switch paired := isPair(current + most); {
	case !paired && current == "":
		return maxHP - lost, maxHP
	case !paired && most == "":
		return hp, hp + lost
	case maxHP-lost != hp:
		r.fail(fieldWounds, fmt.Errorf("%d HP lost does not leave %d of %d; mend one of them, or remove the column", lost, hp, maxHP))
	}
	return hp, maxHP
}
