package prose

import (
	"cmp"
	"fmt"
	"strconv"

	"bedrest/rules/dice"
	"bedrest/rules/journal"
	"bedrest/rules/ruleset"
)

// Section is a part of the rules page.
type Section struct {
	Title      string
	Paragraphs []string
}

// Rules writes out a rule set, with each ruling marked.
func Rules(r *ruleset.RuleSet) []Section {
	return []Section{
		{"Rest", restRules(r)}, {"Wounds", woundRules(r)}, {"Down, and in bed", downRules(r)}, {"Magic", magicRules(r)}, {"Raising the dead", raisingRules(r)},
		{"Afflictions", []string{
			"One is active from the morning of its onset, and kills on the morning of its deadline. Of several at once, the harshest holds. Heal ends every disease.",
			"Ruling: rest and cures work in a sickbed. A cap on HP, or slowed healing, holds the count of continuous rest at 0.",
		}},
		{"Training and money", []string{
			"Training ends in its level on the morning after its last day, unless a day was missed. Ruling: being carried is bed rest for the bedridden, and no rest for anyone else.",
			"A cost is charged on its entry's date, unless the entry cannot apply. Ruling: upkeep falls due every 30 days.",
		}},
		{"Orders of care", []string{
			"Each day an order treats whoever is at home, in the healer's place, and short of its goal. Like a day's rest, its cures show on the next date, unless you give them now.",
			"Ruling: afflictions are lifted first, the fatal before the rest, but nobody treats one that is secret. An order never runs into debt.",
		}},
		{"Dates", []string{
			"A character's state on a date is the morning's, plus that date's entries. A day's rest shows on the next date.",
			"Up is the first date free to act, and full the first date up at maximum HP. A character can play when up, not away and not unfit. " +
				"A party is fit when all its members are up, full and not unfit, leaving out the dead, the retired and monsters.",
			"An order's dice count at their mean, and a planned cure's at their average rounded down; a date that rests on them says \"about\".",
		}},
	}
}

func restRules(r *ruleset.RuleSet) []string {
	daily := fmt.Sprintf("A day of rest heals %s HP.", r.Rest)
	if r.LightDay != (dice.Rate{}) || r.OtherDay != (dice.Rate{}) {
		daily += fmt.Sprintf(" A day of travel, being carried or casting heals %s, and one of any other activity %s.", r.LightDay, r.OtherDay)
	}
	if r.RestoreDay > 0 {
		daily += fmt.Sprintf(" Day %d of continuous rest restores all that is missing.", r.RestoreDay)
	}
	paragraphs := []string{daily, "Resting is the default. Ruling: the day of a wound, or of being raised, gives nothing. Being healed is no activity, but casting the cure is."}
	if r.RollsRest() {
		paragraphs = append(paragraphs, "A day's dice are rolled once, when it has passed, and you can retype them. The forecast takes their mean.")
	}
	switch {
	case r.RestoreDay == 0 && !r.UsesConTerm():
	case r.ActivityRestarts:
		paragraphs = append(paragraphs, "Ruling: a wound or an activity starts the count of continuous rest again. HP already regained is kept.")
	default:
		paragraphs = append(paragraphs, "A wound starts the count of continuous rest again, and an activity only pauses it. HP already regained is kept.")
	}
	if r.BonusWeek > 0 {
		paragraphs = append(paragraphs, "Ruling: a Con bonus is paid "+ConSchedule(r.BonusPaid, r.BonusWeek)+".")
	}
	if r.PenaltyWeek > 0 {
		paragraphs = append(paragraphs, "Ruling: a Con penalty of p takes the healing of p days, "+ConSchedule(r.PenaltyPaid, r.PenaltyWeek)+".")
	}
	if r.UsesConTerm() {
		paragraphs = append(paragraphs, "Ruling: the Con adjustment, unless you type one, is "+conTable(r.ConTable)+". For a fighter, paladin or ranger it is "+conTable(r.WarriorConTable)+".")
	}
	return paragraphs
}

// ConSchedule words when a Con bonus or penalty falls.
func ConSchedule(p ruleset.ConSchedule, week int) string {
	end := "start"
	if p == ruleset.EachWeekEnd || p == ruleset.OnceAtEnd {
		end = "end"
	}
	if p.Weekly() {
		return fmt.Sprintf("at the %s of each week of rest, from week %d", end, week)
	}
	return fmt.Sprintf("once, at the %s of week %d", end, week)
}

func conTable(table ruleset.ConTable) string {
	var parts []string
	from := 1
	for band, highest := range ruleset.ConBands {
		if band+1 < len(table) && table[band+1] == table[band] {
			continue
		}
		if table[band] != 0 {
			scores := strconv.Itoa(from)
			if highest > from {
				scores += " to " + strconv.Itoa(highest)
			}
			parts = append(parts, Signed(table[band])+" at "+scores)
		}
		from = highest + 1
	}
	return cmp.Or(Join(", ", parts...), "always 0")
}

