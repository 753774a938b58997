package ruleset

import (
	"slices"

	"bedrest/rules/dice"
	"bedrest/rules/journal"
)

// Offer is so many of one remedy a day.
type Offer struct {
	Remedy
	Source journal.Source
	Count  int
}

// Offers lists what a character can cure in a day, if every slot of a remedy's level goes to it.
func (h Sources) Offers(who journal.CharacterID, classes journal.Classes, wis int) []Offer {
	var offers []Offer
	slots := h.SlotsOf(classes, wis)
	for _, spell := range h.Spells {
		if count := slots.For(spell.Level, spell.DruidLevel); count > 0 {
			offers = append(offers, Offer{spell.CastAt(classes.LevelAs(journal.Cleric | journal.Druid | journal.Paladin)), journal.Spell, count})
		}
	}
	if hp := min(journal.MaxHP, classes.LevelAs(journal.Paladin)*h.HandsPerLevel); hp > 0 {
		offers = append(offers, Offer{Remedy{Name: "laying on hands", Dice: dice.Dice{Bonus: hp}}, journal.Power, 1})
	}
	for _, cure := range h.DailyCures {
		if cure.Who == who {
			offers = append(offers, Offer{cure.Remedy, journal.Power, cure.PerDay})
		}
	}
	return offers
}

// CasterSlots is one character's spells for a day. A slot holds one remedy of its level.
type CasterSlots struct{ cleric, druid Slots }

// SlotsOf counts a paladin's slots with a cleric's, since their spells are of the same levels.
func (h *Healing) SlotsOf(classes journal.Classes, wis int) CasterSlots {
	bonus := slotRow(h.BonusSlots, wis-FirstBonusWis)
	slots := CasterSlots{
		cleric: slotRow(h.ClericSlots, classes.LevelAs(journal.Cleric)-1).withBonus(bonus),
		druid:  slotRow(h.DruidSlots, classes.LevelAs(journal.Druid)-1).withBonus(bonus),
	}
	for i, count := range slotRow(h.PaladinSlots, classes.LevelAs(journal.Paladin)-1) {
		slots.cleric[i] += count
	}
	return slots
}

// For counts the slots that can hold a spell.
func (s *CasterSlots) For(level, druidLevel int) int {
	return s.cleric.of(level) + s.druid.of(druidLevel)
}

// Use empties one such slot, if there is one.
func (s *CasterSlots) Use(level, druidLevel int) {
	if s.cleric.of(level) > 0 {
		s.cleric[level-1]--
	} else if s.druid.of(druidLevel) > 0 {
		s.druid[druidLevel-1]--
	}
}

func slotRow(table []Slots, index int) Slots {
	if index < 0 || len(table) == 0 {
		return Slots{}
	}
	return table[min(index, len(table)-1)]
}

// withBonus adds bonus spells to the levels that the caster has reached.
func (s Slots) withBonus(bonus Slots) Slots {
	for i := range s {
		if s[i] > 0 {
			s[i] += bonus[i]
		}
	}
	return s
}

func (s Slots) of(spellLevel int) int {
	if spellLevel == 0 {
		return 0
	}
	return s[spellLevel-1]
}

// TopSpellLevel is the highest level of spell that a cleric of a level has, or 0.
func (h *Healing) TopSpellLevel(clericLevel int) (top int) {
	for i, count := range slotRow(h.ClericSlots, clericLevel-1) {
		if count > 0 {
			top = i + 1
		}
	}
	return top
}

// TempleSpells lists the cures as a temple sells them. Ruling: each is cast by the lowest cleric who has it.
func (h *Healing) TempleSpells() []Remedy {
	spells := make([]Remedy, len(h.Spells))
	for i, spell := range h.Spells {
		lowest := slices.IndexFunc(h.ClericSlots, func(slots Slots) bool { return slots.of(spell.Level) > 0 })
		spells[i] = spell.CastAt(max(1, lowest+1))
	}
	return spells
}
