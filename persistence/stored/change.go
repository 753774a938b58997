// Package stored holds the shapes in which files keep a campaign, apart from the rules' own types, so that no change
// to those can change a format unseen. An event, a kind or dice are kept as the text that the DM would type.
package stored

import (
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
)

// Change is a rules.Change, as the undo history holds it.
type Change struct {
	Today    *calendar.Day         `json:"today,omitempty"`
	Calendar *Calendar             `json:"calendar,omitempty"`
	Rules    Rulebook              `json:"rules,omitempty"`
	Settings *Settings             `json:"settings,omitempty"`
	Put      []Character           `json:"put,omitempty"`
	Drop     []journal.CharacterID `json:"drop,omitempty"`
	Add      []Entry               `json:"add,omitempty"`
	Remove   []moment              `json:"remove,omitempty"`
}

// FromChange returns a change as it is stored.
func FromChange(ch rules.Change) Change {
	return Change{
		Today: ch.Today, Calendar: ifSet(ch.Calendar, FromCalendar), Rules: FromRulebook(ch.Rules), Settings: ifSet(ch.Settings, FromSettings),
		Put: each(ch.Put, FromCharacter), Drop: ch.Drop, Add: each(ch.Add, FromEntry),
		Remove: each(ch.Remove, func(at journal.Moment) moment { return moment(at) }),
	}
}

// Value returns the change that is stored.
func (ch Change) Value() rules.Change {
	return rules.Change{
		Today: ch.Today, Calendar: ifSet(ch.Calendar, Calendar.Value), Rules: ch.Rules.Value(), Settings: ifSet(ch.Settings, Settings.Value),
		Put: each(ch.Put, Character.Value), Drop: ch.Drop, Add: each(ch.Add, Entry.Value),
		Remove: each(ch.Remove, func(at moment) journal.Moment { return journal.Moment(at) }),
	}
}

// each converts a list, and keeps nil as nil.
func each[From, To any](list []From, convert func(From) To) []To {
	if list == nil {
		return nil
	}
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = convert(item)
	}
	return converted
}

func ifSet[From, To any](value *From, convert func(From) To) *To {
	if value == nil {
		return nil
	}
	return new(convert(*value))
}
