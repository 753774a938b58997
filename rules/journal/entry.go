package journal

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"

	"bedrest/rules/calendar"
	"bedrest/rules/dice"
	"bedrest/rules/values"
)

// EntryID follows an entry through edits, exports and imports.
type EntryID int64

// Moment is an entry's place in the journal: its day, then its order within the day.
type Moment struct {
	Day calendar.Day
	// Seq is 0 for an entry that is yet to be placed, which goes last in its day.
	Seq int64
}

// Compare orders two moments.
func (m Moment) Compare(other Moment) int {
	if m.Day != other.Day {
		return cmp.Compare(m.Day, other.Day)
	}
	return cmp.Compare(m.Seq, other.Seq)
}

// Evening is the first Seq of what an order is expected to do. Such an entry is in the forecast, and never in the journal.
// It comes after all else in its day and, like the day's rest, shows on the next date.
const Evening int64 = 1 << 62

// Expected reports whether an entry at this moment is an order's, yet to be given.
func (m Moment) Expected() bool { return m.Seq >= Evening }

// Entry is one line of the journal. Once in a campaign it is never modified.
type Entry struct {
	Moment
	ID EntryID
	// Who is 0 for an entry that is about no character.
	Who    CharacterID
	By     CharacterID
	Amount values.Optional
	// Dice gave a cure its Amount, or will when a Planned cure is rolled.
	Dice dice.Dice
	// Roll is the event's die; 0 until rolled, which replay takes as average.
	Roll int
	// Cost is charged to Account. On a game, Account names the party that played.
	Cost    int
	Account Account
	// Gain is the HP of one more level, which training ends in, or a level entry gives at once.
	Gain values.Optional
	// Onset is the days until an affliction is active, and Fatal the days from then until it kills, or 0.
	Onset, Fatal int
	// Effects is an affliction's. On a lift it may give the kind that was lifted.
	Effects Effects
	// Game is the number of the game that made the entry, or 0.
	Game     int
	RealDate calendar.RealDate
	// Terms is an order's, and nil for the usual ones.
	Terms *Terms
	// Label names a remedy, a party, a class, a place, a potion or a game.
	Label    string
	Note     string
	Event    Event
	Activity ActivityKind
	Goal     Goal
	// Starts is what an activity waits for.
	Starts Goal
	Source Source
	// Planned marks healing that has not been given yet.
	Planned bool
	Secret  bool
}

// NewEntry starts an entry, to be placed last in its day.
func NewEntry(day calendar.Day, who CharacterID, event Event) Entry {
	return Entry{Moment: Moment{Day: day}, Who: who, Event: event}
}

// Equal reports whether two entries say the same.
func (e *Entry) Equal(other *Entry) bool {
	return *e == *other || e.Terms != nil && reflect.DeepEqual(e, other)
}

// WithAmount returns the entry with an amount.
func (e Entry) WithAmount(amount int) Entry {
	e.Amount = values.Some(amount)
	return e
}

// WithDice returns the entry with a cure's amount, which may be dice or a plain number.
func (e Entry) WithDice(amount dice.Dice) Entry {
	if amount.Count == 0 {
		return e.WithAmount(amount.Bonus)
	}
	e.Dice = amount
	return e
}

// WithDay returns the entry moved to the end of another day.
func (e Entry) WithDay(day calendar.Day) Entry {
	if day != e.Day {
		e.Moment = Moment{Day: day}
	}
	return e
}

// Unrolled reports whether the entry's effect rests on dice that are taken at their average.
func (e *Entry) Unrolled() bool {
	return e.Event == Cure && !e.Amount.Set || e.Event == Heal && e.Roll == 0
}

// Cured is a cure's HP, at the average while unrolled.
func (e *Entry) Cured() int { return e.Amount.Or(e.Dice.Average()) }

// RollOrAverage is the event's die, at its average while unrolled.
func (e *Entry) RollOrAverage() int {
	return cmp.Or(e.Roll, dice.Dice{Count: 1, Sides: e.Event.Die()}.Average())
}

// Rolled returns the entry with every die that it lacks, except the healing of a planned one.
func (e Entry) Rolled(roll dice.Roller) Entry {
	e.RollMissing(roll)
	return e
}

// RollMissing is Rolled in place, for an entry that is not in a campaign.
func (e *Entry) RollMissing(roll dice.Roller) {
	if e.Event >= eventCount {
		return
	}
	if e.Roll == 0 && e.Event.Die() > 0 && (!e.Planned || e.Event != Heal) {
		e.Roll = roll(e.Event.Die())
	}
	if !e.Amount.Set && !e.Planned && e.Dice.Count > 0 {
		e.Amount = values.Some(min(MaxHP, e.Dice.Roll(roll)))
	}
}

// Validate names the first thing wrong with an entry's form. Whether it can apply is for replay to say.
func (e *Entry) Validate() error {
	switch {
	case e.Event >= eventCount || int(e.Activity) >= len(activityNames) || int(max(e.Goal, e.Starts)) >= len(goalNames) || int(e.Source) >= len(sourceNames):
		return errors.New("the entry is of an unknown type")
	case e.Who == 0 && !e.Event.Spec().NoCharacter:
		return fmt.Errorf("a %s entry needs a character", e.Event)
	case e.Roll != 0 && e.Event.Die() == 0:
		return fmt.Errorf("a %s entry takes no roll", e.Event)
	case e.Roll < 0 || e.Roll > e.Event.Die():
		return fmt.Errorf("a d%d cannot roll %d", e.Event.Die(), e.Roll)
	}
	return cmp.Or(e.validateFields(), e.validateAmount(), e.validateActivity(), e.validateMoney(), e.validateLabel(), e.validateGame(), e.validateAffliction(), e.validateOrder(),
		values.CheckName("the name", e.Label), values.CheckNote("the note", e.Note))
}

