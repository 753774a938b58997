package edit

import (
	"errors"
	"regexp"

	"bedrest/rules/calendar"
	"bedrest/rules/dice"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
)

// Quick is a wound, a cure or a new figure as the DM types it: "-7 ogre's club", "+1d8", "=12".
type Quick struct {
	Event  journal.Event
	Amount dice.Dice
	Note   string
	// Who and Day are fixed as it is typed, whatever becomes of the selection.
	Who []*replay.History
	Day calendar.Day
}

var (
	quickPattern = regexp.MustCompile(`^([-+=])\s*(-?)((?:\d*[dD])?\d+(?:\s*[-+]\s*\d+)?)(?:\s+(.*))?$`)
	quickEvents  = map[string]journal.Event{"-": journal.Damage, "+": journal.Cure, "=": journal.SetHP}
	errNotQuick  = errors.New("type –7 for a wound, +5 or +1d8 for a cure, or =12 for a new figure; a note may follow")
)

// ParseQuick reads what was typed for some characters on a day.
func ParseQuick(text string, who []*replay.History, day calendar.Day) (Quick, error) {
	m := quickPattern.FindStringSubmatch(text)
	if m == nil {
		return Quick{}, errNotQuick
	}
	event, negative := quickEvents[m[1]], m[2] != ""
	amount, err := dice.Parse(m[3])
	if negative && event != journal.SetHP || event == journal.SetHP && amount.Count > 0 {
		return Quick{}, errNotQuick
	}
	if negative {
		amount.Bonus = -amount.Bonus
	}
	return Quick{Event: event, Amount: amount, Note: m[4], Who: who, Day: day}, err
}

// Entries makes an entry for each character. It takes dice of damage at `total`, since only a cure keeps its dice.
func (q Quick) Entries(total func(dice.Dice) int) []journal.Entry {
	var entries []journal.Entry
	for _, h := range q.Who {
		e := journal.NewEntry(q.Day, h.ID, q.Event).WithDice(q.Amount)
		if q.Amount.Count > 0 && !q.Event.Has(journal.DiceField) {
			e = journal.NewEntry(q.Day, h.ID, q.Event).WithAmount(max(1, total(q.Amount)))
		}
		e.Note = q.Note
		entries = append(entries, e)
	}
	return entries
}
