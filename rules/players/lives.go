package players

import (
	"cmp"
	"math/bits"
	"slices"
	"sort"

	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
	"bedrest/rules/values"
)

// mostSearched is the number of secret cures up to which every subset is tried.
const mostSearched = 12

// saveLives returns the change that keeps alive those who lived, but would die with the secrets left out.
// `tried` holds the secrets that were put back before, so that none is put back twice.
func (v *View) saveLives(truth *rules.Campaign, tried map[journal.Moment]bool) rules.Change {
	public := v.Campaign
	falseDeaths := map[journal.CharacterID]journal.Moment{}
	for _, h := range public.Roster {
		if at, found := firstFalseDeath(h, truth.History(h.ID)); found {
			falseDeaths[h.ID] = at
		}
	}
	var ch rules.Change
	for _, h := range public.Roster {
		if _, dies := falseDeaths[h.ID]; !dies || waitsForCaster(h, falseDeaths) {
			continue
		}
		life := v.newLifeline(h, truth.History(h.ID), tried)
		life.save()
		for _, e := range life.entries {
			switch {
			case life.kept[e]:
				tried[e.Moment] = true
				v.Kept = append(v.Kept, truth.Entry(e.Moment))
				ch.Add = append(ch.Add, *e)
			case life.softened[e]:
				v.Softened = append(v.Softened, e)
				ch.Replace(e, softened(e))
			}
		}
	}
	return ch
}

// outliveDeadlines takes the deadline off each known affliction that, by today, has killed nobody in truth.
func (v *View) outliveDeadlines(truth *rules.Campaign) (ch rules.Change) {
	for _, h := range v.Campaign.Roster {
		for _, a := range h.Afflictions {
			killed := func(truly replay.Affliction) bool { return truly.Moment == a.Moment && truly.Deadline == a.Deadline }
			if a.Deadline <= truth.Today && !slices.ContainsFunc(truth.History(h.ID).Afflictions, killed) {
				harmless := *a.Entry
				harmless.Fatal = 0
				ch.Replace(a.Entry, harmless)
				v.Outlived = append(v.Outlived, a.Entry)
			}
		}
	}
	return ch
}

// deadAfter reports whether a character is dead at any time on a day, or bleeds to death as it ends.
func deadAfter(h *replay.History, day calendar.Day) bool {
	isDead := func(s replay.Step) bool { return s.Condition == journal.Dead }
	return h.Morning(day).Condition == journal.Dead || h.Morning(day+1).Condition == journal.Dead || slices.ContainsFunc(h.StepsBetween(day, day), isDead)
}

// firstFalseDeath finds the first step that leaves the character dead, or dying unaided, on a day that they truly survived.
func firstFalseDeath(h *replay.History, truth *replay.History) (journal.Moment, bool) {
	for i := range h.Steps {
		step := &h.Steps[i]
		lastOfDay := i+1 == len(h.Steps) || h.Steps[i+1].Day > step.Day || h.Steps[i+1].Expected()
		dies := step.Condition == journal.Dead && step.From != journal.Dead || step.Condition == journal.Dying && lastOfDay
		if dies && !deadAfter(truth, step.Day) {
			return step.Entry.Moment, true
		}
	}
	return journal.Moment{}, false
}

// waitsForCaster reports whether the character lacks a cure only because its caster is falsely dead, and must be saved first.
func waitsForCaster(h *replay.History, falseDeaths map[journal.CharacterID]journal.Moment) bool {
	death := falseDeaths[h.ID]
	return slices.ContainsFunc(h.Problems, func(p replay.Problem) bool {
		casterDeath, casterDies := falseDeaths[p.Entry.By]
		return p.Fault == replay.CasterNotUp && casterDies && casterDeath.Compare(death) < 0
	})
}

func softened(blow *journal.Entry) journal.Entry {
	return journal.Entry{Moment: blow.Moment, ID: blow.ID, Who: blow.Who, Event: journal.SetHP, Amount: values.Some(1)}
}

// lifeline is one character's known entries, and among them the secret cures and aid that could be put back.
type lifeline struct {
	truth   *replay.History
	start   replay.State
	entries []*journal.Entry
	caster  func(journal.CharacterID) *replay.History
	// worth holds each secret that could be put back, with how much it may help.
	worth          map[*journal.Entry]int
	kept, softened map[*journal.Entry]bool
}

