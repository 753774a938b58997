package gui

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"fyne.io/fyne/v2"

	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/dice"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
)

// quickEntry is what the side panel's field says: "-7 ogre's club", "+1d8", "=12".
type quickEntry struct {
	event  journal.Event
	amount dice.Dice
	note   string
	// who and day are fixed as it is typed, whatever becomes of the selection.
	who []*replay.History
	day calendar.Day
}

var (
	quickPattern = regexp.MustCompile(`^([-+=])\s*(-?)((?:\d*[dD])?\d+(?:\s*[-+]\s*\d+)?)(?:\s+(.*))?$`)
	errNotQuick  = errors.New("type –7 for a wound, +5 or +1d8 for a cure, or =12 for a new figure; a note may follow")
)

func (p *panel) typed() (quickEntry, error) {
	m := quickPattern.FindStringSubmatch(plainMinus.Replace(p.amount.Value()))
	if m == nil || m[2] != "" && m[1] != "=" {
		return quickEntry{}, errNotQuick
	}
	amount, err := dice.Parse(m[3])
	q := quickEntry{map[string]journal.Event{"-": journal.Damage, "+": journal.Cure, "=": journal.SetHP}[m[1]], amount, m[4], p.w.allChosen(), p.w.day}
	if q.event == journal.SetHP && amount.Count > 0 {
		return q, errNotQuick
	}
	if m[2] != "" {
		q.amount.Bonus = -q.amount.Bonus
	}
	return q, err
}

// entry takes dice of damage at `total`, since only a cure keeps its dice.
func (q quickEntry) entry(who journal.CharacterID, total func(dice.Dice) int) journal.Entry {
	e := journal.NewEntry(q.day, who, q.event)
	e.Note = q.note
	switch {
	case q.event == journal.Cure:
		return e.WithDice(q.amount)
	case q.amount.Count == 0:
		return e.WithAmount(q.amount.Bonus)
	}
	return e.WithAmount(max(1, total(q.amount)))
}

func (w *Window) quickChange(q quickEntry, total func(dice.Dice) int) rules.Change {
	ch := rules.Change{Name: fmt.Sprintf("%s: %s", q.event.Spec().Title, prose.Names(q.who))}
	for _, h := range q.who {
		ch.Add = append(ch.Add, q.entry(h.ID, total))
	}
	return w.campaign.AssignSeq(ch)
}

func (p *panel) startTyping(text string) {
	if !p.rows[0].Visible() {
		return
	}
	p.amount.SetText("")
	p.w.focus(p.amount)
	for _, r := range text {
		p.amount.TypedRune(r)
	}
}

func (p *panel) onAmountKey(key *fyne.KeyEvent) bool {
	switch {
	case widgets.IsEnter(key):
		p.apply()
	case key.Name == fyne.KeyEscape:
		p.finishTyping()
	default:
		return false
	}
	return true
}

func (p *panel) finishTyping() {
	p.amount.SetText("")
	p.w.focusView()
}

func (p *panel) refreshPreview() {
	p.preview.Set(p.previewNotes()...)
	p.rearrange()
}

func (p *panel) previewNotes() []widgets.Note {
	w := p.w
	if p.who == nil || p.amount.Value() == "" {
		return nil
	}
	q, err := p.typed()
	if err != nil {
		return []widgets.Note{{Text: prose.Sentence(err), Tone: widgets.Quiet}}
	}
	ch := w.quickChange(q, dice.Dice.Average)
	after, err := w.campaign.With(ch)
	if err != nil {
		return []widgets.Note{warning(err)}
	}
	const mostShown = 4
	var notes []widgets.Note
	for i := range ch.Add[:min(len(ch.Add), mostShown)] {
		step := after.StepOf(&ch.Add[i])
		note := widgets.Note{Text: prose.Outcome(step), Tone: widgets.Strong}
		if q.event == journal.Damage && q.amount.Count > 0 {
			note.Text = "On average, " + note.Text
		}
		if len(ch.Add) > 1 {
			note.Text = w.campaign.NameOf(ch.Add[i].Who) + ": " + note.Text
		}
		if step.Fault.Voids() || !step.Condition.Conscious() {
			note.Tone = widgets.Warning
		}
		notes = append(notes, note)
	}
	if later := w.laterHarm(after, ch); len(later) > 0 {
		return append(notes, later...)
	}
	if f := after.History(p.who.ID).Forecast(w.day); len(ch.Add) == 1 && f.Condition.Conscious() && notes[0].Tone != widgets.Warning {
		notes = append(notes, widgets.Note{Text: prose.Capital(w.teller().Outlook(&f)[0]), Tone: widgets.Quiet})
	}
	return notes
}

// laterHarm lists the deaths and problems that entries would bring on further down the journal, which their own outcome does not show.
func (w *Window) laterHarm(after *rules.Campaign, ch rules.Change) []widgets.Note {
	for i := range ch.Add {
		step := after.StepOf(&ch.Add[i])
		fell := step.Condition == journal.Dead || step.Condition == journal.Dying
		steps := after.History(step.Entry.Who).Steps
		// What follows someone who is left dying in the past is shown with the question about aid.
		asksAboutAid := step.Condition == journal.Dying && step.Day < after.Today
		if !step.Fault.Voids() && (!fell || step != &steps[len(steps)-1] && !asksAboutAid) {
			return slices.DeleteFunc(consequenceNotes(w.campaign, after, "", true), func(note widgets.Note) bool { return note.Text == "" })
		}
	}
	return nil
}

func (p *panel) apply() {
	w := p.w
	q, err := p.typed()
	switch {
	case err != nil:
		p.preview.Set(warning(err))
		p.rearrange()
		w.focus(p.amount)
	case q.event == journal.Cure:
		w.showCure(q)
	case q.event == journal.SetHP:
		w.showFigure(q)
	default:
		w.dealDamage(q)
	}
}
