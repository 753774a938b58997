package prose

import (
	"slices"

	"bedrest/rules/calendar"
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
