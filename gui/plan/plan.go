// Package plan is the Plan care tab.
package plan

import (
	"context"
	"errors"
	"slices"

	"fyne.io/fyne/v2"

	"bedrest/gui/timeline"
	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/calendar"
	"bedrest/rules/care"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
)

// Tab asks the planner the DM's question, and shows rest alone beside its answer.
type Tab struct {
	ui                        *ui.UI
	party                     *widgets.Select
	spells, potions, temple   *widgets.Check
	question                  *widgets.Choice
	by                        *ui.DateField
	summary                   *widgets.Sketch
	accept                    *widgets.Button
	timeline                  *timeline.Timeline
	steps                     *widgets.List
	spending, asking, content *fyne.Container

	parties []string
	asked   planQuery
	// Stop abandons the plan that is being worked out.
	Stop context.CancelFunc
	// plan and odds are nil until they are worked out; `waiting` then says why.
	plan    *care.Plan
	odds    *care.Odds
	waiting string
}

const byDate = 1 // the second question

type planQuery struct {
	campaign *rules.Campaign
	care.Request
}

// Actions holds what the tab asks of other features.
type Actions struct {
	CountPurse  func(*ui.UI, journal.Account)
	EditSources func(*ui.UI)
}

// PickParty asks for a party's plan.
func (t *Tab) PickParty(name string) {
	t.party.Pick(slices.IndexFunc(t.parties, func(party string) bool { return journal.SameName(party, name) }))
}

// New builds the tab for the open campaign.
func New(u *ui.UI, do Actions) *Tab {
	t := &Tab{
		ui: u, party: widgets.NewSelect(0), spells: widgets.NewCheck("Own spells", true), potions: widgets.NewCheck("Potions", false), temple: widgets.NewCheck("Temple", false),
		question: widgets.NewChoice(0, "How soon?", "Cheapest by"), by: u.NewDateField(calendar.Never), timeline: timeline.New(), steps: widgets.NewList(), Stop: func() {},
	}
	t.party.OnEdit, t.spells.OnEdit, t.potions.OnEdit, t.temple.OnEdit = t.Refresh, t.Refresh, t.Refresh, t.Refresh
	t.by.Entry.OnEdit = func() {
		t.question.SetChoices(byDate, t.question.Options...)
		t.Refresh()
	}
	t.question.OnEdit, t.by.LooksAhead = t.onQuestion, true
	t.timeline.OnPoint = u.Host.Point
	t.timeline.Home(u.Campaign().Today)
	t.summary = widgets.NewSketch(0, 0, t.drawSummary)
	t.accept = widgets.NewButton("Accept the plan", t.onAccept).Primary()
	t.spending = widgets.Row([]float32{1, 0, 0, 0}, t.party, t.spells, t.potions, t.temple)
	t.asking = widgets.Row([]float32{0, 1, 0, 0}, t.question, t.by.Entry,
		widgets.NewButton("Purse…", func() { do.CountPurse(u, rules.PartyAccount(t.asked.Party)) }).Narrow(), widgets.NewButton("Sources…", u.Bind(do.EditSources)).Narrow())
	t.content = widgets.Arrange(t.arrange, t.spending, t.asking, t.summary, t.accept, t.timeline, t.steps)
	return t
}

func (t *Tab) arrange(area widgets.Box) {
	const roomy, leastTimeline = 1000, 150
	spending := widgets.Box{X: widgets.Margin, Y: 10, W: area.W - 2*widgets.Margin, H: widgets.MinBox(t.asking).H}
	asking := spending
	if area.W < roomy {
		asking.Y = spending.Bottom() + 4
	} else {
		spending.W *= 0.45
		asking.X, asking.W = spending.Right()+widgets.Margin, asking.W-spending.W-widgets.Margin
	}
	widgets.Place(t.spending, spending)
	widgets.Place(t.asking, asking)
	top, split := asking.Bottom()+10, float32(int(area.W*0.69))
	summary := widgets.Box{X: widgets.Margin, Y: top, W: area.W - 2*widgets.Margin, H: cardHeight}
	lower := widgets.Box{Y: summary.Bottom() + widgets.Gap, W: split, H: area.H - summary.Bottom() - widgets.Gap}
	widgets.SetVisible(t.timeline, lower.H >= leastTimeline)
	if !t.timeline.Visible() { // the steps need the height more
		summary.W, summary.H, lower.Y, lower.H = split-widgets.Margin, 2*cardHeight+widgets.Gap, top, area.H-top
	}
	_, card, _ := summaryCards(summary)
	accept := widgets.MinBox(t.accept)
	widgets.Place(t.summary, summary)
	widgets.Place(t.accept, widgets.Box{X: card.Right() - accept.W - 10, Y: card.Bottom() - accept.H - 6, W: accept.W, H: accept.H})
	widgets.Place(t.timeline, lower)
	widgets.Place(t.steps, widgets.Box{X: split, Y: lower.Y, W: area.W - split, H: lower.H})
	t.show()
}

