package ruleset

import (
	"reflect"
	"slices"

	"bedrest/rules/journal"
	"bedrest/rules/values"
)

// merge lays the difference between two rule sets over a third, as values.Merge does. Remedies and afflictions go by their names.
func merge(was, now *RuleSet, current RuleSet) RuleSet {
	return RuleSet{
		Recovery:    values.Merge(was.Recovery, now.Recovery, current.Recovery),
		Raising:     values.Merge(was.Raising, now.Raising, current.Raising),
		Healing:     mergeHealing(&was.Healing, &now.Healing, &current.Healing),
		Afflictions: mergeAfflictions(was.Afflictions, now.Afflictions, current.Afflictions),
	}
}

func mergeHealing(was, now, current *Healing) Healing {
	if reflect.DeepEqual(was, current) {
		return *now
	}
	name := func(r Remedy) string { return r.Name }
	merged := values.Merge(*was, *now, *current)
	merged.Potions = mergeNamed(was.Potions, now.Potions, current.Potions, name)
	merged.Lifts = mergeNamed(was.Lifts, now.Lifts, current.Lifts, func(l Lift) string { return l.Kind.String() })
	merged.Spells = mergeNamed(was.Spells, now.Spells, current.Spells, name)
	// A slot holds one cure, so a spell that was edited or added displaces any other of its level.
	edited := values.Without(merged.Spells, func(r Remedy) bool { return slices.Contains(current.Spells, r) })
	merged.Spells = values.Without(merged.Spells, func(r Remedy) bool {
		return slices.ContainsFunc(edited, func(other Remedy) bool {
			return other != r && (other.Level == r.Level || r.DruidLevel > 0 && other.DruidLevel == r.DruidLevel) && slices.Index(edited, other) > slices.Index(edited, r)
		})
	})
	merged.ClericSlots = mergeRows(was.ClericSlots, now.ClericSlots, current.ClericSlots)
	merged.DruidSlots = mergeRows(was.DruidSlots, now.DruidSlots, current.DruidSlots)
	merged.PaladinSlots = mergeRows(was.PaladinSlots, now.PaladinSlots, current.PaladinSlots)
	merged.BonusSlots = mergeRows(was.BonusSlots, now.BonusSlots, current.BonusSlots)
	return merged
}

func mergeRows(was, now, current []Slots) []Slots {
	if len(was) != len(now) {
		return now
	}
	merged := slices.Clone(current)
	for i := range min(len(now), len(merged)) {
		if was[i] != now[i] {
			merged[i] = now[i]
		}
	}
	return merged
}

func mergeAfflictions(was, now, current []Affliction) []Affliction {
	return mergeNamed(was, now, current, func(a Affliction) string { return a.Name })
}

func mergeNamed[T comparable](was, now, current []T, name func(T) string) (merged []T) {
	if slices.Equal(was, current) {
		return now
	}
	find := func(list []T, item T) int {
		return slices.IndexFunc(list, func(other T) bool { return journal.SameName(name(other), name(item)) })
	}
	for _, item := range current {
		switch before, after := find(was, item), find(now, item); {
		case after >= 0 && before >= 0:
			merged = append(merged, values.Merge(was[before], now[after], item))
		case after >= 0:
			merged = append(merged, now[after])
		case before < 0:
			merged = append(merged, item)
		}
	}
	for _, item := range now {
		if find(current, item) < 0 && !slices.Contains(was, item) {
			merged = append(merged, item)
		}
	}
	return merged
}
