package rules

import "bedrest/rules/dice"

// Due lists the planned cures whose day has come.
func (c *Campaign) Due() []*Entry {
	var due []*Entry
	for _, e := range c.EntriesBetween(-Never, c.Today) {
		if e.Planned {
			due = append(due, e)
		}
	}
	return due
}

// Healing is the dice that decide a cure or a heal.
func (e *Entry) Healing() dice.Dice {
	if e.Event == Heal {
		return dice.Dice{Count: 1, Sides: Heal.Die()}
	}
	return e.Dice
}

// Settlement is what became of the planned cures that were due.
type Settlement struct {
	Change Change
	// Given holds the cures as they were rolled.
	Given []Entry
	// Spared counts those that would have done nothing, and so were not spent.
	Spared int
}

// Settle turns the due cures into given ones, in order. `roll` supplies each one's Healing total.
func (c *Campaign) Settle(roll func(*Entry) int) (Settlement, error) {
	var s Settlement
	now := c
	for _, planned := range c.Due() {
		var ch Change
		if step := now.StepOf(planned); !step.helps() {
			ch.Remove = []Moment{planned.Moment}
			s.Spared++
		} else {
			given := *planned
			if given.Planned = false; given.Unrolled() && given.Event == Heal {
				given.Roll = roll(planned)
			} else if given.Unrolled() {
				given.Amount = Some(min(MaxHP, roll(planned)))
			}
			ch.Replace(planned, given)
			s.Given = append(s.Given, given)
		}
		var err error
		if now, err = now.With(ch); err != nil {
			return s, err
		}
		s.Change.Include(ch)
	}
	return s, nil
}

func (s *Step) helps() bool { return s.HP != s.FromHP || s.Condition != s.From }
