package sheets

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bedrest/rules"
	"bedrest/rules/prose"
)

type rosterReader struct {
	campaign *rules.Campaign
	clash    Clash
	existing map[string]*rules.History
	rowOf    map[string]int
	lastRow  int
	change   rules.Change
	skipped  []string
	warnings []string
}

func newRosterReader(c *rules.Campaign, clash Clash, rows []Row) *rosterReader {
	r := &rosterReader{campaign: c, clash: clash, existing: byName(c), rowOf: map[string]int{}}
	if len(rows) > 1 {
		r.lastRow = rows[len(rows)-1].Number
	}
	return r
}

func byName(c *rules.Campaign) map[string]*rules.History {
	named := make(map[string]*rules.History, len(c.Roster))
	for _, h := range c.Roster {
		named[rules.NameKey(h.Name)] = h
	}
	return named
}

func (rr *rosterReader) read(r *record) error {
	if r.row.Number == rr.lastRow && r.raw(fieldJoined) == "" && slices.Contains([]string{"total", "totals", "sum", "grandtotal", "average"}, key(r.row.Cells[0])) {
		rr.warnings = append(rr.warnings, fmt.Sprintf("Row %d looks like a total, and was left out.", r.row.Number))
		return nil
	}
	who := readCharacter(r)
	if r.err != nil {
		return r.err
	}
	var alone rules.Change
	alone.Enlist(who)
	if err := alone.Validate(); err != nil {
		return err
	}
	nameKey := rules.NameKey(who.Name)
	if row, twice := rr.rowOf[nameKey]; twice {
		return fmt.Errorf("%s is also in row %d; each name must be unique", who.Name, row)
	}
	rr.rowOf[nameKey] = r.row.Number
	if old := rr.existing[nameKey]; old != nil {
		switch {
		case rr.clash == RenameClash:
			who.Name = rr.freeName(who.Name, r.row.Number)
		case rr.clash == SkipClash || sameCharacter(*old.Character, alone.Put[0], r.value(fieldJoined) != ""):
			rr.skipped = append(rr.skipped, old.Name)
			return nil
		default:
			return fmt.Errorf("%s %w, with other details; rename or remove this row", old.Name, ErrClash)
		}
	}
	if len(rr.campaign.Roster)+len(rr.change.Put) == rules.MaxCharacters {
		return fmt.Errorf("a campaign holds at most %d characters", rules.MaxCharacters)
	}
	who.ID = rr.campaign.NextCharacterID() + rules.CharacterID(len(rr.change.Put))
	rr.change.Enlist(who)
	return nil
}

func (rr *rosterReader) freeName(name string, row int) string {
	for n := 2; ; n++ {
		free := name + " (" + strconv.Itoa(n) + ")"
		if key := rules.NameKey(free); rr.existing[key] == nil && rr.rowOf[key] == 0 {
			rr.rowOf[key] = row
			return free
		}
	}
}

func sameCharacter(old, read rules.Character, dated bool) bool {
	read.ID, read.Name = old.ID, old.Name
	if !dated {
		read.Joined = old.Joined
	}
	return old == read
}

func (rr *rosterReader) result() Import {
	if len(rr.skipped) > 0 {
		rr.warnings = append(rr.warnings, "Already in the campaign, and left as they are: "+prose.List(rr.skipped, 8)+".")
	}
	return Import{rr.change, prose.Count(len(rr.change.Put), "new character") + ".", rr.warnings}
}

func readCharacter(r *record) rules.Character {
	who := rules.Character{
		ID: 1, Name: r.name(fieldName), Class: r.name(fieldClass), Player: r.name(fieldPlayer), Party: r.name(fieldParty),
		Notes: r.text(fieldNotes), Secret: r.flag(fieldSecret, false), Level: 1, Joined: r.campaign.Today,
		Con: readAbility(r, fieldCon), Wis: readAbility(r, fieldWis), ConAdjustment: r.optional(fieldConAdj),
		RestDays: r.optional(fieldRestDays).Value, BedRest: r.optional(fieldBedRest).Value,
	}
	r.choice(fieldKind, &who.Kind)
	who.DyingRules = r.flag(fieldDyingRules, who.Kind.UsesDyingRules())
	levels, err := parseParts(r.value(fieldLevel))
	if r.fail(fieldLevel, err); len(levels) > 0 {
		who.Level = slices.Max(levels)
	}
	if r.value(fieldJoined) != "" {
		who.Joined = r.date(fieldJoined)
	}
	if who.Name == "" {
		r.fail(fieldName, errors.New("a character needs a name"))
	}
	who.StartHP, who.MaxHP = readHP(r)
	return who
}

func readAbility(r *record, field Field) int {
	score := r.optional(field)
	if score.Set && score.Value == 0 {
		r.fail(field, fmt.Errorf("a score must be 1 to %d, or blank if unknown", rules.MaxAbility))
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
		r.fail(fieldMaxHP, errors.New("maximum HP is missing"))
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