// Object implements ui.Tab.
func (t *Tab) Object() fyne.CanvasObject { return t.content }

// Focusable implements ui.Tab.
func (t *Tab) Focusable() fyne.Focusable { return t.question }

func (t *Tab) onQuestion() {
	if games := t.ui.Campaign().NextGames(rules.PartyNamed(t.asked.Party)); t.question.Index == byDate && t.by.Entry.Value() == "" && len(games) > 0 {
		t.by.Set(games[0].Day)
	}
	t.Refresh()
}

// offerParties follows the window's party filter when that changes, and starts with the chosen character's party.
func (t *Tab) offerParties() {
	c, wanted := t.ui.Campaign(), ""
	if t.ui.Selection.Party.Only {
		wanted = t.ui.Selection.Party.Name
	} else if t.parties != nil {
		wanted = t.parties[t.party.Index]
	} else if h := t.ui.Selection.Chosen(); h != nil {
		wanted = h.On(c.Today).Party
	}
	t.parties = c.Parties(c.Today)
	labels := slices.Clone(t.parties)
	if len(labels) == 0 {
		t.parties, labels = []string{""}, []string{"The party"}
	} else if members, _, _ := c.Turnout(rules.PartyNamed(""), c.Today); members > 0 {
		t.parties, labels = append(t.parties, ""), append(labels, "Those in no party")
	}
	if t.ui.Selection.Party.Only {
		t.parties, labels = []string{wanted}, []string{wanted}
	}
	t.party.SetChoices(max(0, slices.IndexFunc(t.parties, func(name string) bool { return journal.SameName(name, wanted) })), labels...)
}

// Refresh implements ui.Tab.
func (t *Tab) Refresh() {
	c := t.ui.Campaign()
	t.offerParties()
	if c.Today != t.by.Today {
		t.timeline.Home(c.Today)
	}
	t.by.Calendar, t.by.Today = c.Calendar, c.Today
	query, err := planQuery{c, care.Request{Party: t.parties[t.party.Index], Spells: t.spells.Checked, Potions: t.potions.Checked, Temple: t.temple.Checked, By: calendar.Never}}, error(nil)
	if t.question.Index == byDate {
		query.By, err = t.by.Day()
		if err == nil && query.By < c.Today {
			err = errors.New("that date has passed")
		}
	}
	if query == t.asked && err == nil {
		return
	}
	t.Stop()
	t.asked, t.plan, t.odds, t.waiting = query, nil, nil, "Planning…"
	if err != nil {
		t.asked.campaign, t.waiting = nil, prose.Sentence(err)
	} else {
		t.ask(query)
	}
	t.show()
}

// ask works out the plan, then its odds, without ever holding the window.
func (t *Tab) ask(query planQuery) {
	var ctx context.Context
	ctx, t.Stop = context.WithCancel(context.Background())
	ui.InBackground(ctx, t.ui, func() (*care.Plan, error) { return care.Make(ctx, query.campaign, query.Request) }, func(plan *care.Plan, err error) {
		if t.plan = plan; err != nil {
			t.waiting = prose.Sentence(err)
		} else {
			ui.InBackground(ctx, t.ui, func() (care.Odds, error) { return plan.Odds(ctx) }, func(odds care.Odds, _ error) {
				t.odds = &odds
				t.summary.Refresh()
			})
		}
		t.show()
	})
}

func (t *Tab) show() {
	view := timeline.View{Campaign: t.ui.Campaign(), Day: t.ui.Campaign().Today, Flags: t.ui.GameFlags(), Squeeze: true, Corner: "With the plan", Empty: "Nobody is in this party."}
	if t.plan != nil {
		view.Campaign = t.plan.After
	}
	for _, h := range view.Campaign.Roster {
		if rules.PartyNamed(t.asked.Party).WaitsFor(new(h.On(view.Day))) {
			view.Rows = append(view.Rows, timeline.Row{Who: h.ID})
		}
	}
	t.timeline.Set(view)
	widgets.SetVisible(t.accept, t.plan != nil && len(t.plan.Cures) > 0 && !t.accepted())
	t.summary.Refresh()
	t.showSteps()
}

// accepted holds when the journal already has this very plan.
func (t *Tab) accepted() bool {
	return slices.EqualFunc(t.plan.Change.Remove, t.plan.Cures, func(at journal.Moment, cure journal.Entry) bool {
		old := t.asked.campaign.Entry(at)
		return old.Day == cure.Day && old.Who == cure.Who && old.By == cure.By && old.Label == cure.Label
	})
}

func (t *Tab) onAccept() {
	if t.plan == nil || t.asked.campaign != t.ui.Campaign() {
		return
	}
	cures := len(t.plan.Cures)
	t.ui.Commit(t.plan.Change, func() {
		t.ui.Host.FocusView()
		t.ui.Toast.Say("Planned " + prose.Count(cures, "cure") + ". Bedrest asks for their dice, and charges for them, as time passes.")
	})
}
