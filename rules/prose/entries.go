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

// Entry writes an entry and its effect: "Ogre's club: 7 damage, 5 to –2, dying". One about no character has no step.
func (t Formatter) Entry(e *journal.Entry, step *replay.Step) string {
	note := OneLine(e.Note)
	switch {
	case e.Event == journal.Note:
		return Join(" ", cmp.Or(note, "An empty note"), t.price(e))
	case e.Event == journal.Game:
		return Join(". ", Join(" ", t.action(e), t.price(e)), note)
	case step != nil && step.Casts:
		return fmt.Sprintf("Casts %s on %s", cmp.Or(e.Label, e.Event.Spec().Name), t.NameOf(e.Who))
	}
	text := t.action(e)
	if !e.Event.IsHealing() {
		text = Join(" ", text, t.price(e))
	}
	if step != nil {
		text = Join(", ", text, Effect(step))
	}
	if note == "" {
		return Capital(text)
	}
	return note + ": " + text
}

// action says what an entry records.
//
//nolint:gocyclo // one case for each event
func (t Formatter) action(e *journal.Entry) string {
	switch amount := e.Amount.Value; e.Event {
	case journal.Damage:
		return strconv.Itoa(amount) + " damage"
	case journal.Rounds:
		return Count(e.Amount.Or(1), "round")
	case journal.Cure, journal.Heal:
		return t.Remedy(e)
	case journal.Activity:
		return activityAction(e)
	case journal.Rest:
		return restAction(e)
	case journal.SetHP:
		return "fighting"
	case journal.Correct:
		return "HP corrected"
	case journal.BedRest:
		return bedRestAction(amount)
	case journal.SetMaxHP:
		return "maximum HP now " + Number(amount)
	case journal.SetCon:
		return "Con now " + Number(amount)
	case journal.SetLevel:
		return levelAction(e)
	case journal.SetClass:
		return "now " + e.Label
	case journal.SetWis:
		return "Wis now " + Number(amount)
	case journal.SetPlace:
		return "now at " + cmp.Or(e.Label, "no place")
	case journal.Drain:
		return Join(" as ", "drained of a level", e.Label) + " and " + Number(amount) + " HP"
	case journal.Afflict:
		return afflictAction(e)
	case journal.Lift:
		return Join(" ", cmp.Or(e.Label, "an affliction")+" lifted", t.giver(e))
	case journal.Restore:
		return Join(" ", "restoration", t.giver(e))
	case journal.Gold, journal.Potions, journal.Upkeep:
		return t.moneyAction(e)
	case journal.Game:
		return GameName(e) + ", " + Count(e.Amount.Or(1), "day")
	case journal.Scar:
		return scarAction(e)
	case journal.JoinParty:
		return partyAction(e)
	case journal.RestRoll:
		return "rolled " + Number(amount) + " for the day's rest"
	case journal.Care:
		return t.orderAction(e)
	case journal.Aid:
		return "aid"
	case journal.FailedRaise:
		return Join(" ", "a failed raising", t.giver(e))
	case journal.Raise:
		return Join(" ", "raised", t.giver(e))
	case journal.Note, journal.Retire, journal.Unretire:
		return e.Event.Spec().Title
	}
	return ""
}

func activityAction(e *journal.Entry) string {
	what := e.Activity.String()
	if e.Activity == journal.OtherActivity {
		what = "busy"
	}
	switch {
	case e.Label == "":
	case e.Activity.IsJourney():
		what += " to " + e.Label
	case e.Gain.Set:
		what += " as " + e.Label
	default:
		what += " at " + e.Label
	}
	if e.Amount.Set {
		what += " for " + Count(e.Amount.Value, "day")
	} else {
		what += " with no set end"
	}
	if e.Starts != journal.NoGoal {
		what += " once " + e.Starts.String()
	}
	if e.Gain.Set {
		what += ", to gain a level and " + Number(e.Gain.Value) + " HP"
	}
	return what
}

func levelAction(e *journal.Entry) string {
	if e.Gain.Set {
		return Join(" as ", "gains a level", e.Label) + " and " + Number(e.Gain.Value) + " HP"
	}
	return Join(" as ", "now level "+e.Amount.String(), e.Label)
}

func restAction(e *journal.Entry) string {
	if e.Amount.Set {
		return "rest for " + Count(e.Amount.Value, "day")
	}
	return Join(" until ", "rest", e.Goal.String())
}

func bedRestAction(days int) string {
	if days == 0 {
		return "bed rest lifted"
	}
	return "bed rest set to " + Count(days, "day")
}

