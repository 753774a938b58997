// Package plan is the Plan care tab.
package plan

import (
	"context"
	"reflect"

	"fyne.io/fyne/v2"

	"bedrest/gui/timeline"
	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules"
	"bedrest/rules/care"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
)

// Tab asks the planner the DM's question, and shows its answer beside the odds and what other dates would cost.
type Tab struct {
	*question
	do       Actions
	summary  *widgets.Sketch
	tradeOff *tradeOffChart
	accept   *widgets.Button
	timeline *timeline.Timeline
	steps    *widgets.List

	asking, spending, content *fyne.Container

	asked query
	// stopPlan and stopChart abandon what is being worked out.
	stopPlan, stopChart context.CancelFunc
	// plan and odds are nil until they are worked out; `waiting` then says why.
	plan    *care.Plan
	odds    *care.Odds
	waiting string
	charted query
}

type query struct {
	campaign *rules.Campaign
	care.Request
}

func (q query) equals(other query) bool {
	return q.campaign == other.campaign && reflect.DeepEqual(q.Request, other.Request)
}

// Actions holds what the tab asks of other features.
type Actions struct {
	CountPurse  func(*ui.UI, journal.Account)
	EditSources func(*ui.UI)
	EditOrder   func(*ui.UI, *journal.Entry)
}

// New builds the tab for the open campaign.
func New(u *ui.UI, do Actions) *Tab {
	t := &Tab{do: do, timeline: timeline.New(), steps: widgets.NewList(), stopPlan: func() {}, stopChart: func() {}}
	t.question = newQuestion(u, t.Refresh)
	t.tradeOff = newTradeOffChart(func(p *care.Plan) { t.ask(p.Request) })
	t.timeline.OnPoint = u.Host.Point
	t.timeline.Home(u.Campaign().Today)
	t.summary = widgets.NewSketch(0, 0, t.drawSummary)
	t.accept = widgets.NewButton("Accept the plan", t.onAccept).Primary()
	t.asking = widgets.Row([]float32{1.5, 1.1, 0.4, 0, 1}, t.who, t.target.Kind, t.target.HP, t.when, t.by.Entry)
	t.spending = widgets.PackedRow(t.spells, t.potions, t.temple, t.revive, t.lend,
		widgets.NewButton("Purse…", t.countPurse).Narrow(), widgets.NewButton("Sources…", u.Bind(do.EditSources)).Narrow())
	t.content = widgets.Arrange(t.arrange, t.asking, t.spending, t.summary, t.accept, t.tradeOff, t.timeline, t.steps)
	return t
}

func (t *Tab) countPurse() {
	account := t.ui.LikelyAccount()
	if party := t.groups[t.who.Index].party; party.Only {
		account = rules.PartyAccount(party.Name)
	}
	t.do.CountPurse(t.ui, account)
}

func (t *Tab) arrange(area widgets.Box) {
	const roomy, leastTimeline = 1600, 150
	asking := widgets.Box{X: widgets.Margin, Y: 10, W: area.W - 2*widgets.Margin, H: widgets.MinBox(t.asking).H}
	spending := widgets.MinBox(t.spending)
	if area.W < roomy {
		spending.X, spending.Y = asking.X, asking.Bottom()+4
	} else {
		asking.W -= spending.W + widgets.Gap
		spending.X, spending.Y = asking.Right()+widgets.Gap, asking.Y
	}
	widgets.Place(t.asking, asking)
	widgets.Place(t.spending, spending)
	widgets.Rearrange(t.asking)
	widgets.Rearrange(t.spending)
	cards := widgets.Box{X: widgets.Margin, Y: spending.Bottom() + 10, W: area.W - 2*widgets.Margin, H: cardHeight}
	summary, chart := cards, cards
	summary.W = float32(int(cards.W * 0.58))
	chart.X, chart.W = summary.Right()+widgets.Gap, cards.W-summary.W-widgets.Gap
	accept := widgets.MinBox(t.accept)
	card, _ := summaryCards(summary)
	widgets.Place(t.summary, summary)
	widgets.Place(t.tradeOff, chart)
	widgets.Place(t.accept, widgets.Box{X: card.X + 12, Y: card.Bottom() - accept.H - 8, W: accept.W, H: accept.H})
	lower := widgets.Box{Y: cards.Bottom() + widgets.Gap, W: float32(int(area.W * 0.69)), H: area.H - cards.Bottom() - widgets.Gap}
	widgets.SetVisible(t.timeline, lower.H >= leastTimeline)
	if !t.timeline.Visible() {
		lower.W = 0
	}
	widgets.Place(t.timeline, lower)
	widgets.Place(t.steps, widgets.Box{X: lower.W, Y: lower.Y, W: area.W - lower.W, H: lower.H})
	t.show()
}

