package prose

import (
	"fmt"
	"slices"
	"strings"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
)

var (
	activityVerbs = [...]string{
		journal.OtherActivity: "busy", journal.Adventuring: "adventuring", journal.Travel: "travelling",
		journal.Training: "training", journal.Casting: "casting", journal.Carried: "being carried",
	}
	kindWords = [...]string{journal.PC: "Player character", journal.Henchman: "Henchman", journal.NPC: "NPC", journal.Monster: "Monster"}
)

// ActivityKind names a type of activity.
func ActivityKind(kind journal.ActivityKind) string {
	if kind == journal.OtherActivity {
		return "Activity"
	}
	return Capital(kind.String())
}

// Status writes a state in a few words: "In bed, 5 more days".
func (t Formatter) Status(h *replay.History, s *replay.State) string {
	switch s.Condition {
	case journal.Absent:
		return "Joins " + t.Date(h.Joined)
	case journal.Dead:
		return "Dead"
	case journal.Dying:
		return "Dying, " + Count(s.RoundsLeft(), "round") + " left"
	case journal.Unconscious:
		return "Knocked out, " + Count(s.RoundsLeft(), "round")
	case journal.Coma:
		return "In a coma"
	case journal.Bedridden:
		if s.BedRest == 0 {
			return "In bed with " + Ailments(s)
		}
		if span, _ := h.SpanOn(s.Day, false); span.Activity == journal.Carried {
			return "Carried, " + Count(s.BedRest, "day") + " in bed"
		}
		return "In bed, " + Count(s.BedRest, "more day")
	case journal.Up:
	}
	words := []string{Ailments(s)}
	if s.Retired {
		words = append(words, "retired")
	} else if s.Full() && words[0] == "" {
		words = append(words, "fit")
	}
	if s.Bloodied() {
		words = append(words, "bloodied")
	}
	return Capital(Join(", ", append(words, t.doing(h, s))...))
}

// doing says how someone who is up spends the day, unless they are fit and idle.
func (t Formatter) doing(h *replay.History, s *replay.State) string {
	switch span, busy := h.SpanOn(s.Day, false); {
	case busy && s.Day == t.Today && justBack(h, s):
		return "just back"
	case busy && s.Busy():
		return activityVerbs[span.Activity]
	case slices.ContainsFunc(h.Orders, func(order replay.Span) bool { return order.Covers(s.Day) }) && !s.Hurt:
		return "tending"
	case s.Full() || Ailments(s) != "":
		return ""
	case s.Hurt && s.Day == t.Today:
		return "hurt today"
	case s.Hurt:
		return "hurt that day"
	}
	return "resting"
}

// Outlook writes when a character is back, in wordings from the fullest to the shortest.
func (t Formatter) Outlook(f *replay.Forecast) []string {
	healing := t.healingOutlook(f)
	deadline, pressing := t.DeadlineOf(t.History(f.Character().ID), f.Day)
	switch {
	case pressing && deadline.Needs == rules.Raising:
		return append([]string{healing[0] + "; " + t.Deadline(deadline)[1]}, t.Deadline(deadline)[1])
	case pressing:
		return t.Deadline(deadline)
	}
	if f.CanPlayOn == f.UpOn || f.Condition == journal.Absent || justBack(t.History(f.Character().ID), &f.State) {
		return healing
	}
	plays := "plays " + t.Date(f.CanPlayOn)
	if f.CanPlayOn == calendar.Never {
		plays = "no date to play"
	}
	if f.Full() {
		return []string{plays}
	}
	return []string{plays + ", " + healing[len(healing)-1], plays}
}

func (t Formatter) healingOutlook(f *replay.Forecast) []string {
	full := "full " + t.aboutDate(f.FullOn, f.Estimated)
	switch {
	case f.Condition == journal.Absent, f.Full():
		return []string{""}
	case f.UpOn == calendar.Never && f.Condition == journal.Dead:
		return []string{fmt.Sprintf("Died %s, %s", t.Date(f.DiedOn), Distance(f.DiedOn, t.Today))}
	case f.UpOn == calendar.Never && f.Condition == journal.Dying:
		return []string{"needs aid"}
	case f.UpOn == calendar.Never:
		return []string{"never up again"}
	case f.FullOn == calendar.Never:
		full = "no date for full HP"
	case f.IsUp() && f.FullOn > t.Today:
		return []string{full + " (" + Count(int(f.FullOn-t.Today), "day") + ")", full}
	}
	if f.IsUp() {
		return []string{full}
	}
	return []string{"up " + t.Date(f.UpOn) + ", " + full, "up " + Distance(f.UpOn, t.Today) + ", " + full, full}
}