func woundRules(r *ruleset.RuleSet) []string {
	bloodied := fmt.Sprintf("Bloodied is under half of maximum HP, or (ruling) under a quarter from level %d. It is only a label.", r.QuarterLevel)
	if !r.HasDying() {
		return []string{"Anyone at 0 HP or less is dead.", bloodied}
	}
	knockout := "There is no knockout at 0."
	if r.Knockout {
		knockout = "A blow to exactly 0 knocks out, once between full rests; a second leaves a character dying."
	}
	whenDown := "Ruling: a blow to someone who is down is read on the same table, so it starts the bleeding again or kills."
	if r.BlowKillsDown {
		whenDown = "Any blow kills someone who is down."
	}
	paragraphs := []string{
		fmt.Sprintf("A blow to %s or less kills. %s Anything between leaves a character dying. Henchmen, NPCs and monsters die at 0, unless you switch the dying rules on for them.",
			Number(r.BlowKillsAt), knockout),
		whenDown, bloodied,
	}
	if r.ScarChecks {
		paragraphs = append(paragraphs, fmt.Sprintf("Dying at %s or lower brings a scar check, which stays due until you answer it. Ruling: one fall brings one check.", Number(r.ScarCheckAt)))
	}
	return paragraphs
}

func downRules(r *ruleset.RuleSet) []string {
	heals := "Nothing heals during bed rest."
	if r.HealsInBed {
		heals = "Healing works during bed rest; only activity is barred."
	}
	counts := "Those days do not count as continuous rest."
	if r.BedRestCounts {
		counts = "Ruling: those days count as continuous rest."
	}
	inBed, coma := heals+" "+counts+" Ruling: the bedridden take no part in an activity, whose remaining days count once they are up.", "It brings"
	if !r.HasDying() {
		return []string{inBed}
	}
	if r.ComaRounds > 0 {
		coma = fmt.Sprintf("A coma of d6 × %d rounds follows, then", r.ComaRounds)
	}
	paragraphs := []string{
		fmt.Sprintf("The dying lose 1 HP as each round begins, and are dead at %s. Aid always works, and (ruling) no HP is lost after the round in which it begins. "+
			"%s 1 HP and %s of bed rest.", Number(r.DyingDieAt), coma, Count(r.BedRestDays, "day")),
		inBed,
		"Nobody stays down overnight: the unconscious and the comatose wake, and the dying bleed to death. Bedrest asks about aid before it lets that happen.",
	}
	if r.Knockout {
		paragraphs = append(paragraphs, knockoutRule(r))
	}
	return paragraphs
}

func knockoutRule(r *ruleset.RuleSet) string {
	text := fmt.Sprintf("The knocked out wake at 1 HP after d6 + %d rounds, or with aid. ", r.KnockoutRounds)
	if r.MagicCapPercent < 100 {
		text += fmt.Sprintf("Until a full rest, magic heals them to no more than %d%% of maximum HP (ruling: rounded down, at least 1). ", r.MagicCapPercent)
	}
	fullRest := "reaching full HP"
	if r.FullRestDays > 0 {
		fullRest = Count(r.FullRestDays, "complete day") + " of rest, in bed or not"
	}
	return text + "Ruling: a full rest is " + fullRest + ", and allows one more knockout."
}

func magicRules(r *ruleset.RuleSet) (paragraphs []string) {
	if r.HasDying() {
		paragraphs = append(paragraphs, "For the dying, a cure is aid and no more. Ruling: the unconscious wake at 1 HP and are then healed. A cure does nothing in a coma.")
	}
	if r.Uses(journal.Heal) {
		restores, ends := "the maximum less d4", "It does not end bed rest."
		if r.HealRestoresAll {
			restores = "the maximum"
		}
		if r.HealEndsBedRest {
			ends = "It ends bed rest."
		}
		paragraphs = append(paragraphs, "Ruling: the heal spell wakes anyone who is down, and raises HP to "+restores+", or to any cap that is lower. "+ends)
	}
	return append(paragraphs, "A caster must be up, or the cure has no effect. Casting is an activity, but does not take the caster away.")
}

func raisingRules(r *ruleset.RuleSet) []string {
	reach := fmt.Sprintf("Raise dead takes a cleric of level %d, and reaches back %s for each level", r.RaiseLevel, Count(r.ReachDays, "day"))
	if r.ReachAbove > 0 {
		reach += " above " + Number(r.ReachAbove)
	}
	returns, roll := "The raised return with 1 HP", ""
	if r.RaisedByLevel {
		returns += " for each level"
	}
	if r.SurvivalRoll {
		roll = "They must survive a roll against their Con."
	}
	return []string{Join(" ", reach+".", roll, returns+".", headed("In bed", BedAfterRaising(r)), headed("They lose", TollOfRaising(r)))}
}

// BedAfterRaising writes "14 days", or "1 day for each day dead", or nothing.
func BedAfterRaising(r *ruleset.RuleSet) string {
	if r.BedPerDayDead == 0 {
		return countIfAny(r.RaisedBedDays, "day")
	}
	return Join(", and ", countIfAny(r.RaisedBedDays, "day"), Count(r.BedPerDayDead, "day")+" for each day dead")
}

// TollOfRaising writes "1 Con", or "a level", or nothing.
func TollOfRaising(r *ruleset.RuleSet) string {
	var lost []string
	if r.RaisingCostsCon {
		lost = append(lost, "1 Con")
	}
	if r.RaisingCostsLevel {
		lost = append(lost, "a level")
	}
	return List(lost, len(lost))
}
