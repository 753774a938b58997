package gui

import (
	"slices"

	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/journal"
)

const partyFilterWidth = 180

// refreshPartyFilter offers the parties, if there is more than one to tell apart.
func (w *Window) refreshPartyFilter() {
	parties := w.campaign.Parties(w.campaign.Today)
	at := slices.Index(parties, w.party.Name)
	if at < 0 {
		w.party = rules.Party{}
	}
	w.partyFilter.SetChoices(at+1, append([]string{"All parties"}, parties...)...)
	widgets.SetVisible(w.partyFilter, len(parties) > 1 || at >= 0)
}

func (w *Window) onPartyFilter() {
	if w.party = (rules.Party{}); w.partyFilter.Index > 0 {
		w.party = rules.PartyNamed(w.partyFilter.Options[w.partyFilter.Index])
	}
	w.refresh()
}

func (w *Window) nextParty() {
	w.partyFilter.Pick((w.partyFilter.Index + 1) % len(w.partyFilter.Options))
}

// newPartySelect offers everyone, then each party.
func newPartySelect(c *rules.Campaign, initial rules.Party) (field *widgets.Select, picked func() rules.Party) {
	parties := c.Parties(c.Today)
	at := slices.IndexFunc(parties, func(name string) bool { return journal.SameName(name, initial.Name) })
	field = widgets.NewSelect(at+1, append([]string{"Everyone"}, parties...)...)
	return field, func() rules.Party {
		if field.Index == 0 {
			return rules.Party{}
		}
		return rules.PartyNamed(parties[field.Index-1])
	}
}