func scarAction(e *journal.Entry) string {
	if e.Note == "" {
		return "scar check: no scar"
	}
	return "scar"
}

func partyAction(e *journal.Entry) string {
	if e.Label == "" {
		return "leaves the party"
	}
	return "joins " + e.Label
}

// Remedy writes a cure: "cure light wounds by Brenna, 6 on 1d8".
func (t Formatter) Remedy(e *journal.Entry) string {
	name := remedyName(e)
	if e.Planned {
		name = "planned " + name
	}
	name = Join(" ", name, t.giver(e), t.price(e))
	switch {
	case e.Event == journal.Heal && (e.Roll == 0 || t.Rules.On(e.Day).HealRestoresAll):
		return name
	case e.Event == journal.Heal:
		return fmt.Sprintf("%s, %d on the d4", name, e.Roll)
	case !e.Amount.Set:
		return name + ", " + e.Dice.String()
	case e.Dice.Count > 0:
		return fmt.Sprintf("%s, %d on %s", name, e.Amount.Value, e.Dice)
	}
	return fmt.Sprintf("%s for %d", name, e.Amount.Value)
}

// giver writes "by Brenna" or "at the temple".
func (t Formatter) giver(e *journal.Entry) string {
	var words []string
	if e.By != 0 {
		words = append(words, "by "+t.NameOf(e.By))
	}
	if e.Source == journal.Temple {
		words = append(words, "at the temple")
	}
	return Join(" ", words...)
}

func remedyName(e *journal.Entry) string {
	switch {
	case e.Label != "":
		return e.Label
	case e.Event == journal.Heal:
		return "heal spell"
	case e.Source == journal.Potion:
		return "potion"
	}
	return "cure"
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
	case step.HP != step.FromHP && step.Entry.Unrolled() && step.HP > 1:
		return Number(step.FromHP) + " to about " + Number(step.HP)
	case step.HP != step.FromHP:
		return Number(step.FromHP) + " to " + Number(step.HP)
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
	case step.Condition == journal.Coma && step.Entry.Roll == 0:
		return "in a coma"
	case step.Condition == journal.Unconscious && step.Entry.Roll == 0:
		return "knocked out"
	case step.Condition.Down():
		return fmt.Sprintf("%s (%d on the d6)", condition(&step.State), step.Entry.Roll)
	case step.From.Down() && step.Condition == journal.Up:
		return "awake"
	case step.From.Down() && step.Condition == journal.Bedridden:
		return "awake, " + condition(&step.State)
	}
	return condition(&step.State)
}

// Outcome previews a step: "5 to –2: dying, dead in 8 rounds unaided".
func Outcome(step *replay.Step) string {
	if step.Fault.Voids() {
		return "No effect. " + step.Fault.String()
	}
	became := ""
	switch {
	case step.Condition == journal.Dying:
		became = condition(&step.State)
	case step.Condition != step.From:
		became = arrival(step)
	case step.Bloodied() && step.IsUp():
		became = "bloodied"
	}
	return Capital(Join(": ", hpChange(step), became))
}

// Problem writes a problem on one line.
func (t Formatter) Problem(p replay.Problem) string {
	return fmt.Sprintf("%s, %s, %s: %s", t.Date(p.Day), t.Subject(p), p.Entry.Event, p.Fault)
}

// Subject names whom a problem concerns: its character, or else its account.
func (t Formatter) Subject(p replay.Problem) string {
	return cmp.Or(t.NameOf(p.Who), t.AccountName(p.Entry.Account))
}

// Aided says where aid would leave someone who was bleeding.
func Aided(b edit.Bleeding, entries []journal.Entry) string {
	s := b.State
	for i := range entries {
		s.Apply(&entries[i])
	}
	text := fmt.Sprintf("%s is bound at %s, and lives", b.Who.Name, Number(s.HP))
	if s.ScarDue {
		text += ", with a scar check due"
	}
	return text + "."
}

// Survival notes how an attempt to raise someone went.
func Survival(roll values.Optional, chance int, failed bool) string {
	text := "Survived"
	if failed {
		text = "Did not survive being raised"
	}
	if roll.Set {
		text += fmt.Sprintf(", %d on the d100 against %d", roll.Value, chance)
	}
	return text
}

// EntryName names an entry in the name of a change: "damage for Aldric".
func (t Formatter) EntryName(e *journal.Entry) string {
	if e.Event == journal.Game {
		return "game " + Number(e.Game)
	}
	return Join(" for ", strings.ReplaceAll(e.Event.String(), "hp", "HP"), t.NameOf(e.Who))
}
