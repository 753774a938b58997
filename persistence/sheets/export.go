package sheets

import (
	"encoding/csv"
	"io"
	"strconv"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/values"
)

// Write exports a table as CSV. Importing the roster and then the journal rebuilds the campaign.
func Write(w io.Writer, c *rules.Campaign, kind Kind) error {
	out, fields := csv.NewWriter(w), kind.exported()
	cells := make([]string, len(fields))
	writeRow := func(cell func(Field) string) {
		for i, field := range fields {
			cells[i] = cell(field)
		}
		_ = out.Write(cells) // Error reports it below
	}
	writeRow(func(field Field) string { return string(field) })
	if kind == Roster {
		for _, h := range c.Roster {
			row := characterCells(c, h.Character)
			writeRow(func(field Field) string { return row[field] })
		}
	} else {
		day, date := calendar.Never, ""
		for _, e := range c.Journal() {
			if e.Day != day {
				day, date = e.Day, guard(c.Calendar.Text(e.Day))
			}
			writeRow(func(field Field) string { return entryCell(c, e, date, field) })
		}
	}
	out.Flush()
	return out.Error()
}

func characterCells(c *rules.Campaign, who *journal.Character) map[Field]string {
	return map[Field]string{
		fieldName: guard(who.Name), fieldKind: who.Kind.String(), fieldClass: guard(who.Class),
		fieldLevel: strconv.Itoa(who.Level), fieldMaxHP: strconv.Itoa(who.MaxHP), fieldHP: strconv.Itoa(who.StartHP),
		fieldCon: unlessZero(who.Con), fieldWis: unlessZero(who.Wis), fieldConAdj: who.ConAdjustment.String(),
		fieldRestDays: unlessZero(who.RestDays), fieldBedRest: unlessZero(who.BedRest),
		fieldDyingRules: yesOr(who.DyingRules, "no"), fieldPlayer: guard(who.Player), fieldParty: guard(who.Party),
		fieldJoined: guard(c.Calendar.Text(who.Joined)), fieldSecret: yesOr(who.Secret, ""), fieldNotes: guard(who.Notes),
	}
}

func entryCell(c *rules.Campaign, e *journal.Entry, date string, field Field) string {
	switch field {
	case fieldDate:
		return date
	case fieldCharacter:
		return guard(c.NameOf(e.Who))
	case fieldEvent:
		return e.Event.String()
	case fieldAmount:
		return e.AmountText()
	case fieldRoll:
		return unlessZero(e.Roll)
	case fieldNote:
		return guard(e.Note)
	case fieldBy:
		return guard(c.NameOf(e.By))
	case fieldID:
		return formatID(e.ID)
	default:
		return detailCell(e, field)
	}
}

func detailCell(e *journal.Entry, field Field) string {
	switch {
	case field == fieldActivity && e.Event.Has(journal.ActivityField):
		return e.Activity.String()
	case field == fieldSecret:
		return yesOr(e.Secret, "")
	case field == fieldDice && e.Amount.Set && e.Dice.Count > 0:
		return e.Dice.String()
	case field == fieldLabel:
		return guard(e.Label)
	case field == fieldSource:
		return e.Source.String()
	case field == fieldCost:
		return unlessZero(e.Cost)
	case field == fieldPlanned:
		return yesOr(e.Planned, "")
	}
	return ""
}

func unlessZero(n int) string { return values.Optional{Value: n, Set: n != 0}.String() }

func yesOr(yes bool, otherwise string) string {
	if yes {
		return "yes"
	}
	return otherwise
}
