package document

import (
	"slices"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
)

// Selection is what the DM is looking at. Looking at a day does not move today.
type Selection struct {
	// Characters ends with the one whom the side panel shows.
	Characters []journal.CharacterID
	Day        calendar.Day
	// Party narrows every view.
	Party rules.Party
	// Jumps counts the times that the day was reached by a jump, after which a timeline starts afresh from it.
	Jumps int

	document    *Document
	subscribers []func()
}

// Subscribe has a function called whenever the DM selects something.
func (s *Selection) Subscribe(onChange func()) { s.subscribers = append(s.subscribers, onChange) }

func (s *Selection) notify() {
	for _, onChange := range s.subscribers {
		onChange()
	}
}

// Choose selects characters and a day, unless the day is beyond the calendar.
func (s *Selection) Choose(who []journal.CharacterID, day calendar.Day) {
	if s.document.Campaign().Calendar.Holds(day) {
		s.Characters, s.Day = who, day
		s.notify()
	}
}

// JumpTo selects a day that may be far from the last.
func (s *Selection) JumpTo(day calendar.Day) {
	s.Jumps++
	s.Choose(s.Characters, day)
}

// JumpToToday selects today.
func (s *Selection) JumpToToday() { s.JumpTo(s.document.Campaign().Today) }

// SetParty narrows every view to a party.
func (s *Selection) SetParty(party rules.Party) {
	s.Party = party
	s.notify()
}

// Chosen is the character whom the side panel shows, or nil.
func (s *Selection) Chosen() *replay.History {
	if len(s.Characters) == 0 {
		return nil
	}
	return s.document.Campaign().History(s.Characters[len(s.Characters)-1])
}

// AllChosen lists every selected character.
func (s *Selection) AllChosen() []*replay.History {
	chosen := make([]*replay.History, len(s.Characters))
	for i, id := range s.Characters {
		chosen[i] = s.document.Campaign().History(id)
	}
	return chosen
}

// follow drops what a change has taken away, and moves to today if that has moved.
func (s *Selection) follow(before *rules.Campaign) {
	c := s.document.Campaign()
	s.Characters = slices.DeleteFunc(s.Characters, func(id journal.CharacterID) bool { return c.History(id) == nil })
	if s.Party.Only && !slices.Contains(c.Parties(c.Today), s.Party.Name) {
		s.Party = rules.Party{}
	}
	if c.Today != before.Today {
		s.Day = c.Today
		s.Jumps++
	}
}
