package edit

import (
	"cmp"
	"slices"

	"bedrest/rules"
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
	after.Label, after.Effects = journal.SequelName(a.Effects.Kind), journal.Effects{Kind: a.Effects.Kind, Unfit: true}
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
	healing := c.SourcesOn(patient.Day)
	spell, known := healing.LiftFor(a.Effects.Kind)
	level, curable := replay.LevelToLift(patient, a)
	if !curable {
		return nil
	}
	for h, s := range Attendants(c, patient) {
		if s.Classes.LevelAs(journal.Cleric) < level {
			continue
		}
		if _, slots := replay.Left(healing, h, s); known && slots.For(spell.Level, spell.DruidLevel) > 0 {
			lifters = append(lifters, Lifter{Service{By: h.ID, Source: journal.Spell}, spell.Name})
		}
		if a.Effects.Kind == journal.Disease && replay.DiseaseCuresLeft(h, s) > 0 {
			lifters = append(lifters, Lifter{Service{By: h.ID, Source: journal.Power}, ruleset.WeeklyCure})
		}
	}
	if known && healing.TempleCasts(patient.Place, spell.Level) && healing.TempleLevel(patient.Place) >= level {
		lifters = append(lifters, Lifter{Service{Source: journal.Temple, Cost: spell.Price}, spell.Name})
	}
	return lifters
}

// Lift returns the entries by which a service ends one of a state's afflictions.
func Lift(patient *replay.State, a *replay.Affliction, service Service) []journal.Entry {
	entries := replay.Lifting(patient, a)
	entries[0] = service.Giving(entries[0])
	return entries
}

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
