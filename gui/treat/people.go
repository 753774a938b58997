package treat

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/journal"
	"bedrest/rules/replay"
	"bedrest/rules/values"
)

// people is a tick box for each member of one party at a time. Ticks stay as the party in view changes.
type people struct {
	*fyne.Container
	party   *widgets.Select
	ui      *ui.UI
	form    *widgets.Form
	day     calendar.Day
	parties []string
	checks  []*widgets.Check
	picked  map[journal.CharacterID]bool
}

const peopleColumns = 4

// newPeople starts on the chosen character's party, with the selected characters ticked.
func newPeople(u *ui.UI, form *widgets.Form, day calendar.Day) *people {
	p := &people{Container: container.NewGridWithColumns(peopleColumns), ui: u, form: form, day: day, picked: map[journal.CharacterID]bool{}}
	for _, id := range u.Selection.Characters {
		p.picked[id] = true
	}
	p.parties = u.Campaign().Parties(day)
	if members, _, _ := u.Campaign().Turnout(rules.PartyNamed(""), day); members > 0 || u.Selection.Chosen().PartyOn(day) == "" {
		p.parties = append(p.parties, "")
	}
	own := slices.IndexFunc(p.parties, func(name string) bool { return journal.SameName(name, u.Selection.Chosen().PartyOn(day)) })
	p.party = widgets.NewSelect(max(0, own), widgets.Labels(p.parties, func(name string) string { return cmp.Or(name, "Those in no party") })...)
	p.party.OnEdit = func() {
		p.list()
		form.Watch(p.Container)
		p.Refresh()
		form.Rearrange()
	}
	p.list()
	return p
}

// list shows the party in view, and anyone else who is ticked.
func (p *people) list() {
	const mostShown = 60
	party := rules.PartyNamed(p.parties[p.party.Index])
	p.Objects, p.checks = nil, nil
	for _, h := range p.ui.Campaign().Roster {
		if len(p.checks) < mostShown && (p.picked[h.ID] || party.WaitsFor(h.StandingOn(p.day))) {
			check := widgets.NewCheck(widgets.Body().Fit(h.Name, scheduleWidth/peopleColumns-44), p.picked[h.ID])
			check.OnEdit = func() { p.picked[h.ID] = check.Checked }
			p.checks, p.Objects = append(p.checks, check), append(p.Objects, check)
		}
	}
}

func (p *people) ticked() []*replay.History {
	return values.Without(p.ui.Campaign().Roster, func(h *replay.History) bool { return !p.picked[h.ID] })
}

func (p *people) tickAll() {
	for _, check := range p.checks {
		check.SetChecked(true)
	}
}
