package ruleset

import (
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
func (h *Healing) Offers(who journal.CharacterID, classes journal.Classes, wis int) []Offer {
	var offers []Offer
	bonus, paladinLevel := slotRow(h.BonusSlots, wis-FirstBonusWis), classes.LevelAs(journal.Paladin)
	cleric := slotRow(h.ClericSlots, classes.LevelAs(journal.Cleric)-1).withBonus(bonus)
	druid := slotRow(h.DruidSlots, classes.LevelAs(journal.Druid)-1).withBonus(bonus)
	paladin := slotRow(h.PaladinSlots, paladinLevel-1)
	for _, spell := range h.Spells {
		if count := cleric.of(spell.Level) + paladin.of(spell.Level) + druid.of(spell.DruidLevel); count > 0 {
			offers = append(offers, Offer{spell, journal.Spell, count})
		}
	}
	if hp := min(journal.MaxHP, paladinLevel*h.HandsPerLevel); hp > 0 {
		offers = append(offers, Offer{Remedy{Name: "laying on hands", Dice: dice.Dice{Bonus: hp}}, journal.Power, 1})
	}
	for _, cure := range h.DailyCures {
		if cure.Who == who {
			offers = append(offers, Offer{cure.Remedy, journal.Power, cure.PerDay})
		}
	}
	return offers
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
