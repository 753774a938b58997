package prose

import (
	"cmp"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
)

// The wording of handouts, for the players and for the DM.

// BriefHP writes "13/30 HP".
func BriefHP(s *replay.State) string {
	return Estimate(s) + Number(s.HP) + "/" + Number(s.MaxHP) + " HP"
}

// Introduction writes "Fighter 4, Sam's henchman, at Fenwick".
func Introduction(h *replay.History, s *replay.State) string {
	return Join(", ", ClassAndLevel(h, s), Standing(h, s))
}

// News says how a character stands, and when they are back.
func (t Formatter) News(h *replay.History, f *replay.Forecast) string {
	if f.Condition == journal.Dead {
		return t.Outlook(f)[0] + "."
	}
	return Join(". ", BriefHP(&f.State), t.Status(h, &f.State), t.Prospects(h, f)) + "."
}

// Prospects is the outlook at length: any deadline, when they are back from being away, when they are healed, and when they next leave.
func (t Formatter) Prospects(h *replay.History, f *replay.Forecast) string {
	var pressing, absence string
	if deadline, has := t.DeadlineOf(h, f.Day); has {
		pressing = t.Deadline(deadline)[0]
	}
	switch next, leaves := h.NextAbsence(f.Day); {
	case f.CanPlayOn == calendar.Never && f.UpOn != calendar.Never:
		absence = "no date to play again"
	case f.CanPlayOn != f.UpOn && !justBack(h, &f.State):
		absence = "back " + t.Date(f.CanPlayOn)
	case leaves:
		absence = "away " + t.Dates(next.First, next.End) + ", " + activityVerbs[next.Activity]
	}
	return Join(". ", Capital(pressing), Capital(t.healingOutlook(f)[0]), Capital(absence))
}

// Excuse says why someone cannot play on the day of a forecast, and until when.
func (t Formatter) Excuse(h *replay.History, f *replay.Forecast) string {
	why := t.Availability(h, &f.State)
	switch {
	case f.Condition == journal.Dead:
		return "Dead"
	case f.Condition == journal.Bedridden && f.BedRest > 0:
		why = "In bed"
	case f.IsUp() && !f.Away():
		why = "Unfit, with " + Ailments(&f.State)
	}
	if f.CanPlayOn == calendar.Never {
		return why + "; no date to play again"
	}
	return why + "; can play from " + t.Date(f.CanPlayOn)
}

// CareToCome has a line for each healer's order that is running for some characters, and one for what they are expected to be given.
// It names no allowance, since what is left of one would tell of what was spent in secret.
func (t Formatter) CareToCome(who []*replay.History) (lines []string) {
	total := rules.CareExpected(who, t.Today)
	if total.Cures == 0 {
		return nil
	}
	var ids []journal.CharacterID
	for _, h := range who {
		ids = append(ids, h.ID)
	}
	for _, order := range edit.OrdersFor(t.Campaign, ids...) {
		if order.Who != 0 {
			lines = append(lines, Join(", from ", t.NameOf(order.Who)+" "+t.orderTask(order), t.laterDate(order.Day))+".")
		}
	}
	cost := countIfAny(total.Potions, "potion")
	if total.Gold > 0 {
		cost = Join(" and ", Gold(total.Gold), cost)
	}
	return append(lines, "About "+Count(total.Cures, "cure")+" to come, for "+cmp.Or(cost, "no gold")+".")
}

func (t Formatter) laterDate(day calendar.Day) string {
	if day <= t.Today {
		return ""
	}
	return t.Date(day)
}

// justBack holds on the last day of a game that has been recorded, when the character is home in all but the calendar.
func justBack(h *replay.History, s *replay.State) bool {
	span, busy := h.SpanOn(s.Day, false)
	return busy && span.Entry.Game != 0 && span.End == s.Day+1 && new(h.On(span.End)).CanPlay()
}
