package stored

import (
	"bedrest/rules/calendar"
	"bedrest/rules/dice"
	"bedrest/rules/journal"
	"bedrest/rules/values"
)

// Character is a journal.Character.
type Character struct {
	ID            journal.CharacterID `json:"id"`
	Name          string              `json:"name"`
	Kind          journal.Kind        `json:"kind"`
	DyingRules    bool                `json:"dying_rules"`
	Class         string              `json:"class,omitempty"`
	Player        string              `json:"player,omitempty"`
	Party         string              `json:"party,omitempty"`
	Place         string              `json:"place,omitempty"`
	Notes         string              `json:"notes,omitempty"`
	Secret        bool                `json:"secret,omitempty"`
	Level         int                 `json:"level"`
	MaxHP         int                 `json:"max_hp"`
	Con           int                 `json:"con,omitempty"`
	Wis           int                 `json:"wis,omitempty"`
	ConAdjustment values.Optional     `json:"con_adj,omitzero"`
	Joined        calendar.Day        `json:"joined"`
	StartHP       int                 `json:"start_hp"`
	RestDays      int                 `json:"rest_days,omitempty"`
	BedRest       int                 `json:"bed_rest_days,omitempty"`
}

// FromCharacter returns a character as they are stored.
func FromCharacter(who journal.Character) Character { return Character(who) }

// Value returns the character that is stored.
func (c Character) Value() journal.Character { return journal.Character(c) }

type moment struct {
	Day calendar.Day `json:"day,omitempty"`
	Seq int64        `json:"seq,omitempty"`
}

// Entry is a journal.Entry, as the undo history holds it. A row of the journal has a column for each field but Details.
type Entry struct {
	moment
	ID   journal.EntryID     `json:"id,omitempty"`
	Who  journal.CharacterID `json:"who,omitempty"`
	By   journal.CharacterID `json:"by,omitempty"`
	Note string              `json:"note,omitempty"`
	Details
}

// Details is the part of an entry that many entries share, such as "7 damage, roll 3".
type Details struct {
	Amount   values.Optional      `json:"amount,omitzero"`
	Dice     dice.Dice            `json:"dice,omitzero"`
	Roll     int                  `json:"roll,omitempty"`
	Cost     int                  `json:"cost,omitempty"`
	Account  account              `json:"account,omitzero"`
	Gain     values.Optional      `json:"gain,omitzero"`
	Onset    int                  `json:"onset,omitempty"`
	Fatal    int                  `json:"fatal,omitempty"`
	Effects  journal.Effects      `json:"effects,omitzero"`
	Game     int                  `json:"game,omitempty"`
	RealDate calendar.RealDate    `json:"real_date,omitempty"`
	Starts   journal.Goal         `json:"starts,omitempty"`
	Terms    *terms               `json:"terms,omitempty"`
	Label    string               `json:"label,omitempty"`
	Event    journal.Event        `json:"event"`
	Activity journal.ActivityKind `json:"activity,omitempty"`
	Goal     journal.Goal         `json:"until,omitempty"`
	Source   journal.Source       `json:"source,omitempty"`
	Planned  bool                 `json:"planned,omitempty"`
	Secret   bool                 `json:"secret,omitempty"`
}

type account struct {
	Party string              `json:"party,omitempty"`
	Who   journal.CharacterID `json:"who,omitempty"`
}

// FromEntry returns an entry as it is stored.
func FromEntry(e journal.Entry) Entry {
	return Entry{moment(e.Moment), e.ID, e.Who, e.By, e.Note, Details{
		Amount: e.Amount, Dice: e.Dice, Roll: e.Roll, Cost: e.Cost, Label: e.Label, Event: e.Event,
		Activity: e.Activity, Goal: e.Goal, Source: e.Source, Planned: e.Planned, Secret: e.Secret,
		Onset: e.Onset, Fatal: e.Fatal, Effects: e.Effects,
		Terms: ifSet(e.Terms, fromTerms), Account: account(e.Account), Gain: e.Gain, Game: e.Game, RealDate: e.RealDate, Starts: e.Starts,
	}}
}

// Value returns the entry that is stored.
func (e Entry) Value() journal.Entry {
	return journal.Entry{
		Moment: journal.Moment(e.moment), ID: e.ID, Who: e.Who, By: e.By, Note: e.Note,
		Amount: e.Amount, Dice: e.Dice, Roll: e.Roll, Cost: e.Cost, Label: e.Label, Event: e.Event,
		Activity: e.Activity, Goal: e.Goal, Source: e.Source, Planned: e.Planned, Secret: e.Secret,
		Onset: e.Onset, Fatal: e.Fatal, Effects: e.Effects,
		Terms: ifSet(e.Terms, terms.value), Account: journal.Account(e.Account), Gain: e.Gain, Game: e.Game, RealDate: e.RealDate, Starts: e.Starts,
	}
}
