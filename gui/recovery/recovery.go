// Package recovery is the Recovery tab: the roster, the recovery calendar and the side panel.
package recovery

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"

	"bedrest/gui/timeline"
	"bedrest/gui/ui"
	"bedrest/gui/widgets"
	"bedrest/rules/calendar"
	"bedrest/rules/edit"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
)

// Actions holds what the tab asks of other features.
type Actions struct {
	AddCharacter, SetParty, AddEntry, Schedule, Tend, RetypeRest, CopyStanding func(*ui.UI)
	Cure, Heal, Raise, Restore, Scar, NextRound, GiveAid, WaitUntilAwake       func(*ui.UI)

	EditCharacter    func(*ui.UI, *replay.History)
	EditEntry        func(*ui.UI, *journal.Entry)
	Afflict          func(u *ui.UI, typed string, onSaved func())
	Lift             func(*ui.UI, replay.Affliction)
	ScheduleActivity func(*ui.UI, replay.DayRange)
	ApplyTyped       func(u *ui.UI, typed edit.Quick, onSaved func())
}

// Tab is the roster and the recovery calendar, beside the side panel.
type Tab struct {
	*panel
	timeline *timeline.Timeline
	Search   *widgets.Entry
	legend   *widgets.Sketch
	page     *fyne.Container

	rows    []timeline.Row
	listed  rosterQuery // what the rows were made for
	hidden  int
	symbols []prose.Bar

	// These are the selection's as of the last refresh.
	jumps  int
	day    calendar.Day
	chosen journal.CharacterID
}

// New builds the tab for the open campaign.
func New(u *ui.UI, do Actions) *Tab {
	r := &Tab{panel: newPanel(u, &do), timeline: timeline.New(), day: u.Selection.Day}
	r.timeline.Home(u.Campaign().Today)
	r.timeline.OnSelect = u.Selection.Choose
	r.timeline.Spreads = r.spreads
	r.timeline.OnPoint = u.Host.Point
	r.timeline.OnOpen = func(id journal.CharacterID) { do.EditCharacter(u, u.Campaign().History(id)) }
	r.timeline.OnOpenEntry = func(e *journal.Entry) { do.EditEntry(u, e) }
	r.timeline.OnSweep = func(id journal.CharacterID, days replay.DayRange) {
		if !slices.Contains(u.Selection.Characters, id) {
			u.Selection.Choose([]journal.CharacterID{id}, u.Selection.Day)
		}
		do.ScheduleActivity(u, days)
	}
	r.timeline.OnReshape = u.CommitOrAsk
	r.Search = widgets.NewEntry("", "Find a name, player, party or place")
	r.Search.OnEdit = func() { u.Selection.Choose(u.Selection.Characters, u.Selection.Day) }
	r.Search.OnKey = ui.LeavesSearch(r.Search, u.Host.FocusView)
	var arrange *widgets.Button
	arrange = widgets.NewButton("Sort", func() { widgets.ShowMenu(arrange, u.MenuItems(RosterCommands(u))) })
	finder := widgets.Row([]float32{1, 0}, r.Search, arrange.Narrow())
	add := widgets.NewButton("Add character", u.Bind(do.AddCharacter))
	today := widgets.NewButton("Today", u.Selection.JumpToToday).Narrow()
	controls := widgets.PackedRow(
		widgets.NewButton("‹", func() { r.timeline.Page(-1) }), today, widgets.NewButton("›", func() { r.timeline.Page(1) }),
		widgets.NewButton("–", func() { r.timeline.Zoom(1) }), widgets.NewButton("+", func() { r.timeline.Zoom(-1) }),
	)
	r.legend = widgets.NewSketch(0, 0, func(p *widgets.Pen) {
		r.drawFooter(p, widgets.Margin+widgets.MinBox(add).W, p.W-widgets.MinBox(controls).W-widgets.Margin)
	})
	r.timeline.OnSymbols = func(symbols []prose.Bar) {
		r.symbols = symbols
		r.legend.Refresh()
	}
	r.page = widgets.Arrange(func(area widgets.Box) {
		side := widgets.PanelWidth(area.W)
		area.W -= side
		widgets.Place(r.content, widgets.Box{X: area.W, W: side, H: area.H})
		line, height := area.H-widgets.FooterHeight+10, widgets.MinBox(add).H
		widgets.Place(r.timeline, widgets.Box{W: area.W, H: area.H - widgets.FooterHeight})
		widgets.Place(finder, widgets.Box{X: widgets.Margin, Y: 16, W: timeline.RosterWidth(area.W) - 2*widgets.Margin, H: widgets.MinBox(finder).H})
		widgets.Place(r.legend, widgets.Box{Y: area.H - widgets.FooterHeight, W: area.W, H: widgets.FooterHeight})
		widgets.Place(add, widgets.Box{X: widgets.Margin, Y: line, W: widgets.MinBox(add).W, H: height})
		widgets.Place(controls, widgets.Box{X: area.W - widgets.MinBox(controls).W - 10, Y: line, W: widgets.MinBox(controls).W, H: height})
	}, r.timeline, finder, r.legend, add, controls, r.content)
	return r
}