func (v *View) newLifeline(known, truth *replay.History, tried map[journal.Moment]bool) *lifeline {
	public := v.Campaign
	l := &lifeline{
		truth: truth, start: known.Start, entries: slices.Clone(known.Entries),
		caster: public.History,
		worth:  map[*journal.Entry]int{}, kept: map[*journal.Entry]bool{}, softened: map[*journal.Entry]bool{},
	}
	for i := range truth.Steps {
		step := &truth.Steps[i]
		if !step.Own() || !v.secretGames.Hide(step.Entry) || step.Day > public.Today || step.Fault.Voids() || tried[step.Entry.Moment] {
			continue
		}
		if step.Entry.Event != journal.Aid && !step.Entry.Event.IsHealing() {
			continue
		}
		bare := *step.Entry
		bare.Secret, bare.By, bare.Note, bare.Game = false, 0, "", 0
		l.entries = append(l.entries, &bare)
		l.worth[&bare] = step.HP - step.FromHP
		if step.From == journal.Dying {
			l.worth[&bare] = journal.MaxHP
		}
	}
	slices.SortFunc(l.entries, journal.Compare)
	return l
}

// save goes through the days. At a false death it looks back only to the last morning at full HP, since nothing earlier can help.
func (l *lifeline) save() {
	state, checkpoint, since := l.start, l.start, 0
	for first := 0; first < len(l.entries); {
		day, end := l.entries[first].Day, first
		for end < len(l.entries) && l.entries[end].Day == day {
			end++
		}
		wakeOn(&state, day)
		if state.Full() && !state.KnockoutSpent {
			checkpoint, since = state, first
		}
		if _, lives := l.play(&state, l.entries[first:end]); !lives {
			stretch := l.entries[since:end]
			searched := l.keepFewest(checkpoint, stretch)
			state = checkpoint
			l.play(&state, stretch)
			if !searched {
				checkpoint, since = state, end
			}
		}
		first = end
	}
}

// wakeOn moves a state to the morning of a day, joining on the way.
func wakeOn(s *replay.State, day calendar.Day) {
	if s.Condition == journal.Absent && day >= s.Character().Joined {
		s.Join()
	}
	s.SleepUntil(day)
}

// play plays whole days of entries, and stops at a false death. It then returns the blow that brought it on.
func (l *lifeline) play(s *replay.State, entries []*journal.Entry) (blow *journal.Entry, lives bool) {
	for i, e := range entries {
		wakeOn(s, e.Day)
		before := s.Condition
		if _, secret := l.worth[e]; l.softened[e] {
			s.Apply(new(softened(e)))
		} else if !secret || l.kept[e] {
			s.Play(e, l.caster)
		}
		if before != s.Condition && before != journal.Dying && (s.Condition == journal.Dying || s.Condition == journal.Dead) {
			blow = e
		}
		lastOfDay := i+1 == len(entries) || entries[i+1].Day > e.Day
		dies := s.Condition == journal.Dead && before != journal.Dead || s.Condition == journal.Dying && lastOfDay
		if dies && !deadAfter(l.truth, e.Day) {
			return blow, false
		}
	}
	return nil, true
}

// keepFewest decides which secrets of a stretch are put back. It reports whether they were few enough to try every subset.
func (l *lifeline) keepFewest(from replay.State, stretch []*journal.Entry) (searched bool) {
	trial := func() (*journal.Entry, bool) {
		state := from
		return l.play(&state, stretch)
	}
	var secrets []*journal.Entry
	for _, e := range stretch {
		if _, secret := l.worth[e]; secret {
			secrets = append(secrets, e)
			l.kept[e] = true
		}
	}
	for blow, lives := trial(); !lives; blow, lives = trial() {
		l.softened[blow] = true
	}
	slices.SortStableFunc(secrets, func(a, b *journal.Entry) int { return cmp.Compare(l.worth[a], l.worth[b]) })
	lives := func() bool {
		_, lives := trial()
		return lives
	}
	if len(secrets) > mostSearched {
		l.dropTheWeakest(secrets, lives)
		return false
	}
	l.keepSmallestSet(secrets, lives)
	return true
}

// keepSmallestSet tries every subset of the secrets that are not needed in any case.
func (l *lifeline) keepSmallestSet(secrets []*journal.Entry, lives func() bool) {
	spare := values.Without(secrets, func(e *journal.Entry) bool {
		l.kept[e] = false
		needed := !lives()
		l.kept[e] = true
		return needed
	})
	for size := range len(spare) + 1 {
		for subset := range uint(1) << len(spare) {
			if bits.OnesCount(subset) != size {
				continue
			}
			for i, e := range spare {
				l.kept[e] = subset&(1<<i) != 0
			}
			if lives() {
				return
			}
		}
	}
}

// dropTheWeakest drops as long a run of the weakest as it can, and then tries a few more one by one.
func (l *lifeline) dropTheWeakest(secrets []*journal.Entry, lives func() bool) {
	const mostTried = 40
	dropFirst := func(count int) bool {
		for i, e := range secrets {
			l.kept[e] = i >= count
		}
		return lives()
	}
	dropped := sort.Search(len(secrets), func(i int) bool { return !dropFirst(i + 1) })
	dropFirst(dropped)
	for _, e := range secrets[dropped:min(len(secrets), dropped+mostTried)] {
		l.kept[e] = false
		l.kept[e] = !lives()
	}
}
