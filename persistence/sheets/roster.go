package sheets

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bedrest/rules"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
)

type rosterReader struct {
	Answers
	campaign *rules.Campaign
	table    *Table
	existing map[string]*replay.History
	rowOf    map[string]int
	// conAdjustments holds if the whole Con column is of adjustments.
	conAdjustments bool

	change         rules.Change
	madeSecret     []journal.Character
	known, updated int
	// These hold names, but for leftOut, which holds sentences.
	skipped, aboveMax, lackMaxHP, leftOut []string
}

func newRosterReader(c *rules.Campaign, t *Table, answers Answers, layout Layout) *rosterReader {
	r := &rosterReader{Answers: answers, campaign: c, table: t, existing: byName(c), rowOf: map[string]int{}}
	if column := slices.Index(layout.Fields, fieldCon); column >= 0 {
		r.conAdjustments = holdsAdjustments(t.Rows[layout.Header+1:], column)
	}
	return r
}

func byName(c *rules.Campaign) map[string]*replay.History {
	named := make(map[string]*replay.History, len(c.Roster))
	for _, h := range c.Roster {
		named[journal.NameKey(h.Name)] = h
	}
	return named
}

func (rr *rosterReader) read(r *record) error {
	name := r.name(fieldName)
	old := rr.existing[journal.NameKey(name)]
	rr.supplyMaxHP(r, name, old)
	who, err := rr.readRow(r)
	switch {
	case err == nil:
	case !rr.table.FromTool:
		return err
	case errors.Is(err, errNoMaxHP):
		rr.lackMaxHP = append(rr.lackMaxHP, name)
		return nil
	default:
		rr.leftOut = append(rr.leftOut, fmt.Sprintf("Left out %.60s: %v.", cmp.Or(name, "someone"), err))
		return nil
	}
	if old == nil {
		who.Secret = who.Secret || rr.table.FromTool && who.Kind == journal.NPC // several tools call every foe an NPC
		return rr.add(who)
	}
	rr.known++
	var alone rules.Change
	edit.Enlist(&alone, who)
	switch {
	case rr.Clash == RenameClash:
		who.Name = rr.freeName(who.Name, r.row.Number)
		return rr.add(who)
	case rr.Clash == UpdateClash:
		rr.update(old, readSheet(r, &who), who.Secret)
	case rr.Clash == SkipClash || sameCharacter(*old.Character, alone.Put[0], r.value(fieldJoined) != ""):
		rr.keep(*old.Character, who.Secret)
	default:
		return fmt.Errorf("%s %w, with other details", old.Name, ErrClash)
	}
	return nil
}

// supplyMaxHP fills a blank maximum from the DM's answer, or for someone who is here already from the campaign.
func (rr *rosterReader) supplyMaxHP(r *record, name string, old *replay.History) {
	column, hasColumn := r.index[fieldMaxHP]
	maxHP := rr.MaxHP[name]
	if old != nil && maxHP == 0 && (rr.Clash == UpdateClash || rr.table.FromTool) {
		maxHP = old.AsOn(rr.campaign.Today).MaxHP
	}
	if hasColumn && maxHP != 0 && r.value(fieldMaxHP) == "" && !isPair(r.value(fieldHP)) {
		cells := make([]string, len(r.fields))
		copy(cells, r.row.Cells)
		cells[column] = strconv.Itoa(maxHP)
		r.row.Cells = cells
	}
}

func (rr *rosterReader) readRow(r *record) (journal.Character, error) {
	who := readCharacter(r, rr.conAdjustments)
	if r.err != nil {
		return who, r.err
	}
	aboveMax := who.StartHP > who.MaxHP
	who.StartHP = min(who.StartHP, who.MaxHP)
	var alone rules.Change
	edit.Enlist(&alone, who)
	if err := alone.Validate(); err != nil {
		return who, err
	}
	nameKey := journal.NameKey(who.Name)
	if row, twice := rr.rowOf[nameKey]; twice && rr.table.FromTool {
		return who, errors.New("another has the same name")
	} else if twice {
		return who, fmt.Errorf("%s is also in row %d; each name must be unique", who.Name, row)
	}
	rr.rowOf[nameKey] = max(1, r.row.Number)
	if aboveMax {
		rr.aboveMax = append(rr.aboveMax, who.Name)
	}
	return who, nil
}

