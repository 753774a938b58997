package recovery

import (
	"unicode"
	"unicode/utf8"

	"fyne.io/fyne/v2"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules/dice"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
)

func (p *panel) typed() (edit.Quick, error) {
	return edit.ParseQuick(ui.PlainMinus.Replace(p.amount.Value()), p.ui.Selection.AllChosen(), p.ui.Selection.Day)
}

// StartTyping puts the keyboard in the field for wounds and cures, with some text typed.
func (p *panel) StartTyping(text string) {
	if !p.rows[0].Visible() {
		return
	}
	p.amount.SetText("")
	p.ui.Focus(p.amount)
	for _, r := range text {
		p.amount.TypedRune(r)
	}
}

func (p *panel) onAmountKey(key *fyne.KeyEvent) bool {
	switch {
	case widgets.IsEnter(key):
		p.apply()
	case key.Name == fyne.KeyEscape:
		p.FinishTyping()
	default:
		return false
	}
	return true
}

// IsTyping reports whether the field for wounds and cures holds anything.
func (p *panel) IsTyping() bool { return p.amount.Value() != "" }

// FinishTyping empties the field for wounds and cures, and leaves it.
func (p *panel) FinishTyping() {
	p.amount.SetText("")
	p.ui.Host.FocusView()
}

func (p *panel) refreshPreview() {
	p.preview.Set(p.previewNotes()...)
	p.rearrange()
}

func (p *panel) previewNotes() []widgets.Note {
	u := p.ui
	if p.who == nil || p.amount.Value() == "" {
		return nil
	}
	if p.namesAffliction() {
		text := "Enter to describe a new affliction"
		if at := u.KnownAffliction(p.amount.Value()); at >= 0 {
			text = "Enter for " + u.Campaign().RulesToday().Afflictions[at].Name
		}
		return []widgets.Note{{Text: text, Tone: widgets.Strong}}
	}
	q, err := p.typed()
	if err != nil {
		return []widgets.Note{{Text: prose.Sentence(err), Tone: widgets.Quiet}}
	}
	ch := u.QuickChange(q, dice.Dice.Average)
	after, err := u.Campaign().With(ch)
	if err != nil {
		return []widgets.Note{ui.ErrorNote(err)}
	}
	const mostShown = 4
	var notes []widgets.Note
	for i := range ch.Add[:min(len(ch.Add), mostShown)] {
		step := after.StepOf(&ch.Add[i])
		note := widgets.Note{Text: prose.Outcome(step), Tone: widgets.Strong}
		if q.Event == journal.Damage && q.Amount.Count > 0 {
			note.Text = "On average, " + note.Text
		}
		if len(ch.Add) > 1 {
			note.Text = u.Campaign().NameOf(ch.Add[i].Who) + ": " + note.Text
		}
		if step.Fault.Voids() || !step.Condition.Conscious() {
			note.Tone = widgets.Warning
		}
		notes = append(notes, note)
	}
	if later := u.LaterHarm(after, ch); len(later) > 0 {
		return append(notes, later...)
	}
	if f := after.History(p.who.ID).Forecast(u.Selection.Day); len(ch.Add) == 1 && f.Condition.Conscious() && notes[0].Tone != widgets.Warning {
		notes = append(notes, widgets.Note{Text: prose.Capital(u.Formatter().Outlook(&f)[0]), Tone: widgets.Quiet})
	}
	return notes
}

func (p *panel) namesAffliction() bool {
	first, _ := utf8.DecodeRuneInString(p.amount.Value())
	return unicode.IsLetter(first)
}

func (p *panel) apply() {
	if p.namesAffliction() {
		p.do.Afflict(p.ui, p.amount.Value(), p.FinishTyping)
		return
	}
	q, err := p.typed()
	if err != nil {
		p.preview.Set(ui.ErrorNote(err))
		p.rearrange()
		p.ui.Focus(p.amount)
		return
	}
	p.do.ApplyTyped(p.ui, q, p.FinishTyping)
}