func (e *Entry) validateFields() error {
	switch {
	case !e.Event.Has(CasterFields) && (e.By != 0 || e.Source != UnknownSource):
		return fmt.Errorf("a %s entry has no caster or source", e.Event)
	case !e.Event.IsHealing() && e.Planned:
		return fmt.Errorf("a %s entry cannot be planned", e.Event)
	case !e.Event.Has(ActivityField) && e.Activity != OtherActivity:
		return fmt.Errorf("a %s entry has no type of activity", e.Event)
	case !e.Event.Has(DiceField) && e.Dice.Count > 0:
		return fmt.Errorf("a %s entry's amount cannot be dice", e.Event)
	case e.Goal != NoGoal && (!e.Event.Has(GoalField) || e.Amount.Set):
		return errors.New("only a rest with no set length can last until up or full")
	}
	return nil
}

func (e *Entry) validateAmount() error {
	amount := &e.Event.Spec().Amount
	switch {
	case e.Amount.Set && !e.Event.HasAmount():
		return fmt.Errorf("a %s entry takes no amount", e.Event)
	case e.Amount.Set:
		return values.InRange(amount.Name, e.Amount.Value, amount.Least, amount.Most)
	case e.Event.HasAmount() && !amount.Optional && e.Dice.Count == 0 && !e.Gain.Set:
		return fmt.Errorf("a %s entry needs an amount: its %s", e.Event, amount.Name)
	}
	return nil
}

// AmountText is the amount as it is typed: a number, unrolled dice, a rest's goal, or nothing.
func (e *Entry) AmountText() string {
	if !e.Amount.Set && e.Dice.Count > 0 {
		return e.Dice.String()
	}
	return e.Amount.String() + e.Goal.String()
}

// HealingDice is the dice that decide a cure or a heal.
func (e *Entry) HealingDice() dice.Dice {
	if e.Event == Heal {
		return dice.Dice{Count: 1, Sides: Heal.Die()}
	}
	return e.Dice
}

func (e *Entry) validateActivity() error {
	switch {
	case e.Starts != NoGoal && !e.Event.Has(ActivityField):
		return errors.New("only an activity can wait to start")
	case e.Gain.Set && !e.CanGain():
		return errors.New("only training, or a level with no amount, has a gain")
	}
	return values.InRange("the HP gained", e.Gain.Value, 0, MaxHP)
}

func (e *Entry) validateMoney() error {
	switch {
	case e.Account.Party != "" && e.Account.Who != 0:
		return errors.New("an account is a party's or a character's, not both")
	case e.Who == 0 && e.Account.IsBlank() && e.MovesMoney():
		return fmt.Errorf("a %s entry with gold or potions needs an account or a character", e.Event)
	}
	return cmp.Or(values.InRange("the cost", e.Cost, 0, MaxGold), values.CheckName("the account", e.Account.Party))
}

func (e *Entry) validateLabel() error {
	switch {
	case e.Event == Potions && e.Label == "":
		return errors.New("a potions entry needs a label: which potion")
	case e.Event == SetClass && e.Label == "":
		return errors.New("a class entry needs a label: the classes, such as Thief 4/Fighter 1")
	case e.Event == SetClass:
		_, err := ParseClasses(e.Label, nil)
		return err
	}
	return nil
}

func (e *Entry) validateGame() error {
	switch {
	case e.Event == Game && e.Who != 0:
		return errors.New("a game entry has no character")
	case e.Event == Game && e.Game == 0:
		return errors.New("a game needs a number")
	case e.Event != Game && e.RealDate != 0:
		return errors.New("only a game has a real date")
	}
	return cmp.Or(values.InRange("the game's number", e.Game, 0, MaxGames), e.RealDate.Validate())
}

// UsesPotion reports whether the entry takes a potion from stock.
func (e *Entry) UsesPotion() bool { return e.Source == Potion && e.Label != "" }

// MovesMoney reports whether the entry changes an account's gold or potions.
func (e *Entry) MovesMoney() bool {
	return e.Cost != 0 || e.UsesPotion() || e.Event.Spec().Group == MoneyGroup
}

// CanGain reports whether the entry may have a Gain.
func (e *Entry) CanGain() bool { return e.Activity == Training || e.Event == SetLevel && !e.Amount.Set }

func (e *Entry) validateAffliction() error {
	switch {
	case e.Event == Afflict && e.Label == "":
		return errors.New("an affliction needs a name, as its label")
	case e.Event == Afflict && e.Effects.Kind == NoAffliction:
		return fmt.Errorf("%.60q is not in the campaign's list of afflictions, so it needs effects, such as: disease, unfit", e.Label)
	case e.Event != Afflict && (e.Onset != 0 || e.Fatal != 0), e.Event != Afflict && e.Event != Lift && e.Effects != Effects{}:
		return fmt.Errorf("a %s entry has no onset, fatal or effects", e.Event)
	}
	return cmp.Or(values.InRange("the days until onset", e.Onset, 0, MaxDays), values.InRange("the days until death", e.Fatal, 0, MaxDays))
}
