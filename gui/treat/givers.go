package treat

import (
	"fmt"
	"slices"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules/edit"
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

// givers lists the cures that the healers within reach have left that day, the patient's own party first, and then outside help.
func givers(u *ui.UI, patient *replay.History, event journal.Event) (givers []giver, labels []string) {
	c, state := u.Campaign(), patient.On(u.Selection.Day)
	sources, book := c.SourcesOn(state.Day), c.UsualBook(&state)
	fits := func(r ruleset.Remedy) bool { return r.IsHeal() == (event == journal.Heal) }
	var own, nearby, bought, unlisted []giver
	for h, s := range edit.Attendants(c, &state) {
		if len(sources.Offers(h.ID, s.Classes, s.Wis)) == 0 {
			continue
		}
		ofParty := journal.SameName(s.Party, state.Party)
		offers, _ := replay.Left(sources, h, s)
		for _, offer := range offers {
			switch g := (giver{offer, h.ID, fmt.Sprintf("%s: %s, %s (%d left)", h.Name, offer.Name, offer.AmountText(), offer.Count)}); {
			case !fits(offer.Remedy) || offer.Count <= 0:
			case ofParty:
				own = append(own, g)
			default:
				g.label = prose.Join(", of ", g.label, s.Party)
				nearby = append(nearby, g)
			}
		}
		if ofParty {
			unlisted = append(unlisted, giver{ruleset.Offer{Source: journal.Spell}, h.ID, h.Name + ": something else"})
		}
	}
	for _, potion := range sources.Potions {
		if stock := book.Stock(potion.Name, state.Day).Value; stock > 0 && fits(potion) {
			own = append(own, giver{Offer: ruleset.Offer{Remedy: potion, Source: journal.Potion}, label: fmt.Sprintf("%s from the purse (%d left)", prose.Capital(potion.Name), stock)})
		}
	}
	for _, spell := range sources.TempleSpells() {
		if price := fmt.Sprint(spell.Price, " gp"); fits(spell) && sources.TempleCasts(state.Place, spell.Level) {
			if spell.IsHeal() {
				price += " an HP"
			}
			bought = append(bought, giver{Offer: ruleset.Offer{Remedy: spell, Source: journal.Temple}, label: "The temple: " + spell.Name + ", " + price})
		}
	}
	givers = slices.Concat(own, []giver{{label: "A potion, a scroll or a stranger, at no cost"}}, nearby, bought, unlisted)
	return givers, widgets.Labels(givers, func(g giver) string { return g.label })
}
