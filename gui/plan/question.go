package plan

import (
	"cmp"
	"slices"

	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/care"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/values"
)

// question holds the controls that say what to plan.
type question struct {
	ui                              *ui.UI
	who                             *widgets.Select
	target                          ui.TargetFields
	when                            *widgets.Choice
	by                              *ui.DateField
	spells, potions, temple, revive *widgets.Check
	lend                            *widgets.Button
	groups                          []group // behind the options of `who`
	lent                            []journal.CharacterID
	onEdit                          func()
	// setting holds while several controls are changed as one.
	setting bool
}

// group is one answer to whom a plan is for.
type group struct {
	label string
	party rules.Party
	// game marks those who are coming to the next game, and selection those who are selected.
	game, selection bool
}

const byDate = 1 // the second choice of `when`

func newQuestion(u *ui.UI, onEdit func()) *question {
	q := &question{
		ui: u, who: widgets.NewSelect(0), target: ui.NewTargetFields(journal.Target{}), when: widgets.NewChoice(0, "How soon?", "Cheapest by"), by: u.NewDateField(calendar.Never),
		spells: widgets.NewCheck("Own spells", true), potions: widgets.NewCheck("Potions", false), temple: widgets.NewCheck("Temple", false), revive: widgets.NewCheck("Raise and restore", true),
	}
	q.onEdit = func() {
		if !q.setting {
			onEdit()
		}
	}
	q.lend = widgets.NewButton("Lend a healer…", q.askWhoIsLent).Narrow()
	q.target.Kind.OnEdit, q.target.HP.OnEdit = q.onEdit, q.onEdit
	q.spells.OnEdit, q.potions.OnEdit, q.temple.OnEdit, q.revive.OnEdit = q.onEdit, q.onEdit, q.onEdit, q.onEdit
	q.who.OnEdit, q.when.OnEdit, q.by.LooksAhead = q.onWho, q.onWhen, true
	q.by.Entry.OnEdit = func() {
		q.when.SetChoices(byDate, q.when.Options...)
		q.onEdit()
	}
	return q
}

func (q *question) nextGame() (rules.Game, bool) {
	party := q.ui.Selection.Party
	if q.groups != nil && q.groups[q.who.Index].party.Only {
		party = q.groups[q.who.Index].party
	}
	games := q.ui.Campaign().NextGames(party)
	if len(games) == 0 {
		return rules.Game{}, false
	}
	return games[0], true
}

func (q *question) onWho() {
	if game, set := q.nextGame(); set && q.groups[q.who.Index].game {
		q.by.Set(game.Day)
	}
	q.onEdit()
}

func (q *question) onWhen() {
	if game, set := q.nextGame(); set && q.when.Index == byDate && q.by.Entry.Value() == "" {
		q.by.Set(game.Day)
	}
	q.onEdit()
}

// offerGroups follows the window's party filter, and starts with the chosen character's party.
func (q *question) offerGroups() {
	c, selection := q.ui.Campaign(), q.ui.Selection
	var wanted group
	if q.groups != nil {
		wanted = q.groups[q.who.Index]
	} else if h := selection.Chosen(); h != nil {
		wanted = group{party: rules.PartyNamed(h.PartyOn(c.Today)), selection: len(selection.Characters) > 1}
	}
	q.groups = nil
	for _, name := range c.Parties(c.Today) {
		if !selection.Party.Only || journal.SameName(name, selection.Party.Name) {
			q.groups = append(q.groups, group{label: name, party: rules.PartyNamed(name)})
		}
	}
	if len(q.groups) == 0 {
		q.groups = []group{{label: "The party", party: rules.PartyNamed("")}}
	} else if members, _, _ := c.Turnout(rules.PartyNamed(""), c.Today); members > 0 && !selection.Party.Only {
		q.groups = append(q.groups, group{label: "Those in no party", party: rules.PartyNamed("")})
	}
	if games := c.NextGames(selection.Party); len(games) > 0 {
		q.groups = append(q.groups, group{label: "Those coming to the next game", party: cmp.Or(games[0].Players(), selection.Party), game: true})
	}
	if chosen := selection.AllChosen(); len(chosen) > 0 {
		q.groups = append(q.groups, group{label: "Selected: " + prose.Names(chosen), selection: true})
	}
	at := slices.IndexFunc(q.groups, func(g group) bool {
		return g.game == wanted.game && g.selection == wanted.selection && (g.game || g.selection || journal.SameName(g.party.Name, wanted.party.Name))
	})
	q.who.SetChoices(max(0, at), widgets.Labels(q.groups, func(g group) string { return g.label })...)
}

