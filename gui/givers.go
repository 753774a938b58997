package gui

import (
	"fmt"
	"slices"

	"bedrest/rules"
	"bedrest/rules/prose"
)

// giver is one answer to where a cure came from.
type giver struct {
	rules.Offer
	by    rules.CharacterID
	label string
}

func (g giver) giving(e rules.Entry) rules.Entry {
	e.Source, e.By, e.Label = g.Source, g.by, g.Name
	return e
}

// givers lists what the patient's party has left that day, then outside help, then anyone else who could cast it.
func (w *Window) givers(patient *rules.History, event rules.Event) (givers []giver, labels []string) {
	const mostOthers = 30
	c, party := w.campaign, rules.PartyNamed(patient.On(w.day).Party)
	fits := func(r rules.Remedy) bool { return r.IsHeal() == (event == rules.Heal) }
	var own, bought, others []giver
	for _, h := range c.Roster {
		s := h.On(w.day)
		if !s.IsUp() || s.Retired {
			continue
		}
		offers := c.Settings.Healing.OffersLeft(h, &s)
		for _, offer := range offers {
			if party.Has(&s) && fits(offer.Remedy) && offer.Count > 0 {
				own = append(own, giver{offer, h.ID, fmt.Sprintf("%s casts %s (%d left), and loses the day's rest", h.Name, offer.Name, offer.Count)})
			}
		}
		if len(others) < mostOthers || party.Has(&s) || len(offers) > 0 {
			others = append(others, giver{rules.Offer{Source: rules.Spell}, h.ID, h.Name + " casts something else, and loses the day's rest"})
		}
	}
	for _, potion := range c.Settings.Healing.Potions {
		if stock := c.Settings.Purse(party.Name).Potions[potion.Name]; stock > 0 && fits(potion) {
			own = append(own, giver{Offer: rules.Offer{Remedy: potion, Source: rules.Potion}, label: fmt.Sprintf("%s from the purse (%d left)", prose.Capital(potion.Name), stock)})
		}
	}
	for _, spell := range c.Settings.Healing.Spells {
		if price := fmt.Sprint(spell.Price, " gp"); fits(spell) {
			if spell.IsHeal() {
				price += " an HP"
			}
			bought = append(bought, giver{Offer: rules.Offer{Remedy: spell, Source: rules.Temple}, label: "The temple: " + spell.Name + ", " + price})
		}
	}
	givers = slices.Concat(own, []giver{{label: "A potion, a scroll or a stranger, at no cost"}}, bought, others)
	for _, g := range givers {
		labels = append(labels, g.label)
	}
	return givers, labels
}
