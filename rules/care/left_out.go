package care

import (
	"cmp"
	"slices"
	"sort"

	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/orders"
	"bedrest/rules/replay"
	"bedrest/rules/values"
)

// Cause is why someone cannot make it.
type Cause uint8

// The causes.
const (
	// Dead is someone who is not raised, or who dies on the way.
	Dead Cause = iota
	Dying
	Away
	InBed
	Afflicted
	// Unreached is someone to whom no care can be given: there is no healer or temple at hand.
	Unreached
	// TooLittle is someone whom all the care there is leaves short.
	TooLittle
	// Crowded is someone who could make it, but not along with the rest.
	Crowded
)

// LeftOut is someone whom a plan's dates are not about. They still get the spells that the rest do not need.
type LeftOut struct {
	Who   *replay.History
	Cause Cause
	// State is the best that they can be on the date, and HP what that lacks.
	State replay.State
	HP    int
}

// alone is a search for one patient with all the healers.
func (s *search) alone(who journal.CharacterID) *search {
	request := s.Request
	request.For = []journal.CharacterID{who}
	solo := newSearch(s.ctx, s.campaign, request, s.healers, s.standing)
	solo.essential = values.Without(s.essential, func(m mark) bool { return m.who != who })
	return solo
}

// findEssentials sets aside, for each who needs it, the first that works of the healers' own spells and the temple's.
func (s *search) findEssentials() {
	for _, id := range s.counted {
		switch state := s.campaign.History(id).On(s.today); {
		case state.Condition == journal.Dead && s.Revive:
			s.findEssential(id, orders.RaiseDead, func(s *replay.State) bool { return s.Condition.Living() })
		case orders.IsDoomed(&state):
			s.liftTheFatal(&state)
		}
		if s.Revive {
			for drain := s.campaign.History(id).On(s.today).Drained; drain != nil; drain = drain.Earlier {
				s.findEssential(id, orders.Restoration, func(s *replay.State) bool { return s.Drained == drain.Earlier })
			}
		}
	}
}

// liftTheFatal has the temple lift what the healers would not in time.
func (s *search) liftTheFatal(state *replay.State) {
	for _, a := range state.Afflictions() {
		lift, known := s.campaign.SourcesOn(s.today).LiftFor(a.Effects.Kind)
		lifted := func(s *replay.State) bool {
			return s.Condition.Living() && !slices.ContainsFunc(s.Afflictions(), func(left replay.Affliction) bool { return left.Entry == a.Entry })
		}
		if known && a.Deadline != calendar.Never && !s.comesToPass(a.Who, lifted) {
			s.findEssential(a.Who, lift.Name, lifted)
		}
	}
}

func (s *search) findEssential(who journal.CharacterID, remedy string, done func(*replay.State) bool) {
	for order := range s.entries {
		m := mark{order, who, journal.Spell, remedy}
		switch {
		case order == s.buyer() && !s.Temple:
			return
		case order == s.buyer():
			m.source = journal.Temple
		case remedy == orders.RaiseDead && !s.mayRaise(s.healers[order], who):
			continue
		}
		s.essential = append(s.essential, m)
		if s.comesToPass(who, done) {
			return
		}
		s.essential = s.essential[:len(s.essential)-1]
	}
}

// mayRaise spares playing a healer who is never of the level.
func (s *search) mayRaise(healer, dead journal.CharacterID) bool {
	needed := replay.LevelToRaise(new(s.campaign.History(dead).On(s.today)))
	return slices.ContainsFunc([]calendar.Day{s.today, s.horizon}, func(day calendar.Day) bool {
		return s.campaign.History(healer).StandingOn(day).Classes.LevelAs(journal.Cleric) >= needed
	})
}

// comesToPass plays the essentials so far, since they share the gold and the healers, until a patient is as wanted.
func (s *search) comesToPass(who journal.CharacterID, wanted func(*replay.State) bool) bool {
	w := s.ward
	for w.Start(s.write(scheme{}), nil); w.Day < s.horizon; w.PassDay() {
		state := w.State(who)
		if wanted(state) {
			return true
		}
		if state.Condition == journal.Dead && replay.LevelToRaise(state) > journal.MaxLevel {
			break
		}
	}
	return false
}

// leaveOutTheHopeless takes out those who cannot make it even with all the care for themselves.
func (s *search) leaveOutTheHopeless() {
	last := min(s.By, s.horizon)
	if s.try(scheme{}, last).short == 0 {
		return
	}
	var hopeless []LeftOut
	for _, id := range values.Without(s.counted, func(id journal.CharacterID) bool { return s.shortfall(id) == 0 }) {
		solo := s.alone(id)
		best := solo.try(scheme{allOut: true}, last)
		if best.short > 0 && last < s.horizon {
			best = solo.firstTry(last)
		}
		if best.short > 0 {
			hopeless = append(hopeless, solo.explain(best.scheme, last))
		}
	}
	s.leaveOut(hopeless)
}

func (s *search) explain(best scheme, last calendar.Day) LeftOut {
	id, tended := s.counted[0], false
	s.ward.OnGive = func(e, _ *journal.Entry) { tended = tended || e.Who == id }
	s.try(best, last)
	left := LeftOut{Who: s.campaign.History(id), State: *s.ward.State(id), Cause: TooLittle}
	left.HP, _ = orders.Shortfall(&left.State, s.Target)
	switch state := &left.State; {
	case left.Who.On(s.today).Condition == journal.Dying:
		left.Cause = Dying
	case !state.Condition.Living():
		left.Cause = Dead
	case state.Ill != journal.Effects{}:
		left.Cause = Afflicted
	case !state.IsUp():
		left.Cause = InBed
	case state.Away() || !tended && new(left.Who.On(s.today)).Away():
		left.Cause = Away
	case !tended:
		left.Cause = Unreached
	}
	return left
}

// leaveOutTheNeediest takes out the fewest of the worst hurt that let a quick try meet the date.
func (s *search) leaveOutTheNeediest() {
	s.play(nil, s.By)
	var needy []LeftOut
	for _, id := range s.counted {
		needy = append(needy, LeftOut{Who: s.campaign.History(id), Cause: Crowded, State: *s.ward.State(id), HP: s.shortfall(id)})
	}
	slices.SortStableFunc(needy, func(a, b LeftOut) int { return cmp.Compare(b.HP, a.HP) })
	counted, others, leftOut := s.counted, s.others, s.leftOut
	count := 1 + sort.Search(len(needy)-1, func(more int) bool {
		s.leaveOut(needy[:more+1])
		met := s.firstTry(s.By).short == 0
		s.leftOut = leftOut
		s.setPatients(counted, others)
		return met
	})
	s.leaveOut(needy[:count])
}

func (s *search) leaveOut(more []LeftOut) {
	var ids, living []journal.CharacterID
	for _, left := range more {
		ids = append(ids, left.Who.ID)
		if left.Who.StandingOn(s.today).Condition.Living() || slices.ContainsFunc(s.essential, func(m mark) bool { return m.who == left.Who.ID }) {
			living = append(living, left.Who.ID)
		}
	}
	s.leftOut = slices.Concat(s.leftOut, more)
	s.setPatients(values.Without(s.counted, func(id journal.CharacterID) bool { return slices.Contains(ids, id) }), distinct(s.others, living))
}
