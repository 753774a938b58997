package edit

import (
	"cmp"
	"slices"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/dice"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
	"bedrest/rules/ruleset"
)

// Afflict completes an entry from an affliction's dice, and adds any milder illness that follows it.
func Afflict(e journal.Entry, a ruleset.Affliction, total func(dice.Dice) int) []journal.Entry {
	e.Label, e.Effects, e.Onset = a.Name, a.Effects, a.Onset.Total(total)
	if !a.Lasts.IsBlank() {
		e = e.WithAmount(max(1, a.Lasts.Total(total)))
	}
	if !a.Fatal.IsBlank() {
		e.Fatal = max(1, a.Fatal.Total(total))
	}
	if a.ThenUnfit.IsBlank() || !e.Amount.Set {
		return []journal.Entry{e}
	}
	after := journal.NewEntry(e.Day, e.Who, journal.Afflict).WithAmount(max(1, a.ThenUnfit.Total(total)))
	after.Label, after.Effects = sequelName(a.Effects.Kind), journal.Effects{Kind: a.Effects.Kind, Unfit: true}
	after.Onset, after.Secret, after.Game = min(journal.MaxDays, e.Onset+e.Amount.Value), e.Secret, e.Game
	return []journal.Entry{e, after}
}

// Lifter is one way to lift an affliction.
type Lifter struct {
	Service
	// Remedy names the spell or the power.
	Remedy string
}

// Lifters lists who, in the patient's place, can lift an affliction on the day of their state. The temple is last.
func Lifters(c *rules.Campaign, patient *replay.State, a *replay.Affliction) (lifters []Lifter) {
	healing := &c.Settings.Healing
	spell, known := healing.LiftFor(a.Effects.Kind)
	listed, _ := ruleset.FindAffliction(c.Settings.Afflictions, a.Label)
	if listed.CureDays > 0 && patient.Day > a.Day+calendar.Day(listed.CureDays) {
		return nil
	}
	for _, h := range c.Roster {
		s := h.On(patient.Day)
		nearby := s.Away() == patient.Away() && (s.Place == "" || patient.Place == "" || journal.SameName(s.Place, patient.Place))
		if !s.IsUp() || !nearby || !(rules.Party{}).WaitsFor(&s) || s.Classes.LevelAs(journal.Cleric) < listed.CureLevel {
			continue
		}
		if slots := replay.SlotsLeft(healing, h, &s); known && slots.For(spell.Level, spell.DruidLevel) > 0 {
			lifters = append(lifters, Lifter{Service{By: h.ID, Source: journal.Spell}, spell.Name})
		}
		if a.Effects.Kind == journal.Disease && replay.DiseaseCuresLeft(h, &s) > 0 {
			lifters = append(lifters, Lifter{Service{By: h.ID, Source: journal.Power}, "a paladin's weekly cure"})
		}
	}
	if known {
		lifters = append(lifters, Lifter{Service{Source: journal.Temple, Cost: spell.Price}, spell.Name})
	}
	return lifters
}

// Lift returns the entries that end one of a state's afflictions that day, and with it any milder illness that was to follow.
func Lift(patient *replay.State, a *replay.Affliction, service Service) []journal.Entry {
	lift := func(lifted *replay.Affliction) journal.Entry {
		e := journal.NewEntry(patient.Day, lifted.Who, journal.Lift)
		e.Label, e.Effects.Kind, e.Secret = lifted.Label, lifted.Effects.Kind, lifted.Secret
		return e
	}
	entries := []journal.Entry{service.Giving(lift(a))}
	for _, next := range patient.Afflictions() {
		if IsSequel(a.Entry, next.Entry) {
			entries = append(entries, lift(&next))
		}
	}
	return entries
}

// IsSequel reports whether an entry is the milder illness that was recorded to follow an affliction.
func IsSequel(first, next *journal.Entry) bool {
	return first.Event == journal.Afflict && next.Event == journal.Afflict && next.Who == first.Who && next.Day == first.Day &&
		first.Amount.Set && next.Onset == first.Onset+first.Amount.Value && next.Label == sequelName(first.Effects.Kind)
}

func sequelName(kind journal.AfflictionKind) string { return "mild " + kind.String() }

// Succumbing lists the afflictions that kill as a change moves today on, the soonest first.
func Succumbing(before, after *rules.Campaign) (found []replay.Affliction) {
	for _, h := range after.Roster {
		if a, dies := h.Succumbs(before.Today); dies && a.Deadline <= after.Today {
			found = append(found, a)
		}
	}
	slices.SortStableFunc(found, func(a, b replay.Affliction) int { return cmp.Compare(a.Deadline, b.Deadline) })
	return found
}
