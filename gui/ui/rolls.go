package ui

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"

	"bedrest/gui/document"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
)

// GiveTodaysCures rolls today's care without moving time.
func (u *UI) GiveTodaysCures() { u.proceed(u.Doc.DraftTodaysCures(), func() {}) }

// rollsTable shows what passing time gives, before it is saved. One field retypes the selected row's roll.
type rollsTable struct {
	*widgets.Dialog
	draft document.Draft
	list  *widgets.List
	field *widgets.Entry
	rows  []rollRow
	// selected outlasts the rows, which change with each roll that is retyped.
	selected edit.RollKey
	typoErr  error
}

// rollRow is something given, or with no `given` something that came due.
type rollRow struct {
	day       calendar.Day
	who, what string
	given     *edit.Given
}

const rollRowHeight = 27

func (u *UI) showRolls(draft document.Draft, done func()) {
	const mostRowsShown = 12
	t := &rollsTable{Dialog: widgets.NewDialog("What was cast and rolled", "Continue", WideDialog), draft: draft, list: widgets.NewList(), field: widgets.NewEntry("", "")}
	t.list.OnSelect, t.field.OnEdit, t.field.OnKey = t.onSelect, t.onRetype, t.onKey
	t.list.OnOpen = func(int) { u.Focus(t.field) }
	t.Add(widgets.Captioned("", widgets.Column(0, widgets.NewSketch(0, 22, drawRollsHead), t.list)))
	t.Add(widgets.Captioned("", widgets.NewLabel("Rolled your own? Go to its row with Up and Down, and type it:", widgets.Quiet)).Weighted(3), widgets.Captioned("", t.field))
	t.fill()
	t.list.Minimum.Height = rollRowHeight * float32(min(mostRowsShown, len(t.rows)+1))
	t.step(-1, 1)
	t.Show(t.field, t.list.Selected >= 0)
	t.Focus, t.FollowUp = t.field, true
	if t.list.Selected < 0 {
		t.Focus = t.Confirm
	}
	t.OnConfirm = func() {
		if t.typoErr != nil {
			return
		}
		t.draft.RollsSeen = true
		u.proceed(t.draft, func() {
			t.Close()
			done()
		})
	}
	u.Dialogs.Show(t.Dialog)
	t.list.ScrollTo(0)
}

func (t *rollsTable) fill() {
	before, after, passage := t.draft.Before, t.draft.After, t.draft.Passage
	words := prose.For(after)
	t.rows = nil
	for i := range passage.Given {
		given := &passage.Given[i]
		t.rows = append(t.rows, rollRow{given.Day, after.NameOf(given.Who), words.Given(given), given})
	}
	for _, r := range after.CameDue(before.Today, after.Today) {
		t.rows = append(t.rows, rollRow{day: r.Day, who: cmp.Or(after.NameOf(r.Entry.Who), "Note"), what: words.Reminder(r)})
	}
	slices.SortStableFunc(t.rows, func(a, b rollRow) int { return cmp.Compare(a.day, b.day) })
	rows := widgets.UniformRows(len(t.rows), rollRowHeight, t.drawRow)
	rows.Selectable = t.hasRoll
	t.list.Selected = slices.IndexFunc(t.rows, func(row rollRow) bool {
		return row.given != nil && row.given.Rolled.Count > 0 && row.given.Key == t.selected
	})
	t.list.Set(rows)
	t.describe()
}

func (t *rollsTable) hasRoll(row int) bool {
	return t.rows[row].given != nil && t.rows[row].given.Rolled.Count > 0
}

func (t *rollsTable) describe() {
	before, after := t.draft.Before, t.draft.After
	if t.typoErr != nil {
		t.SetPreview(ErrorNote(t.typoErr))
		return
	}
	var notes []widgets.Note
	for _, h := range t.draft.Passage.Killed(before, t.draft.Change, after) {
		notes = append(notes, widgets.Note{Text: "With these rolls, a blow that is already recorded kills " + h.Name + ".", Tone: widgets.Warning})
	}
	patient := after.History(t.draft.Passage.Given[0].Who)
	fitness := prose.For(after).Fitness(rules.PartyNamed(patient.PartyOn(after.Today)), after.Today)
	t.SetPreview(append(notes, widgets.Note{Text: prose.Join(" ", fitness, prose.NotGiven(t.draft.Passage))})...)
}

