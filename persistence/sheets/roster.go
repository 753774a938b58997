package sheets

import (
	"fmt"
	"slices"
	"strconv"

	"bedrest/rules"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
)

type rosterReader struct {
	campaign *rules.Campaign
	clash    Clash
	existing map[string]*replay.History
	rowOf    map[string]int
	lastRow  int
	// conAdjustments holds if the whole Con column is of adjustments.
	conAdjustments bool
	change         rules.Change
	madeSecret     []journal.Character
	skipped        []string
	warnings       []string
}

func newRosterReader(c *rules.Campaign, clash Clash, layout Layout, rows []Row) *rosterReader {
	r := &rosterReader{campaign: c, clash: clash, existing: byName(c), rowOf: map[string]int{}}
	if column := slices.Index(layout.Fields, fieldCon); column >= 0 {
		r.conAdjustments = holdsAdjustments(rows, column)
	}
	if len(rows) > 1 {
		r.lastRow = rows[len(rows)-1].Number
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
	if r.row.Number == rr.lastRow && r.raw(fieldJoined) == "" && slices.Contains([]string{"total", "totals", "sum", "grandtotal", "average"}, key(r.row.Cells[0])) {
		rr.warnings = append(rr.warnings, fmt.Sprintf("Row %d looks like a total, and was left out.", r.row.Number))
		return nil
	}
	who := readCharacter(r, rr.conAdjustments)
	if r.err != nil {
		return r.err
	}
	var alone rules.Change
	edit.Enlist(&alone, who)
	if err := alone.Validate(); err != nil {
		return err
	}
	nameKey := journal.NameKey(who.Name)
	if row, twice := rr.rowOf[nameKey]; twice {
		return fmt.Errorf("%s is also in row %d; each name must be unique", who.Name, row)
	}
	rr.rowOf[nameKey] = r.row.Number
	if old := rr.existing[nameKey]; old != nil {
		switch {
		case rr.clash == RenameClash:
			who.Name = rr.freeName(who.Name, r.row.Number)
		case rr.clash == SkipClash || sameCharacter(*old.Character, alone.Put[0], r.value(fieldJoined) != ""):
			rr.keep(*old.Character, who.Secret)
			return nil
		default:
			return fmt.Errorf("%s %w, with other details; rename or remove this row", old.Name, ErrClash)
		}
	}
	if len(rr.campaign.Roster)+len(rr.change.Put) == journal.MaxCharacters {
		return fmt.Errorf("a campaign holds at most %d characters", journal.MaxCharacters)
	}
	who.ID = rr.campaign.NextCharacterID() + journal.CharacterID(len(rr.change.Put))
	edit.Enlist(&rr.change, who)
	return nil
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

func (rr *rosterReader) result() Import {
	if len(rr.skipped) > 0 {
		rr.warnings = append(rr.warnings, "Already in the campaign, and left as they are: "+prose.List(rr.skipped, 8)+".")
	}
	secret := 0
	for _, who := range rr.change.Put {
		if who.Secret {
			secret++
		}
	}
	result := Import{Change: rr.change, Summary: summary("character", len(rr.change.Put), secret, len(rr.madeSecret)), Warnings: rr.warnings}
	result.Change.Put = append(result.Change.Put, rr.madeSecret...)
	return result
}
