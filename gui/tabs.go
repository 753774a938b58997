package gui

import (
	"fyne.io/fyne/v2"

	"bedrest/gui/widgets"
	"bedrest/rules/prose"
)

// view is what a tab shows.
type view interface {
	object() fyne.CanvasObject
	focusable() fyne.Focusable
	refresh()
}

// tab builds its view when it is first shown, so that launching pays for one.
type tab struct {
	title    string
	hasPanel bool
	build    func() view
	view     view
}

func (w *Window) newTabs() []*tab {
	return []*tab{
		{title: "Recovery", hasPanel: true},
		{title: "Month", build: func() view { return newMonthTab(w) }},
		{title: "Journal", build: func() view { return newJournalTab(w) }},
		{title: "Plan care", build: func() view { return newPlanTab(w) }},
	}
}

func (w *Window) showTab(t *tab) {
	if t.view == nil {
		t.view = t.build()
	}
	w.tab, w.pages.Objects = t, []fyne.CanvasObject{t.view.object()}
	widgets.SetVisible(w.panel.object, t.hasPanel)
	w.toast.Hide()
	w.refreshSelection()
	widgets.Rearrange(w.content)
	widgets.Rearrange(w.pages)
	w.tabStrip.Refresh()
	w.focusView()
}

func (w *Window) drawTabs(p *widgets.Pen) {
	p.Rule(0, p.H-1, p.W)
	x := float32(margin)
	for _, t := range w.tabs {
		font := widgets.Body().Sized(14).Colored(p.Muted)
		box := widgets.Box{X: x - 4, W: font.Strong().Width(t.title) + 8, H: p.H}
		if t == w.tab {
			font = font.Strong().Colored(p.Accent)
			p.Fill(widgets.Box{X: box.X, Y: p.H - 4, W: box.W, H: 3}, p.Accent)
		}
		p.TextCentred(box.X+box.W/2, p.H/2, t.title, font)
		p.Link(box.Inset(-8, 0), func() { w.showTab(t) })
		x += box.W + 16
	}
	if w.campaign == nil {
		return
	}
	problems, right := 0, p.W-margin
	for _, h := range w.campaign.Roster {
		problems += len(h.Problems)
	}
	if w.partyFilter.Visible() {
		right -= partyFilterWidth + margin
	}
	if problems > 0 {
		left := p.TextRight(right, p.H/2, prose.Count(problems, "problem"), widgets.Small().Strong().Colored(p.Blood))
		p.Link(widgets.Box{X: left, W: right - left, H: p.H}, w.showProblems)
	}
}

// resetTabs drops what the other tabs remember of the last campaign.
func (w *Window) resetTabs() {
	for _, t := range w.tabs[1:] {
		if planner, ok := t.view.(*planTab); ok {
			planner.stop()
		}
		t.view = nil
	}
	if w.tab != w.tabs[0] {
		w.showTab(w.tabs[0])
	}
}