func (t *rollsTable) onSelect(row int) {
	given := t.rows[row].given
	t.selected = given.Key
	t.field.SetText("")
	t.field.SetHint(fmt.Sprintf("%d to %d", given.Rolled.Min(), given.Rolled.Max()))
}

func (t *rollsTable) step(from, direction int) {
	for row := from + direction; row >= 0 && row < len(t.rows); row += direction {
		if t.hasRoll(row) {
			t.list.Select(row)
			return
		}
	}
}

func (t *rollsTable) onKey(key *fyne.KeyEvent) bool {
	direction := map[fyne.KeyName]int{fyne.KeyUp: -1, fyne.KeyDown: 1}[key.Name]
	if direction != 0 && t.typoErr == nil {
		t.step(t.list.Selected, direction)
	}
	return direction != 0
}

// onRetype passes the time again, since a roll decides who gets the cures after it.
func (t *rollsTable) onRetype() {
	if t.list.Selected < 0 {
		return
	}
	var read FormReader
	total := read.Total(t.rows[t.list.Selected].given.Rolled, t.field)
	t.typoErr = read.Err
	if total.Set && read.Err == nil {
		retyped := t.draft.Retyped(t.selected, total.Value)
		t.typoErr = retyped.Preview(context.Background())
		if t.typoErr == nil {
			t.draft = retyped
		}
	}
	t.fill()
}

// The table's columns: the left edges of its texts, and how far from its right edge each figure ends.
const (
	rollWhoAt, rollWhatAt                   = 130, 270
	rollDiceFrom, rollTotalFrom, rollHPFrom = 190, 135, 20
)

func drawRollsHead(p *widgets.Pen) {
	font := widgets.Small()
	p.Text(widgets.Gap, p.H/2, "Date", font)
	p.Text(rollWhoAt, p.H/2, "Who", font)
	p.Text(rollWhatAt, p.H/2, "What", font)
	p.TextRight(p.W-rollDiceFrom, p.H/2, "Dice", font)
	p.TextRight(p.W-rollTotalFrom, p.H/2, "Roll", font)
	p.TextRight(p.W-rollHPFrom, p.H/2, "HP", font)
	p.Rule(0, p.H-1, p.W)
}

func (t *rollsTable) drawRow(p *widgets.Pen, index int, b widgets.Box) {
	row, after, y := t.rows[index], t.draft.After, b.Middle()
	if first := index == 0 || t.rows[index-1].day != row.day; first || b.Y < b.H {
		p.TextWithin(widgets.Gap, rollWhoAt-widgets.Gap, y, prose.For(after).Date(row.day), widgets.Small())
		if first && index > 0 {
			p.Rule(0, b.Y, b.W)
		}
	}
	p.TextWithin(rollWhoAt, rollWhatAt-widgets.Gap, y, row.who, widgets.Body().Strong())
	right := b.W - rollHPFrom
	if row.given != nil {
		if step := after.StepOf(&row.given.Entry); step != nil && step.Entry.Event == journal.RestRoll {
			p.TextRight(right, y, prose.Number(step.HP)+" to "+prose.HP(new(after.History(step.Entry.Who).Morning(step.Day+1))), widgets.Body())
		} else if step != nil && step.HP != step.FromHP {
			p.TextRight(right, y, prose.Number(step.FromHP)+" to "+prose.HP(&step.State), widgets.Body())
		}
		right = b.W - rollTotalFrom
	}
	if t.hasRoll(index) {
		p.TextRight(right, y, strconv.Itoa(row.given.Total), widgets.Body().Strong().Colored(p.Accent))
		right = p.TextRight(b.W-rollDiceFrom, y, row.given.Rolled.String(), widgets.Small())
	}
	p.TextWithin(rollWhatAt, right-widgets.Gap, y, row.what, widgets.Body())
}
