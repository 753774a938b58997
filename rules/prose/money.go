package prose

import (
	"cmp"
	"fmt"
	"strconv"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/ledger"
	"bedrest/rules/ruleset"
)

// Gold writes "–2,500 gp".
func Gold(gp int) string { return Grouped(gp) + " gp" }

// Grouped writes a number with commas between its thousands.
func Grouped(n int) string {
	const group = 3
	digits := strconv.Itoa(max(n, -n))
	for at := len(digits) - group; at > 0; at -= group {
		digits = digits[:at] + "," + digits[at:]
	}
	if n < 0 {
		return "–" + digits
	}
	return digits
}

// SignedGrouped is Grouped with a sign.
func SignedGrouped(n int) string {
	if n >= 0 {
		return "+" + Grouped(n)
	}
	return Grouped(n)
}

// price writes "(350 gp)", with the account if a character's entry names one.
func (t Formatter) price(e *journal.Entry) string {
	switch {
	case e.Cost == 0:
		return ""
	case e.Who == 0 || e.Account.IsBlank():
		return "(" + Gold(e.Cost) + ")"
	}
	return "(" + Gold(e.Cost) + " from " + t.AccountName(e.Account) + ")"
}

func (t Formatter) moneyAction(e *journal.Entry) string {
	switch amount := e.Amount.Value; {
	case e.Event == journal.Gold:
		return SignedGrouped(amount) + " gp"
	case e.Event == journal.Potions && e.Cost > 0 && amount > 0:
		return "bought " + Number(amount) + " × " + e.Label
	case e.Event == journal.Potions:
		return Signed(amount) + " " + e.Label
	case !e.Amount.Set:
		return fmt.Sprintf("upkeep of %s a level every %d days", Gold(ruleset.UpkeepPrice(1)), ruleset.UpkeepDays)
	case amount == 0:
		return "upkeep stops"
	default:
		return fmt.Sprintf("upkeep of %s every %d days", Gold(amount), ruleset.UpkeepDays)
	}
}

// Holdings writes what an account has on a day: "900 gp, 2 × potion of healing".
func Holdings(book *ledger.Book, day calendar.Day) string {
	if gold := book.Gold(day); gold.Set {
		return Join(", ", Gold(gold.Value), Potions(book, day))
	}
	return cmp.Or(Potions(book, day), "nothing that is tracked")
}

// Potions writes an account's stock on a day, or nothing if it has none.
func Potions(book *ledger.Book, day calendar.Day) string {
	var parts []string
	for _, stock := range book.Stocks(day) {
		if stock.Count != 0 {
			parts = append(parts, Number(stock.Count)+" × "+stock.Name)
		}
	}
	return Join(", ", parts...)
}

// LedgerLine says what a line of an account is for.
func (t Formatter) LedgerLine(line *ledger.Line) string {
	e := line.Entry
	switch {
	case e.Event == journal.Upkeep:
		return "Upkeep"
	case e.Event == journal.Note:
		return cmp.Or(OneLine(e.Note), "A cost")
	case e.Event.Spec().Group == journal.MoneyGroup && e.Game != 0:
		return Join(": ", "Game "+Number(e.Game), e.Label, OneLine(e.Note))
	case e.Event == journal.Gold:
		return cmp.Or(OneLine(e.Note), "Gold")
	case e.Event == journal.Potions && e.Cost == 0:
		return Join(": ", OneLine(e.Note), Capital(e.Label))
	case e.Event.IsHealing() && e.Planned:
		return "Planned " + Join(" ", remedyName(e), t.giver(e))
	case e.Event.IsHealing():
		return Capital(Join(" ", remedyName(e), t.giver(e)))
	}
	return Capital(Join(": ", OneLine(e.Note), t.action(e)))
}

// Balances tells what the first accounts that a change touches would hold afterwards.
func Balances(before, after *rules.Campaign, ch rules.Change) string {
	const mostTold = 3
	day := after.Today
	for i := range ch.Add {
		if ch.Add[i].MovesMoney() {
			day = max(day, min(ch.Add[i].Day, after.Ledger.Horizon))
		}
	}
	var told []string
	for _, book := range after.Ledger.Tracked() {
		old := before.Ledger.Book(book.Account)
		if old == book || len(told) == mostTold {
			continue
		}
		if now := Holdings(book, day); now != Holdings(old, day) {
			told = append(told, after.AccountName(book.Account)+" then has "+now+".")
		}
	}
	return Join(" ", told...)
}

// GameName writes "Game 2: The ferry".
func GameName(game *journal.Entry) string { return Join(": ", "Game "+Number(game.Game), game.Label) }

// PlayedOn writes a game's real date, if it has one.
func PlayedOn(game *journal.Entry) string {
	if game.RealDate == 0 {
		return ""
	}
	return "played " + game.RealDate.Time().Format("2 Jan 2006")
}
