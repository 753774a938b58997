package prose

import (
	"cmp"
	"fmt"
	"math"

	"bedrest/rules/calendar"
	"bedrest/rules/care"
	"bedrest/rules/journal"
	"bedrest/rules/orders"
	"bedrest/rules/replay"
)

// FitOn writes a date with its distance: "9 Flocktime, in 26 days".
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
	given := 0
	for i := range p.Cures {
		if p.Cures[i].Source != journal.UnknownSource {
			given++
		}
	}
	gold := "no gold"
	if p.Gold > 0 {
		gold = Gold(p.Gold)
	}
	return Join(", ", cmp.Or(countIfAny(given, "cure"), "No cures"), countIfAny(p.Potions, "potion"), gold)
}

// Percent never rounds a chance to a certainty.
func Percent(chance float64) string {
	percent := int(math.Round(100 * chance))
	if chance > 0 && chance < 1 {
		percent = max(1, min(99, percent))
	}
	return Number(percent) + "%"
}

// Surely writes the date that is nine in ten sure, or what is known instead.
func (t Formatter) Surely(odds care.Odds) string {
	switch day := odds.Day(care.Sure); {
	case day == calendar.Never:
		return "No date is 90% sure"
	case odds.Chance(day) == 1:
		return "Certain by " + t.Date(day)
	default:
		return "90% sure by " + t.Date(day)
	}
}

// LeftOut says why someone cannot make it, and when they are ready after all.
func (t Formatter) LeftOut(p *care.Plan, left care.LeftOut) string {
	s, after := &left.State, p.After.History(left.Who.ID)
	var reason string
	switch left.Cause {
	case care.Dying:
		return "Dying: bind the wounds first."
	case care.Dead:
		return t.deadReason(p, left)
	case care.Afflicted:
		reason = "Still has " + Ailments(s) + ", which no care at hand lifts."
	case care.InBed:
		reason = "In bed until " + t.Date(after.Forecast(s.Day).UpOn) + "."
	case care.Away:
		reason = "Away, with no set end."
		if back := new(after.At(t.Today)).Seek((*replay.State).Treatable); back < calendar.Never {
			reason = "Away until " + t.Date(back) + "."
		}
		if s.Away() && !new(after.On(t.Today)).Away() {
			reason = "Away " + t.When(s.Day) + "."
		}
	case care.Unreached:
		reason = Join(" at ", "Short by "+Number(left.HP)+" HP, with no care to be had", s.Place) + "."
	case care.TooLittle:
		reason = "Short by " + Number(left.HP) + " HP, even with all the care that is allowed."
	case care.Crowded:
		reason = "There is not enough care in time for them and the rest."
	}
	cursor := after.At(t.Today)
	if ready := cursor.Seek(func(s *replay.State) bool { return orders.Reached(s, p.Target) }); ready < calendar.Never && ready > p.By {
		reason += " Ready " + t.When(ready) + "."
	}
	return reason
}

func (t Formatter) deadReason(p *care.Plan, left care.LeftOut) string {
	if a, dies := left.Who.Succumbs(t.Today); dies {
		return "Dies of " + a.Label + " " + t.When(a.Deadline) + ", and no care at hand lifts it."
	}
	if left.State.DiedOn > t.Today {
		return "Dies " + t.When(left.State.DiedOn) + "."
	}
	if !p.Revive {
		return "Dead."
	}
	return fmt.Sprintf("Dead. Raising takes a cleric of level %d, or a temple and its price.", replay.LevelToRaise(new(left.Who.On(t.Today))))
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
		source  journal.Source
		remedy  string
	}
	var order []kind
	count, gold := map[kind]int{}, map[kind]int{}
	for i := range cures {
		e := &cures[i]
		if e.Source == journal.UnknownSource { // it only follows from the one before
			continue
		}
		k := kind{e.Day, e.Who, e.By, e.Source, orders.RemedyName(t.SourcesOn(e.Day), e)}
		count[k]++
		gold[k] += e.Cost
		if count[k] == 1 {
			order = append(order, k)
		}
	}
	lines := make([]CareLine, len(order))
	for i, k := range order {
		lines[i] = CareLine{k.day, t.NameOf(k.who) + " drinks " + times(count[k], k.remedy)}
		if k.source != journal.Potion {
			lines[i].Text = cmp.Or(t.NameOf(k.by), "The temple") + ": " + times(count[k], k.remedy) + " on " + t.NameOf(k.who)
		}
		if gold[k] > 0 {
			lines[i].Text += ", " + Gold(gold[k])
		}
	}
	return lines
}

func times(count int, what string) string {
	if count > 1 {
		return Number(count) + " × " + what
	}
	return what
}

// StillDoomed warns of each whom a plan counts as ready, but who later dies of an affliction that it does not lift.
func StillDoomed(p *care.Plan) (warnings []string) {
	for _, id := range p.Counted {
		if h := p.After.History(id); len(h.Afflictions) > 0 {
			if a, dies := h.Succumbs(p.After.Today); dies {
				warnings = append(warnings, For(p.After).death(h, a.Deadline))
			}
		}
	}
	return warnings
}
