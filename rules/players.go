package rules

import "slices"

// PlayersView is a campaign as its players know it.
type PlayersView struct {
	Campaign *Campaign
	// Kept holds the secret cures and aid that still count, because without them someone who lived would die.
	Kept []*Entry
	// Softened holds the blows that are taken to leave 1 HP, because what saved a life there was a secret of another kind.
	Softened []*Entry
}

// ForPlayers replays the campaign from what its players know, so that no figure or date gives anything else away.
func (c *Campaign) ForPlayers() (PlayersView, error) {
	public, err := Build(c.knownToPlayers())
	if err != nil {
		return PlayersView{}, err
	}
	view := PlayersView{Campaign: public}
	tried := map[Moment]bool{}
	for {
		ch := view.saveLives(c, tried)
		if ch.Empty() {
			ch.Remove = view.Campaign.sequelsOfSecrets()
		}
		if ch.Empty() {
			break
		}
		view.Campaign, err = view.Campaign.With(ch)
		if err != nil {
			return PlayersView{}, err
		}
	}
	view.Kept = slices.DeleteFunc(view.Kept, func(e *Entry) bool { return view.Campaign.Entry(e.Moment) == nil })
	return view, nil
}

// knownToPlayers leaves out the DM's notes, monsters, secrets, and all of the future but the players' own schedule.
func (c *Campaign) knownToPlayers() Change {
	spec := c.Calendar.Spec()
	known := Change{Today: &c.Today, Calendar: &spec, Settings: &c.Settings, Rules: Rulebook{c.Rules[0]}}
	for _, edition := range c.Rules[1:] {
		if edition.From <= c.Today {
			known.Rules = append(known.Rules, edition)
		}
	}
	for _, h := range c.Roster {
		if c.playersKnow(h.ID) {
			who := *h.Character
			who.Notes = ""
			known.Put = append(known.Put, who)
		}
	}
	known.Add = make([]Entry, 0, len(c.Journal()))
	for _, e := range c.Journal() {
		if !c.playersKnowOf(e) {
			continue
		}
		public := *e
		public.Note = ""
		if !c.playersKnow(e.By) {
			public.By = 0
		}
		known.Add = append(known.Add, public)
	}
	return known
}

func (c *Campaign) playersKnow(id CharacterID) bool {
	h := c.History(id)
	return h != nil && !h.Secret && h.Kind != Monster && h.Joined <= c.Today
}

func (c *Campaign) playersKnowOf(e *Entry) bool {
	toCome := e.Day > c.Today || e.Planned
	switch {
	case e.Secret || e.Event == Note || !c.playersKnow(e.Who):
		return false
	case e.By != 0 && !c.playersKnow(e.By):
		return !toCome && !c.History(e.By).failedCasts[e] // they know that they were cured, but not by whom
	}
	return !toCome || e.Event == Activity || e.Event == Rest || e.Event.IsHealing()
}

// sequelsOfSecrets finds the entries of the players' campaign that only a secret could explain: healing that does
// nothing, which would still show its caster at work, and the price of a raising when no death is known.
func (c *Campaign) sequelsOfSecrets() []Moment {
	var found []Moment
	for _, h := range c.Roster {
		raisedOn := Never
		for i := range h.Steps {
			step := &h.Steps[i]
			if !step.Own() {
				continue
			}
			e := step.Entry
			if e.Event == Raise && step.Fault == NotDead {
				raisedOn = e.Day
			}
			idle := e.Event.IsHealing() && step.HP == step.FromHP && step.Condition == step.From
			if idle || e.Day == raisedOn && (e.Event == SetCon || e.Event == Correct) {
				found = append(found, e.Moment)
			}
		}
	}
	return found
}
