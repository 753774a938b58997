package prose

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
	"bedrest/rules/values"
)

// Entry writes an entry and its effect: "Ogre's club: 7 damage, 5 to –2, dying". A note on a day has no step.
func (t Formatter) Entry(e *journal.Entry, step *replay.Step) string {
	note := OneLine(e.Note)
	if e.Event == journal.Note || step == nil {
		return cmp.Or(note, "An empty note")
	}
	if step.Casts {
		return fmt.Sprintf("Casts %s on %s", cmp.Or(e.Label, e.Event.String()), t.NameOf(e.Who))
	}
	text := Join(", ", t.action(e), Effect(step))
	if note == "" {
		return Capital(text)
	}
	return note + ": " + text
}

// action says what an entry records.
func (t Formatter) action(e *journal.Entry) string {
	switch amount := e.Amount.Value; e.Event {
	case journal.Damage:
		return strconv.Itoa(amount) + " damage"
	case journal.Rounds:
		return Count(e.Amount.Or(1), "round")
	case journal.Cure, journal.Heal:
		return t.Remedy(e)
	case journal.Activity:
		return Join(" ", only(e.Activity == journal.OtherActivity, "busy")+only(e.Activity != journal.OtherActivity, e.Activity.String()),
			cmp.Or(only(e.Amount.Set, "for "+Count(amount, "day")), "with no set end"))
	case journal.Rest:
		return Join(" ", "rest", only(e.Amount.Set, "for "+Count(amount, "day")), only(e.Goal != journal.NoGoal, "until "+e.Goal.String()))
	case journal.SetHP:
		return "fighting"
	case journal.Correct:
		return "HP corrected"
	case journal.BedRest:
		return cmp.Or(only(amount == 0, "bed rest lifted"), "bed rest set to "+Count(amount, "day"))
	case journal.SetMaxHP:
		return "maximum HP now " + Number(amount)
	case journal.SetCon:
		return "Con now " + Number(amount)
	case journal.SetLevel:
		return "now level " + Number(amount)
	case journal.Scar:
		return cmp.Or(only(e.Note == "", "scar check: no scar"), "scar")
	case journal.JoinParty:
		return cmp.Or(only(e.Label == "", "leaves the party"), "joins "+e.Label)
	case journal.Aid:
		return "aid"
	case journal.Raise:
		return "raised"
	case journal.Note, journal.Retire, journal.Unretire:
		return e.Event.Spec().Title
	}
	return ""
}

// Remedy writes a cure: "cure light wounds by Brenna, 6 on 1d8".
func (t Formatter) Remedy(e *journal.Entry) string {
	name := cmp.Or(e.Label, only(e.Event == journal.Heal, "heal spell"), only(e.Source == journal.Potion, "potion"), "cure")
	name = Join(" ", only(e.Planned, "planned"), name, only(e.By != 0, "by "+t.NameOf(e.By)), only(e.Source == journal.Temple, "at the temple"),
		only(e.Cost > 0, "("+strconv.Itoa(e.Cost)+" gp)"))
	switch {
	case e.Event == journal.Heal:
		return Join(", ", name, only(e.Roll > 0, Number(e.Roll)+" on the d4"))
	case !e.Amount.Set:
		return name + ", " + e.Dice.String()
	case e.Dice.Count > 0:
		return fmt.Sprintf("%s, %d on %s", name, e.Amount.Value, e.Dice)
	}
	return fmt.Sprintf("%s for %d", name, e.Amount.Value)
}

// Effect writes what a step did: "5 to –2, dying".
func Effect(step *replay.Step) string {
	if step.Fault.Voids() {
		return "no effect"
	}
	became := ""
	if step.Condition != step.From {
		became = arrival(step)
	}
	return Join(", ", hpChange(step), became)
}

func hpChange(step *replay.Step) string {
	switch limit, capped := step.MagicCap(); {
	case step.Entry.Event.IsHealing() && capped && step.HP >= limit:
		return fmt.Sprintf("%s to %s (the magic cap is %d)", Number(step.FromHP), Number(step.HP), limit)
	case step.HP != step.FromHP:
		return Number(step.FromHP) + " to " + only(step.Entry.Unrolled() && step.HP > 1, "about ") + Number(step.HP)
	case step.Entry.Event == journal.SetHP || step.Entry.Event.IsHealing() && step.From.Conscious():
		return "still at " + Number(step.HP)
	}
	return ""
}

// arrival says what condition a step brought on, with the die that set its length.
func arrival(step *replay.Step) string {
	switch {
	case step.Condition == journal.Dying:
		return "dying"
	case step.Condition.Down() && step.Entry.Roll == 0:
		return cmp.Or(only(step.Condition == journal.Coma, "in a coma"), "knocked out")
	case step.Condition.Down():
		return fmt.Sprintf("%s (%d on the d6)", condition(&step.State), step.Entry.Roll)
	case step.From.Down() && step.Condition.Conscious():
		return Join(", ", "awake", only(step.Condition == journal.Bedridden, condition(&step.State)))
	}
	return condition(&step.State)
}

// Outcome previews a step: "5 to –2: dying, dead in 8 rounds unaided".
func Outcome(step *replay.Step) string {
	if step.Fault.Voids() {
		return "No effect. " + step.Fault.String()
	}
	became := only(step.Bloodied() && step.IsUp(), "bloodied")
	if step.Condition == journal.Dying {
		became = condition(&step.State)
	} else if step.Condition != step.From {
		became = arrival(step)
	}
	return Capital(Join(": ", hpChange(step), became))
}

// Problem writes a problem on one line.
func (t Formatter) Problem(p replay.Problem) string {
	return fmt.Sprintf("%s, %s, %s: %s", t.Date(p.Entry.Day), t.NameOf(p.Who), p.Entry.Event, p.Fault)
}

// Aided says where aid would leave someone who was bleeding.
func Aided(b edit.Bleeding, entries []journal.Entry) string {
	s := b.State
	for i := range entries {
		s.Apply(&entries[i])
	}
	return fmt.Sprintf("%s is bound at %s, and lives%s.", b.Who.Name, Number(s.HP), only(s.ScarDue, ", with a scar check due"))
}

// Survival notes how an attempt to raise someone went.
func Survival(roll values.Optional, chance int, failed bool) string {
	return Join(", ", either(failed, "Did not survive being raised", "Survived"), only(roll.Set, fmt.Sprintf("%d on the d100 against %d", roll.Value, chance)))
}

// EntryName names an entry in the name of a change: "damage for Aldric".
func (t Formatter) EntryName(e *journal.Entry) string {
	return Join(" for ", strings.ReplaceAll(e.Event.String(), "hp", "HP"), t.NameOf(e.Who))
}
