package prose

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bedrest/rules/calendar"
	"bedrest/rules/dice"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
	"bedrest/rules/ruleset"
)

const (
	mostWhyLines = 9
	// whyLookBack bounds how far before a day the story of a recovery may start.
	whyLookBack = 400
)

// WhyLine is one step on the way to full HP.
type WhyLine struct {
	When, What string
	// HP is the figure once that step is over.
	HP int
}

// Why explains the date of full HP as seen from a day, from the latest wound on. It is empty for someone at full HP.
func (t Formatter) Why(h *replay.History, day calendar.Day) (title string, lines []WhyLine) {
	f := h.Forecast(day)
	switch {
	case f.Condition == journal.Absent || f.Full():
		return "", nil
	case f.UpOn == calendar.Never && f.Condition == journal.Dead:
		day = f.DiedOn
		title = "What happened?"
	case f.FullOn == calendar.Never:
		title = "Why no date?"
	default:
		title = "Why " + t.aboutDate(f.FullOn, f.Estimated) + "?"
	}
	story := story{Formatter: t, h: h}
	story.tell(StoryStart(h, day), f.FullOn)
	return title, story.lines()
}

// StoryStart is the day of the latest wound, or of joining hurt.
func StoryStart(h *replay.History, day calendar.Day) calendar.Day {
	steps := h.StepsBetween(day-whyLookBack, day)
	for i := len(steps) - 1; i >= 0; i-- {
		if steps[i].Hurt || steps[i].Entry == nil || steps[i].FromHP == steps[i].MaxHP && (!steps[i].Full() || steps[i].Entry.Event == journal.Afflict) {
			return steps[i].Day
		}
	}
	return max(h.Joined, day-whyLookBack)
}

// story gathers stretches and entries into chapters, each of which becomes a line.
type story struct {
	Formatter
	h        *replay.History
	chapters []chapter
}

type chapter struct {
	first, last calendar.Day
	text        string // set for entries; a run of days is worded once it is whole
	reason      replay.Reason
	from, to    replay.State
	// cures counts those that orders are expected to give in a run of days, and casts marks a run spent casting them.
	cures int
	casts bool
}

func (s *story) tell(from, full calendar.Day) {
	const mostChapters = 200
	c := s.h.At(from)
	s.addEntries(s.h.StepsBetween(from, from))
	for c.Day < full && len(s.chapters) < mostChapters {
		before := c.State
		stretch := c.Next(full)
		if len(stretch.Care) > 0 {
			s.addCare(&before, &stretch)
		} else {
			s.addStretch(&before, &stretch)
		}
		s.addTurnOfIllness(&before, &stretch.Morning)
		if !stretch.Morning.Full() || !c.Full() || stretch.Morning.HP != c.HP {
			s.addEntries(stretch.Steps)
		}
	}
}

// addCare tells of a day under an order. Days of cures run together, and anything more is told apart.
func (s *story) addCare(before *replay.State, stretch *replay.Stretch) {
	day := chapter{first: stretch.First, last: stretch.Last, reason: stretch.Reason, from: *before, to: evening(before, stretch)}
	for i := range stretch.Care {
		switch step := &stretch.Care[i]; {
		case step.Own() && step.Entry.Event == journal.Cure:
			day.cures++
		case step.Own():
			s.addEntry(step)
		}
		day.casts = day.casts || stretch.Care[i].Entry.By == s.h.ID
	}
	if day.cures == 0 && !day.casts {
		s.addStretch(&stretch.Care[len(stretch.Care)-1].State, stretch)
		return
	}
	if n := len(s.chapters) - 1; n >= 0 && s.chapters[n].inCare() && s.chapters[n].casts == day.casts {
		s.chapters[n].last, s.chapters[n].to, s.chapters[n].cures = day.last, day.to, s.chapters[n].cures+day.cures
	} else {
		s.chapters = append(s.chapters, day)
	}
}

func (s *story) addEntry(step *replay.Step) {
	if text := turningPoint(step); text != "" {
		s.chapters = append(s.chapters, chapter{first: step.Day, last: step.Day, text: text, to: step.State})
	}
}

func (c *chapter) inCare() bool { return c.cures > 0 || c.casts }

