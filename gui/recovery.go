package gui

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"

	"bedrest/gui/board"
	"bedrest/gui/kit"
	"bedrest/rules"
	"bedrest/rules/prose"
)

const footerHeight = 50

// recoveryTab is the roster and the recovery calendar.
type recoveryTab struct {
	w       *Window
	board   *board.Board
	search  *kit.Entry
	legend  *kit.Sketch
	content *fyne.Container
	view    rosterView

	rows   []board.Row
	listed rosterQuery // what the rows were made for
	hidden int
}

func newRecoveryTab(w *Window) *recoveryTab {
	r := &recoveryTab{w: w, board: board.New(), view: w.prefs.rosterView()}
	r.board.OnSelect = w.choose
	r.board.OnPoint = func(text string) { w.status.point(text) }
	r.board.OnOpen = func(id rules.CharacterID) { w.showCharacter(w.campaign.History(id)) }
	r.board.OnOpenEntry = w.showEntry
	r.board.OnSweep = func(id rules.CharacterID, days rules.Run) {
		if !slices.Contains(w.selected, id) {
			w.choose([]rules.CharacterID{id}, w.day)
		}
		w.showSchedule(days)
	}
	r.board.OnReshape = w.commitOrAsk
	r.search = kit.NewEntry("", "Find a character, player or party")
	r.search.OnEdit, r.search.OnKey = w.refreshSelection, w.leavesSearch(r.search)
	var arrange *kit.Button
	arrange = kit.NewButton("Sort", func() { kit.ShowMenu(arrange, w.menuItems(w.rosterCommands())) })
	finder := kit.Row([]float32{1, 0}, r.search, arrange.Narrow())
	add := kit.NewButton("Add character", func() { w.showCharacter(nil) })
	today := kit.NewButton("Today", w.showToday).Narrow()
	controls := kit.Snug(
		kit.NewButton("‹", func() { r.board.Page(-1) }), today, kit.NewButton("›", func() { r.board.Page(1) }),
		kit.NewButton("–", func() { r.board.Zoom(1) }), kit.NewButton("+", func() { r.board.Zoom(-1) }),
	)
	r.legend = kit.NewSketch(0, 0, func(p *kit.Pen) { r.drawFooter(p, margin+kit.Least(add).W, p.W-kit.Least(controls).W-margin) })
	r.content = kit.Arrange(func(area kit.Box) {
		line, height := area.H-footerHeight+10, kit.Least(add).H
		kit.Place(r.board, kit.Box{W: area.W, H: area.H - footerHeight})
		kit.Place(finder, kit.Box{X: margin, Y: 16, W: board.RosterWidth(area.W) - 2*margin, H: kit.Least(finder).H})
		kit.Place(r.legend, kit.Box{Y: area.H - footerHeight, W: area.W, H: footerHeight})
		kit.Place(add, kit.Box{X: margin, Y: line, W: kit.Least(add).W, H: height})
		kit.Place(controls, kit.Box{X: area.W - kit.Least(controls).W - 10, Y: line, W: kit.Least(controls).W, H: height})
	}, r.board, finder, r.legend, add, controls)
	return r
}

func (r *recoveryTab) object() fyne.CanvasObject { return r.content }
func (r *recoveryTab) focusable() fyne.Focusable { return r.board }

// reset readies the tab for another campaign.
func (r *recoveryTab) reset() {
	r.search.Text = ""
	r.search.Refresh()
	r.board.Set(board.View{})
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
	shown := map[rules.CharacterID]bool{}
	for _, row := range r.rows {
		shown[row.Who] = true
	}
	// Nothing acts on a character who is out of sight.
	w.selected = slices.DeleteFunc(w.selected, func(id rules.CharacterID) bool { return !shown[id] })
	if first := slices.IndexFunc(r.rows, func(row board.Row) bool { return row.Who != 0 }); len(w.selected) == 0 && first >= 0 {
		w.selected = []rules.CharacterID{r.rows[first].Who}
	}
	empty := "Nobody matches. Clear the search, or look at the Sort menu."
	if len(w.campaign.Roster) == 0 {
		empty = "Nobody is here yet. Start with Add character, below."
	}
	r.board.Set(board.View{Campaign: w.campaign, Rows: r.rows, Flags: w.gameFlags(), Selected: w.selected, Day: w.day, Compact: r.view.compact, Empty: empty})
}

func (r *recoveryTab) drawFooter(p *kit.Pen, left, right float32) {
	p.Rule(0, 0, p.W)
	x, font := board.RosterWidth(p.W), kit.Small()
	if r.hidden > 0 {
		label := font.Strong().First(x-left-margin, "Show "+prose.Figure(r.hidden)+" dead or retired", "Show "+prose.Figure(r.hidden)+" more")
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
		p.Round(kit.Box{X: x, Y: p.H/2 - 6, W: 11, H: 11}, 2, key.color)
		x = p.Text(x+16, p.H/2, key.label, font) + 14
	}
}
