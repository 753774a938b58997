package prose

import (
	"cmp"
	"fmt"
	"math"
	"strings"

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
	gold := "no gold"
	if p.Gold > 0 {
		gold = Number(p.Gold) + " gp"
	}
	return Join(", ", Count(len(p.Cures), "cure"), cmp.Or(countIfAny(p.PotionsUsed, "potion"), "no potions"), gold)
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
	switch {
	case o.Cause == care.Afflicted:
		return fmt.Sprintf("%s still has %s. Cure it from the side panel first.", o.Who.Name, Ailments(&o.State))
	case o.Cause == care.StillInBed && o.State.Rules().HealEndsBedRest:
		return fmt.Sprintf("%s is in bed until %s, and only a heal spell ends bed rest.", o.Who.Name, t.Date(o.Until))
	case o.Cause == care.StillInBed:
		return fmt.Sprintf("%s is in bed until %s.", o.Who.Name, t.Date(o.Until))
	case o.Cause == care.OutOfReach && o.State.Away():
		return fmt.Sprintf("%s is %d HP short, and away.", o.Who.Name, o.HP)
	case o.Cause == care.OutOfReach:
		return fmt.Sprintf("%s is %d HP short, and out of a cure's reach: away, down or under the magic cap.", o.Who.Name, o.HP)
	case o.Cause == care.CannotCast && o.State.CanPlay():
		return o.Who.Name + " has no spells to give in time (a scheduled rest, or none left)."
	case o.Cause == care.CannotCast:
		return fmt.Sprintf("%s has no spells to give in time (%s).", o.Who.Name, t.Availability(o.Who, &o.State))
	}
	return fmt.Sprintf("Rest leaves the party %d HP short, and what may be spent does not cover it in time. %s", o.HP, whatWouldHelp(p))
}

func whatWouldHelp(p *care.Plan) string {
	var unused []string
	if !p.Spells {
		unused = append(unused, "the party's spells")
	}
	if !p.Potions {
		unused = append(unused, "potions")
	}
	if !p.Temple {
		unused = append(unused, "the temple")
	}
	if len(unused) == 0 {
		return "More gold, potions or temple castings would help."
	}
	return "Try allowing " + strings.Join(unused, " or ") + "."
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
		count[k]++
		if count[k] == 1 {
			order = append(order, e)
		}
		gold[k] += e.Cost
	}
	lines := make([]CareLine, len(order))
	for i, e := range order {
		k := kind{e.Day, e.Who, e.By, e.Label}
		what, price := e.Label, ""
		if count[k] > 1 {
			what = Number(count[k]) + " × " + what
		}
		if gold[k] > 0 {
			price = ", " + Number(gold[k]) + " gp"
		}
		lines[i].Day = e.Day
		if e.Source == journal.Potion {
			lines[i].Text = t.NameOf(e.Who) + " drinks " + what
		} else {
			lines[i].Text = cmp.Or(t.NameOf(e.By), "The temple") + ": " + what + " on " + t.NameOf(e.Who) + price
		}
	}
	return lines
}
