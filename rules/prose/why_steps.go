package prose

import (
	"cmp"

	"bedrest/rules/journal"
	"bedrest/rules/replay"
)

// turningPoint words a step in a few words, or not at all if it leaves the recovery alone.
func turningPoint(step *replay.Step) string {
	hp := Number(step.HP)
	switch {
	case step.Entry == nil && step.RestDays > 0:
		return "joined with " + hp + " HP, " + Count(step.RestDays, "day") + " rested"
	case step.Entry == nil:
		return "joined with " + hp + " HP"
	case step.Casts || step.Fault.Voids() || step.Entry.Event == journal.RestRoll:
		return ""
	case step.Entry.Event == journal.Afflict:
		return "catches " + step.Entry.Label
	case step.Entry.Event == journal.Lift:
		return cmp.Or(step.Entry.Label, "an affliction") + " lifted"
	case step.Condition != step.From:
		return changeOfCondition(step)
	case step.Entry.Event == journal.Damage || step.Entry.Event == journal.SetHP:
		if step.HP < step.FromHP {
			return "wounded to " + hp
		}
		return "fought, and ended at " + hp
	case step.Entry.Event == journal.Drain:
		return "drained to " + hp
	case step.Entry.Event == journal.Restore:
		return "restored to " + hp
	case step.Entry.Event == journal.BedRest:
		return "bed rest set to " + Count(step.BedRest, "day")
	case step.HP == step.FromHP || step.Condition == journal.Dying:
		return ""
	}
	return gainOf(step)
}

func gainOf(step *replay.Step) string {
	switch hp := Number(step.HP); {
	case step.Entry.Planned && step.Entry.Event == journal.Heal:
		return "heal spell to about " + hp
	case step.Entry.Planned:
		return "planned cures to about " + hp
	case step.Entry.Event.IsHealing():
		return "cured to " + hp
	case step.Entry.Event == journal.SetMaxHP || step.Entry.Event == journal.SetLevel:
		return "maximum HP now " + Number(step.MaxHP)
	default:
		return "corrected to " + hp
	}
}

func changeOfCondition(step *replay.Step) string {
	hp := Number(step.HP)
	switch {
	case step.Condition == journal.Dead:
		return "dead at " + hp
	case step.Condition == journal.Dying:
		return "dying at " + hp
	case step.Condition == journal.Coma && step.From == journal.Dying:
		return "bound at " + hp
	case step.Condition == journal.Coma:
		return "fell, bound at " + hp
	case step.Condition == journal.Unconscious:
		return "knocked out"
	case step.From == journal.Dead:
		return "raised"
	case step.Entry.Event == journal.Heal:
		return "heal spell to " + hp
	case step.From.Down() && step.HP > 1:
		return "woke, then at " + hp
	case step.From.Down():
		return "woke"
	case step.IsUp():
		return "bed rest lifted"
	}
	return "sent to bed"
}
