package prose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
)

const mostConsequences = 6

// Consequence is one thing that a change would do.
type Consequence struct {
	Text string
	// Grave marks a death or a new problem.
	Grave bool
}

// Consequences previews a change: deaths and new problems first, then today's states and the dates that move.
// `cause`, if there is one, starts the sentence about a date: "Casting on 14 March".
func Consequences(before, after *rules.Campaign, cause string) []Consequence {
	var deaths, others []Consequence
	t, unlisted := For(after), 0
	for _, h := range after.Roster {
		old := before.History(h.ID)
		if old == h || old == nil {
			continue
		}
		was, now := old.Forecast(after.Today), h.Forecast(after.Today)
		switch died := deathOf(h, after.Today); {
		case died < deathOf(old, after.Today):
			deaths = append(deaths, Consequence{t.death(h, died), true})
		case !changed(&was, &now):
		case len(others) >= mostConsequences:
			unlisted++
		default:
			others = append(others, Consequence{Text: Join(" ", t.todayChange(h, &was, &now), t.dateChange(h.Name, cause, &was, &now))})
		}
	}
	if len(deaths) > mostConsequences {
		deaths = append(deaths[:mostConsequences], Consequence{fmt.Sprintf("%d die in all.", len(deaths)), true})
	}
	all := slices.Concat(deaths, NewProblems(before, after))
	told := max(0, min(len(others), mostConsequences-len(all)))
	all = append(all, others[:told]...)
	unlisted += len(others) - told
	if unlisted > 0 {
		all = append(all, Consequence{Text: "HP or dates change for " + Number(unlisted) + " more."})
	}
	return all
}

// NewProblems tells the first problems that a change would make, and counts them all if it does not tell them all.
func NewProblems(before, after *rules.Campaign) []Consequence {
	const mostTold = 3
	var told []Consequence
	problems := replay.NewProblems(before.Debts, after.Debts)
	for _, h := range after.Roster {
		problems = append(problems, h.ProblemsSince(before.History(h.ID))...)
	}
	count := len(problems)
	for _, p := range problems {
		if len(told) < mostTold && p.Fault != replay.BledOvernight { // that is told as a death
			told = append(told, Consequence{"Problem: " + For(after).Problem(p), true})
		}
	}
	switch len(told) {
	case count:
		return told
	case 0:
		return []Consequence{{Count(count, "new problem") + ".", true}}
	}
	return append(told, Consequence{Count(count, "new problem") + " in all.", true})
}

// ChangesToday reports whether anyone's state today, or their dates, differ after a change.
func ChangesToday(before, after *rules.Campaign) bool {
	return slices.ContainsFunc(after.Roster, func(h *replay.History) bool {
		old := before.History(h.ID)
		return old != h && old != nil && changed(new(old.Forecast(after.Today)), new(h.Forecast(after.Today)))
	})
}

// deathOf is the day on which a character dies for good, or is dead as of today; otherwise Never.
func deathOf(h *replay.History, today calendar.Day) calendar.Day {
	for _, day := range []calendar.Day{today, calendar.Never} {
		if s := h.On(day); s.Condition == journal.Dead {
			return s.DiedOn
		}
	}
	return calendar.Never
}

func (t Formatter) death(h *replay.History, day calendar.Day) string {
	if h.On(day).Condition == journal.Dying {
		return fmt.Sprintf("%s is left dying %s, and dies without aid.", h.Name, t.When(day))
	}
	if a, dies := h.Succumbs(day - 1); dies && a.Deadline == day {
		return fmt.Sprintf("%s dies of %s %s, unless cured.", h.Name, a.Label, t.When(day))
	}
	return fmt.Sprintf("%s dies %s.", h.Name, t.When(day))
}

func changed(was, now *replay.Forecast) bool {
	return differsToday(was, now) || was.UpOn != now.UpOn || was.FullOn != now.FullOn
}

func differsToday(was, now *replay.Forecast) bool {
	return was.HP != now.HP || was.MaxHP != now.MaxHP || was.Condition != now.Condition || was.Bloodied() != now.Bloodied()
}

func (t Formatter) todayChange(h *replay.History, was, now *replay.Forecast) string {
	if !differsToday(was, now) {
		return ""
	}
	brief := func(s *replay.State) string {
		if s.Condition == journal.Dead {
			return "dead"
		}
		if s.Condition == journal.Absent {
			return "not yet joined"
		}
		text := HP(s)
		if was.Condition != now.Condition {
			text += ", " + condition(s)
		}
		if s.Bloodied() && was.Bloodied() != now.Bloodied() {
			text += ", bloodied"
		}
		return text
	}
	return fmt.Sprintf("%s today: %s (was %s).", h.Name, brief(&now.State), brief(&was.State))
}

