package rules

import "slices"

// recentlyDead is how many days the dead stay in view, since they may yet be raised.
const recentlyDead = 14

// Departed holds for the retired, and for those dead for some time.
func (s *State) Departed() bool {
	return s.Retired || s.Condition == Dead && s.DaysDead() > recentlyDead
}

// ForPlayers returns the campaign without the DM's notes, monsters, or anything marked secret.
// It is replayed as if the secret entries had never been made, so that no figure or date gives one away.
func (c *Campaign) ForPlayers() (*Campaign, error) {
	whole, hidden := c.Whole(), map[CharacterID]bool{}
	whole.Put = slices.DeleteFunc(whole.Put, func(who Character) bool {
		hidden[who.ID] = who.Secret || who.Kind == Monster
		return hidden[who.ID]
	})
	for i := range whole.Put {
		whole.Put[i].Notes = ""
	}
	kept := whole.Add[:0]
	for i, e := range whole.Add {
		if e.Secret || e.Event == Note || hidden[e.Who] || hidden[e.By] && c.History(e.By).fizzled[c.Journal[i]] {
			continue
		}
		if e.Note = ""; hidden[e.By] {
			e.By = 0
		}
		kept = append(kept, e)
	}
	whole.Add = kept
	return Build(whole)
}