// addTurnOfIllness tells of an onset or a death that came with a morning.
func (s *story) addTurnOfIllness(before, morning *replay.State) {
	if morning.Day >= calendar.Never {
		return
	}
	for _, a := range before.Afflictions() {
		text := "comes down with " + a.Label
		if a.Deadline == morning.Day {
			text = "dies of " + a.Label
		} else if a.First != morning.Day || morning.Condition == journal.Dead {
			continue
		}
		s.chapters = append(s.chapters, chapter{first: morning.Day, last: morning.Day, text: text, to: *morning})
	}
}

func (s *story) addEntries(steps []replay.Step) {
	var (
		parts []string
		last  *replay.Step
	)
	for i := range steps {
		if part := turningPoint(&steps[i]); part != "" && !steps[i].Expected() {
			if n := len(parts); n > 0 && last.Entry != nil && steps[i].Entry.Event == last.Entry.Event && steps[i].From == steps[i].Condition && last.From == last.Condition {
				parts = parts[:n-1] // a run of blows, or of cures, is told by its end
			}
			parts, last = append(parts, part), &steps[i]
		}
	}
	if last != nil {
		s.chapters = append(s.chapters, chapter{first: last.Day, last: last.Day, text: Join(", ", parts...), to: last.State})
	}
}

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

func (s *story) addStretch(before *replay.State, stretch *replay.Stretch) {
	var last *chapter
	if n := len(s.chapters); n > 0 {
		last = &s.chapters[n-1]
	}
	reason := stretch.Reason
	switch {
	case reason == replay.Gone:
	case (reason == replay.Spoiled || reason == replay.BledOut) && last != nil && last.text != "":
		if reason == replay.BledOut {
			last.text += ", bleeds to death unaided"
		} else if before.Condition.Down() {
			last.text += ", woke"
		}
		last.to = stretch.Morning
	case last != nil && last.text == "" && !last.inCare() && last.continuedBy(before, reason) && !s.rollsEnd(before):
		last.last, last.to = stretch.Last, evening(before, stretch)
		last.reason = reason
	default:
		s.chapters = append(s.chapters, chapter{first: stretch.First, last: stretch.Last, reason: reason, from: *before, to: evening(before, stretch)})
	}
}

// rollsEnd holds on the first day whose dice are yet to be rolled, so that what was rolled is told apart.
func (s *story) rollsEnd(day *replay.State) bool {
	return day.Day == s.Today && day.Rules().RollsRest()
}

// evening is the state after a stretch, without the HP that an affliction takes as the next day begins.
func evening(before *replay.State, stretch *replay.Stretch) replay.State {
	state := stretch.Morning
	if len(before.Afflictions()) > 0 && state.HP < before.HP {
		state.HP = before.HP
	}
	return state
}

// continuedBy keeps each week of rest apart while Con makes them differ.
func (c *chapter) continuedBy(before *replay.State, reason replay.Reason) bool {
	if c.from.Rules() != before.Rules() || c.from.Ill != before.Ill || reason == replay.Active && replay.ActiveRate(c.from) != replay.ActiveRate(*before) {
		return false
	}
	if c.reason != replay.Rested || reason != replay.Rested && reason != replay.Restored {
		return c.reason == reason
	}
	const weeksTold = 4
	week := before.RestDays / ruleset.WeekDays
	return week == c.from.RestDays/ruleset.WeekDays || reason == replay.Rested && (before.ConAdjustment() == 0 || !before.Rules().UsesConTerm() || week > weeksTold) &&
		!before.Rules().Restores((week+1)*ruleset.WeekDays)
}

func (s *story) lines() []WhyLine {
	var lines []WhyLine
	for i := range s.chapters {
		c := &s.chapters[i]
		if c.text == "" {
			c.text = s.days(c)
		}
		lines = append(lines, WhyLine{Capital(s.Dates(c.first, c.last+1)), Capital(c.text), c.to.HP})
	}
	if extra := len(lines) - mostWhyLines; extra > 0 {
		const kept = 2
		first, last := &s.chapters[kept], &s.chapters[kept+extra]
		folded := WhyLine{Capital(s.Dates(first.first, last.last+1)), Count(extra+1, "more step") + ", all in the journal", last.to.HP}
		lines = slices.Replace(lines, kept, kept+extra+1, folded)
	}
	return lines
}