func (rr *rosterReader) add(who journal.Character) error {
	if len(rr.campaign.Roster)+len(rr.change.Put) == journal.MaxCharacters {
		return fmt.Errorf("a campaign holds at most %d characters", journal.MaxCharacters)
	}
	who.ID = rr.campaign.NextCharacterID() + journal.CharacterID(len(rr.change.Put))
	edit.Enlist(&rr.change, who)
	return nil
}

func (rr *rosterReader) update(h *replay.History, sheet edit.Sheet, secret bool) {
	entries, err := edit.Reconcile(rr.campaign, h, sheet)
	if err != nil {
		rr.leftOut = append(rr.leftOut, fmt.Sprintf("Not updated: %s %v.", h.Name, err))
	}
	if len(entries) > 0 {
		rr.change.Add = append(rr.change.Add, entries...)
		rr.updated++
	}
	if secret && !h.Secret || err == nil && len(entries) == 0 {
		rr.keep(*h.Character, secret)
	}
}

// keep leaves a character as they are, except that a row may make them secret. No row makes a secret public.
func (rr *rosterReader) keep(old journal.Character, secret bool) {
	if secret && !old.Secret {
		old.Secret = true
		rr.madeSecret = append(rr.madeSecret, old)
	} else {
		rr.skipped = append(rr.skipped, old.Name)
	}
}

func (rr *rosterReader) freeName(name string, row int) string {
	for n := 2; ; n++ {
		free := name + " (" + strconv.Itoa(n) + ")"
		if key := journal.NameKey(free); rr.existing[key] == nil && rr.rowOf[key] == 0 {
			rr.rowOf[key] = row
			return free
		}
	}
}

func sameCharacter(old, read journal.Character, dated bool) bool {
	read.ID, read.Name, read.Secret = old.ID, old.Name, old.Secret
	old.SetClasses(old.Classes())
	if !dated {
		read.Joined = old.Joined
	}
	return old == read
}

func (rr *rosterReader) result() (Import, error) {
	const mostListed = 8
	warnings := slices.Concat(rr.table.Remarks, rr.leftOut)
	if alike := nearNames(rr.campaign, rr.change.Put); len(alike) > 0 && rr.Clash != RenameClash {
		warnings = append(warnings, "Added as new, though the campaign has a name much like it: "+prose.List(alike, mostListed)+". If they are one character, make the names the same first.")
	}
	if len(rr.lackMaxHP) > 0 {
		warnings = append(warnings, "Left out, since the file has no maximum HP for them: "+prose.List(rr.lackMaxHP, len(rr.lackMaxHP))+". It can be typed in the preview of File > Import.")
	}
	if len(rr.rowOf) == 0 && len(warnings) > 0 {
		return Import{LackMaxHP: rr.lackMaxHP}, errors.New("nobody can be imported. " + strings.TrimSuffix(strings.Join(warnings, " "), "."))
	}
	if len(rr.aboveMax) > 0 {
		warnings = append(warnings, "HP above the maximum was taken as the maximum: "+prose.List(rr.aboveMax, mostListed)+".")
	}
	if len(rr.skipped) > 0 {
		warnings = append(warnings, "Already in the campaign, and left as they are: "+prose.List(rr.skipped, mostListed)+".")
	}
	secret := 0
	for _, who := range rr.change.Put {
		if who.Secret {
			secret++
		}
	}
	result := Import{Change: rr.change, Summary: summary("character", len(rr.change.Put), secret, len(rr.madeSecret)), Warnings: warnings, LackMaxHP: rr.lackMaxHP, Known: rr.known}
	if rr.Clash == UpdateClash {
		result.Summary += " " + prose.Count(rr.updated, "character") + " updated."
	}
	result.Change.Put = append(result.Change.Put, rr.madeSecret...)
	return result, nil
}
