package prose

import (
	"cmp"
	"fmt"

	"bedrest/rules"
	"bedrest/rules/calendar"
)

// Fitness writes when a party is fit and who is last, under the party's name.
func (t Formatter) Fitness(party rules.Party, day calendar.Day) string {
	name := party.Name
	if name == "" && len(t.Parties(day)) > 1 {
		name = "Everyone"
	}
	name = cmp.Or(name, "Party")
	return cmp.Or(t.fitness(name, t.Campaign.Fitness(party, day), day), "Nobody to wait for.")
}

// FitDate is Fitness from today, for where the party's name already stands.
func (t Formatter) FitDate(fit rules.Fitness) string { return Capital(t.fitness("", fit, t.Today)) }

// fitness is empty for a party with no members. The date is found from `day`, and its distance counted from today.
func (t Formatter) fitness(name string, fit rules.Fitness, day calendar.Day) string {
	dying := ""
	if len(fit.Dying) > 0 { // no date holds for the whole party
		dying, name = "Dying: "+Names(fit.Dying)+".", "The others are"
	}
	switch {
	case fit.Members == len(fit.Dying) && fit.Last == nil:
		return dying
	case fit.Last == nil && dying != "":
		return dying + " The others are fit."
	case fit.Last == nil:
		return Join(" ", name, "fit: all are up at full HP.")
	case fit.On == calendar.Never && dying != "":
		return dying + " " + fit.Last.Name + " never gets the rest."
	case fit.On == calendar.Never && len(new(fit.Last.On(day)).Afflictions()) > 0:
		return Join(" ", name, "has no fit date:", fit.Last.Name, "needs a cure.")
	case fit.On == calendar.Never:
		return Join(" ", name, "has no fit date:", fit.Last.Name, "never gets the rest.")
	}
	preposition := "on"
	if fit.Estimated {
		preposition = "about"
	}
	when := fmt.Sprintf("fit %s %s, in %s.", preposition, t.Date(fit.On), Count(int(fit.On-t.Today), "day"))
	if fit.On <= t.Today {
		when = "fit " + t.When(fit.On) + "."
	}
	return Join(" ", dying, name, when, fit.Last.Name, "is last.")
}
