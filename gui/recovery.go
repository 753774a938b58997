package gui

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"

	"bedrest/gui/timeline"
	"bedrest/gui/widgets"
	"bedrest/rules/journal"
	"bedrest/rules/prose"
	"bedrest/rules/replay"
)

const footerHeight = 50

// recoveryTab is the roster and the recovery calendar.
type recoveryTab struct {
	w       *Window
	board   *timeline.Timeline
	search  *widgets.Entry
	legend  *widgets.Sketch
	content *fyne.Container
	view    rosterView

	rows   []timeline.Row
	listed rosterQuery // what the rows were made for
	hidden int
}

func newRecoveryTab(w *Window) *recoveryTab {
	r := &recoveryTab{w: w, board: timeline.New(), view: w.prefs.rosterView()}
	r.board.OnSelect = w.choose
	r.board.OnPoint = func(text string) { w.status.point(text) }
	r.board.OnOpen = func(id journal.CharacterID) { w.showCharacter(w.campaign.History(id)) }
	r.board.OnOpenEntry = w.showEntry
	r.board.OnSweep = func(id journal.CharacterID, days replay.DayRange) {
		if !slices.Contains(w.selected, id) {
			w.choose([]journal.CharacterID{id}, w.day)
		}
		w.showSchedule(days)
	}
	r.board.OnReshape = w.commitOrAsk
	r.search = widgets.NewEntry("", "Find a character, player or party")
	r.search.OnEdit, r.search.OnKey = w.refreshSelection, w.leavesSearch(r.search)
	var arrange *widgets.Button
	arrange = widgets.NewButton("Sort", func() { widgets.ShowMenu(arrange, w.menuItems(w.rosterCommands())) })
	finder := widgets.Row([]float32{1, 0}, r.search, arrange.Narrow())
	add := widgets.NewButton("Add character", func() { w.showCharacter(nil) })
	today := widgets.NewButton("Today", w.showToday).Narrow()
	controls := widgets.PackedRow(
		widgets.NewButton("‹", func() { r.board.Page(-1) }), today, widgets.NewButton("›", func() { r.board.Page(1) }),
		widgets.NewButton("–", func() { r.board.Zoom(1) }), widgets.NewButton("+", func() { r.board.Zoom(-1) }),
	)
	r.legend = widgets.NewSketch(0, 0, func(p *widgets.Pen) {
		r.drawFooter(p, margin+widgets.MinBox(add).W, p.W-widgets.MinBox(controls).W-margin)
	})
	r.content = widgets.Arrange(func(area widgets.Box) {
		line, height := area.H-footerHeight+10, widgets.MinBox(add).H
		widgets.Place(r.board, widgets.Box{W: area.W, H: area.H - footerHeight})
		widgets.Place(finder, widgets.Box{X: margin, Y: 16, W: timeline.RosterWidth(area.W) - 2*margin, H: widgets.MinBox(finder).H})
		widgets.Place(r.legend, widgets.Box{Y: area.H - footerHeight, W: area.W, H: footerHeight})
		widgets.Place(add, widgets.Box{X: margin, Y: line, W: widgets.MinBox(add).W, H: height})
		widgets.Place(controls, widgets.Box{X: area.W - widgets.MinBox(controls).W - 10, Y: line, W: widgets.MinBox(controls).W, H: height})
	}, r.board, finder, r.legend, add, controls)
	return r
}

func (r *recoveryTab) object() fyne.CanvasObject { return r.content }
func (r *recoveryTab) focusable() fyne.Focusable { return r.board }

// reset readies the tab for another campaign.
func (r *recoveryTab) reset() {
	r.search.Text = ""
	r.search.Refresh()
	r.board.Set(timeline.View{})
	r.board.Home(r.w.campaign.Today)
}

func (r *recoveryTab) setView(view rosterView) {
	r.view = view
	r.w.prefs.setRosterView(view)
	r.w.buildMenus()
	r.w.refreshSelection()
}

func (r *recoveryTab) refresh() {
	w := r.w
	query := rosterQuery{w.campaign, r.view, w.party, r.search.Value(), 0}
	if h := w.chosen(); h != nil && query.search == "" && new(h.On(w.campaign.Today)).Departed() {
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
	w.selected = slices.DeleteFunc(w.selected, func(id journal.CharacterID) bool { return !shown[id] })
	if first := slices.IndexFunc(r.rows, func(row timeline.Row) bool { return row.Who != 0 }); len(w.selected) == 0 && first >= 0 {
		w.selected = []journal.CharacterID{r.rows[first].Who}
	}
	empty := "Nobody matches. Clear the search, or look at the Sort menu."
	if len(w.campaign.Roster) == 0 {
		empty = "Nobody is here yet. Start with Add character, below."
	}
	r.board.Set(timeline.View{Campaign: w.campaign, Rows: r.rows, Flags: w.gameFlags(), Selected: w.selected, Day: w.day, Compact: r.view.compact, Empty: empty})
}

func (r *recoveryTab) drawFooter(p *widgets.Pen, left, right float32) {
	p.Rule(0, 0, p.W)
	x, font := timeline.RosterWidth(p.W), widgets.Small()
	if r.hidden > 0 {
		label := font.Strong().FirstThatFits(x-left-margin, "Show "+prose.Number(r.hidden)+" dead or retired", "Show "+prose.Number(r.hidden)+" more")
		p.LinkRight(x-margin+4, p.H/2, label, func() {
			view := r.view
			view.showGone = true
			r.setView(view)
		})
	}
	for _, key := range []struct {
		label string
		color color.NRGBA
	}{{"Bed rest", p.Bed}, {"Bloodied", p.Blood}, {"Wounded", p.Wound}, {"Fit", p.Fit}, {"Not resting", p.Busy}} {
		if x+16+font.Width(key.label) > right {
			break
		}
		p.Round(widgets.Box{X: x, Y: p.H/2 - 6, W: 11, H: 11}, 2, key.color)
		x = p.Text(x+16, p.H/2, key.label, font) + 14
	}
}