// Object implements ui.Tab.
func (t *Tab) Object() fyne.CanvasObject { return t.content }

// Focusable implements ui.Tab.
func (t *Tab) Focusable() fyne.Focusable { return t.when }

// Stop abandons whatever is being worked out.
func (t *Tab) Stop() {
	t.stopPlan()
	t.stopChart()
}

// Refresh implements ui.Tab.
func (t *Tab) Refresh() {
	c := t.ui.Campaign()
	if c.Today != t.by.Today {
		t.timeline.Home(c.Today)
	}
	request, err := t.read()
	asked := query{c, request}
	if asked.equals(t.asked) && err == nil {
		return
	}
	t.stopPlan()
	t.asked, t.plan, t.odds, t.waiting = asked, nil, nil, "Planning…"
	if err != nil {
		t.asked.campaign, t.waiting = nil, prose.Sentence(err)
	} else {
		t.workOut(asked)
	}
	widgets.Rearrange(t.content)
}

// workOut finds the plan, then its odds, then the chart, without ever holding the window.
func (t *Tab) workOut(asked query) {
	var ctx context.Context
	ctx, t.stopPlan = context.WithCancel(context.Background())
	charted := query{asked.campaign, care.Request{For: asked.For, Lent: asked.Lent, Target: asked.Target, Revive: asked.Revive}}
	if !charted.equals(t.charted) {
		t.stopChart()
		t.charted, t.tradeOff.plans = query{}, nil
	}
	ui.InBackground(ctx, t.ui, func() (*care.Plan, error) { return care.Make(ctx, asked.campaign, asked.Request) }, func(plan *care.Plan, err error) {
		t.plan = plan
		if err != nil {
			t.waiting = prose.Sentence(err)
		}
		t.show()
		if err == nil {
			ui.InBackground(ctx, t.ui, func() (care.Odds, error) { return plan.Odds(ctx) }, func(odds care.Odds, _ error) {
				t.odds = &odds
				t.summary.Refresh()
				t.workOutChart(charted)
			})
		}
	})
}

func (t *Tab) workOutChart(charted query) {
	if charted.equals(t.charted) {
		return
	}
	var ctx context.Context
	ctx, t.stopChart = context.WithCancel(context.Background())
	t.charted = charted
	ui.InBackground(ctx, t.ui, func() ([]*care.Plan, error) { return care.TradeOff(ctx, charted.campaign, charted.Request) }, func(plans []*care.Plan, _ error) {
		t.tradeOff.plans = plans
		t.tradeOff.Refresh()
	})
}

func (t *Tab) show() {
	view := timeline.View{Campaign: t.ui.Campaign(), Day: t.ui.Campaign().Today, Flags: t.ui.GameFlags(), Squeeze: true, Corner: "With the plan", Empty: "Nobody is in this party."}
	if t.plan != nil {
		view.Campaign = t.plan.After
	}
	for _, id := range t.asked.For {
		if view.Campaign.History(id) != nil {
			view.Rows = append(view.Rows, timeline.Row{Who: id})
		}
	}
	t.timeline.Set(view)
	widgets.SetVisible(t.accept, t.plan != nil && len(t.plan.Orders) > 0 && !t.plan.Accepted(t.asked.campaign))
	t.tradeOff.shown = t.plan
	t.tradeOff.Refresh()
	t.summary.Refresh()
	t.showSteps()
}

func (t *Tab) onAccept() {
	if t.plan == nil || t.asked.campaign != t.ui.Campaign() {
		return
	}
	t.ui.Commit(t.plan.Change, func() {
		t.ui.Host.FocusView()
		t.ui.Toast.Say("The orders are given. Their cures are rolled, and paid for, as time passes.")
	})
}
