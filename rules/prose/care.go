package prose

import (
	"cmp"
	"fmt"
	"math"

	"bedrest/rules/calendar"
	"bedrest/rules/care"
	"bedrest/rules/journal"
)

// FitOn writes a fit date with its distance: "9 Flocktime, in 26 days".
func (t Formatter) FitOn(day calendar.Day) string {
	switch day {
	case calendar.Never:
		return "Never"
	case t.Today:
		return "Today"
	}
	return t.Date(day) + ", " + Distance(day, t.Today)
}

// Spending writes what a plan uses: "7 cures, 2 potions, 350 gp".
func Spending(p *care.Plan) string {
	if len(p.Cures) == 0 {
		return "No cures, no gold"
	}
	return Join(", ", Count(len(p.Cures), "cure"), either(p.PotionsUsed > 0, Count(p.PotionsUsed, "potion"), "no potions"), either(p.Gold > 0, Number(p.Gold)+" gp", "no gold"))
}

// Percent never rounds a chance to a certainty.
func Percent(chance float64) string {
	percent := int(math.Round(100 * chance))
	if chance > 0 && chance < 1 {
		percent = max(1, min(99, percent))
	}
	return Number(percent) + "%"
}

// Obstacle says what stands in a plan's way, and what might help.
func (t Formatter) Obstacle(p *care.Plan, o care.Obstacle) string {
	switch o.Cause {
	case care.StillInBed:
		return fmt.Sprintf("%s is in bed until %s%s.", o.Who.Name, t.Date(o.Until), only(o.State.Rules().HealEndsBedRest, ", and only a heal spell ends bed rest"))
	case care.OutOfReach:
		return fmt.Sprintf("%s is %d HP short, and %s.", o.Who.Name, o.HP, either(o.State.Away(), "away", "out of a cure's reach: away, down or under the magic cap"))
	case care.CannotCast:
		return fmt.Sprintf("%s has no spells to give in time (%s).", o.Who.Name, cmp.Or(only(o.State.CanPlay(), "a scheduled rest, or none left"), t.Availability(o.Who, &o.State)))
	default:
		more := Join(" or ", only(!p.Spells, "the party's spells"), only(!p.Potions, "potions"), only(!p.Temple, "the temple"))
		return fmt.Sprintf("Rest leaves the party %d HP short, and what may be spent does not cover it in time. %s", o.HP,
			either(more != "", "Try allowing "+more+".", "More gold, potions or temple castings would help."))
	}
}

// CareLine is a run of like cures on one day.
type CareLine struct {
	Day  calendar.Day
	Text string
}

// Care writes who casts what on whom: "Brenna: 3 × cure light wounds on Dagna".
func (t Formatter) Care(cures []journal.Entry) []CareLine {
	type kind struct {
		day     calendar.Day
		who, by journal.CharacterID
		label   string
	}
	var order []*journal.Entry
	count, gold := map[kind]int{}, map[kind]int{}
	for i := range cures {
		e := &cures[i]
		k := kind{e.Day, e.Who, e.By, e.Label}
		if count[k]++; count[k] == 1 {
			order = append(order, e)
		}
		gold[k] += e.Cost
	}
	lines := make([]CareLine, len(order))
	for i, e := range order {
		k := kind{e.Day, e.Who, e.By, e.Label}
		what := only(count[k] > 1, Number(count[k])+" × ") + e.Label
		if lines[i].Day = e.Day; e.Source == journal.Potion {
			lines[i].Text = t.NameOf(e.Who) + " drinks " + what
		} else {
			lines[i].Text = cmp.Or(t.NameOf(e.By), "The temple") + ": " + what + " on " + t.NameOf(e.Who) + only(gold[k] > 0, ", "+Number(gold[k])+" gp")
		}
	}
	return lines
}
