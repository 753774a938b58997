package edit

import (
	"fmt"
	"iter"

	"bedrest/rules"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
	"bedrest/rules/ruleset"
)

// Attendants yields, with their states, those who could cast on a patient that day: up, within reach, and neither retired nor monsters.
func Attendants(c *rules.Campaign, patient *replay.State) iter.Seq2[*replay.History, *replay.State] {
	return func(yield func(*replay.History, *replay.State) bool) {
		for _, h := range c.Roster {
			if s := h.On(patient.Day); s.IsUp() && s.Reaches(patient) && (rules.Party{}).WaitsFor(&s) && !yield(h, &s) {
				return
			}
		}
	}
}

// CheckEnough refuses to give more patients a healer's cure than the healer has left. Potions are the ledger's to count.
func CheckEnough(offer ruleset.Offer, patients int) error {
	if offer.Name == "" || offer.Source == journal.Potion || offer.Source == journal.Temple || patients <= offer.Count {
		return nil
	}
	return fmt.Errorf("that healer has %d of %s left for %d patients; select fewer, or pick another source", offer.Count, offer.Name, patients)
}
