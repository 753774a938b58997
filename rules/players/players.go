// Package players works out a campaign as its players know it.
package players

import (
	"slices"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/dice"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
	"bedrest/rules/ruleset"
)

// View is a campaign as its players know it.
type View struct {
	Campaign *rules.Campaign
	// Kept holds the secret cures and aid that still count, because without them someone who lived would die.
	Kept []*journal.Entry
	// Softened holds the blows that are taken to leave 1 HP, because what saved a life there was a secret of another kind.
	Softened []*journal.Entry
	// Outlived holds the afflictions that are taken not to kill, because a secret lifted them in time.
	Outlived []*journal.Entry
	// SecretlyDead holds those who are dead today, and whom the players take to be alive.
	SecretlyDead []*replay.History

	secretGames rules.SecretGames
}

// ViewOf replays the campaign from what its players know, so that no figure or date gives anything else away.
func ViewOf(c *rules.Campaign) (View, error) {
	secretGames := c.SecretGames()
	public, err := rules.Build(knownToPlayers(c, secretGames))
	if err != nil {
		return View{}, err
	}
	view := View{Campaign: public, secretGames: secretGames}
	tried := map[journal.Moment]bool{}
	for {
		ch := view.outliveDeadlines(c)
		if ch.Empty() {
			ch = view.saveLives(c, tried)
		}
		if ch.Empty() {
			ch.Remove = sequelsOfSecrets(view.Campaign)
		}
		if ch.Empty() {
			break
		}
		view.Campaign, err = view.Campaign.With(ch)
		if err != nil {
			return View{}, err
		}
	}
	// A day that needs a roll only for want of a secret cure must not show as an estimate.
	if err := view.rollRest(); err != nil {
		return View{}, err
	}
	for _, h := range view.Campaign.Roster {
		if c.History(h.ID).On(c.Today).Condition == journal.Dead && h.On(c.Today).Condition != journal.Dead {
			view.SecretlyDead = append(view.SecretlyDead, h)
		}
	}
	view.Kept = slices.DeleteFunc(view.Kept, func(e *journal.Entry) bool { return view.Campaign.Entry(e.Moment) == nil })
	return view, nil
}

func (v *View) rollRest() (err error) {
	var ch rules.Change
	for i := 0; i < len(v.Campaign.Roster) && v.Campaign.Rules.RollsRest(); i++ {
		average := func(e *journal.Entry, d dice.Dice) int { return (d.Halves() + int(e.Day&1)) / 2 }
		v.Campaign.Roster[i].RollRest(-calendar.Never, v.Campaign.Today, average, func(e journal.Entry) { ch.Add = append(ch.Add, e) })
	}
	if !ch.Empty() {
		v.Campaign, err = v.Campaign.With(ch)
	}
	return err
}

// knownToPlayers leaves out the DM's notes, monsters, secrets, and all of the future but the players' own schedule.
func knownToPlayers(c *rules.Campaign, secretGames rules.SecretGames) rules.Change {
	spec := c.Calendar.Spec()
	known := rules.Change{Today: &c.Today, Calendar: &spec, Settings: &c.Settings, Rules: ruleset.Rulebook{c.Rules[0]}}
	for _, edition := range c.Rules[1:] {
		if edition.From <= c.Today {
			known.Rules = append(known.Rules, edition)
		}
	}
	for _, h := range c.Roster {
		if playersKnow(c, h.ID) {
			who := *h.Character
			who.Notes = ""
			known.Put = append(known.Put, who)
		}
	}
	known.Add = make([]journal.Entry, 0, len(c.Journal()))

	// Money matters only in that an order cannot buy what its account cannot pay for.
	needsMoney := slices.ContainsFunc(c.Wards, func(w *rules.Ward) bool {
		return slices.ContainsFunc(w.Orders, func(order *journal.Entry) bool { return order.Terms != nil && order.Terms.Buys() })
	})
	for _, e := range c.Journal() {
		showsMoney := needsMoney && (e.Account.Who == 0 || playersKnow(c, e.Account.Who))
		if secretGames.Hide(e) || !playersKnowOf(c, e, secretGames) || e.Event.Spec().Group == journal.MoneyGroup && !showsMoney {
			continue
		}
		public := *e
		public.Note = ""
		if !showsMoney {
			public.Cost, public.Account = 0, journal.Account{}
		}
		if e.Planned { // the handout gives the cost of the care to come
			public.Cost = e.Cost
		}
		if !playersKnow(c, e.By) {
			public.By = 0
		}
		if e.Event == journal.Care {
			terms, anyKnown := e.Order().Without(func(id journal.CharacterID) bool { return !playersKnow(c, id) })
			if !anyKnown {
				continue
			}
			public = public.WithTerms(terms)
		}
		known.Add = append(known.Add, public)
	}
	return known
}

func playersKnow(c *rules.Campaign, id journal.CharacterID) bool {
	h := c.History(id)
	return h != nil && !h.Secret && h.Kind != journal.Monster && h.Joined <= c.Today
}

func playersKnowOf(c *rules.Campaign, e *journal.Entry, secretGames rules.SecretGames) bool {
	toCome := e.Day > c.Today || e.Planned
	switch {
	case e.Event == journal.Care && e.Who == 0:
		return true
	case e.Event.Spec().Group == journal.MoneyGroup && e.Who == 0:
		return !toCome
	case e.Event == journal.Note || !playersKnow(c, e.Who):
		return false
	case e.Event == journal.Lift && liftsASecret(c.History(e.Who), e, secretGames):
		return false
	case e.By != 0 && !playersKnow(c, e.By):
		return !toCome && !c.History(e.By).FailsToCast(e) // they know that they were cured, but not by whom
	}
	return !toCome || e.Event.Spec().Foreseen
}

func liftsASecret(h *replay.History, lift *journal.Entry, secretGames rules.SecretGames) bool {
	before := h.Morning(lift.Day)
	for _, step := range h.StepsBetween(lift.Day, lift.Day) {
		if step.Entry == lift {
			break
		}
		before = step.State
	}
	at := before.LiftedBy(lift)
	return at >= 0 && secretGames.Hide(before.Afflictions()[at].Entry)
}

// sequelsOfSecrets finds the entries of the players' campaign that only a secret could explain: healing that does
// nothing, which would still show its caster at work, and the price of a raising when no death is known.
func sequelsOfSecrets(c *rules.Campaign) []journal.Moment {
	var found []journal.Moment
	for _, h := range c.Roster {
		raisedOn := calendar.Never
		for i := range h.Steps {
			step := &h.Steps[i]
			if !step.Own() || step.Expected() {
				continue
			}
			e := step.Entry
			if e.Event == journal.Raise && step.Fault == replay.NotDead {
				raisedOn = e.Day
			}
			idle := e.Event.IsHealing() && step.DidNothing()
			if idle || e.By != 0 && step.Fault.Voids() && !e.Event.IsHealing() || e.Day == raisedOn && (e.Event == journal.SetCon || e.Event == journal.Correct) {
				found = append(found, e.Moment)
			}
		}
	}
	return found
}
