package replay

import (
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
)

// Traits is the part of a State that seldom changes. States share it, so a change makes a new one.
type Traits struct {
	Classes journal.Classes
	// Wis is 0 when unknown.
	Wis   int
	Place string
	// Drained is the latest drain that has not been restored, or nil.
	Drained *Drain

	warrior bool
}

// Drain is a level that was lost, and what went with it.
type Drain struct {
	Day   calendar.Day
	Class string
	MaxHP int
	// Earlier is the drain before this one that has not been restored, or nil.
	Earlier *Drain
}

// ownTraits gives the state traits that it shares with no other, and returns them for changing.
func (s *State) ownTraits() *Traits {
	s.Traits = new(*s.Traits)
	return s.Traits
}

func (s *State) setClasses(classes journal.Classes) {
	traits := s.ownTraits()
	traits.Classes, traits.warrior = classes, classes.Has(journal.Warrior)
	s.Level = classes.Level()
}

// classNamed returns the index of a class, which is `blank` for no name and -1 for one that the character lacks.
func (s *State) classNamed(name string, blank int) int {
	if name == "" {
		return blank
	}
	return s.Classes.Find(name)
}

func (s *State) setLevel(e *journal.Entry) Fault {
	named := s.classNamed(e.Label, s.Classes.Lowest())
	if named < 0 {
		return NoSuchClass
	}
	if e.Gain.Set {
		s.gainLevel(named, e.Gain.Value)
		return NoFault
	}
	for i := range s.Classes {
		if i == named || e.Label == "" {
			s.setClasses(s.Classes.WithLevel(i, e.Amount.Value))
		}
	}
	return NoFault
}

// gainLevel raises a class by one level, and maximum HP with it.
func (s *State) gainLevel(class, hp int) {
	s.setClasses(s.Classes.WithLevel(class, s.Classes[class].Level+1))
	s.setMaxHP(min(journal.MaxHP, s.MaxHP+hp))
}

func (s *State) drain(e *journal.Entry) Fault {
	class := s.classNamed(e.Label, s.Classes.Highest())
	if class < 0 || s.Level > 0 && s.Classes[class].Level == 0 {
		return NoSuchClass
	}
	s.wound()
	if s.Level == 0 {
		s.die(min(0, s.HP))
		return NoFault
	}
	lost := min(e.Amount.Value, s.MaxHP-1)
	s.setClasses(s.Classes.WithLevel(class, s.Classes[class].Level-1))
	s.ownTraits().Drained = &Drain{s.Day, s.Classes[class].Name, lost, s.Drained}
	s.MaxHP -= lost
	s.HP = min(s.HP, max(1, s.HP-lost))
	return NoFault
}

func (s *State) restore() Fault {
	drain := s.Drained
	if drain == nil {
		return NotDrained
	}
	class := s.Classes.Find(drain.Class)
	if class < 0 { // the class has been renamed since
		class = s.Classes.Highest()
	}
	s.gainLevel(class, drain.MaxHP)
	s.ownTraits().Drained = drain.Earlier
	return NoFault
}