// DayLine tells one day's state: "Aldric on 25 Planting: 13 / 30, up, bloodied, 16 days of rest behind".
func (t Formatter) DayLine(h *replay.History, day calendar.Day) string {
	s := h.On(day)
	lead := h.Name + " " + t.When(day) + ": "
	switch s.Condition {
	case journal.Absent:
		return lead + "has not joined yet"
	case journal.Dead:
		return lead + "dead since " + t.Date(s.DiedOn)
	default:
	}
	if s.HPEstimated() {
		lead += "about "
	}
	parts := []string{HP(&s), condition(&s)}
	if s.Bloodied() {
		parts = append(parts, "bloodied")
	}
	if span, busy := h.SpanOn(day, false); busy && s.IsUp() && s.Busy() {
		parts = append(parts, activityVerbs[span.Activity])
	}
	if limit, capped := s.MagicCap(); capped {
		parts = append(parts, "magic heals only to "+Number(limit))
	}
	if s.RestDays > 0 && !s.Full() && !s.Hurt {
		parts = append(parts, Count(s.RestDays, "day")+" of rest so far")
	}
	return lead + strings.Join(parts, ", ")
}

// condition writes a condition with what is left of it.
func condition(s *replay.State) string {
	switch s.Condition {
	case journal.Unconscious:
		return "knocked out for " + Count(s.RoundsLeft(), "round")
	case journal.Dying:
		return "dying, dead in " + Count(s.RoundsLeft(), "round") + " unaided"
	case journal.Coma:
		return "in a coma for " + Count(s.RoundsLeft(), "round")
	case journal.Bedridden:
		if s.BedRest == 0 {
			return "in bed with " + Ailments(s)
		}
		return "in bed for " + Count(s.BedRest, "day")
	default:
		return s.Condition.String()
	}
}

// RestoredOvernight warns that a correction will not outlast the night.
func (t Formatter) RestoredOvernight(step *replay.Step) string {
	return fmt.Sprintf("%s has rested for %s, so all HP is back the next morning. If this was an injury, record a wound.",
		t.NameOf(step.Entry.Who), Count(step.RestDays, "day"))
}

// ScarCheck says what brought on the scar check that is due.
func (t Formatter) ScarCheck(h *replay.History, s *replay.State) string {
	return fmt.Sprintf("Fell to %s %s.", Number(h.LowestHP(s.ScarOn)), t.When(s.ScarOn))
}

// SpanLabel names a span on the calendar.
func SpanLabel(span replay.Span) string {
	switch e := span.Entry; {
	case span.Resting:
		return Join(" until ", "Rest", e.Goal.String())
	case e.Event == journal.Care && len(e.Order().Patients) == 0:
		return "Tends the party"
	case e.Event == journal.Care:
		return "Tends " + Count(len(e.Terms.Patients)+len(e.Terms.Others), "patient")
	case !span.Scheduled():
		return "Casts"
	case span.Activity == journal.OtherActivity && e.Note != "":
		return OneLine(e.Note)
	}
	if span.Activity.IsJourney() {
		return Join(" to ", ActivityKind(span.Activity), span.Entry.Label)
	}
	return ActivityKind(span.Activity)
}

// Down says how long someone who is down has, and what would help.
func Down(s *replay.State) (title, text string) {
	rounds, r := Count(s.RoundsLeft(), "round"), s.Rules()
	switch s.Condition {
	case journal.Dying:
		return "Dying: " + rounds + " left", fmt.Sprintf("Loses 1 HP a round, and is dead at %s. Binding or any cure stops it.", Number(r.DyingDieAt))
	case journal.Coma:
		return "In a coma: " + rounds + " left", fmt.Sprintf("Stable. Wakes at 1 HP, to %s in bed. No cure works until then.", Count(max(s.BedRest, r.BedRestDays), "day"))
	default:
		return "Knocked out: " + rounds + " left", "Wakes at 1 HP then, or at once with aid or a cure."
	}
}

// Secrecy marks an entry that the players are not told of.
func Secrecy(e *journal.Entry) string {
	if e.Secret {
		return "secret"
	}
	return ""
}

// KeptSecret tells the DM of a secret that a handout counts, to keep someone alive.
func (t Formatter) KeptSecret(e *journal.Entry) string {
	return fmt.Sprintf("%s would die without it, so the handout counts a secret: %s %s.", t.NameOf(e.Who), t.action(e), t.When(e.Day))
}

// SecretDeath tells the DM of a death that a handout does not.
func SecretDeath(h *replay.History) string {
	return h.Name + " died of a secret, so the handout has them alive. To tell the players, untick Secret on that entry."
}

// SoftenedBlow tells the DM of a blow that a handout lessens, to keep someone alive.
func (t Formatter) SoftenedBlow(e *journal.Entry) string {
	return fmt.Sprintf("%s survived %s %s only through a secret, so the handout has that blow leave 1 HP.", t.NameOf(e.Who), t.action(e), t.When(e.Day))
}

// ActivityOptions names each of journal.ActivityKinds, for picking one.
func ActivityOptions() []string {
	var labels []string
	for _, kind := range journal.ActivityKinds() {
		labels = append(labels, Capital(kind.String()))
	}
	return labels
}

// StartOptions names each of journal.Goals, as what an activity waits for.
func StartOptions() []string { return []string{"That day", "Once up", "Once at full HP"} }