// read returns the request, and shows only the controls that bear on it.
func (q *question) read() (care.Request, error) {
	c := q.ui.Campaign()
	q.offerGroups()
	q.by.Calendar, q.by.Today = c.Calendar, c.Today
	q.lent = values.Without(q.lent, func(id journal.CharacterID) bool { return c.History(id) == nil })
	var read ui.FormReader
	request := care.Request{
		For: care.Members(c, q.groups[q.who.Index].party), Lent: q.lent, Target: q.target.Read(&read),
		Spells: q.spells.Checked, Potions: q.potions.Checked, Temple: q.temple.Checked, Revive: q.revive.Checked, By: calendar.Never,
	}
	if q.groups[q.who.Index].selection {
		request.For = slices.Clone(q.ui.Selection.Characters)
	}
	if q.when.Index == byDate {
		request.By = read.Date(q.by)
	}
	widgets.SetVisible(q.target.HP, q.target.WantsHP())
	widgets.SetVisible(q.revive, slices.ContainsFunc(request.For, func(id journal.CharacterID) bool {
		s := c.History(id).StandingOn(c.Today)
		return s.Condition == journal.Dead || s.Drained != nil
	}))
	widgets.SetVisible(q.lend, len(q.lent) > 0 || len(q.outsiders(request.For)) > 0)
	q.lend.Relabel("Lend a healer…")
	if len(q.lent) > 0 {
		q.lend.Relabel(prose.Count(len(q.lent), "healer") + " lent…")
	}
	return request, read.Err
}

// ask sets the controls to a request's sources and date.
func (q *question) ask(request care.Request) {
	q.setting = true
	q.spells.SetChecked(request.Spells)
	q.potions.SetChecked(request.Potions)
	q.temple.SetChecked(request.Temple)
	if request.By == calendar.Never {
		q.when.Pick(0)
	} else {
		q.by.Set(request.By)
		q.when.Pick(byDate)
	}
	q.setting = false
	q.onEdit()
}

// outsiders lists the healers who could be lent to some characters.
func (q *question) outsiders(who []journal.CharacterID) (ids []journal.CharacterID) {
	c := q.ui.Campaign()
	own := care.OwnHealers(c, who)
	for _, h := range c.Roster {
		if !slices.Contains(own, h.ID) && care.IsHealer(c, h.ID) {
			ids = append(ids, h.ID)
		}
	}
	return ids
}

func (q *question) askWhoIsLent() {
	request, _ := q.read()
	c, healers := q.ui.Campaign(), q.outsiders(request.For)
	d := widgets.NewDialog("Lend a healer", "Lend", ui.MediumDialog)
	d.AddParagraph(widgets.Quiet, "A healer treats only those in the same place.")
	checks := make([]*widgets.Check, len(healers))
	for i, id := range healers {
		h := c.History(id)
		s := h.On(c.Today)
		checks[i] = widgets.NewCheck(prose.Join(", ", h.Name, prose.ClassAndLevel(h, &s), s.Party, s.Place), slices.Contains(q.lent, id))
		d.Add(widgets.Captioned("", checks[i]))
	}
	d.OnConfirm = func() {
		q.lent = values.Without(healers, func(id journal.CharacterID) bool { return !checks[slices.Index(healers, id)].Checked })
		d.Close()
		q.onEdit()
	}
	q.ui.Dialogs.Show(d)
}
