package journal

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"bedrest/rules/values"
)

// Limits on an order.
const (
	MaxOrderDays = 365
	MaxPatients  = 500
	mostEarmarks = 2000
)

// TargetKind is a state that care aims for.
type TargetKind uint8

// The kinds of target.
const (
	ToFull TargetKind = iota
	ToUp
	ToPlay
	ToHP
)

var targetNames = []string{ToFull: "full", ToUp: "up", ToPlay: "play"}

// Target is the goal of an order or a plan. The zero value is full HP.
type Target struct {
	Kind TargetKind
	// HP is for ToHP alone.
	HP int
}

func (t Target) String() string {
	if t.Kind == ToHP {
		return strconv.Itoa(t.HP)
	}
	return values.NameOf(targetNames, t.Kind)
}

// MarshalText writes up, play, full or a number of HP.
func (t Target) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (t *Target) UnmarshalText(text []byte) error {
	*t = Target{}
	if hp, err := strconv.Atoi(strings.TrimSpace(strings.TrimSuffix(strings.ToLower(string(text)), "hp"))); err == nil {
		*t = Target{ToHP, hp}
		return values.InRange("the HP to reach", hp, 1, MaxHP)
	}
	if values.ParseName("a goal", targetNames, text, &t.Kind) != nil {
		return fmt.Errorf("%.40q is not a goal; use up, play, full or a number of HP", text)
	}
	return nil
}

// Earmark sets so many of one remedy aside for a patient. They are given first, and only if they are needed.
type Earmark struct {
	Who    CharacterID
	Source Source
	Remedy string
	Count  int
}

// IsBought reports whether the remedy is paid for, and not cast by the order's healer.
func (m Earmark) IsBought() bool { return m.Source == Potion || m.Source == Temple }

// Terms says whom an order is for, and what it may still spend. The zero value tends the healer's party to full HP, and buys nothing.
// It is never modified once it is in an entry.
type Terms struct {
	// Patients is empty for the healer's party, as it is on each day.
	Patients []CharacterID
	// Ranked has the patients treated in the order listed, and not the worst hurt first.
	Ranked bool
	// Others get only the spells that the patients do not need.
	Others []CharacterID
	Target Target
	// Within is the days in which to reach the target, so that nothing is spent on what rest gives in time. 0 is as soon as can be.
	Within int
	// RestFirst is the days for which a hurt healer casts no cure that would cost their own rest.
	// An order with no healer waits that long to buy heal, whose price falls as the patient mends.
	RestFirst     int
	Potions, Gold int
	Earmarks      []Earmark
}

// Order returns a care entry's terms.
func (e *Entry) Order() Terms {
	if e.Terms == nil {
		return Terms{}
	}
	return *e.Terms
}

// WithTerms returns a care entry with other terms.
func (e Entry) WithTerms(terms Terms) Entry {
	e.Terms = nil
	if !reflect.ValueOf(terms).IsZero() {
		e.Terms = &terms
	}
	return e
}

// Buys reports whether the order may use potions or a temple.
func (t *Terms) Buys() bool {
	return t.Potions > 0 || t.Gold > 0 || slices.ContainsFunc(t.Earmarks, Earmark.IsBought)
}

// Named lists every character that the terms name, perhaps more than once.
func (t *Terms) Named() []CharacterID {
	named := slices.Concat(t.Patients, t.Others)
	for _, mark := range t.Earmarks {
		named = append(named, mark.Who)
	}
	return named
}

// Without returns the terms with some characters left out. It reports false if that leaves nobody of a list of patients.
func (t Terms) Without(gone func(CharacterID) bool) (Terms, bool) {
	listed := len(t.Patients) > 0
	t.Patients = values.Without(t.Patients, gone)
	t.Others = values.Without(t.Others, gone)
	t.Earmarks = values.Without(t.Earmarks, func(mark Earmark) bool { return gone(mark.Who) })
	if listed && len(t.Patients) == 0 {
		t.Patients, t.Others = t.Others, nil
	}
	return t, !listed || len(t.Patients) > 0
}

func (e *Entry) validateOrder() error {
	if e.Event != Care && e.Terms != nil {
		return fmt.Errorf("a %s entry has no patients, goal or allowance", e.Event)
	}
	if e.Event != Care {
		return nil
	}
	t := e.Order()
	switch {
	case e.Who == 0 && len(t.Patients) == 0:
		return errors.New("a care entry needs a character, who is the healer; or else a list of patients to buy cures for")
	case t.Target.Kind > ToHP || (t.Target.Kind == ToHP) != (t.Target.HP > 0) || slices.Contains(t.Named(), 0):
		return errors.New("the order's goal or patients are of an unknown type")
	}
	err := cmp.Or(
		values.InRange("the number of patients", len(t.Patients)+len(t.Others), 0, MaxPatients),
		values.InRange("the days to reach the goal", t.Within, 0, MaxOrderDays), values.InRange("the HP to reach", t.Target.HP, 0, MaxHP),
		values.InRange("the days of rest first", t.RestFirst, 0, MaxOrderDays),
		values.InRange("the potions allowed", t.Potions, 0, MaxHP), values.InRange("the gold allowed", t.Gold, 0, MaxGold),
		values.InRange("the number of remedies set aside", len(t.Earmarks), 0, mostEarmarks),
	)
	for _, mark := range t.Earmarks {
		err = cmp.Or(err, values.CheckName("a remedy's name", mark.Remedy), values.InRange("the count of a remedy", mark.Count, 1, MaxHP))
	}
	return err
}
