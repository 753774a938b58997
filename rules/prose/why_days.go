package prose

import (
	"fmt"
	"strconv"
	"strings"

	"bedrest/rules/calendar"
	"bedrest/rules/dice"
	"bedrest/rules/edit"
	"bedrest/rules/replay"
	"bedrest/rules/ruleset"
)

// days words a run of days that ended alike.
func (s *story) days(c *chapter) string {
	r := c.from.Rules()
	switch {
	case c.casts:
		return Join("; ", "Tending others", countIfAny(c.cures, "cure"))
	case c.inCare() && c.reason == replay.Spoiled && c.first == c.last:
		return "In care: " + Count(c.cures, "cure")
	case c.inCare():
		return "In care: " + Count(c.cures, "cure") + ", and rest"
	}
	switch c.reason {
	case replay.InBed:
		if r.HealsInBed {
			return "Bed rest, healing as usual"
		}
		return "Bed rest: nothing heals"
	case replay.Ailing:
		return Ailments(&c.from) + ": " + Effects(c.from.Ill)
	case replay.Active:
		span, _ := s.h.SpanOn(c.first, false)
		cost := "no rest"
		switch rate := replay.ActiveRate(c.from); {
		case rate.Max() > 0:
			cost = s.daily(c, rate)
		case c.to.Day >= calendar.Never:
			cost = "no end, so no rest"
		case c.from.RestDays > 0 && r.ActivityRestarts && (r.RestoreDay > 0 || r.UsesConTerm()):
			cost = "the rest starts again"
		}
		if c.to.MaxHP > c.from.MaxHP {
			cost += ", then a level"
		}
		return ActivityKind(span.Activity) + ": " + cost
	case replay.Restored:
		if r.RestoreDay == 4*ruleset.WeekDays {
			return "Four weeks of rest restore all"
		}
		return "Day " + strconv.Itoa(r.RestoreDay) + " of rest restores all"
	case replay.Rested:
		return s.restWeek(c, r)
	default:
		return "Hurt: no rest"
	}
}

// daily writes "2 HP a day", or what the dice showed.
func (s *story) daily(c *chapter, rate dice.Dice) string {
	const mostTold = 14
	rolls := edit.RestRolls(s.h, c.first, c.last)
	switch {
	case len(rolls) > mostTold:
		return rate.String() + " HP a day, as rolled"
	case len(rolls) > 0:
		shown := make([]string, len(rolls))
		for i, roll := range rolls {
			shown[i] = roll.Amount.String()
		}
		return rate.String() + " a day, rolled " + strings.Join(shown, ", ")
	}
	return rate.String() + " HP a day"
}

func (s *story) restWeek(c *chapter, r *ruleset.RuleSet) string {
	rate := r.Rest.At(c.from.Level)
	switch {
	case c.to.Day >= calendar.Never && rate.Max() == 0:
		return "Rest alone gives nothing"
	case c.to.Day >= calendar.Never:
		return "The Con penalty takes every day of rest"
	}
	days, bonus, daysLost := int(c.last-c.first)+1, 0, 0
	for day := range days {
		added, lost := r.ConOn(c.from.RestDays+1+day, c.from.ConAdjustment())
		bonus += added
		if lost {
			daysLost++
		}
	}
	plain := Count(days, "day") + " of rest, " + s.daily(c, rate)
	week := c.from.RestDays / ruleset.WeekDays
	name := "Week " + strconv.Itoa(week+1)
	if ordinals := []string{"First", "Second", "Third", "Fourth"}; days > ruleset.WeekDays {
		name = "From week " + strconv.Itoa(week+1)
	} else if week < len(ordinals) {
		name = ordinals[week] + " week"
	}
	switch {
	case bonus == 0 && daysLost*rate.Max() == 0:
		return plain
	case rate.Count > 0 && bonus > 0:
		return fmt.Sprintf("%s, and %d for Con", plain, bonus)
	case rate.Count > 0:
		return fmt.Sprintf("%s, less %s for Con", plain, Count(daysLost, "day"))
	case bonus > 0:
		return fmt.Sprintf("%s: %d + %d for Con", name, days*rate.Bonus, bonus)
	}
	return fmt.Sprintf("%s: %d – %d for Con", name, days*rate.Bonus, daysLost*rate.Bonus)
}
