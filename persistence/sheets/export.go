package sheets

import (
	"encoding/csv"
	"io"
	"strconv"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/values"
)

// Write exports a table as CSV. Importing the roster and then the journal rebuilds the campaign.
func Write(w io.Writer, c *rules.Campaign, kind Kind) error {
	out := csv.NewWriter(w)
	eachExportedRow(c, kind, func(cells []string) {
		_ = out.Write(cells) // Error reports it below
	})
	out.Flush()
	return out.Error()
}

// eachExportedRow hands over the header, then each row. It reuses the cells.
func eachExportedRow(c *rules.Campaign, kind Kind, write func(cells []string)) {
	if kind == Ledger {
		eachLedgerRow(c, write)
		return
	}
	fields := kind.exported()
	cells := make([]string, len(fields))
	writeRow := func(cell func(Field) string) {
		for i, field := range fields {
			cells[i] = cell(field)
		}
		write(cells)
	}
	writeRow(func(field Field) string { return string(field) })
	if kind == Roster {
		for _, h := range c.Roster {
			who := *h.Character
			who.SetClasses(who.Classes()) // as an import will read them
			row := characterCells(c, &who)
			writeRow(func(field Field) string { return row[field] })
		}
		return
	}
	day, date, accounts := calendar.Never, "", newAccountNames(c, Layout{}, nil)
	for _, e := range c.Journal() {
		if e.Day != day {
			day, date = e.Day, guard(c.Calendar.Text(e.Day))
		}
		writeRow(func(field Field) string { return entryCell(accounts, e, date, field) })
	}
}

// eachLedgerRow lists each account's lines through today.
func eachLedgerRow(c *rules.Campaign, write func(cells []string)) {
	write([]string{"account", "date", "character", "for", "gold", "balance", "potion", "potions", "stock"})
	for _, book := range c.Ledger.Tracked() {
		account := guard(c.AccountName(book.Account))
		for _, line := range book.Through(c.Today) {
			if !line.Counts() {
				continue
			}
			var gold, potion, potions string
			if line.Balance.Set {
				gold = unlessZero(line.Gold)
			}
			if line.Stock.Set {
				potion, potions = guard(line.Entry.Label), strconv.Itoa(line.Potions)
			}
			write([]string{
				account, guard(c.Calendar.Text(line.Day)), guard(c.NameOf(line.Entry.Who)), guard(prose.For(c).LedgerLine(&line)),
				gold, line.Balance.String(), potion, potions, line.Stock.String(),
			})
		}
	}
}

func characterCells(c *rules.Campaign, who *journal.Character) map[Field]string {
	return map[Field]string{
		fieldName: guard(who.Name), fieldKind: who.Kind.String(), fieldClass: guard(who.Class),
		fieldLevel: strconv.Itoa(who.Level), fieldMaxHP: strconv.Itoa(who.MaxHP), fieldHP: strconv.Itoa(who.StartHP),
		fieldCon: unlessZero(who.Con), fieldWis: unlessZero(who.Wis), fieldConAdj: who.ConAdjustment.String(),
		fieldRestDays: unlessZero(who.RestDays), fieldBedRest: unlessZero(who.BedRest),
		fieldDyingRules: yesOr(who.DyingRules, "no"), fieldPlayer: guard(who.Player), fieldParty: guard(who.Party), fieldPlace: guard(who.Place),
		fieldJoined: guard(c.Calendar.Text(who.Joined)), fieldSecret: yesOr(who.Secret, ""), fieldNotes: guard(who.Notes),
	}
}

func entryCell(accounts *accountNames, e *journal.Entry, date string, field Field) string {
	switch c := accounts.campaign; field {
	case fieldAccount:
		return accounts.write(e.Account)
	case fieldGain:
		return e.Gain.String()
	case fieldStarts:
		return e.Starts.String()
	case fieldGame:
		return unlessZero(e.Game)
	case fieldOnset:
		return unlessZero(e.Onset)
	case fieldFatal:
		return unlessZero(e.Fatal)
	case fieldEffects:
		return e.Effects.String()
	case fieldTerms:
		if e.Terms == nil {
			return ""
		}
		return guard(writeTerms(c, *e.Terms))
	case fieldRealDate:
		return e.RealDate.ISO()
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
