package treat

import (
	"fmt"
	"slices"

	"bedrest/gui/ui"
	"bedrest/rules"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
	"bedrest/rules/ruleset"
)

// giver is one answer to where a cure came from.
type giver struct {
	ruleset.Offer
	by    journal.CharacterID
	label string
}

func (g giver) giving(e journal.Entry) journal.Entry {
	e.Source, e.By, e.Label = g.Source, g.by, g.Name
	return e
}

// givers lists what the patient's party has left that day, then outside help, then anyone else who could cast it.
func givers(u *ui.UI, patient *replay.History, event journal.Event) (givers []giver, labels []string) {
	const mostOthers = 30
	c, party := u.Campaign(), rules.PartyNamed(patient.On(u.Selection.Day).Party)
	sources := c.SourcesOn(u.Selection.Day)
	fits := func(r ruleset.Remedy) bool { return r.IsHeal() == (event == journal.Heal) }
	book := c.UsualBook(new(patient.On(u.Selection.Day)))
	var own, bought, others []giver
	for _, h := range c.Roster {
		s := h.On(u.Selection.Day)
		if !s.IsUp() || s.Retired {
			continue
		}
		offers, _ := replay.Left(sources, h, &s)
		for _, offer := range offers {
			if party.Has(&s) && fits(offer.Remedy) && offer.Count > 0 {
				own = append(own, giver{offer, h.ID, fmt.Sprintf("%s casts %s (%d left), and loses the day's rest", h.Name, offer.Name, offer.Count)})
			}
		}
		if len(others) < mostOthers || party.Has(&s) || len(offers) > 0 {
			others = append(others, giver{ruleset.Offer{Source: journal.Spell}, h.ID, h.Name + " casts something else, and loses the day's rest"})
		}
	}
	for _, potion := range sources.Potions {
		if stock := book.Stock(potion.Name, u.Selection.Day).Value; stock > 0 && fits(potion) {
			own = append(own, giver{Offer: ruleset.Offer{Remedy: potion, Source: journal.Potion}, label: fmt.Sprintf("%s from the purse (%d left)", prose.Capital(potion.Name), stock)})
		}
	}
	for _, spell := range sources.TempleSpells() {
		if price := fmt.Sprint(spell.Price, " gp"); fits(spell) && sources.TempleCasts(patient.On(u.Selection.Day).Place, spell.Level) {
			if spell.IsHeal() {
				price += " an HP"
			}
			bought = append(bought, giver{Offer: ruleset.Offer{Remedy: spell, Source: journal.Temple}, label: "The temple: " + spell.Name + ", " + price})
		}
	}
	givers = slices.Concat(own, []giver{{label: "A potion, a scroll or a stranger, at no cost"}}, bought, others)
	for _, g := range givers {
		labels = append(labels, g.label)
	}
	return givers, labels
}
