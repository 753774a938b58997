package report

import (
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/players"
	"bedrest/rules/prose"
)

// Public is a campaign with nothing in it that is the DM's alone. Handouts can be made from nothing else.
type Public struct {
	view players.View
	// dm words what the DM is told about the handout, and is no part of it.
	dm prose.Formatter
}

// ForPlayers leaves out all that the players cannot know.
func ForPlayers(c *rules.Campaign) (Public, error) {
	view, err := players.ViewOf(c)
	return Public{view, prose.For(c)}, err
}

// Campaign is the campaign as the players know it.
func (p Public) Campaign() *rules.Campaign { return p.view.Campaign }

// Disclosures tells the DM where a party's handout for a day has had to take account of a secret, or is silent about a death.
func (p Public) Disclosures(party rules.Party, day calendar.Day) []string {
	return p.disclosures(func(who journal.CharacterID) bool {
		s := p.view.Campaign.History(who).On(day)
		return party.Has(&s) && !s.Departed()
	})
}

// DisclosuresOf is Disclosures for one character.
func (p Public) DisclosuresOf(who journal.CharacterID) []string {
	return p.disclosures(func(other journal.CharacterID) bool { return other == who })
}

func (p Public) disclosures(shown func(journal.CharacterID) bool) []string {
	var lines []string
	for _, h := range p.view.SecretlyDead {
		if shown(h.ID) {
			lines = append(lines, prose.SecretDeath(h))
		}
	}
	for _, e := range p.view.Kept {
		if shown(e.Who) {
			lines = append(lines, p.dm.KeptSecret(e))
		}
	}
	for _, e := range p.view.Outlived {
		if shown(e.Who) {
			lines = append(lines, p.dm.OutlivedDeadline(e))
		}
	}
	for _, e := range p.view.Softened {
		if shown(e.Who) {
			lines = append(lines, p.dm.SoftenedBlow(e))
		}
	}
	return lines
}
