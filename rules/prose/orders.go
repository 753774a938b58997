package prose

import (
	"cmp"

	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
)

// Target writes a goal: "at full HP".
func Target(target journal.Target) string {
	switch target.Kind {
	case journal.ToUp:
		return "up"
	case journal.ToPlay:
		return "able to play"
	case journal.ToHP:
		return "up with " + Number(target.HP) + " HP"
	default:
		return "at full HP"
	}
}

// orderAction writes "tends the party until all are at full HP, with up to 500 gp at a temple".
func (t Formatter) orderAction(e *journal.Entry) string {
	return Join(", with ", t.orderTask(e), allowance(new(e.Order())))
}

func (t Formatter) orderTask(e *journal.Entry) string {
	terms := e.Order()
	text := "tends " + t.patients(terms.Patients)
	if e.Who == 0 {
		text = "buys cures for " + t.patients(terms.Patients)
	}
	if e.Amount.Set {
		text += " for " + Count(e.Amount.Value, "day")
	} else {
		text += " until " + Target(terms.Target)
	}
	return text
}

func (t Formatter) patients(ids []journal.CharacterID) string {
	var who []*replay.History
	for _, id := range ids {
		who = append(who, t.History(id))
	}
	return cmp.Or(Names(who), "the party")
}

func allowance(terms *journal.Terms) string {
	var parts []string
	if terms.Potions > 0 {
		parts = append(parts, "up to "+Count(terms.Potions, "potion"))
	}
	if terms.Gold > 0 {
		parts = append(parts, "up to "+Gold(terms.Gold)+" at a temple")
	}
	bought := 0
	for _, mark := range terms.Earmarks {
		if mark.IsBought() {
			bought += mark.Count
		}
	}
	if bought > 0 {
		parts = append(parts, Number(bought)+" still to buy")
	}
	return List(parts, len(parts))
}

// Order writes an order with its healer: "Wenna tends the party until at full HP".
func (t Formatter) Order(e *journal.Entry) string {
	if e.Who == 0 {
		return "An order " + t.orderAction(e)
	}
	return t.NameOf(e.Who) + " " + t.orderAction(e)
}

// Earmark writes "2 × cure light wounds at the temple for Dagna".
func (t Formatter) Earmark(mark journal.Earmark) string {
	text := times(mark.Count, mark.Remedy)
	if mark.Source == journal.Temple {
		text += " at the temple"
	}
	return text + " for " + t.NameOf(mark.Who)
}

// Given says what passing time gave someone, without its roll: "cure light wounds by Wenna".
func (t Formatter) Given(g *edit.Given) string {
	if g.Event == journal.RestRoll {
		return "Rest"
	}
	if g.Event.IsHealing() {
		return Capital(Join(" ", remedyName(&g.Entry), t.giver(&g.Entry), t.price(&g.Entry)))
	}
	return Capital(Join(" ", t.action(&g.Entry), t.price(&g.Entry)))
}

// NotGiven tells of the planned cures that were dropped.
func NotGiven(p *edit.Passage) string {
	return Join(" ", headed("Not needed, and not spent", countIfAny(p.Spared, "cure")),
		headed("Could not be given, with the caster or the patient down, in bed or away", countIfAny(p.Blocked, "cure")),
		headed("Not given, for lack of potions or gold", countIfAny(p.Unpaid, "cure")))
}
