package prose

import (
	"cmp"
	"fmt"
	"math"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/replay"
)

// Game writes "Next game: 25 Planting (Sat 9 Jan)".
func (t Formatter) Game(game rules.Game) string {
	return GameLabel(game) + ": " + t.Date(game.Day) + only(game.Real != 0, " ("+game.Real.Time().Format("Mon 2 Jan")+")")
}

// GameLabel marks a game on a calendar.
func GameLabel(game rules.Game) string {
	return either(game.Party == "", "Next game", game.Party+" plays")
}

// Turnout writes "5 of 6 can play, 3 of them at full HP". A game for everyone is counted for `party`.
func (t Formatter) Turnout(game rules.Game, party rules.Party) string {
	members, playing, full := t.Campaign.Turnout(cmp.Or(game.Players(), party), game.Day)
	return fmt.Sprintf("%d of %d can play", playing, members) + only(playing > 0, fmt.Sprintf(", %d of them at full HP", full))
}

// Availability says in a few words whether someone can play, and if not why.
func (t Formatter) Availability(h *replay.History, s *replay.State) string {
	if s.CanPlay() {
		return "Can play"
	}
	if span, away := h.SpanOn(s.Day, false); away && s.IsUp() {
		return "Away, " + activityVerbs[span.Activity]
	}
	return t.Status(h, s)
}

// Happenings lists what a mark says of someone, as verbs: "falls", "gets up".
func Happenings(mark replay.Mark) string {
	return Join(", ", only(mark.Fell, "falls"), only(mark.Died, "dies"), only(mark.Raised, "is raised"),
		only(mark.GotUp && !mark.Full, "gets up"), only(mark.Full, "at full HP"), only(mark.Left, "leaves"), only(mark.Back, "returns"))
}

// Phase writes "Luna waxing".
func Phase(phase calendar.Phase) string {
	return phase.Moon + " " + cmp.Or(only(phase.New, "new"), only(phase.Full, "full"), either(phase.Turn < 0.5, "waxing", "waning"))
}

// Calendar sums a calendar up in a sentence.
func Calendar(cal *calendar.Calendar) string {
	spec, festivals := cal.Spec(), 0
	if spec.Counted {
		return "Days are simply numbered: Day 1, Day 2."
	}
	for _, month := range spec.Months {
		if month.Festival {
			festivals++
		}
	}
	some := func(n int, noun string) string { return only(n > 0, Count(n, noun)) }
	return Join(", ", fmt.Sprint(math.Round(cal.MeanYear()*1e4)/1e4, " days a year"), some(len(spec.Months)-festivals, "month"), some(festivals, "festival"),
		either(len(spec.Weekdays) > 0, "a week of "+Count(len(spec.Weekdays), "day"), "no week"),
		some(len(spec.LeapDays), "leap rule"), some(len(spec.Moons), "moon"), some(len(spec.Holidays), "holiday")) + "."
}
