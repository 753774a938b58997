package prose

import (
	"fmt"
	"slices"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
	"bedrest/rules/ruleset"
)

// Ailments names the afflictions that are active: "plague and mummy rot".
func Ailments(s *replay.State) string {
	var names []string
	for _, a := range s.Afflictions() {
		if a.Covers(s.Day) {
			names = append(names, a.Label)
		}
	}
	return List(names, 3)
}

// Effects writes what an affliction does: "in bed, at most 50% of HP".
func Effects(e journal.Effects) string {
	var words []string
	add := func(has bool, text string) {
		if has {
			words = append(words, text)
		}
	}
	add(e.Bed, "in bed")
	add(e.Unfit, "unfit to play")
	add(e.NoCures, "cures give no HP")
	add(e.CapLoss > 0, fmt.Sprintf("at most %d%% of HP", 100-e.CapLoss))
	add(e.HealingLoss > 0, fmt.Sprintf("rest heals at %d%%", 100-e.HealingLoss))
	return Join(", ", words...)
}

func afflictAction(e *journal.Entry) string {
	words := []string{e.Label}
	if e.Onset > 0 {
		words = append(words, "active in "+Count(e.Onset, "day"))
	}
	if e.Amount.Set {
		words = append(words, "lasts "+Count(e.Amount.Value, "day"))
	}
	if e.Fatal > 0 {
		words = append(words, "fatal after "+Count(e.Fatal, "day"))
	}
	return Join(", ", words...)
}

// Course tells an affliction's dates and effects, as seen from a day.
func (t Formatter) Course(a *replay.Affliction, day calendar.Day) string {
	var start, end string
	if a.First > day {
		start = "Active from " + t.Date(a.First) + "."
	}
	switch {
	case a.Deadline != calendar.Never:
		end = "Kills " + t.When(a.Deadline) + " unless cured."
	case a.End != calendar.Never:
		end = "Over " + t.When(a.End) + "."
	default:
		end = "Lasts until it is lifted."
	}
	return Join(" ", start, end, Capital(Join(": ", a.Effects.Kind.String(), Effects(a.Effects)))+".", t.lore(a, day))
}

// lore adds what the campaign's list says of an affliction: who can cure it by when, and the next full moon.
func (t Formatter) lore(a *replay.Affliction, day calendar.Day) string {
	const longestSearch = 400
	listed, _ := ruleset.FindAffliction(t.Rules.On(day).Afflictions, a.Label)
	var cure string
	if last := a.Day + calendar.Day(listed.CureDays); listed.CureDays > 0 && day <= last {
		cure = fmt.Sprintf("A cleric of level %d can cure it until %s.", listed.CureLevel, t.Date(last))
	} else if listed.CureDays > 0 {
		cure = "The last day for a cure was " + t.Date(last) + "."
	}
	for next := day; listed.FollowsMoon && next < day+longestSearch; next++ {
		if slices.ContainsFunc(t.Calendar.Phases(next), func(p calendar.Phase) bool { return p.Full }) {
			return Join(" ", cure, "The moon is full "+t.When(next)+".")
		}
	}
	return cure
}

// Lifter writes one way to lift an affliction: "Brenna, cure disease".
func (t Formatter) Lifter(l edit.Lifter) string {
	if l.By == 0 {
		return "The temple: " + l.Remedy + ", " + Gold(l.Cost)
	}
	return t.NameOf(l.By) + ": " + l.Remedy + ", and the day's rest"
}

// Deadline writes a deadline without its character's name, in wordings from the fullest to the shortest.
func (t Formatter) Deadline(d rules.Deadline) []string {
	switch date := t.Date(d.Day); d.Needs {
	case rules.Raising:
		return []string{"can be raised by " + d.Caster.Name + " until " + date, "raise by " + date}
	case rules.Restoring:
		return []string{"can be restored by " + d.Caster.Name + " until " + date, "restore by " + date}
	default:
		return []string{"dies on " + date + " unless cured", "dies " + date}
	}
}

// Urgent writes a party's soonest deadline and counts the rest, or is empty.
func (t Formatter) Urgent(party rules.Party) string {
	deadlines := t.Deadlines(party, t.Today)
	if len(deadlines) == 0 {
		return ""
	}
	text := deadlines[0].Who.Name + " " + t.Deadline(deadlines[0])[0]
	return Join("; ", text, countIfAny(len(deadlines)-1, "more deadline")) + "."
}

// Reminder says what came due.
func (t Formatter) Reminder(r rules.Reminder) string {
	switch e := r.Entry; r.What {
	case rules.FellIll:
		return "Comes down with " + e.Label
	case rules.Recovered:
		return "Is over " + e.Label
	case rules.Succumbed:
		return "Dies of " + e.Label
	case rules.Trained:
		h := t.History(e.Who)
		if t.FaultOf(e) == replay.TrainingBroken {
			return "Ends training, with days missed and no level"
		}
		return "Ends training, as " + ClassAndLevel(h, new(h.Morning(r.Day)))
	case rules.UpkeepUnpaid:
		return "Upkeep takes the account below 0 gp"
	default:
		return OneLine(e.Note)
	}
}

// OutlivedDeadline tells the DM of an affliction that a handout does not let kill.
func (t Formatter) OutlivedDeadline(e *journal.Entry) string {
	return fmt.Sprintf("%s survived %s only through a secret, so in the handout it has no deadline.", t.NameOf(e.Who), e.Label)
}
