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

// HealingDice is the dice that decide a cure or a heal.
func (e *Entry) HealingDice() dice.Dice {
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
	// Blocked counts those that could not be given.
	Blocked int
	// Unpaid counts those that were not given for lack of a potion or of gold.
	Unpaid int
}

// Settle turns the due cures into given ones, in order, and pays for them. `roll` supplies each one's Healing total.
func (c *Campaign) Settle(roll func(*Entry) int) (Settlement, error) {
	var s Settlement
	now := c
	for _, planned := range c.Due() {
		ch, err := s.settle(now, planned, roll)
		if err == nil {
			now, err = now.With(ch)
		}
		if err != nil {
			return s, err
		}
		s.Change.Include(ch)
	}
	return s, nil
}

func (s *Settlement) settle(c *Campaign, planned *Entry, roll func(*Entry) int) (Change, error) {
	ch := Change{Remove: []Moment{planned.Moment}}
	switch step := c.StepOf(planned); {
	case step.HP == step.FromHP && step.Condition == step.From && (!step.Fault.Voids() || step.Full()):
		s.Spared++
		return ch, nil
	case step.Fault.Voids(), planned.By != 0 && new(c.History(planned.By).On(planned.Day)).Away() != step.Away():
		s.Blocked++
		return ch, nil
	}
	given := *planned
	if given.Planned = false; given.Unrolled() && given.Event == Heal {
		given.Roll = roll(planned)
	} else if given.Unrolled() {
		given.Amount = Some(min(MaxHP, roll(planned)))
	}
	rolled, err := c.With(Change{Remove: ch.Remove, Add: []Entry{given}})
	if err != nil {
		return ch, err
	}
	given, settings, paid := rolled.Pay(given)
	if !paid {
		s.Unpaid++
		return ch, nil
	}
	ch.Add, ch.Settings, s.Given = []Entry{given}, settings, append(s.Given, given)
	return ch, nil
}