// Object implements ui.Tab.
func (r *Tab) Object() fyne.CanvasObject { return r.page }

// Focusable implements ui.Tab.
func (r *Tab) Focusable() fyne.Focusable { return r.timeline }

// Zoom goes so many steps further out, or in if negative.
func (r *Tab) Zoom(steps int) { r.timeline.Zoom(steps) }

// SelectEveryone selects all who have a row.
func (r *Tab) SelectEveryone() { r.ui.Selection.Choose(r.timeline.Characters(), r.ui.Selection.Day) }

// followSelection scrolls to what has been selected since the last refresh.
func (r *Tab) followSelection() {
	selection := r.ui.Selection
	if selection.Jumps != r.jumps {
		r.timeline.Home(selection.Day)
	} else if selection.Day != r.day {
		r.timeline.RevealDay(selection.Day)
	}
	if h := selection.Chosen(); h != nil && (h.ID != r.chosen || selection.Day != r.day) {
		r.chosen = h.ID
		r.timeline.RevealRow(h.ID)
	}
	r.jumps, r.day = selection.Jumps, selection.Day
}

// Refresh implements ui.Tab.
func (r *Tab) Refresh() {
	u := r.ui
	if before := r.listed.campaign; before != nil && len(u.Campaign().Roster) > len(before.Roster) && r.Search.Text != "" {
		r.Search.Text = "" // so that whoever was added shows
		r.Search.Refresh()
	}
	query := rosterQuery{u.Campaign(), loadRosterView(u), u.Selection.Party, r.Search.Value(), 0}
	if h := u.Selection.Chosen(); h != nil && query.search == "" && new(h.On(u.Campaign().Today)).Departed() {
		query.keep = h.ID // someone just retired, or reached from the journal
	}
	if query != r.listed {
		r.listed = query
		r.rows, r.hidden = query.rows()
		r.legend.Refresh()
	}
	shown := map[journal.CharacterID]bool{}
	for _, row := range r.rows {
		shown[row.Who] = true
	}
	// Nothing acts on a character who is out of sight.
	u.Selection.Characters = slices.DeleteFunc(u.Selection.Characters, func(id journal.CharacterID) bool { return !shown[id] })
	if first := slices.IndexFunc(r.rows, func(row timeline.Row) bool { return row.Who != 0 }); len(u.Selection.Characters) == 0 && first >= 0 {
		u.Selection.Characters = []journal.CharacterID{r.rows[first].Who}
	}
	empty := "Nobody matches. Clear the search, or look at the Sort menu."
	if len(u.Campaign().Roster) == 0 {
		empty = "Nobody is here yet. Start with Add character, below."
	}
	r.timeline.Set(timeline.View{Campaign: u.Campaign(), Rows: r.rows, Flags: append(u.GameFlags(), r.noteFlags()...), Selected: u.Selection.Characters, Day: u.Selection.Day, Compact: query.compact, Empty: empty})
	r.followSelection()
	r.refreshPanel()
}

// noteFlags marks the notes on the days within a year or so of the selected one.
func (r *Tab) noteFlags() (flags []timeline.Flag) {
	const reach, labelWidth = 400, 110
	for _, e := range r.ui.Campaign().EntriesBetween(r.ui.Selection.Day-reach, r.ui.Selection.Day+reach) {
		if e.Who == 0 && e.Event == journal.Note && (len(flags) == 0 || flags[len(flags)-1].Day != e.Day) {
			flags = append(flags, timeline.Flag{Day: e.Day, Label: widgets.Small().Fit(prose.OneLine(e.Note), labelWidth)})
		}
	}
	return flags
}

func (r *Tab) drawFooter(p *widgets.Pen, left, right float32) {
	p.Rule(0, 0, p.W)
	x, font := timeline.RosterWidth(p.W), widgets.Small()
	if r.hidden > 0 {
		label := font.Strong().FirstThatFits(x-left-widgets.Margin, "Show "+prose.Number(r.hidden)+" dead or retired", "Show "+prose.Number(r.hidden)+" more")
		p.LinkRight(x-widgets.Margin+4, p.H/2, label, func() {
			view := r.listed.rosterView
			view.showGone = true
			view.save(r.ui)
		})
	}
	for _, bar := range r.symbols {
		if x+20+font.Width(bar.Name) <= right {
			timeline.DrawSymbol(p, widgets.Box{X: x, Y: p.H/2 - 8, W: 16, H: 16}, bar)
			x = p.Text(x+20, p.H/2, bar.Name, font) + 12
		}
	}
	for _, key := range []struct {
		label string
		color color.NRGBA
	}{{"Bloodied", p.Blood}, {"Wounded", p.Wound}, {"Fit", p.Fit}, {"In bed", p.Bed}} {
		if x+16+font.Width(key.label) > right {
			break
		}
		p.Round(widgets.Box{X: x, Y: p.H/2 - 6, W: 11, H: 11}, 2, key.color)
		x = p.Text(x+16, p.H/2, key.label, font) + 14
	}
}
