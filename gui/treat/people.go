package treat

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/replay"
)

// people is a tick box for each of some characters.
type people struct {
	*fyne.Container
	who    []*replay.History
	checks []*widgets.Check
}

// newPeople offers the selected characters, ticked, and the rest of the chosen one's party.
func newPeople(u *ui.UI, day calendar.Day) *people {
	const columns, mostOffered = 4, 24
	p := &people{Container: container.NewGridWithColumns(columns)}
	party := rules.PartyNamed(u.Selection.Chosen().On(day).Party)
	for _, h := range u.Campaign().Roster {
		selected := slices.Contains(u.Selection.Characters, h.ID)
		if !selected && (len(p.who) >= mostOffered || len(u.Selection.Characters) >= mostOffered || !party.WaitsFor(new(h.On(day)))) {
			continue
		}
		check := widgets.NewCheck(widgets.Body().Fit(h.Name, ui.MediumDialog/columns-44), selected)
		p.who, p.checks = append(p.who, h), append(p.checks, check)
		if len(p.who) <= mostOffered*2 {
			p.Objects = append(p.Objects, check)
		}
	}
	return p
}

func (p *people) ticked() []*replay.History {
	var ticked []*replay.History
	for i, check := range p.checks {
		if check.Checked {
			ticked = append(ticked, p.who[i])
		}
	}
	return ticked
}

func (p *people) tickAll() {
	for _, check := range p.checks {
		check.SetChecked(true)
	}
}
