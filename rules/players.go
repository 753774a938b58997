package rules

import "slices"

// recentlyDead is how many days the dead stay in view, since they may yet be raised.
const recentlyDead = 14

// Departed holds for the retired, and for those dead for some time.
func (s *State) Departed() bool {
	return s.Retired || s.Condition == Dead && s.DaysDead() > recentlyDead
}

// ForPlayers returns the campaign without the DM's notes, monsters, or anything marked secret.
// It is replayed as if the secret entries had never been made, so that no figure or date gives one away;
// but where that would kill someone who lived, the secrets up to that day keep their effect.
func (c *Campaign) ForPlayers() (*Campaign, error) {
	keptUntil := map[CharacterID]Day{}
	for {
		public, err := c.withoutSecrets(keptUntil)
		if err != nil {
			return nil, err
		}
		settled := true
		for _, h := range public.Roster {
			if end := h.On(Never); end.Condition == Dead && !c.History(h.ID).diesOn(end.DiedOn) {
				if until, kept := keptUntil[h.ID]; !kept || until < end.DiedOn {
					keptUntil[h.ID], settled = end.DiedOn, false
				}
			}
		}
		if settled {
			return public, nil
		}
	}
}

func (h *History) diesOn(day Day) bool {
	return h.Morning(day+1).Condition == Dead || slices.ContainsFunc(h.StepsBetween(day, day), func(s Step) bool { return s.Condition == Dead })
}

func (c *Campaign) withoutSecrets(keptUntil map[CharacterID]Day) (*Campaign, error) {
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
		if until, kept := keptUntil[e.Who]; kept && e.Day <= until && e.Event != Activity {
			e.Secret = false
		}
		if e.Secret || e.Event == Note || hidden[e.Who] || hidden[e.By] && c.History(e.By).fizzled[c.Journal()[i]] {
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