// days words a run of days that ended alike.
func (s *story) days(c *chapter) string {
	r := c.from.Rules()
	switch {
	case c.casts:
		return Join("; ", "Tending others", countIfAny(c.cures, "cure"))
	case c.inCare() && c.reason == replay.Spoiled && c.first == c.last:
		return "In care: " + Count(c.cures, "cure")
	case c.inCare():
		return "In care: " + Count(c.cures, "cure") + ", and rest"
	}
	switch c.reason {
	case replay.InBed:
		if r.HealsInBed {
			return "Bed rest, healing as usual"
		}
		return "Bed rest: nothing heals"
	case replay.Ailing:
		return Ailments(&c.from) + ": " + Effects(c.from.Ill)
	case replay.Active:
		span, _ := s.h.SpanOn(c.first, false)
		cost := "no rest"
		switch rate := replay.ActiveRate(c.from); {
		case rate.Max() > 0:
			cost = s.daily(c, rate)
		case c.to.Day >= calendar.Never:
			cost = "no end, so no rest"
		case c.from.RestDays > 0 && r.ActivityRestarts && (r.RestoreDay > 0 || r.UsesConTerm()):
			cost = "the rest starts again"
		}
		if c.to.MaxHP > c.from.MaxHP {
			cost += ", then a level"
		}
		return ActivityKind(span.Activity) + ": " + cost
	case replay.Restored:
		if r.RestoreDay == 4*ruleset.WeekDays {
			return "Four weeks of rest restore all"
		}
		return "Day " + strconv.Itoa(r.RestoreDay) + " of rest restores all"
	case replay.Rested:
		return s.restWeek(c, r)
	default:
		return "Hurt: no rest"
	}
}

// daily writes "2 HP a day", or what the dice showed.
func (s *story) daily(c *chapter, rate dice.Dice) string {
	const mostTold = 14
	rolls := edit.RestRolls(s.h, c.first, c.last)
	switch {
	case len(rolls) > mostTold:
		return rate.String() + " HP a day, as rolled"
	case len(rolls) > 0:
		shown := make([]string, len(rolls))
		for i, roll := range rolls {
			shown[i] = roll.Amount.String()
		}
		return rate.String() + " a day, rolled " + strings.Join(shown, ", ")
	}
	return rate.String() + " HP a day"
}

func (s *story) restWeek(c *chapter, r *ruleset.RuleSet) string {
	rate := r.Rest.At(c.from.Level)
	switch {
	case c.to.Day >= calendar.Never && rate.Max() == 0:
		return "Rest alone gives nothing"
	case c.to.Day >= calendar.Never:
		return "The Con penalty takes every day of rest"
	}
	days, bonus, daysLost := int(c.last-c.first)+1, 0, 0
	for day := range days {
		added, lost := r.ConOn(c.from.RestDays+1+day, c.from.ConAdjustment())
		bonus += added
		if lost {
			daysLost++
		}
	}
	plain := Count(days, "day") + " of rest, " + s.daily(c, rate)
	week := c.from.RestDays / ruleset.WeekDays
	name := "Week " + strconv.Itoa(week+1)
	if ordinals := []string{"First", "Second", "Third", "Fourth"}; days > ruleset.WeekDays {
		name = "From week " + strconv.Itoa(week+1)
	} else if week < len(ordinals) {
		name = ordinals[week] + " week"
	}
	switch {
	case bonus == 0 && daysLost*rate.Max() == 0:
		return plain
	case rate.Count > 0 && bonus > 0:
		return fmt.Sprintf("%s, and %d for Con", plain, bonus)
	case rate.Count > 0:
		return fmt.Sprintf("%s, less %s for Con", plain, Count(daysLost, "day"))
	case bonus > 0:
		return fmt.Sprintf("%s: %d + %d for Con", name, days*rate.Bonus, bonus)
	}
	return fmt.Sprintf("%s: %d – %d for Con", name, days*rate.Bonus, daysLost*rate.Bonus)
}
