package prose

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/replay"
)

// Game writes "Next game: 25 Planting (Sat 9 Jan)".
func (t Formatter) Game(game rules.Game) string {
	text := GameLabel(game) + ": " + t.Date(game.Day)
	if game.Real != 0 {
		text += " (" + game.Real.Time().Format("Mon 2 Jan") + ")"
	}
	return text
}

// GameLabel marks a game on a calendar.
func GameLabel(game rules.Game) string {
	if game.Party == "" {
		return "Next game"
	}
	return game.Party + " plays"
}

// Turnout writes "5 of 6 can play, 3 of them at full HP". A game for everyone is counted for `party`.
func (t Formatter) Turnout(game rules.Game, party rules.Party) string {
	members, playing, full := t.Campaign.Turnout(cmp.Or(game.Players(), party), game.Day)
	if playing == 0 {
		return fmt.Sprintf("0 of %d can play", members)
	}
	return fmt.Sprintf("%d of %d can play, %d of them at full HP", playing, members, full)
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
	var verbs []string
	for _, event := range []struct {
		happens bool
		verb    string
	}{
		{mark.Fell, "falls"}, {mark.Died, "dies"}, {mark.Raised, "is raised"}, {mark.GotUp && !mark.Full, "gets up"},
		{mark.Full, "at full HP"}, {mark.Left, "leaves"}, {mark.Back, "returns"},
	} {
		if event.happens {
			verbs = append(verbs, event.verb)
		}
	}
	return strings.Join(verbs, ", ")
}

// Phase writes "Luna waxing".
func Phase(phase calendar.Phase) string {
	switch {
	case phase.New:
		return phase.Moon + " new"
	case phase.Full:
		return phase.Moon + " full"
	case phase.Turn < 0.5:
		return phase.Moon + " waxing"
	}
	return phase.Moon + " waning"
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
	week := "no week"
	if len(spec.Weekdays) > 0 {
		week = "a week of " + Count(len(spec.Weekdays), "day")
	}
	return Join(", ", fmt.Sprint(math.Round(cal.MeanYear()*1e4)/1e4, " days a year"), countIfAny(len(spec.Months)-festivals, "month"), countIfAny(festivals, "festival"),
		week,
		countIfAny(len(spec.LeapDays), "leap rule"), countIfAny(len(spec.Moons), "moon"), countIfAny(len(spec.Holidays), "holiday")) + "."
}