func (t Formatter) dateChange(name, cause string, was, now *replay.Forecast) string {
	full := t.aboutDate(now.FullOn, now.Estimated)
	switch {
	case was.FullOn == now.FullOn && was.UpOn != now.UpOn:
		return fmt.Sprintf("%s is up %s (was %s).", name, t.When(now.UpOn), t.Date(was.UpOn))
	case was.FullOn == now.FullOn || now.Full() || now.UpOn == calendar.Never:
		return ""
	case now.FullOn == calendar.Never:
		return fmt.Sprintf("%s leaves %s with no date for full HP.", cmp.Or(cause, "This"), name)
	case was.Full() || was.FullOn == calendar.Never:
		return fmt.Sprintf("%s is at full HP on %s.", name, full)
	}
	if cause == "" {
		return fmt.Sprintf("%s's recovery moves from %s to %s.", name, t.Date(was.FullOn), full)
	}
	return fmt.Sprintf("%s moves %s's recovery from %s to %s.", cause, name, t.Date(was.FullOn), full)
}

// Passed sums up the time between two todays: who healed, who got up and who is fit.
func Passed(before, after *rules.Campaign) string {

	if after.Today <= before.Today {
		return "Today is " + after.Calendar.Text(after.Today) + " again. Later entries are plans now."
	}
	var died, healed, gotUp, fit, promoted []string
	for _, h := range after.Roster {
		old := before.History(h.ID)
		if old == nil {
			continue
		}
		was, now := old.BeforePlans(before.Today), h.On(after.Today)
		switch {
		case was.Condition == journal.Absent || now.Retired:
		case now.Condition == journal.Dead && was.Condition != journal.Dead:
			died = append(died, h.Name)
		case now.Full() && !was.Full():
			fit = append(fit, h.Name)
		case now.IsUp() && !was.IsUp():
			gotUp = append(gotUp, h.Name)
		}
		if !slices.Equal(now.Classes, was.Classes) && now.MaxHP > was.MaxHP {
			promoted = append(promoted, h.Name)
		}
		if gain := now.HP - max(1, was.HP); gain > 0 && was.Condition.Living() && !now.Retired {
			healed = append(healed, h.Name+" "+Signed(gain))
		}
	}
	news := Join(" ", headedList("Died", died), headedList("Up again", gotUp), headedList("Now fit", fit), headedList("A new level", promoted), headedList("Healed", healed))
	return Count(int(after.Today-before.Today), "day") + " passed. " + cmp.Or(news, "Nobody healed.")
}

// headed writes "Heading: text.", or nothing if there is no text.
func headed(heading, text string) string {
	if text == "" {
		return ""
	}
	return heading + ": " + text + "."
}

// headedList names a few characters, and counts more.
func headedList(heading string, items []string) string {
	const mostNamed = 3
	if len(items) > mostNamed {
		return headed(heading, Count(len(items), "character"))
	}
	return headed(heading, List(items, mostNamed))
}

// Saved tells what a change did, with any die that was rolled for it.
func Saved(before, after *rules.Campaign, ch rules.Change) string {
	const mostTold = 3
	if after.Today != before.Today {
		return Passed(before, after)
	}
	if len(ch.Add) > mostTold {
		return ""
	}
	var lines []string
	t := For(after)
	for i := range ch.Add {
		e := after.Entry(ch.Add[i].Moment)
		if e == nil || e.Who == 0 && !e.MovesMoney() {
			continue
		}
		lead := cmp.Or(after.NameOf(e.Who), after.AccountName(e.Account))
		if e.Day != after.Today {
			lead += ", " + t.Date(e.Day)
		}
		lines = append(lines, lead+". "+t.Entry(e, after.StepOf(e))+".")
	}
	return strings.Join(lines, "\n")
}

// Shift is a row of the table of what a change does to characters.
type Shift struct{ Name, HP, WasHP, Full, WasFull string }

// Shifts lists everyone whose state today, or whose dates, a change would alter.
func Shifts(before, after *rules.Campaign) (shifts []Shift) {
	t := For(after)
	full := func(f *replay.Forecast) string {
		switch {
		case f.Full():
			return "already"
		case f.FullOn == calendar.Never:
			return "no date"
		}
		return t.aboutDate(f.FullOn, f.Estimated)
	}
	for _, h := range after.Roster {
		if old := before.History(h.ID); old != nil && old != h {
			if was, now := old.Forecast(after.Today), h.Forecast(after.Today); changed(&was, &now) {
				shifts = append(shifts, Shift{h.Name, Vitals(&now.State), Vitals(&was.State), full(&now), full(&was)})
			}
		}
	}
	return shifts
}

// Line is a row of a table of entries.
type Line struct{ When, Who, What string }

// Recorded words entries that are in the campaign, each with its effect.
func (t Formatter) Recorded(entries []journal.Entry) []Line {
	lines := make([]Line, len(entries))
	for i := range entries {
		e := cmp.Or(t.Campaign.Entry(entries[i].Moment), &entries[i])
		lines[i] = Line{t.Date(e.Day), t.NameOf(e.Who), t.Entry(e, t.StepOf(e))}
	}
	return lines
}
